"""Every screen of the web page, staged in a real host: `python -m tools.page_scenes shots [NAME…]`."""

from __future__ import annotations

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.bots.playout import in_every_seat
from game.core.match import Match
from game.hearts.rules import clean_seats, reset_seats
from game.hearts.view import View as HeartsView
from game.hula import plans
from game.hula.view import View as HulaView
from game.net.journal import Journal
from game.net.links import LETTERS
from game.net.roll import Member, Roll
from game.registry import GAMES
from game.text.language import LANGUAGES
from tools.phones import Phone, chromium, hosting

SIZES = ((360, 640), (390, 844), (844, 390), (1280, 800))
_MOST_GAMES = 30
TOKEN = "token-0"
HOST_FLAGS = ("--away-seconds", "9999", "--claim-seconds", "60")
LONG_NAME = "<b>A name that is as long as can be</b>"


def first_moment(game: str, holds: Callable[[Match], object], **options: object) -> Match:
    """Of seeded games between Normal players, when seat 0 is to move or a round is over."""
    spec = GAMES[game]
    for seed in range(_MOST_GAMES):
        match, choose = (
            Match(spec, spec.options.read(options)),
            in_every_seat(spec.level("normal"), Random(seed)),
        )
        while not match.over:
            match = (
                match.deal(seed)
                if match.turn is None
                else match.play(match.turn, choose(match, match.turn))[0]
            )
            if match.turn in (0, None) and holds(match):
                return match
    raise LookupError("no game came to such a moment")


def hearts(holds: Callable[[HeartsView], object], **options: object) -> Callable[[], Match]:
    def test(match: Match) -> object:
        return isinstance(view := match.position.view(0), HeartsView) and holds(view)

    return lambda: first_moment("hearts", test, **options)


def hula(holds: Callable[[HulaView], object], **options: object) -> Callable[[], Match]:
    def test(match: Match) -> object:
        return isinstance(view := match.position.view(0), HulaView) and holds(view)

    return lambda: first_moment("hula", test, **options)


class Scene(NamedTuple):
    moment: Callable[[], Match] | None  # None is the lobby
    go_on: Callable[[Phone], object] = lambda phone: None
    has_friend: bool = False  # in seat 1, and away
    has_screen: bool = False
    clock: int | None = None
    lobby_seats: int = 4


def pressing(*keys: str) -> Callable[[Phone], None]:
    def press(phone: Phone) -> None:
        for key in keys:
            phone.button(key).last.tap()
            phone.settle()

    return press


def selecting(*places: int, then: str) -> Callable[[Phone], None]:
    def select(phone: Phone) -> None:
        for place in places:
            phone.tap_card(phone.hand.nth(place))
        phone.button(then).wait_for()

    return select


def _ask_about_a_joker(phone: Phone) -> None:
    phone.tap_card(phone.page.get_by_role("button", name=phone.words("label.★")).and_(phone.hand).first)
    pressing("hula.button.attach")(phone)
    phone.page.get_by_role("dialog").wait_for()


def _has_ways_for_a_joker(view: HulaView) -> bool:
    jokers = [held for held in view.hand if held.is_joker]
    return view.may_lay and bool(jokers) and len(plans.ways_to_attach(view, jokers[:1])) > 2


def _has_a_reset_and_a_bonus(view: HeartsView) -> bool:
    return bool(clean_seats(view.tricks, view.house) and reset_seats(view.totals, view.scores, view.house))


_HOME_RULES = {"players": 5, "upcard": True, "thank_seven": True, "high": 83, "stop_at": 10}
_MID_TRICK = hearts(
    lambda view: (
        view.round_index > 0 and len(view.trick.cards) == 3 and 1 < len(view.playable) < len(view.hand) == 10
    )
)
_TO_MELD = hula(
    lambda view: view.may_lay and len(view.hand) == 8 and len(plans.meldable(view)) > 3 and view.melds
)
SCENES = {
    "lobby": Scene(None, has_friend=True, clock=30),
    "pass": Scene(hearts(lambda view: view.passing), selecting(1, 4, 11, then="hearts.pass")),
    "trick": Scene(_MID_TRICK, has_friend=True, clock=600),
    "hand-only": Scene(_MID_TRICK, has_screen=True),
    "menu": Scene(_MID_TRICK, pressing("web.page.menu")),
    "sayings": Scene(_MID_TRICK, pressing("web.page.say")),
    "leaving": Scene(_MID_TRICK, pressing("web.page.menu", "web.page.leave")),
    "scores": Scene(hearts(lambda view: not view.hand and not view.unseen and max(view.points) > 19)),
    "standings": Scene(
        hearts(lambda view: not (view.hand or view.unseen), target=1), pressing("results.standings")
    ),
    "thank": Scene(hula(lambda view: plans.ways_to_thank(view) and len(view.discards) > 4)),
    "suggestions": Scene(_TO_MELD),
    "selection": Scene(_TO_MELD, selecting(0, 1, 2, then="hula.button.meld")),
    "crowded": Scene(
        hula(
            lambda view: view.may_lay and len(view.melds) > 6 and max(len(m.cards) for m in view.melds) > 4,
            jokers=True,
        )
    ),
    "which-way": Scene(hula(_has_ways_for_a_joker, jokers=True), _ask_about_a_joker),
    "two-player": Scene(hula(lambda view: view.begun and len(view.discards) > 2, players=2, hula_only=True)),
    "five-lobby": Scene(None, has_friend=True, lobby_seats=5),
    "five-seats": Scene(
        hula(lambda view: view.may_lay and len({meld.owner for meld in view.melds}) > 3, players=5),
        has_friend=True,
    ),
    "five-payout": Scene(hula(lambda view: view.settlement and view.settlement.penalty, players=5)),
    "upcard": Scene(hula(lambda view: view.offers_upcard and plans.ways_to_thank(view), **_HOME_RULES)),
    "reset": Scene(hearts(_has_a_reset_and_a_bonus, target=20, exact_reset=True, clean_bonus=True)),
    "payout": Scene(
        hula(lambda view: view.settlement and view.settlement.penalty and max(view.counts) > 6),
        has_friend=True,
    ),
}


def code_of(name: str, language: str) -> str:
    places = (LANGUAGES.index(language), *divmod(list(SCENES).index(name), len(LETTERS)))
    return "KTB" + "".join(LETTERS[place] for place in places)


def stage(folder: Path, names: list[str]) -> None:
    """Writes each scene's room, once for each language, as a host would have left it."""
    (folder / "rooms").mkdir(parents=True)
    for name in names:
        scene = SCENES[name]
        match = scene.moment() if scene.moment else None
        for language in LANGUAGES:
            write_room(folder, code_of(name, language), match, scene)


def write_room(folder: Path, code: str, match: Match | None, scene: Scene) -> None:
    in_lobby = "hula", GAMES["hula"].options.read({"players": scene.lobby_seats})
    game, options = (match.spec.name, match.options) if match else in_lobby
    seats: list[Member | None] = [None] * options.seats
    seats[0] = Member(TOKEN, "", "en")
    seats[1] = Member("token-1", LONG_NAME, "en") if scene.has_friend else None
    roll = Roll(code, game, options.write(), scene.clock, False, seats, ["easy"] * len(seats), TOKEN, "")
    roll.screen = Member("token-screen", "", "en") if scene.has_screen else None
    journal = Journal(folder / "rooms" / f"{code}.room", lambda step, done: step())
    if match is None:
        journal.save_roll(roll)
    else:
        journal.hold_roll(roll)
        journal.save_game(match.with_seating(roll.seating()).with_info(id="staged", room=code))


def show(phone: Phone, port: int, name: str) -> None:
    """`name` may also be "start", or "no-room"."""
    if name not in SCENES:
        phone.open(port, "" if name == "start" else "ZZZZZZ")
        phone.button("friends.make" if name == "start" else "web.page.enter_again").wait_for()
        if name == "start":
            phone.page.get_by_role("radio", name=phone.words("hula.name")).tap()
        return
    code = code_of(name, phone.words.language)
    phone.open(port, code, TOKEN)
    phone.button("web.page.menu").wait_for()
    if SCENES[name].has_screen:
        phone.page.evaluate(_CONNECT_A_SCREEN, code)
        phone.page.locator("[data-hand-only]").wait_for()
    SCENES[name].go_on(phone)


_CONNECT_A_SCREEN = """(code) => {
  window.screenSocket = new WebSocket(`ws://${location.host}/play/${code}`);
  screenSocket.onopen = () => screenSocket.send('{"type": "join", "protocol": 1, "token": "token-screen"}');
}"""
NAMES = ("start", "no-room", *SCENES)


def main() -> None:
    parser = argparse.ArgumentParser(description="Save each screen of the web page as PNG.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NAMES))
    parser.add_argument("--lang", choices=LANGUAGES)
    arguments = parser.parse_intermixed_args()
    if unknown := set(arguments.names) - set(NAMES):
        parser.error(f"there is no screen called {unknown.pop()}")
    names = arguments.names or NAMES
    with tempfile.TemporaryDirectory() as data:
        stage(Path(data), [name for name in names if name in SCENES])
        with hosting(Path(data), *HOST_FLAGS) as port, chromium() as browser:
            for language in [arguments.lang] if arguments.lang else LANGUAGES:
                phone = Phone(browser, language)
                for name in names:
                    show(phone, port, name)
                    for size in SIZES:
                        phone.resize(size)
                        phone.page.screenshot(
                            path=arguments.folder / f"{name}-{size[0]}x{size[1]}-{language}.png"
                        )
                print(*phone.errors, sep="\n", end="")


if __name__ == "__main__":
    main()
