"""Small ornaments, centred on the origin, that are repeated over cloth and card backs."""

from render.art.paths import around, circle

DOT = circle(0, 0, 1.5)
PEARL = circle(0, 0, 2.4)
LOZENGE = "M-3.6 0L0-2.4L3.6 0L0 2.4Z"
SPARK = "M0-4Q.7-.7 4 0Q.7 .7 0 4Q-.7 .7-4 0Q-.7-.7 0-4Z"
TOOTH = "M-3 2.6L0-2.6L3 2.6Z"
CHEVRON = "M-2.5-3L.5-3L3 0L.5 3L-2.5 3L0 0Z"
SCALE = "M-5-2Q-5 4 0 4Q5 4 5-2"
ERMINE = "M0-4C1.2-1.5 3.4 1.5 0 4.5C-3.4 1.5-1.2-1.5 0-4Z"
QUATREFOIL = around("M0 0C-4-5.5 4-5.5 0 0Z", 4)
TREFOIL = around("M0 0C-6-5.5 6-5.5 0 0Z", 3) + "M0 0L1 4H-1Z"
BLOSSOM = around("M0 0C-6-6.5 6-6.5 0 0Z", 5)
LEAF = "M0 0Q-6-8 0-18Q6-8 0 0Z"
