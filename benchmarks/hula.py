"""CPU time of Hula Master's appraisals, and of the plans that a tap asks for: `python -m benchmarks.hula`."""

from __future__ import annotations

import time
from collections.abc import Callable
from random import Random

from game.bots.playout import finish_round, in_every_seat
from game.core import protocols
from game.core.match import Match
from game.hula import plans
from game.hula.levels import hard, master
from game.hula.position import shuffle
from game.hula.rooms import ROOMS
from game.hula.rules import Room
from game.hula.spec import SPEC
from game.hula.view import View

ROUNDS = 60


def views_in(room: Room) -> list[View]:
    views = []

    def watched(view: protocols.View, rng: Random) -> protocols.Move:
        assert isinstance(view, View)
        views.append(view)
        return hard.choose(view, rng)

    for seed in range(ROUNDS):
        rng = Random(seed)
        finish_round(Match(SPEC, room).with_deal(shuffle(room, rng, None)), in_every_seat(watched, rng))
    return [view for view in views if len(view.legal) > 1]


def tap(view: View) -> object:
    ways = (
        plans.ways_to_meld(view, view.hand),
        plans.melds_that_take(view, view.hand),
        plans.ways_to_thank(view),
    )
    return ways, plans.meldable(view), plans.attachable(view), plans.way_out(view)


def appraise(view: View) -> object:
    return master.appraise(view, Random(0))


def milliseconds(work: Callable[[View], object], view: View) -> float:
    began = time.process_time()
    work(view)
    return 1000 * (time.process_time() - began)


def main() -> None:
    for name, room in ROOMS.items():
        views = list(views_in(room))
        appraise(views[0])  # loads numpy and the weights
        for work in (tap, appraise):
            times = sorted(milliseconds(work, view) for view in views)
            median, slow = times[len(times) // 2], times[len(times) * 99 // 100]
            print(
                f"{name:11}{work.__name__:9} median {median:5.1f}  99% {slow:5.1f}  worst {times[-1]:5.1f} ms"
            )


if __name__ == "__main__":
    main()
