"""The standings as a table to read."""

from __future__ import annotations

from collections.abc import Sequence
from unicodedata import east_asian_width

from game.arena.standings import Estimate, Lead, Standing, Standings
from game.core.options import as_json
from game.text.language import Catalogue

WHOLE_FROM = 1000  # sums of money need no decimals


def write_table(standings: Standings, words: Catalogue) -> str:
    heading = words(
        f"arena.heading_{standings.unit}",
        game=standings.game,
        played=standings.played,
        planned=standings.planned,
        seatings=standings.seatings,
        seed=standings.seed,
    )
    lines = [heading, " ".join(f"{name}={as_json(value)}" for name, value in standings.options.items())]
    if standings.entrants:
        lines += ["", *_aligned(_rows(standings, words))]
    if standings.leads:
        lines += ["", *(_lead_line(lead, words) for lead in standings.leads)]
    return "\n".join(lines)


def _rows(standings: Standings, words: Catalogue) -> list[list[str]]:
    counted = sorted({key for entrant in standings.entrants for key in entrant.counts})
    columns = [_column(entrant, standings.lowest_wins, counted, words) for entrant in standings.entrants]
    return [[label, *(column[label] for column in columns)] for label in columns[0]]


def _column(entrant: Standing, lowest_wins: bool, counted: Sequence[str], words: Catalogue) -> dict[str, str]:
    column = {
        "": entrant.name,
        words("arena.seats"): str(entrant.seats),
        words("arena.result_low" if lowest_wins else "arena.result_high"): _with_margin(entrant.result),
    }
    if entrant.win_share:
        column[words("arena.win_share")] = _with_margin(entrant.win_share, 100)
    for key in counted:
        column[words("arena.count", what=key)] = _figure(100 * entrant.counts.get(key, 0) / entrant.rounds)
    column[words("arena.mean_time")] = f"{1000 * entrant.mean_seconds:,.3f}"
    column[words("arena.p99_time")] = f"{1000 * entrant.p99_seconds:,.3f}"
    return column


def _lead_line(lead: Lead, words: Catalogue) -> str:
    by = lead.by
    line = words("arena.lead", of=lead.of, over=lead.over, by=_figure(by.mean, "+"))
    if by.error is None or by.low is None or by.high is None:
        return line
    spread = words(
        "arena.spread", low=_figure(by.low, "+"), high=_figure(by.high, "+"), error=_figure(by.error)
    )
    return f"{line} {spread}"


def _with_margin(value: Estimate, scale: int = 1) -> str:
    margin = "" if value.high is None else f" ± {_figure(scale * (value.high - value.mean))}"
    return _figure(scale * value.mean) + margin


def _figure(value: float, sign: str = "") -> str:
    return f"{value:{sign},.{0 if abs(value) >= WHOLE_FROM else 2}f}"


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for label, *cells in rows:
        padded = (" " * (width - _width(cell)) + cell for cell, width in zip(cells, widths[1:], strict=True))
        lines.append("   ".join((label + " " * (widths[0] - _width(label)), *padded)))
    return lines


def _width(text: str) -> int:
    """Hangul takes two columns of a terminal."""
    return sum(1 + (east_asian_width(letter) in "WF") for letter in text)
