"""Finds a panel or a mark that lies on a seat or a card, by the pixels that each paints."""

from functools import cache
from itertools import product

import pygame

from render.table.board import Board
from render.table.people import People
from render.table.sprite import Sprite
from render.table.sprites import Sprites

SOLID = 150  # more opaque than any shadow
GRAZE = 12  # square points: edges may touch


class Parts:
    """Notes, while a frame is drawn, which of its pictures are cards, seats or the felt's own marks."""

    def __init__(self, patch):
        self.cards, self.seats, self.ground, self.pictures = {}, {}, {0}, {}
        image = Sprite.image

        def card_image(sprite, unit):
            picture = image(sprite, unit)
            self.pictures[picture] = sprite.card if sprite.pose.face >= 0.5 else None
            return picture

        def watch(owner, name, note):
            plain = getattr(owner, name)

            def watched(this, canvas, *args, **kwargs):
                first = len(canvas.items)
                plain(this, canvas, *args, **kwargs)
                for index in range(first, len(canvas.items)):
                    note(index, *args, canvas.items[index])

            patch.setattr(owner, name, watched)

        patch.setattr(Sprite, "image", card_image)
        for name in ("draw_body", "draw_plate"):
            watch(People, name, lambda index, number, *_: self.seats.update({index: number}))
        for board in Board.__subclasses__():
            watch(board, "draw_felt_marks", lambda index, _: self.ground.add(index))
        watch(Sprites, "draw", self._note_card)

    def _note_card(self, index, _, item):
        if item.image in self.pictures:  # and not a shadow
            self.cards[index] = self.pictures[item.image]

    def faults(self, canvas, texts):
        items, cards = canvas.items, self.cards
        faces = [index for index, card in cards.items() if card is not None]
        others = [index for index in range(len(items)) if index not in {*cards, *self.seats, *self.ground}]
        solid = cache(lambda index: pygame.mask.from_surface(items[index].image, SOLID))

        def meet(one, other):
            here, there = pygame.Rect(items[one].area), pygame.Rect(items[other].area)
            shift = (there.x - here.x, there.y - here.y)
            return (
                here.colliderect(there)
                and solid(one).overlap_area(solid(other), shift) > GRAZE * canvas.unit**2
            )

        def name(index):
            if index in cards:
                return "a back" if cards[index] is None else f"the {cards[index]}"
            if index in self.seats:
                return f"seat {self.seats[index]}"
            return repr(texts[index]) if index in texts else f"something at {items[index].area}"

        pairs = [
            *product(others, [*cards, *self.seats]),
            *product(self.seats, faces),
            *((a, b) for a, b in product(self.seats, repeat=2) if self.seats[a] < self.seats[b]),
        ]
        return list(dict.fromkeys(f"covers: {name(a)} and {name(b)}" for a, b in pairs if meet(a, b)))
