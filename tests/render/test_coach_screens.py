from datetime import date

import pytest

from game.coach.daily import daily_match, masters_result
from game.games import GAMES
from game.notes import assisted_from
from game.statistics import summarise
from render.coach.review import ReviewScene
from render.games import front_of
from render.launch import follow_flags
from render.scenes.menu import MenuScene
from render.scenes.question import Question
from render.scenes.results import ResultsScene
from tests.render.players import PLAYERS, ByFinger, ByKeys, make, wait_for_player
from tests.render.positions import hula, moves_of, shown_text
from tools.stage import played, players_turn

pytestmark = pytest.mark.usefixtures("remembering_coach")


def can_take_the_queen_or_duck(match):
    """The player is last to a trick that holds the Q♠, with a spade above her and one below."""
    if not players_turn(match):
        return False
    view = match.position.view(0)
    ranks = [card.rank for card in view.playable if card.label.endswith("♠")]
    is_hers = len(view.trick.cards) == 3 and view.trick.best.label == "Q♠"
    return (
        is_hers
        and ranks
        and min(ranks) < 12 < max(ranks)
        and sum(map(bool, view.points)) > 1
        and max(view.totals) < 50
    )


def blunder_and_duck(view):
    return max(view.legal, key=lambda move: move.card), min(view.legal, key=lambda move: move.card)


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_names_the_best_move_and_marks_the_game_as_assisted(open_stage, monkeypatch, game):
    stage = open_stage()
    sitting = stage.sit(
        played(game, lambda match: players_turn(match) and len(match.position.view(0).legal) > 5)
    )
    assert assisted_from(sitting.match) is None
    stage.press("h")
    stage.until(lambda: sitting.adviser.hint)
    best = sitting.front.move_text(stage.app.words, sitting.adviser.hint.best)
    assert f"Best: {best}" in shown_text(stage, monkeypatch)
    assert assisted_from(stage.app.store.saved_game(game)) == 0


def test_a_costly_move_is_questioned_only_if_the_player_wants_that(open_stage):
    match = played("hearts", can_take_the_queen_or_duck)
    blunder, duck = blunder_and_duck(match.position.view(0))
    for warns, move, is_questioned in ((False, blunder, False), (True, duck, False), (True, blunder, True)):
        stage = open_stage()
        stage.app.change_settings(warn_costly=warns)
        sitting = stage.sit(match)
        stage.click(move.card)
        stage.until(lambda: sitting.match.rounds != match.rounds or isinstance(stage.scene, Question))  # noqa: B023
        assert isinstance(stage.scene, Question) == is_questioned
    stage.app.store.wait_written()
    stage.click("anyway")
    assert moves_of(sitting)[-1] == str(blunder)


@pytest.fixture
def reviewed_blunder(open_stage):
    before = played("hearts", can_take_the_queen_or_duck)
    blunder, duck = blunder_and_duck(before.position.view(0))
    stage, match = open_stage((480, 800), coach=True), before.play(0, blunder)[0]
    stage.app.stack.push(ReviewScene(stage.app, front_of("hearts"), match, len(match.rounds) - 1))
    stage.until(lambda: stage.scene.analysis.is_done)
    for _ in range(14):
        if stage.scene.still.position != before.position:
            stage.tap("next_mistake")
    assert stage.scene.verdict.move == blunder
    return stage, blunder, duck


def test_try_again_refuses_the_blunder_and_accepts_the_duck(reviewed_blunder, monkeypatch):
    stage, blunder, duck = reviewed_blunder
    stage.tap("try_again")
    stage.step()
    make(ByFinger(stage), blunder)
    stage.until(lambda: "Try another" in shown_text(stage, monkeypatch))
    make(ByFinger(stage), duck)
    stage.until(lambda: isinstance(stage.scene, Question))
    assert stage.scene.title == "Well played"


def test_playing_on_from_a_review_tries_another_line_and_keeps_nothing(reviewed_blunder):
    stage, _, duck = reviewed_blunder
    review = stage.scene
    stage.press("p")
    sitting = stage.scene.sitting
    make(ByKeys(stage), duck)
    assert moves_of(sitting)[-1] == str(duck)
    stage.press("esc")
    stage.click("leave")
    assert stage.scene is review
    assert stage.app.store.saved_game("hearts") is None


def test_a_review_is_scrubbed_along_its_graph_and_hides_the_hands_until_asked(open_stage):
    match = played("hearts", lambda match: match.turn is None)
    stage = open_stage(review=match)
    review, hidden = stage.scene, match.rounds[0].deal.hands[2][0]
    assert review.board.sprites[hidden].pose.face == 0
    stage.tap("eye")
    assert review.board.sprites[hidden].pose.face == 1
    stage.drag(review.graph.midleft, review.graph.midright, touch=True)
    assert review.still.position == match.position
    stage.press("left", "home", "right")
    assert review.still.index == 1


def test_a_review_does_not_name_another_seats_pass(open_stage, monkeypatch):
    stage = open_stage(review=played("hearts", lambda match: match.turn is None))
    stage.press("right")
    assert "Mio: cards that you did not see" in shown_text(stage, monkeypatch)


def test_a_review_has_no_step_for_an_opponents_decline(open_stage):
    hands = ["2C 4D 6S 8C 9D TS JC", "2D 3S 5C 6D 8S TC QD", "JH JS 2H 5H 8H KS AS"]
    match = hula(hands, "KD AC", ["0 draw", "0 discard JC", "2 decline", "1 draw"], battle=True)
    assert [still.index for still in open_stage(review=match).scene.stills] == [0, 1, 3, 4]


def test_a_round_is_analysed_after_it_ends_and_joins_the_trend(open_stage, monkeypatch):
    stage = open_stage(coach=True)
    stage.sit(played("hula", lambda match: match.turn is None, level="easy"))
    stage.until(lambda: isinstance(stage.scene, ResultsScene) and stage.scene.analysis.is_done)
    assert "Master, with your cards" in shown_text(stage, monkeypatch)
    assert summarise(stage.app.store, "hula").loss_series == pytest.approx(
        (stage.scene.analysis.loss,), abs=0.01
    )


@pytest.mark.parametrize("player_kind", PLAYERS)
@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_can_be_followed_to_its_end(open_stage, game, player_kind):
    stage = open_stage((480, 800))
    player = player_kind(stage)
    player.push(f"lesson:{game}")
    sitting = stage.scene.sitting
    while wait_for_player(stage) or not isinstance(stage.scene, ResultsScene):
        if sitting.can_move and sitting.ahead[0][0].text:
            count = len(sitting.ahead)
            make(player, sitting.ahead[0][1])
            assert len(sitting.ahead) < count
    assert sitting.match.places[0] == 1
    player.push("next")
    assert stage.scene.title == "You know the game"
    assert not stage.app.store.history()
    assert stage.app.store.saved_game(game) is None


def test_a_lesson_takes_only_the_move_that_it_teaches(open_stage, monkeypatch):
    stage = open_stage()
    stage.click("lesson:hearts")
    wait_for_player(stage)
    sitting = stage.scene.sitting
    make(ByFinger(stage), next(move for move in sitting.legal if move != sitting.ahead[0][1]))
    assert not moves_of(sitting)
    assert "for this lesson" in shown_text(stage, monkeypatch)


def test_lessons_are_offered_at_the_first_start_alone(open_stage):
    for scene in (Question, MenuScene):
        stage = open_stage()
        follow_flags(stage.app)
        assert isinstance(stage.scene, scene)


def test_the_deal_of_the_day_is_kept_by_one_who_quits_at_its_last_move(open_stage):
    stage, rules = open_stage(), GAMES["hula"]
    stage.click("daily:hula")
    stage.press("enter")
    sitting, player = stage.scene.sitting, ByKeys(stage)
    while wait_for_player(stage) or sitting.match.turn is not None:
        make(player, rules.level("normal")(sitting.board.view, sitting.match.chance(0, 0)))
    mine, stage = sitting.match.scores[0], open_stage()
    assert stage.app.store.daily_result("hula", sitting.day) == (mine, None)
    stage.click("daily:hula")
    stage.until(lambda: "Master: " in stage.scene.text)
    assert stage.app.store.daily_result("hula", sitting.day) == (mine, masters_result(rules, sitting.day))


def test_the_deal_of_the_day_is_scored_against_master_and_leaves_the_saved_game_alone(open_stage):
    stage = open_stage(coach=True, game="hula")
    saved, player = stage.scene.sitting.match, ByKeys(stage)
    stage.app.stack.unwind()
    stage.step()
    stage.click("daily:hula")
    stage.press("enter")
    sitting = stage.scene.sitting
    assert sitting.match.rounds[0].deal == daily_match(GAMES["hula"], date.today()).rounds[0].deal
    assert not stage.scene.controls.named("bulb")
    while wait_for_player(stage) or not isinstance(stage.scene, ResultsScene):
        make(player, GAMES["hula"].level("normal")(sitting.board.view, sitting.match.chance(0, 0)))
    stage.until(lambda: stage.scene.analysis.is_done)
    result = (sitting.match.scores[0], stage.scene.analysis.masters_score)
    assert stage.app.store.daily_result("hula", sitting.day) == result
    assert stage.app.store.saved_game("hula").rounds == saved.rounds
