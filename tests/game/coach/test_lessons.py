import pytest

from game.coach.review import choices, judge
from game.hearts.rules import points_taken
from game.hula.moves import Stop
from game.hula.payments import Reason
from game.registry import GAMES, coach_of
from game.text.language import LANGUAGES, catalogue


def replayed(lesson):
    """The game before each step, and then at the end."""
    match = lesson.match
    for step in lesson.steps:
        yield match
        assert match.turn == step.seat
        assert lesson.next_move(match, step.seat) == step.move
        match, _ = match.play(step.seat, step.move)
    yield match


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_is_a_whole_legal_round_that_the_player_alone_wins(game):
    first, *_, last = replayed(coach_of(game).lesson())
    assert [log.moves for log in first.rounds] == [()]
    assert last.turn is None
    assert last.places[0] == 1 and last.places.count(1) == 1


@pytest.mark.parametrize("game", GAMES)
def test_the_coach_finds_no_mistake_in_a_lesson_followed_exactly(game):
    coach = coach_of(game)
    *_, last = replayed(coach.lesson())
    [log] = last.rounds
    verdicts = [judge(coach, view, log.moves[index][1]) for index, view in choices(log, 0)]
    assert len(verdicts) > 5
    assert [str(each.move) for each in verdicts if each.is_mistake] == []
    # Nor one that only the noise of its play-outs excuses.
    assert max(each.hint.loss_of(each.move) / each.hint.scale.trifle for each in verdicts) < 1


@pytest.mark.parametrize("game", GAMES)
def test_every_text_is_short_and_is_used_once_for_a_step_of_the_player(game):
    lesson = coach_of(game).lesson()
    assert {step.seat for step in lesson.steps if step.text} == {0}
    keys = [step.text.key for step in lesson.steps if step.text] + [lesson.closing.key]
    assert sorted(keys) == sorted(key for key in catalogue("en").texts if key.startswith(f"lesson.{game}."))
    assert max(len(catalogue(language)(key)) for key in keys for language in LANGUAGES) <= 170


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_a_text_names_the_card_to_play(game, language):
    steps = [step for step in coach_of(game).lesson().steps if step.text and hasattr(step.move, "card")]
    assert steps
    for step in steps:
        assert step.move.card.label in catalogue(language).say(step.text)


def test_what_the_hula_lesson_says_of_the_table_is_so():
    lesson = coach_of("hula").lesson()
    *before, last = replayed(lesson)
    at = {
        step.text.key: match.position for step, match in zip(lesson.steps, before, strict=True) if step.text
    }
    tempted = at["lesson.hula.stop"]
    assert len(tempted.hands[2]) == 1 and tempted.apply(0, Stop())[0].settlement.winner == 2
    assert at["lesson.hula.attach"].melds[3].owner == 2
    doubled = {pay.seat: [each.reason for each in pay.own] for pay in last.position.settlement.payments}
    assert doubled == {1: [Reason.NO_MELD], 2: [], 3: []}


def test_what_the_hearts_lesson_says_of_the_table_is_so():
    lesson = coach_of("hearts").lesson()
    *before, last = replayed(lesson)
    at = {
        step.text.key: match.position for step, match in zip(lesson.steps, before, strict=True) if step.text
    }
    assert not at["lesson.hearts.break"].hearts_broken and at["lesson.hearts.duck"].hearts_broken
    assert at["lesson.hearts.follow"].trick.leader == 3
    assert sum(map(bool, points_taken(at["lesson.hearts.moon"].tricks))) > 1
    free = at["lesson.hearts.free_trick"].trick
    assert (len(free.cards), free.points) == (3, 0)
    assert at["lesson.hearts.lead_low"].trick.leader == 0
    assert last.scores == (0, 9, 13, 4)
