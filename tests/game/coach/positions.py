"""Positions in which the player has a choice, and the sentences that the coach could say of them."""

from dataclasses import replace
from itertools import chain
from random import Random

from game.bots.appraisal import Appraisal
from game.bots.playout import at_random, finish_round, in_every_seat, play_round
from game.core.cards import DECK, cards, write_cards
from game.core.match import Match
from game.core.seats import Seat, Seating
from game.hula.spec import SPEC as HULA
from game.registry import coach_of
from game.text.language import LANGUAGES, Phrase, catalogue
from game.text.names import SeatName, with_names
from tests.game.hearts.positions import deal_with, opening, play

FOUR_CLUBS = play(opening(deal_with("3C 5C 9C KC 3D 4D 9D 2H 5H 6H 8H 4S QS", "", "", "2C")), "2C").view(0)


def decisions(spec, options, seed, level="normal", careless=0.3):
    """Of one round, played by a level that now and then moves at random."""

    def player(view, rng):
        return at_random(view, rng) if rng.random() < careless else spec.level(level)(view, rng)

    dealt = Match(spec, spec.options(**options)).deal(seed)
    for match in chain([dealt], play_round(dealt, in_every_seat(player, Random(seed)))):
        if match.turn == 0 and len(match.position.view(0).legal) > 1:
            yield match.position


def finished_round(spec, seed, levels=("normal",) * 4, **options):
    match = Match(spec, spec.options(**options)).with_info(seed=seed).deal(seed)
    seats = tuple(Seat("", level) for level in levels[: match.options.seats])
    return finish_round(match.with_seating(Seating(seats)))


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
    """Whichever move Master might prefer: its plan, and each tactic against two other moves."""
    view, reasons = position.view(0), coach_of(spec.name).reasons
    moves = rng.sample(view.legal, min(most, len(view.legal)))
    for best in moves:
        if (plan := reasons.plan(view, best, {})) and plan.key.startswith("reason."):
            yield best, plan
        others = [move for move in moves if move != best]
        for rival in rng.sample(others, min(2, len(others))):
            yield from ((best, phrase) for phrase in reasons.tactics(view, best, rival))


def plain_values(phrase):
    """A seat as its number, a suit as its name, a row as its cards."""

    def plain(value):
        if isinstance(value, SeatName):
            return value.seat
        if isinstance(value, Phrase):
            return value.key.rpartition(".")[2]
        return getattr(value, "cards", value)

    return {name: plain(value) for name, value in phrase.values.items()}


def kinds_in_catalogue(game):
    prefix = f"reason.{game}."
    return {key.removeprefix(prefix) for key in catalogue("en").texts if key.startswith(prefix)}


def in_english(phrase):
    return catalogue("en").say(with_names(phrase, ["You", "Mio", "Leo", "Noa", "Kai"]))


def is_one_sentence(phrase):
    seating = Seating.alone(["normal"] * 3)
    said = [words.say(with_names(phrase, seating.names(words, 0))) for words in map(catalogue, LANGUAGES)]
    return all(text.endswith(".") and text.count(".") == 1 and len(text) <= 130 for text in said)


def judged_by(spec, figures, traces=(), moves=(), **changes):
    """The game's coach with a judge that gives the first legal moves these (loss, error) figures."""

    def judge(view, rng, *, also=(), effort=1.0):
        return tuple(
            Appraisal(move, 5 + loss, loss, error, line, traces[line] if traces else {})
            for line, (move, (loss, error)) in enumerate(zip(moves or view.legal, figures, strict=False))
        )

    return replace(coach_of(spec.name), judge=judge, **changes)
