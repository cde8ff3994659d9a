"""Three people who play through the real loop, each with one device. Their moves are Normal's."""

from random import Random

from game.hearts.moves import Pass, Play
from game.hula.moves import Attach, Decline, Discard, Hula, LayMeld, Thank
from render.hula.which_way import WhichWay
from render.hula.words import move_cards
from render.scenes.question import Question
from render.scenes.results import ResultsScene
from render.table.scene import TableScene


class ByMouse:
    def __init__(self, stage):
        self.stage = stage

    def push(self, name):
        self.stage.click(name)

    def pick(self, card):
        self.stage.step(20)  # or two picks of one card would be a double click
        self.stage.click(card)

    def play(self, card):
        self.pick(card)


class ByFinger(ByMouse):
    def push(self, name):
        self.stage.tap(name)

    def pick(self, card):
        self.stage.step(20)
        self.stage.tap(card)

    def play(self, card):
        if card % 2:
            self.stage.tap(card)
            self.stage.tap(card)
        else:
            x, y = self.stage.where(card)
            self.stage.drag((x, y), (x, y - 90), touch=True)


class ByKeys(ByMouse):
    def push(self, name):
        controls = self.stage.scene.controls
        if keys := controls.named(name).keys:
            self.stage.press(keys[0])
            return
        for _ in controls.targets:
            if controls.focus != name:
                self.stage.press("tab")
        assert controls.focus == name
        self.stage.press("enter")

    def pick(self, card):
        self._reach(card)
        self.stage.press("space")

    def play(self, card):
        self._reach(card)
        self.stage.press("enter")

    def _reach(self, card):
        for _ in range(14):
            if self.stage.scene.handling.cursor != card:
                self.stage.press("right" if card % 2 else "left")
        assert self.stage.scene.handling.cursor == card


PLAYERS = (ByMouse, ByFinger, ByKeys)


def wait_for_player(stage):
    def is_wanted():
        scene = stage.scene
        return not isinstance(scene, TableScene) or scene.sitting.can_move

    while True:
        stage.until(is_wanted, stride=6)
        stage.step()
        if is_wanted():  # or a scene that had only just opened has played a forced card
            return


def make(player, move):
    """Whatever presses the move needs. Where the game asks which way, the first is taken."""
    match move:
        case Pass(cards):
            for card in cards:
                player.pick(card)
            player.push("pass")
        case Play(card):
            player.play(card)
        case LayMeld() | Attach() | Discard():
            for card in move_cards(move):
                player.pick(card)
            player.push(str(move).split()[0])
        case Hula():
            player.push("out")
        case Thank():
            player.push("thank")
        case Decline():
            player.push("decline")
        case _:
            player.push(str(move))
    if isinstance(move, Discard) and isinstance(player.stage.scene, Question):
        player.push("discard")
    if isinstance(player.stage.scene, WhichWay):
        player.push("way:0")


def play_to_the_end(player):
    """Gives the finished match."""
    stage, dice = player.stage, Random(0)
    while True:
        wait_for_player(stage)
        scene = stage.scene
        if isinstance(scene, ResultsScene):
            if scene.match.over:
                return scene.match
            player.push("next")
            continue
        sitting, before = scene.sitting, scene.sitting.match
        move = sitting.front.rules.level("normal")(sitting.board.view, dice)
        make(player, move)
        stage.app.store.wait_written()
        stage.step()
        assert sitting.match is not before, f"{move} was not made"
        if isinstance(move, Play | Pass | Discard):
            assert sitting.match.rounds[-1].moves[len(before.rounds[-1].moves)] == (0, move)
