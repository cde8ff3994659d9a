"""The buttons of a turn of Hula, for the cards that are selected."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from game.coach.reasons import Row
from game.core.cards import Hand, as_hand
from game.hula import plans
from game.hula.layouts import new_melds
from game.hula.melds import cards_of
from game.hula.moves import Decline, Discard, Draw, Plan, Stop
from game.hula.refusals import why_not_lay
from game.hula.rules import jokers_in, total_of, without
from game.hula.view import View
from game.hula.web.melds import group_of
from game.web.parts import Button, Choices, Way
from game.web.spec import Sight, way

MOST_SUGGESTED = 3
MOST_WAYS = 12  # any other can still be laid a meld at a time


def choices(sight: Sight[View], selected: Hand) -> Choices:
    view, words = sight.view, sight.words
    if not sight.is_asked:
        if sight.claims_open:
            return Choices(words("friends.anyone_may_thank"))
        return Choices("" if view.turn is None else sight.tell("web.turn", view.turn))
    if not view.begun:
        return _to_begin(sight)
    if selected:
        return _with_selection(sight, selected)
    out = list(_going_out(sight))
    buttons = [*out, *_suggestions(sight)][:MOST_SUGGESTED]
    prompt = words("hula.prompt.out" if out else "hula.prompt.lay" if buttons else "hula.prompt.discard")
    if view.drawn in view.hand:
        prompt = f"{words('hula.prompt.drew', card=view.drawn)} {prompt}"
    return Choices(prompt, buttons, "out" if out else None)


def _to_begin(sight: Sight[View]) -> Choices:
    view, words = sight.view, sight.words
    buttons = list(_going_out(sight))
    if thanks := plans.ways_to_thank(view):
        label = words("web.hula.thank", card=view.discards[-1])
        buttons.append(Button("thank", label, _ways(sight, thanks), question=words("hula.which_thank")))
    beginnings: tuple[Draw | Stop, ...] = (Draw(), Stop())
    for move in beginnings:
        if plan := plans.way_to_begin(view, move):
            buttons.append(Button(str(move), words(f"hula.button.{move}"), [way(*plan)]))
    if view.asked:
        buttons.append(Button("decline", words("hula.button.decline"), [way(Decline())]))
        return Choices(words("web.hula.may_thank", card=view.discards[-1]), buttons, buttons[0].name)
    may_stop = not view.why_not(Stop())
    prompt = words("hula.prompt.draw_or_stop" if may_stop else "hula.prompt.draw", total=view.total)
    return Choices(prompt, buttons, buttons[0].name)


def _going_out(sight: Sight[View]) -> Iterator[Button]:
    if plan := plans.way_out(sight.view):
        label = sight.words("hula.call.hula" if sight.view.may_go_hula else "hula.call.out")
        yield Button("out", label, [way(*plan)])


def _suggestions(sight: Sight[View]) -> Iterator[Button]:
    """Each lays a whole meld, or attaches a card, in one press. Those that spend no joker come first."""
    view, words = sight.view, sight.words
    if not view.may_lay:
        return
    shapes = {
        frozenset(cards): cards
        for g in new_melds(view.seat, view.hand, view.room.wrap)
        if (cards := cards_of(g.meld.cards))
    }
    longest = [
        cards
        for held, cards in shapes.items()
        if not any(held < other and jokers_in(other) == jokers_in(held) for other in shapes)
    ]
    found = [("meld", cards) for cards in longest] + [("attach", (held,)) for held in plans.attachable(view)]
    found.sort(key=lambda each: (jokers_in(each[1]), -len(each[1]), -total_of(each[1], view.room), each[1]))
    distinct = {(verb, Row(cards).label): cards for verb, cards in found}  # one joker is as good as the other
    for (verb, text), cards in list(distinct.items())[:MOST_SUGGESTED]:
        button = _laying(sight, verb, as_hand(cards))
        label = words("hula.move", verb=button.label, cards=text)
        yield Button(f"{verb} {text}", label, button.ways, question=button.question)


def _with_selection(sight: Sight[View], selected: Hand) -> Choices:
    view, words = sight.view, sight.words
    discard = Button("discard", words("hula.button.discard"), why=words("hula.why.select_one"))
    if len(selected) == 1:
        discard = Button("discard", discard.label, [way(Discard(selected[0]))])
    if view.room.hula_only:
        buttons = [*_going_out(sight), discard]
        if discard.ways:
            return Choices(words("web.hula.again.discard"), buttons, "discard")
        return Choices(discard.why, buttons)
    buttons = [_laying(sight, "meld", selected), _laying(sight, "attach", selected), discard]
    main = next((each.name for each in buttons if each.ways), None)
    if main is None:
        return Choices(words("web.hula.selected", count=len(selected)), buttons)
    return Choices(
        words(f"web.hula.again.{main}" if discard.ways else "hula.prompt.lay_together"), buttons, main
    )


def _laying(sight: Sight[View], verb: str, cards: Hand) -> Button:
    view, words, attaching = sight.view, sight.words, verb == "attach"
    label = words(f"hula.button.{verb}")
    can_meld, can_attach = plans.makes_a_meld(view, cards), bool(plans.melds_that_take(view, cards))
    if not (can_meld or can_attach):
        return Button(verb, label, why=words.say(why_not_lay(view, cards, attaching)))
    if not (can_attach if attaching else can_meld):
        return Button(verb, label, why=words("hula.why.no_attach" if attaching else "hula.why.no_meld"))
    if jokers_in(cards) > 1:
        # Listing their ways can stop every table for most of a second. Laid one by one, each is asked about.
        left = without(view.hand, cards)
        return Button(verb, label, [way(*next(each.plan for each in view.layouts if each.left == left))])
    found = plans.ways_to_attach(view, cards) if attaching else plans.ways_to_meld(view, cards)
    question = (
        "hula.which_place" if attaching else "hula.which_card" if jokers_in(cards) else "hula.which_way"
    )
    return Button(verb, label, _ways(sight, found), question=words(question))


def _ways(sight: Sight[View], found: Sequence[Plan]) -> list[Way]:
    """Where the player must be asked, each shows the melds that it would leave."""
    if len(found) == 1:
        return [way(*found[0])]
    return [
        Way(way(*plan).moves, [group_of(sight, meld) for meld in plans.resulting_melds(sight.view, plan)])
        for plan in found[:MOST_WAYS]
    ]
