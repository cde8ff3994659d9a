"""A game of Hula set up for one test."""

from game.core.cards import DECK, FULL_DECK, cards, write_cards
from game.records.record import read_record


def hula(hands, stock="", moves=(), first=0, **options):
    """`stock` is the top of the stock."""
    deck = FULL_DECK if options.get("jokers") else DECK
    rest = [card for card in deck if card not in cards(" ".join([*hands, stock]))]
    deal = {"first": first, "hands": hands, "stock": f"{stock} {write_cards(rest)}", "moves": list(moves)}
    options = {"players": len(hands), **options}
    return read_record({"format": 1, "game": "hula", "options": options, "id": "staged", "rounds": [deal]})
