"""From the network's opinion and the play-outs to a move."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import islice
from random import Random

import numpy as np

from game.hula.events import Thanked
from game.hula.master.bits import Array, bits_in
from game.hula.master.search import Choice, Outcomes, Situation, outcomes
from game.hula.master.sight import sight_of, spread_of
from game.hula.master.stakes import beyond_the_money, usual_payment
from game.hula.master.tables import NOBODY, Tables
from game.hula.master.turns import End
from game.hula.master.worlds import worlds
from game.hula.master.worth import Opinion, opinion
from game.hula.moves import Move
from game.hula.view import View

ENDS_WEIGHED = 250  # at most; a turn without a joker has far fewer
PLAY_OUTS_TO_DECIDE = 2400
FEWEST_WORLDS, MOST_WORLDS = 16, 1024
FINALISTS, FINALISTS_FOR_THE_GAME = 3, 5
# In what second place usually pays:
IN_DOUBT = 0.12  # how far behind by the network a choice may be, and still be played out
DISAGREEMENT = 0.5  # the spread between the network's gaps and those of endless play-outs
PLAY_OUT_SHARE = 0.1  # of the say that endless play-outs would get; their seats play by rules of thumb


def best_move(view: View, rng: Random) -> Move:
    found = opinion(view, ENDS_WEIGHED)
    choices = finalists(view, found)
    return move_to(view, found, best_of(view, {each: found.worth[each] for each in choices}, rng), choices)


def best_of(view: View, worth: Mapping[Choice, float], rng: Random) -> Choice:
    choices = list(worth)
    if len(choices) == 1:
        return choices[0]
    played = look_ahead(view, choices, PLAY_OUTS_TO_DECIDE, rng)
    money, beyond = played.stakes[0], beyond_the_money(view, played)
    # As far as the rest goes with the money, the network is the better judge of it.
    spread = money - money.mean()
    with_money = max(0.0, (spread * beyond).sum() / max(np.square(spread).sum(), 1e-9))
    blended = blend(view, np.array(list(worth.values())), money)
    return choices[int(((1 + with_money) * blended + _beyond_noise(beyond - with_money * money)).argmax())]


def _beyond_noise(played: Array) -> Array:
    """Each choice's gap to the first, less what luck could explain."""
    gaps = played - played[0]
    mean, noise = gaps.mean(axis=1), gaps.std(axis=1) / np.sqrt(gaps.shape[1])
    clear: Array = np.sign(mean) * np.maximum(abs(mean) - 1.5 * noise, 0)
    return clear


def finalists(view: View, found: Opinion) -> list[Choice]:
    """The network's favourite first. Of ends that keep and throw the same cards, only the best."""
    by_cards: dict[object, Choice] = {}
    for choice in found.worth:
        by_cards.setdefault((choice.kept.left, choice.thrown) if isinstance(choice, End) else choice, choice)
    best, *rest = by_cards.values()
    if view.end_in_sight:
        # The standings may call for a gamble that the network rates low, such as laying nothing.
        kinds: dict[object, Choice] = {}
        for each in (best, *rest):
            kinds.setdefault(each.kept.melded if isinstance(each, End) else each, each)
        return list(dict.fromkeys([*kinds.values(), *rest]))[:FINALISTS_FOR_THE_GAME]
    least = found.worth[best] - IN_DOUBT * usual_payment(view.room)
    close = (each for each in rest if found.worth[each] > least and best not in found.wins)
    return [best, *islice(close, FINALISTS - 1)]


def move_to(view: View, found: Opinion, choice: Choice, others: Sequence[Choice] = ()) -> Move:
    """Of the moves that lead to the choice, one that keeps fewest other finalists open, to search least."""
    leading = [move for move in view.legal if choice in found.leads_to[move]]
    return min(leading, key=lambda move: len(found.leads_to[move].intersection(others)))


def sampled(view: View, size: int, rng: Random) -> tuple[Tables, Array]:
    """Deals that fit the view, and the stock of each."""
    room, generator = view.room, np.random.default_rng(rng.getrandbits(64))
    own = spread_of(view.hand, view.melds, view.has_melded, room)
    return worlds(room, (view.first - view.seat) % room.players, sight_of(view), own, size, generator)


def look_ahead(
    view: View, choices: Sequence[Choice], play_outs: float, rng: Random, effort: float = 1.0
) -> Outcomes:
    room, size = view.room, max(FEWEST_WORLDS, int(effort * min(play_outs / len(choices), MOST_WORLDS)))
    deals, stocks = sampled(view, size, rng)
    payer = _discarder(view)
    situation = Situation(
        turn=((view.turn or 0) - view.seat) % room.players,
        offer=bits_in(room, view.discards[-1:]),
        thanked=NOBODY if payer is None else (payer - view.seat) % room.players,
        would_be_a_hula=view.may_go_hula,
    )
    return outcomes(deals, stocks, situation, choices)


def _discarder(view: View) -> int | None:
    """The seat whose discard began this turn, or would."""
    if not view.begun:
        return view.discarder
    thanks = (event for event in reversed(view.history) if isinstance(event, Thanked))
    return next(thanks).discarder if view.drawn is None else None


def blend(view: View, by_network: Array, played: Array) -> Array:
    """Each choice's worth. The play-outs correct its gap to the first, and the less the noisier they are."""
    gaps, spread = played - played[0], (DISAGREEMENT * usual_payment(view.room)) ** 2
    say = PLAY_OUT_SHARE * spread / (spread + gaps.var(axis=1) / gaps.shape[1])
    blended: Array = by_network + say * (gaps.mean(axis=1) - (by_network - by_network[0]))
    return blended
