"""Games set up for one test."""

from game.core.cards import DECK, FULL_DECK, cards, write_cards
from game.records.record import read_record
from render.graphics.canvas import Canvas


def hula(hands, stock="", moves=(), first=0, **options):
    """`stock` is the top of the stock."""
    deck = FULL_DECK if options.get("jokers") else DECK
    rest = [card for card in deck if card not in cards(" ".join([*hands, stock]))]
    deal = {"first": first, "hands": hands, "stock": f"{stock} {write_cards(rest)}", "moves": list(moves)}
    options = {"players": len(hands), **options}
    return read_record({"format": 1, "game": "hula", "options": options, "id": "staged", "rounds": [deal]})


def moves_of(sitting, seat=0):
    return [str(move) for mover, move in sitting.match.rounds[-1].moves if mover == seat]


def shown_text(driver, monkeypatch):
    seen, plain = [], Canvas.text
    with monkeypatch.context() as patch:
        patch.setattr(
            Canvas, "text", lambda self, text, *a, **k: seen.append(text) or plain(self, text, *a, **k)
        )
        driver.loop.compose()
    return " ".join(seen).replace("\N{NO-BREAK SPACE}", " ")
