"""How each big moment looks from frame to frame: a pure function of its age."""
