"""Three people who play through the real loop, each with one device. Their moves are Normal's."""

from random import Random

from game.hearts.moves import Pass, Play
from game.hula.moves import Attach, Decline, Discard, Hula, LayMeld, Thank
from game.hula.words import move_cards
from render.hula.which_way import WhichWay
from render.table.results import ResultsScene
from render.table.scene import TableScene
from render.ui.question import Question
from tools.driver import match_at


class ByMouse:
    def __init__(self, driver):
        self.driver = driver

    def push(self, name):
        self.driver.click(name)

    def pick(self, card):
        self.driver.step(20)  # or two picks of one card would be a double click
        self.driver.click(card)

    def play(self, card):
        self.pick(card)


class ByFinger(ByMouse):
    def push(self, name):
        self.driver.tap(name)

    def pick(self, card):
        self.driver.step(20)
        self.driver.tap(card)

    def play(self, card):
        if card % 2:
            self.driver.tap(card)
            self.driver.tap(card)
        else:
            x, y = self.driver.where(card)
            self.driver.drag((x, y), (x, y - 90), touch=True)


class ByKeys(ByMouse):
    def push(self, name):
        controls = self.driver.scene.controls
        if keys := controls.named(name).keys:
            self.driver.press(keys[0])
            return
        for _ in controls.all:
            if controls.focus != name:
                self.driver.press("tab")
        assert controls.focus == name
        self.driver.press("enter")

    def pick(self, card):
        self._reach(card)
        self.driver.press("space")

    def play(self, card):
        self._reach(card)
        self.driver.press("enter")

    def _reach(self, card):
        for _ in range(14):
            if self.driver.scene.handling.cursor != card:
                self.driver.press("right" if card % 2 else "left")
        assert self.driver.scene.handling.cursor == card


PLAYERS = (ByMouse, ByFinger, ByKeys)


def wait_for_player(driver):
    def is_wanted():
        scene = driver.scene
        return not isinstance(scene, TableScene) or scene.table.can_move

    while True:
        driver.until(is_wanted, stride=6)
        driver.step()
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
    if isinstance(move, Discard) and isinstance(player.driver.scene, Question):
        player.push("discard")
    if isinstance(player.driver.scene, WhichWay):
        player.push("way:0")


def play_to_the_end(player):
    """Gives the finished match."""
    driver, rng = player.driver, Random(0)
    while True:
        wait_for_player(driver)
        scene = driver.scene
        if isinstance(scene, ResultsScene):
            if scene.match.over:
                return match_at(scene.table)
            player.push("next")
            continue
        table, before = scene.table, match_at(scene.table)
        move = table.game.spec.level("normal")(table.board.view, rng)
        make(player, move)
        driver.until(lambda: driver.app.store.is_written)
        driver.step()
        assert match_at(table) is not before, f"{move} was not made"
        if isinstance(move, Play | Pass | Discard):
            assert match_at(table).rounds[-1].moves[len(before.rounds[-1].moves)] == (table.client.seat, move)
