"""What the network is shown of a position: whole numbers, all worked out from one seat's knowledge."""

from typing import NamedTuple

from game.hula.master.bits import (
    JOKERS,
    NATURALS,
    SEVENS,
    above,
    below,
    cheapest,
    completing,
    count,
    dearest,
    near,
    same_rank,
    total,
    within_two,
    worth_at_most,
)
from game.hula.master.spreads import Spread, openings, spreads
from game.hula.rules import HAND_SIZE, LOW_TOTAL

Features = tuple[int, ...]


class Rival(NamedTuple):
    held: int  # how many cards; 0 for an empty chair
    melded: int
    thrown: int  # its discards
    passed: int  # the discards that it was free to thank and that nobody took
    last: int  # the value of its last discard
    before_last: int
    idle: int  # its turns since it last laid a card
    stale: int  # what the table took as its last turn ended
    thanks: int


class Sight(NamedTuple):
    players: int
    jokers: int
    battle: int
    score_rule: int
    wrap: int
    no_meld: int
    stop_limit: int  # 0 in the two-player Hula room
    high: int
    thank_seven: int
    free_jokers: int
    stock: int
    unseen: int
    rivals: tuple[Rival, Rival, Rival, Rival]  # in turn order


class Reach(NamedTuple):
    """The cards with which a hand could be laid down to at most one, two, … cards."""

    one: int
    two: int
    three: int
    four: int
    five: int


def stakes_in_a_unit(score_rule: int, hula_only: int) -> int:
    """The network counts money in a unit that makes the results of every room about the same size."""
    if not score_rule:
        return 8
    return 400 if hula_only else 120


def _reaching(reach: Reach, cards: int, left: int) -> Reach:
    return Reach(
        reach.one | (cards if left <= 1 else 0),
        reach.two | (cards if left <= 2 else 0),
        reach.three | (cards if left <= 3 else 0),
        reach.four | (cards if left <= 4 else 0),
        reach.five | (cards if left <= 5 else 0),
    )


def reach_of(ways: list[Spread], wrap: int) -> tuple[Reach, Reach]:
    """By a draw, and by a thank."""
    drawn = thanked = Reach(0, 0, 0, 0, 0)
    for way in ways:
        loose, joker = way.left & NATURALS, way.left & JOKERS
        size = count(loose)
        under, over = below(loose, wrap), above(loose, wrap)
        two_under, two_over = under & below(under, wrap), over & above(over, wrap)
        threes = completing(loose, wrap)
        up, down = (SEVENS | way.up, SEVENS | way.down) if way.melded else (SEVENS, SEVENS)
        if joker:
            up, down = up | above(up & ~SEVENS, wrap), down | below(down & ~SEVENS, wrap)
        for cards, laid, is_thank in (
            (two_under & two_over, 4, True),
            (two_under & over | two_over & under, 3, True),
            (threes | (JOKERS if threes else 0), 2, True),
            (near(loose, wrap) if joker else 0, 1, True),
            (up & two_under | down & two_over, 2, False),
            (up & under | down & over, 1, False),
            (JOKERS if (up & under | down & over) & ~SEVENS else 0, 1, False),
            (up | down | (way.sets | JOKERS if way.melded else 0), 0, False),
            (NATURALS | JOKERS if way.melded else 0, -1, False),
        ):
            if cards and size - laid <= 5:
                drawn = _reaching(drawn, cards, size - laid)
                if is_thank:
                    thanked = _reaching(thanked, cards, size - laid)
    return drawn, thanked


def low_or_high_draws(hand: int, high: int) -> int:
    """The cards that, drawn and kept, make this hand Low or High."""
    if count(hand) != HAND_SIZE:
        return 0
    low = worth_at_most(LOW_TOTAL - total(hand ^ dearest(hand)))
    return low | (NATURALS | JOKERS) & ~worth_at_most(high - 1 - total(hand ^ cheapest(hand)))


def sevens_draw(hand: int) -> int:
    return SEVENS & ~hand if count(hand & SEVENS) == 3 else 0


def _share(cards: int, sight: Sight) -> int:
    """Of the unseen cards, in thousandths."""
    return 1000 * count(cards & sight.unseen) // count(sight.unseen)


def shortest_rival(sight: Sight) -> int:
    first, second, third, fourth = sight.rivals
    return min(first.held, second.held or 7, third.held or 7, fourth.held or 7)


def _of_habits(rival: Rival) -> Features:
    """A seat that throws low cards and lays none is after a Hula, or High."""
    low_throws = count(rival.thrown & worth_at_most(6))
    return (
        rival.thanks,
        min(count(rival.thrown), 6),
        0 if rival.melded else low_throws,
        0 if rival.melded else min(count(rival.thrown), 6),
        max(0, rival.last - rival.before_last) if rival.before_last else 0,
    )


def _of_rival(rival: Rival) -> Features:
    held = rival.held
    return (
        held,
        int(held == 1),
        int(held == 2),
        int(held == 3),
        int(held == 4),
        rival.melded,
        rival.last,
        rival.before_last,
        int(held > 0 and rival.last == 0),
        min(rival.idle, 4),
        min(40, held * rival.last),
        total(cheapest(rival.thrown)),
        total(rival.thrown) // max(1, count(rival.thrown)),
    )


def of_table(sight: Sight) -> Features:
    """All that is the same for every choice of a turn."""
    first, second, third, fourth = sight.rivals
    turns = sight.stock // sight.players
    room = (
        int(sight.players == 2),
        int(sight.players == 3),
        sight.jokers,
        sight.battle,
        sight.score_rule,
        sight.wrap,
        sight.no_meld,
        sight.stock,
        min(turns, 1),
        min(turns, 3),
        count(sight.unseen),
        count(sight.unseen & SEVENS),
        count(sight.unseen & JOKERS),
        _share(worth_at_most(3), sight),
        _share(worth_at_most(6), sight),
        shortest_rival(sight),
        int(0 < first.held <= 2)
        + int(0 < second.held <= 2)
        + int(0 < third.held <= 2)
        + int(0 < fourth.held <= 2),
        first.melded + second.melded + third.melded + fourth.melded,
    )
    home_rules = (
        int(sight.players == 5),
        sight.stop_limit,
        85 - sight.high,
        sight.thank_seven,
        sight.free_jokers,
    )
    hands = _of_rival(first) + _of_rival(second) + _of_rival(third) + _of_rival(fourth)
    habits = _of_habits(first) + _of_habits(second) + _of_habits(third) + _of_habits(fourth)
    return room + hands + habits + home_rules


def _of_cards(kept: Spread, sight: Sight) -> Features:
    size, worth = count(kept.left), total(kept.left)
    sevens, jokers = count(kept.left & SEVENS), count(kept.left & JOKERS)
    but_cheapest = kept.left ^ cheapest(kept.left)
    top_five = total(but_cheapest ^ cheapest(but_cheapest))
    return (
        size,
        int(size == 1),
        int(size == 2),
        int(size == 3),
        kept.melded,
        sevens,
        _share(sevens_draw(kept.left), sight),
        jokers,
        min(16, (1 if kept.melded else sight.no_meld) << sevens + jokers),
        worth,
        min(worth, 30),
        min(worth, 16),
        min(worth, 8),
        min(worth, 4),
        int(worth <= sight.stop_limit),
        0 if kept.melded else max(0, 28 - worth + total(dearest(kept.left))),
        0 if kept.melded else max(0, total(but_cheapest) - 60),
        0 if kept.melded else max(0, top_five - 52),
        _share(low_or_high_draws(kept.left, sight.high), sight),
        _share(worth_at_most(worth), sight),
        _share(worth_at_most(worth // 2), sight),
    )


def _of_promise(best: Spread, sight: Sight) -> Features:
    """Of the cards that the fullest layout leaves."""
    wrap, loose, unseen = sight.wrap, best.left & NATURALS, sight.unseen
    under, over = below(loose, wrap), above(loose, wrap)
    wanted = completing(loose, wrap) & unseen
    bridges = ((best.up | SEVENS) & under | (best.down | SEVENS) & over) & unseen
    growing = above(under & unseen | over & unseen, wrap) | below(under & unseen | over & unseen, wrap)
    hopeful = loose & (near(wanted, wrap) & near(loose, wrap) | above(bridges, wrap) | below(bridges, wrap))
    return (
        count(wanted),
        count(bridges),
        count(hopeful),
        total(loose & ~hopeful),
        count(same_rank(loose) & unseen),
        count((under | over) & unseen),
        count(growing & unseen),
        count(near(loose, wrap) & unseen),
        count(completing(loose | wanted, wrap) & unseen),
        count(openings(best) & unseen),
        count(loose & (above(above(best.up, wrap), wrap) | below(below(best.down, wrap), wrap))),
    )


def _stale_to_shortest(sight: Sight) -> int:
    shortest = shortest_rival(sight)
    stale = NATURALS
    for rival in sight.rivals:
        if rival.held == shortest:
            stale &= rival.stale
    return stale


def of_hand(kept: Spread, sight: Sight) -> Features:
    """The hand that is kept and the table that is left, with what the next card could do for them."""
    ways = spreads(kept, sight.wrap, True)
    best, fewest, least, fewest_once_melded = kept, 8 * 128, kept.left, 8
    for way in ways:
        left = way.left & NATURALS
        fewest_once_melded = min(fewest_once_melded, count(left))
        if way.melded or way.left == kept.left:
            if count(left) * 128 + total(left) < fewest:
                best, fewest = way, count(left) * 128 + total(left)
            if total(left) < total(least):
                least = left
    fewest //= 128
    but_one = least ^ dearest(least)
    drawn, thanked = reach_of(ways, sight.wrap)
    first, second, third, fourth = sight.rivals
    feeder = sight.rivals[sight.players - 2]
    table = openings(kept)
    laying = (
        fewest,
        int(fewest == 0),
        int(fewest == 1),
        int(fewest == 2),
        int(fewest == 3),
        int(fewest == 4),
        best.melded,
        fewest_once_melded,
        total(least),
        total(but_one),
        min(total(but_one), 20),
        total(but_one ^ dearest(but_one)),
        int(best.melded and total(least) <= sight.stop_limit),
        _share(worth_at_most(sight.stop_limit - total(but_one)), sight),
        _share(drawn.one, sight),
        _share(drawn.two, sight),
        _share(drawn.three, sight),
        _share(drawn.four, sight),
        _share(drawn.five, sight),
        _share(drawn.one & (first.stale | SEVENS | JOKERS), sight),
        _share(thanked.one, sight),
        _share(thanked.two, sight),
        _share(thanked.three, sight),
        _share(thanked.five, sight),
        _share(thanked.three & ~worth_at_most(8), sight),
        _share(thanked.three & same_rank(feeder.thrown), sight),
        _share(table, sight),
        _share(table & ~first.stale, sight),
        _share(table & ~second.stale, sight) if second.held else 0,
        _share(table & ~third.stale, sight) if third.held else 0,
    )
    to_rivals = (
        _share(table & ~fourth.stale, sight) if fourth.held else 0,
        _share(table & worth_at_most(5), sight),
        _share(table & ~_stale_to_shortest(sight), sight),
        _share(thanked.one & ~worth_at_most(feeder.last - 3), sight),
        count(kept.left & table),
    )
    return _of_cards(kept, sight) + laying + _of_promise(best, sight) + to_rivals


def _pairs_for(thrown: int, cards: int, wrap: int) -> int:
    """How many pairs among these cards make a run with the discard."""
    higher, lower = above(thrown, wrap) & cards, below(thrown, wrap) & cards
    return count((above(higher, wrap) | below(lower, wrap)) & cards) + int(higher != 0 and lower != 0)


def _of_danger(thrown: int, rival: Rival, may_thank: int, sight: Sight) -> Features:
    if not (thrown and rival.held > 1 and may_thank):
        return (0, 0, 0, 0, 0, 0, 0)
    wrap, unseen = sight.wrap, sight.unseen
    mates = count(same_rank(thrown) & unseen)
    sets = 0 if same_rank(rival.thrown | rival.passed) & thrown else mates * (mates - 1) // 2
    runs = _pairs_for(thrown, unseen & ~(rival.stale if rival.melded else 0), wrap)
    warm = _pairs_for(
        thrown, unseen & ~(above(rival.thrown, wrap) | below(rival.thrown, wrap) | SEVENS), wrap
    )
    chance = (sets + runs + 12 * count(thrown & JOKERS)) * rival.held * (rival.held - 1)
    return (
        sets,
        runs,
        warm,
        1000 * chance // count(unseen) ** 2,
        sets + runs if rival.held <= 3 else 0,
        sets + runs if thrown & worth_at_most(rival.last) else 0,
        0 if rival.melded else (sets + runs) * rival.idle,
    )


def of_wait(thrown: int, wait: int, sight: Sight) -> Features:
    """The discard, if any. `wait` is 0 as this seat draws, else 1 more than the turns before its own."""
    first, second, third, fourth = sight.rivals
    timing = (
        wait,
        int(wait == 0),
        int(thrown != 0),
        total(thrown),
        int(thrown & (SEVENS | JOKERS) != 0),
        count(same_rank(thrown) & sight.unseen),
        count(within_two(thrown, sight.wrap) & sight.unseen),
        count(near(thrown, sight.wrap) & sight.unseen) * count(sight.unseen & JOKERS),
    )
    others = _of_danger(thrown, second, sight.battle, sight) + _of_danger(thrown, third, sight.battle, sight)
    last = _of_danger(thrown, fourth, sight.battle, sight)
    gift = (int(sight.thank_seven != 0 and thrown & SEVENS != 0),)
    return timing + _of_danger(thrown, first, 1, sight) + others + last + gift
