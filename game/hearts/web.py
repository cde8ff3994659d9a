"""Hearts, worded for the web page."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.cards import Card, Hand, Suit
from game.hearts.moves import (
    CardPlayed,
    CardsExchanged,
    HeartsBroken,
    MoonShot,
    Pass,
    Play,
    SunShot,
    TrickTaken,
)
from game.hearts.rules import (
    CLEAN_BONUS,
    HAND_SIZE,
    JACK_OF_DIAMONDS,
    PASS_SIZE,
    QUEEN_OF_SPADES,
    SEATS,
    Trick,
    clean_seats,
    moon_shooter,
    moon_subtracts,
    points_of,
    reset_seats,
    sun_shooter,
    why_not_play,
)
from game.hearts.view import View
from game.hearts.words import describe, points
from game.text.language import Catalogue
from game.web.parts import Button, Choices, Held, Plate, Remark, Results, Row, Shown, Table
from game.web.spec import Sight, WebSpecOf, listed, shown, way

_SUIT_ORDER = (Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS)  # the colours alternate


def table(sight: Sight[View]) -> Table:
    view, words = sight.view, sight.words
    trick = view.trick if view.trick.cards or not view.tricks else view.tricks[-1]
    hand = sorted(view.hand, key=lambda held: (_SUIT_ORDER.index(held.suit), held))
    suits_first = {held.suit: held for held in reversed(hand)}.values()
    return Table(
        heading=words("hearts.heading", round=view.round_index + 1, target=view.house.target),
        note=_state_of_hearts(sight),
        plates=[_plate(sight, seat) for seat in range(SEATS)],
        hand=[_held(sight, held, starts_group=held in suits_first) for held in hand],
        largest_hand=HAND_SIZE,
        most_selected=PASS_SIZE if view.passing else 1,
        second_tap_plays=not view.passing,
        choices=choices(sight, ()),
        told=list(_told(sight)),
        remarks=list(_remarks(sight)),
        trick=[_played(sight, trick, seat, played) for seat, played in trick.plays],
        taker=trick.winner if len(trick.cards) == SEATS else None,
        results=_results(sight) if len(view.tricks) == HAND_SIZE else None,
    )


def _state_of_hearts(sight: Sight[View]) -> str:
    if not sight.view.house.must_break:
        return sight.words("hearts.rule_tag.must_break_false")
    return sight.words("hearts.broken" if sight.view.hearts_broken else "hearts.unbroken")


def choices(sight: Sight[View], selected: Hand) -> Choices:
    view, words = sight.view, sight.words
    if not sight.is_asked:
        return Choices(_while_waiting(sight))
    if view.passing:
        prompt = words(f"hearts.pass_prompt.{view.pass_offset}", name=sight.names[view.receiver])
        if len(selected) == PASS_SIZE:
            return Choices(prompt, [Button("pass", words("hearts.pass"), [way(Pass(selected))])], "pass")
        count = words("hearts.pass_count", count=len(selected))
        return Choices(prompt, [Button("pass", count, why=words("hearts.refusal.pass_three"))])
    if len(selected) == 1 and selected[0] in view.playable:
        play = Button("play", words("web.hearts.play", card=selected[0]), [way(Play(selected[0]))])
        return Choices(words("hearts.tap_again"), [play], "play")
    if not view.trick.cards:
        return Choices(words("hearts.your_lead" if view.tricks else "hearts.open"))
    follows = view.playable[0].suit is view.trick.suit
    return Choices(words("hearts.follow" if follows else "hearts.void", suit=view.trick.suit.symbol))


def _while_waiting(sight: Sight[View]) -> str:
    view, words = sight.view, sight.words
    if view.passing:
        return words("friends.others_pass")
    if view.tricks and not view.trick.cards:
        taker = view.tricks[-1].winner
        return words("hearts.you_take" if taker == view.seat else "hearts.takes", name=sight.names[taker])
    return sight.tell("web.turn", view.trick.leader if view.to_play is None else view.to_play)


def _held(sight: Sight[View], held: Card, starts_group: bool) -> Held:
    view, words = sight.view, sight.words
    is_new = held in view.received and not view.tricks
    origin = words("hearts.received", name=sight.names[view.giver]) if is_new else ""
    refusal, standing, why = None, "", "" if sight.is_asked else words("web.not_your_turn")
    if sight.is_asked and not view.passing:
        refusal = why_not_play(held, view.hand, view.trick, view.hearts_broken, view.house)
        standing = words("web.unplayable" if refusal else "web.playable")
    if refusal:
        why = words(refusal.value, suit=view.trick.suit.symbol if view.trick.cards else "")
    return Held(str(held), listed((held.label, standing, origin)), why, bool(refusal), is_new, starts_group)


def _plate(sight: Sight[View], seat: int) -> Plate:
    view, words = sight.view, sight.words
    taken, total = view.scores[seat], points(words, view.totals[seat])
    has_queen = QUEEN_OF_SPADES in _taken_by(view, seat)
    tally = words("web.hearts.taken", points=points(words, taken))
    return Plate(
        score=words("web.hearts.in_all", points=total),
        tally=f"{tally} {QUEEN_OF_SPADES.label}" if has_queen else tally,
        label=words("web.hearts.plate", name=sight.names[seat], taken=points(words, taken), total=total),
        count=view.counts[seat],
        is_awaited=not view.has_passed[seat] if view.passing else seat == view.to_play,
    )


def _played(sight: Sight[View], trick: Trick, seat: int, played: Card) -> Shown:
    words = sight.words
    led = words("hearts.led") if seat == trick.leader else ""
    winning = words("web.hearts.winning") if seat == trick.winner and len(trick.cards) > 1 else ""
    return Shown(str(played), listed((sight.names[seat], played.label, led, winning)), seat, winning or led)


def _taken_by(view: View, seat: int) -> list[Card]:
    """The cards that score, the Q♠ first."""
    cards = (each for trick in view.tricks if trick.winner == seat for each in trick.cards)
    jack = JACK_OF_DIAMONDS if view.house.jack_diamonds else None
    return sorted((each for each in cards if points_of(each) or each == jack), reverse=True)


def _told(sight: Sight[View]) -> Iterator[str]:
    view, words = sight.view, sight.words
    for event in sight.events:
        match event:
            case CardsExchanged():
                cards = listed(each.label for each in view.received)
                yield words("web.hearts.received", name=sight.names[view.giver], cards=cards)
            case CardPlayed(seat, played):
                yield sight.tell("web.hearts.plays", seat, card=played)
            case HeartsBroken():
                yield words("hearts.broken")
            case TrickTaken(trick):
                key = "web.hearts.takes_points" if trick.points else "web.hearts.takes"
                yield sight.tell(key, trick.winner, points=trick.points)
            case MoonShot(seat):
                yield words("web.says", name=sight.names[seat], text=words("hearts.moon"))
            case SunShot(seat):
                yield words("web.says", name=sight.names[seat], text=words("web.hearts.sun"))


def _remarks(sight: Sight[View]) -> Iterator[Remark]:
    words = sight.words
    for event in sight.events:
        match event:
            case HeartsBroken(seat):
                yield Remark(seat, words("hearts.broken"))
            case TrickTaken(trick) if QUEEN_OF_SPADES in trick.cards:
                yield Remark(trick.winner, words("web.hearts.queen"), "sad")
            case MoonShot(seat):
                yield Remark(seat, words("hearts.moon"), "happy")
            case SunShot(seat):
                yield Remark(seat, words("web.hearts.sun"), "happy")


def _results(sight: Sight[View]) -> Results:
    view, words = sight.view, sight.words
    scores, shooter = view.scores, moon_shooter(view.tricks)
    clean = clean_seats(view.tricks, view.house)
    rows = [
        Row(
            seat,
            place=1 + sum(other < scores[seat] for other in scores),
            amount=("+" if scores[seat] > 0 else "") + points(words, scores[seat]),
            sign=-1 if scores[seat] > 0 else 1,
            total=words("web.hearts.in_all", points=points(words, sight.scores[seat])),
            note=words("web.hearts.clean", points=points(words, CLEAN_BONUS)) if seat in clean else "",
            cards=[shown(each) for each in _taken_by(view, seat)],
        )
        for seat in sorted(range(SEATS), key=scores.__getitem__)
    ]
    title = words("results.round", round=view.round_index + 1)
    if shooter is not None:
        feat = "hearts.moon" if sun_shooter(view.tricks, view.house) is None else "web.hearts.sun"
        title = words("web.says", name=sight.names[shooter], text=words(feat))
    return Results(title, describe(words, view.house), rows, list(_notes(sight)))


def _notes(sight: Sight[View]) -> Iterator[str]:
    """Why a figure is not the one that a player would expect."""
    view, house = sight.view, sight.view.house
    if house.moon == "best" and moon_subtracts(view.tricks, house, view.totals):
        yield sight.words("web.hearts.moon_subtracts")
    for seat in reset_seats(view.totals, view.scores, house):
        yield sight.tell("web.hearts.reset", seat, target=house.target, total=sight.scores[seat])


def amount(words: Catalogue, score: int) -> str:
    return words("hearts.points", points=points(words, score))


WEB = WebSpecOf(table, choices, amount, describe).shared()
