"""Positions in which the player has a choice, and the sentences that the coach could say of them."""

from dataclasses import replace
from random import Random

from game.bots.appraisal import Appraisal
from game.core.cards import DECK, cards, write_cards
from game.core.match import Match
from game.hula.spec import SPEC as HULA
from game.text.language import LANGUAGES, Phrase, catalogue
from tests.game.hearts.positions import deal_with, opening, play

SEAT_NAMED = {"seat.mio": 1, "seat.leo": 2, "seat.noa": 3}
FOUR_CLUBS = play(opening(deal_with("3C 5C 9C KC 3D 4D 9D 2H 5H 6H 8H 4S QS", "", "", "2C")), "2C").view(0)


def decisions(spec, options, seed, level="normal", careless=0.3):
    """Of one round, played by a level that now and then moves at random."""
    rng = Random(seed)
    position = Match(spec, spec.options(**options)).deal(seed).position
    while (seat := position.turn) is not None:
        view = position.view(seat)
        if seat == 0 and len(view.legal) > 1:
            yield position
        move = rng.choice(view.legal) if rng.random() < careless else spec.level(level)(view, rng)
        position, _ = position.apply(seat, move)


def finished_round(spec, seed, levels=("normal",) * 4, **options):
    match = Match(spec, spec.options(**options)).deal(seed)
    while (seat := match.turn) is not None:
        choose = spec.level(levels[seat])
        match, _ = match.play(seat, choose(match.position.view(seat), match.rng(seed, seat)))
    return match


def hula_game(hands, drawn, moves, **options):
    rest = [each for each in DECK if each not in cards(" ".join((*hands, drawn)))]
    room = HULA.options(players=len(hands), **options)
    deal = HULA.read_deal(room, {"first": 0, "hands": list(hands), "stock": f"{drawn} {write_cards(rest)}"})
    match = Match(HULA, room).with_deal(deal)
    for written in moves.split(","):
        seat, move = written.split(maxsplit=1)
        match, _ = match.play(int(seat), HULA.read_move(move))
    return match


def possible_reasons(spec, position, rng, most=12):
    """Whichever move Master might prefer, against all the others and against one."""
    view = position.view(0)
    moves = rng.sample(view.legal, min(most, len(view.legal)))
    for best in moves:
        others = [move for move in moves if move != best]
        for rivals in (others, [rng.choice(others)]):
            if phrase := spec.subject().explain(view, best, rivals):
                yield best, phrase


def plain_values(phrase):
    """A seat as its number, a suit as its name, a row as its cards."""

    def plain(value):
        if isinstance(value, Phrase):
            return SEAT_NAMED.get(value.key) or value.key.rpartition(".")[2]
        return getattr(value, "cards", value)

    return {name: plain(value) for name, value in phrase.values.items()}


def kinds_in_catalogue(game):
    prefix = f"reason.{game}."
    return {key.removeprefix(prefix) for key in catalogue("en").texts if key.startswith(prefix)}


def is_one_sentence(phrase):
    said = [catalogue(language).say(phrase) for language in LANGUAGES]
    return all(text.endswith(".") and text.count(".") == 1 and len(text) <= 130 for text in said)


def judged_by(spec, figures, **changes):
    """These rules with a judge that gives the first legal moves these (loss, error) figures."""

    def judge(view, rng, *, also=(), effort=1.0):
        return tuple(
            Appraisal(move, 5 + loss, loss, error)
            for move, (loss, error) in zip(view.legal, figures, strict=False)
        )

    subject = replace(spec.subject(), judge=judge, **changes)
    return replace(spec, subject=lambda: subject)
