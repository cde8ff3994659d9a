"""The rank and suit in a card's corner, in a slab-serif letter drawn with a broad pen."""

from __future__ import annotations

from game.core.cards import Card, rank_label
from render.art.drawing import Drawing, fill, group, line, placed
from render.art.inks import RGB
from render.art.paths import moved, oval
from render.art.suits import sign

# The pen's track: x about 0, and y from 0 at the top to 44 on the base line.
_LETTERS = {
    "2": "M-11.5 13C-13 4-7-.3 0-.3C7-.3 12 4 12 11C12 24-11 27-12 44H12V35",
    "3": "M-11 9V0H11L-2 18C7 16.5 12.5 22 12.5 30.5C12.5 39 7 44.4-.5 44.4C-7 44.4-12 41-13 34",
    "4": "M6 44V0H4L-13 29V31H17M-3 44H15",
    "5": "M12 0H-9L-10.5 21C-3 13 12.5 15 12.5 30C12.5 39 7 44.4-.5 44.4C-7 44.4-12 41-13 34",
    "6": "M11 7C9 2 6-.4 1-.4C-8-.4-12.5 9-12.5 24C-12.5 37-8 44.4 0 44.4C7 44.4 12.5 39 12.5 31"
    "C12.5 22 7 17.5 .5 17.5C-6 17.5-11 22-12.3 29",
    "7": "M-12 10V0H12V2C3 15-2 28-3 47",
    "8": "M0 20C-6 20-10.5 16-10.5 10C-10.5 4-6-.4 0-.4C6-.4 10.5 4 10.5 10C10.5 16 6 20 0 20Z"
    "M0 20C7 20 12.5 25 12.5 32C12.5 40 7 44.4 0 44.4C-7 44.4-12.5 40-12.5 32C-12.5 25-7 20 0 20Z",
    "9": "M-11 37C-9 42-6 44.4-1 44.4C8 44.4 12.5 35 12.5 20C12.5 7 8-.4 0-.4C-7-.4-12.5 5-12.5 13"
    "C-12.5 22-7 26.5-.5 26.5C6 26.5 11 22 12.3 15",
    "10": "M-21 3.5L-15 0H-14V47M9.5-.4C16-.4 18.5 7 18.5 22C18.5 37 16 44.4 9.5 44.4"
    "C3 44.4 .5 37 .5 22C.5 7 3-.4 9.5-.4Z",
    "J": "M-3 0H17M7.5 0V32C7.5 41 3 44.4-2.5 44.4C-9 44.4-13 40-12.5 30",
    "Q": "M0-.4C9-.4 14 7 14 22C14 37 9 44.4 0 44.4C-9 44.4-14 37-14 22C-14 7-9-.4 0-.4Z"
    "M-5 30C5 29 5 40 9 45Q12 49 18 47.5",
    "K": "M-11 0V44M-19 0H-3M-19 44H-3M3 0H19M3 44H20M12 0L-11 27M-2.5 18L12.5 44",
    "A": "M-13 44L-1 0H1L13 44M-9 30H9M-20 44H-5M5 44H20",
}
_JOKER = (
    "M-2 0H7M3 0V10Q3 14-1 14Q-5 14-5 9",
    oval(0, 7, 5.4, 7),
    "M-4-1.5V15.5M5-1L-4 8M-1 5L5.5 15",
    "M5 0H-4V14H5M-4 7H3",
    "M-4 15.5V0H0C6.5 0 6.5 8 0 8H-4M0 8L5.5 15",
)
_PEN, _PEN_BREADTH = 6, 1.2


def rank_mark(card: Card, colour: RGB) -> Drawing:
    """At most 46 wide about x = 0, and 50 tall from y = 0. A joker's rank is its star."""
    if card.is_joker:
        return fill(sign(card.suit, 0, 22, 44), colour)
    track = line(_LETTERS[rank_label(card.rank)], colour, _PEN, sharp=True)
    return group(placed(track, x=-_PEN_BREADTH, y=3), placed(track, x=_PEN_BREADTH, y=3))


def index_mark(card: Card, colour: RGB) -> Drawing:
    """The rank, and under it the suit or the word JOKER."""
    if card.is_joker:
        word = "".join(moved(letter, y=53 + 20 * row) for row, letter in enumerate(_JOKER))
        return group(rank_mark(card, colour), line(word, colour, 3.4, sharp=True))
    return group(rank_mark(card, colour), fill(sign(card.suit, 0, 76, 36), colour))
