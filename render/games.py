"""The list of games that have a screen."""

from render.hearts.front import FRONT as HEARTS
from render.hula.front import FRONT as HULA

FRONTS = {front.name: front for front in (HEARTS, HULA)}
