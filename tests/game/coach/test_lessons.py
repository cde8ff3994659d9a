import pytest

from game.coach.reasons import kind_of
from game.coach.review import choices, judge
from game.core.cards import Suit, card, write_cards
from game.hearts.rules import points_taken
from game.hula.moves import Discard, Stop
from game.hula.payments import Reason
from game.hula.reasons.facts import Facts
from game.hula.rules import Ending
from game.registry import GAMES, coach_of
from game.text.language import LANGUAGES, catalogue

LESSONS = [(game, name) for game in GAMES for name in coach_of(game).lessons]


def replayed(lesson):
    """The game before each step, and then at the end."""
    match = lesson.match
    for step in lesson.steps:
        yield match
        assert match.turn == step.seat
        assert lesson.next_move(match, step.seat) == step.move
        match, _ = match.play(step.seat, step.move)
    yield match


@pytest.mark.parametrize(("game", "name"), LESSONS)
def test_a_lesson_is_a_whole_legal_round_that_the_player_wins_or_saves(game, name):
    first, *_, last = replayed(coach_of(game).lessons[name]())
    assert [log.moves for log in first.rounds] == [()]
    assert last.turn is None
    if (game, name) == ("hearts", "stopping"):
        assert last.scores == (4, 0, 22, 0)
    else:
        assert last.places[0] == 1 and last.places.count(1) == 1


@pytest.mark.parametrize(("game", "name"), LESSONS)
def test_the_coach_finds_no_mistake_in_a_lesson_followed_exactly(game, name):
    coach = coach_of(game)
    *_, last = replayed(coach.lessons[name]())
    [log] = last.rounds
    verdicts = [judge(coach, view, log.moves[index][1]) for index, view in choices(log, 0)]
    assert len(verdicts) > 5
    assert [str(each.move) for each in verdicts if each.is_mistake] == []
    # Nor a large one that only the noise of its play-outs excuses.
    assert all(each.hint.loss_of(each.move) < each.hint.scale.costly / 2 for each in verdicts)


@pytest.mark.parametrize(("game", "name"), LESSONS)
def test_every_text_is_short_and_is_used_once_for_a_step_of_the_player(game, name):
    lesson = coach_of(game).lessons[name]()
    assert {step.seat for step in lesson.steps if step.text} == {0}
    keys = [step.text.key for step in lesson.steps if step.text] + [lesson.closing.key]
    assert sorted(keys) == sorted(
        key for key in catalogue("en").texts if key.startswith(f"lesson.{game}.{name}.")
    )
    assert max(len(catalogue(language)(key)) for key in keys for language in LANGUAGES) <= 170


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("game", "name"), LESSONS)
def test_a_text_names_the_card_to_play(game, name, language):
    steps = [
        step for step in coach_of(game).lessons[name]().steps if step.text and hasattr(step.move, "card")
    ]
    assert steps
    for step in steps:
        assert step.move.card.label in catalogue(language).say(step.text)


def test_what_the_hula_lesson_says_of_the_table_is_so():
    lesson = coach_of("hula").lessons["basics"]()
    *before, last = replayed(lesson)
    at = {
        step.text.key: match.position for step, match in zip(lesson.steps, before, strict=True) if step.text
    }
    tempted = at["lesson.hula.basics.stop"]
    assert len(tempted.hands[2]) == 1 and tempted.apply(0, Stop())[0].settlement.winner == 2
    assert at["lesson.hula.basics.attach"].melds[3].owner == 2
    doubled = {pay.seat: [each.reason for each in pay.own] for pay in last.position.settlement.payments}
    assert doubled == {1: [Reason.NO_MELD], 2: [], 3: []}


def test_what_the_hearts_lesson_says_of_the_table_is_so():
    lesson = coach_of("hearts").lessons["basics"]()
    *before, last = replayed(lesson)
    at = {
        step.text.key: match.position for step, match in zip(lesson.steps, before, strict=True) if step.text
    }
    assert (
        not at["lesson.hearts.basics.break"].hearts_broken and at["lesson.hearts.basics.duck"].hearts_broken
    )
    assert at["lesson.hearts.basics.follow"].trick.leader == 3
    assert sum(map(bool, points_taken(at["lesson.hearts.basics.moon"].tricks))) > 1
    free = at["lesson.hearts.basics.free_trick"].trick
    assert (len(free.cards), free.points) == (3, 0)
    assert at["lesson.hearts.basics.lead_low"].trick.leader == 0
    assert last.scores == (0, 9, 13, 4)


def told(game, name):
    """The position at each text, by its name, and at the end."""
    lesson = coach_of(game).lessons[name]()
    *before, last = replayed(lesson)
    steps = zip(lesson.steps, before, strict=True)
    return {kind_of(step.text): match.position for step, match in steps if step.text} | {"end": last.position}


def test_the_discard_that_the_lesson_calls_safe_is_so_and_the_other_would_lose_the_round():
    position = told("hula", "discards")["dead"]
    assert not Facts(position.view(0)).can_be_thanked(card("9C"))
    thanked, _ = position.apply(0, Discard(card("TS")))
    assert thanked.apply(1, thanked.view(1).legal[-1])[0].settlement.penalised == 0


def test_the_later_hula_lessons_count_cards_rightly_and_end_as_they_say():
    holding, stopping = told("hula", "holding"), told("hula", "stopping")
    assert (len(holding["risk"].hands[1]), holding["end"].settlement.ending) == (4, Ending.HULA)
    assert [stopping[each].view(0).total for each in ("lower", "not_yet", "now")] == [22, 11, 2]
    assert [stopping[each].view(0).counts for each in ("not_yet", "now")] == [(3, 3, 7, 5), (2, 2, 3, 3)]


def test_the_later_hearts_lessons_count_cards_rightly_and_end_as_they_say():
    def out(position, suit):
        return write_cards(each for each in position.view(0).unseen if each.suit is suit)

    queen, moon = told("hearts", "queen"), told("hearts", "moons")
    assert out(queen["count"], Suit.SPADES) == "7S 8S QS"
    assert [out(moon[each], Suit.DIAMONDS) for each in ("draw", "count", "long")] == [
        "3D 4D 6D 7D JD",
        "4D 6D",
        "4D",
    ]
    assert moon["end"].scores == (0, 26, 26, 26)
    assert told("hearts", "stopping")["stop"].view(0).points == (0, 0, 18, 0)
    assert told("hearts", "pass")["end"].scores[0] == 0
