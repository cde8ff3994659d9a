"""What a table has done, and what it shows."""

from render.graphics.canvas import Canvas
from tools.driver import match_at


def moves_of(table, seat=0):
    return [str(move) for mover, move in match_at(table).rounds[-1].moves if mover == seat]


def shown_text(driver, monkeypatch):
    seen, plain = [], Canvas.text
    with monkeypatch.context() as patch:
        patch.setattr(
            Canvas, "text", lambda self, text, *a, **k: seen.append(text) or plain(self, text, *a, **k)
        )
        driver.loop.compose()
    return " ".join(seen).replace("\N{NO-BREAK SPACE}", " ")
