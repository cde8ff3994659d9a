"""Master against the released one, in the simulator, where rounds are quick enough to show a small lead.

python -m training.hula.trial networks|look-ahead ROOM [--deals N] [--seed N]
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from random import Random

import numpy as np
import torch

from game.hula.master import verdict
from game.hula.master.features import stakes_in_a_unit
from game.hula.master.network import weights_path
from game.hula.master.search import Choice
from game.hula.master.turns import End
from game.hula.master.worth import opinion
from game.hula.moves import Attach, LayMeld, Stop, Thank
from game.hula.position import Position, shuffle, start_at
from game.hula.rooms import ROOMS
from game.hula.rules import Room
from game.hula.view import View
from training.hula.mirror import follow, table_for
from training.hula.players import Habits, Mind, Tower, mind_of
from training.hula.selfplay import MOST_STEPS, Company, play_on
from training.hula.table import DRAWN, NOBODY, STOCK, Table, end_turn, payments
from training.hula.train import TOWERS, Weights, empty_lessons, released, tower_of

STOCKS = 16  # orders of the real stock on which two choices are compared
_HABITS = (Habits(0, 0.0, 0.0),) * 5
_LESSONS = empty_lessons(MOST_STEPS)


def whole_mind(weights: Weights) -> Mind:
    """The towers side by side as one, which gives their mean."""
    first, first_bias, second, second_bias, heads, heads_bias = zip(
        *(tower_of(weights, index) for index in range(TOWERS)), strict=True
    )
    joined = torch.block_diag(*map(torch.from_numpy, second)).numpy()
    tower = Tower(
        np.hstack(first),
        np.hstack(first_bias),
        joined,
        np.hstack(second_bias),
        np.vstack(heads) / TOWERS,
        np.mean(heads_bias, axis=0),
    )
    return mind_of(tower)


def shipped(room: Room) -> Mind:
    with np.load(weights_path(room.hula_only)) as stored:
        return whole_mind({key: torch.from_numpy(value).float() for key, value in stored.items()})


def openings(room: Room, seed: int, deals: int) -> Iterator[Position]:
    for number in range(deals):
        deal = replace(shuffle(room, Random(f"trial {seed} {number}"), None), first=0)
        if (opening := start_at(room, deal, 0, (0,) * room.players, False)).turn is not None:
            yield opening


def finish(table: Table, company: Company, seat: int, thrown: int) -> np.ndarray:
    """Each seat's result in stakes. `table` is used up."""
    _LESSONS.filled[0], _LESSONS.latest[:] = 0, NOBODY
    return play_on(_LESSONS, table, company, seat, thrown) * stakes_in_a_unit(
        table.score_rule, table.hula_only
    )


def copy_of(table: Table) -> Table:
    return table._replace(deck=table.deck.copy(), seats=table.seats.copy(), middle=table.middle.copy())


def lead_of_the_network(opening: Position, new: Mind, old: Mind) -> float:
    """As the arena's lead: the new one's result less a released seat's, over every seating of the deal."""
    table, seats, upcard = table_for(opening), range(opening.room.players), 0
    if table.upcard:
        upcard = int(table.deck[table.middle[DRAWN] - 1])
    companies = (Company(new, old, 1 << seat, ~(1 << seat), _HABITS, False) for seat in seats)
    won = sum(finish(copy_of(table), each, NOBODY, upcard)[seat] for seat, each in enumerate(companies))
    return float(won / (len(seats) - 1))


def _paid_now(table: Table, seat: int, stopper: int) -> float:
    unit = stakes_in_a_unit(table.score_rule, table.hula_only)
    return float(payments(table, NOBODY, 1, stopper, NOBODY)[seat] * unit)


def worth_on_the_real_hands(table: Table, mind: Mind, seat: int, choice: Choice, seed: int) -> float:
    """With the network in every seat from there on. A decline is taken to leave the discard to nobody."""
    if choice == Stop():
        return _paid_now(table, seat, seat)
    rng, company, won = np.random.default_rng(seed), Company(mind, mind, 0, 31, _HABITS, False), 0.0
    for _ in range(STOCKS):
        own = copy_of(table)
        rng.shuffle(own.deck[own.middle[DRAWN] :])
        if isinstance(choice, End):
            end_turn(own, seat, choice.kept, choice.thrown)
            if not own.middle[STOCK]:
                return _paid_now(own, seat, NOBODY)
            won += finish(own, company, seat, choice.thrown)[seat]
        else:
            won += finish(own, company, (seat - 1) % table.players, 0)[seat]
    return float(won / STOCKS)


def close_choices(opening: Position) -> Iterator[tuple[Table, View, dict[Choice, float]]]:
    """In a round of the network's play: the first moment of each turn at which Master would look ahead."""
    table, position, is_planned = table_for(opening), opening, False
    while (seat := position.turn) is not None:
        view = position.view(seat)
        found = opinion(view, verdict.ENDS_WEIGHED)
        best, *rest = choices = verdict.finalists(view, found)
        if rest and not is_planned:
            yield table, view, {each: found.worth[each] for each in choices}
        move = verdict.move_to(view, found, best)
        following, _ = position.apply(seat, move)
        follow(table, position, following)
        position, is_planned = following, isinstance(move, Thank | LayMeld | Attach)


def lead_of_looking_ahead(opening: Position, mind: Mind, rng: Random) -> float:
    """What one seat would gain in the round by each choice that the play-outs change, as a lead."""
    gained = 0.0
    for table, view, worth in close_choices(opening):
        instinct, chosen = next(iter(worth)), verdict.best_of(view, worth, rng)
        if chosen != instinct:
            seed = rng.getrandbits(32)
            before, after = (
                worth_on_the_real_hands(table, mind, view.seat, each, seed) for each in (instinct, chosen)
            )
            gained += after - before
    return gained / (opening.room.players - 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("networks", "look-ahead"))
    parser.add_argument("room", choices=ROOMS)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    room, rng = ROOMS[arguments.room], Random(arguments.seed)
    new, old = shipped(room), whole_mind(released(weights_path(room.hula_only).stem))
    leads = np.array(
        [
            lead_of_the_network(each, new, old)
            if arguments.part == "networks"
            else lead_of_looking_ahead(each, new, rng)
            for each in openings(room, arguments.seed, arguments.deals)
        ]
    )
    lead, margin = leads.mean(), 1.96 * leads.std(ddof=1) / len(leads) ** 0.5
    interval = f"{lead - margin:.2f} to {lead + margin:.2f}"
    print(f"{arguments.part}, {arguments.room}: {lead:.2f} ({interval}) stakes a round")


if __name__ == "__main__":
    main()
