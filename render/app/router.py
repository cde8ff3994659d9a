"""The ways between scenes, each given what it needs. Code loads when first wanted, to keep start-up short."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import cached_property, partial
from importlib import import_module
from typing import TYPE_CHECKING, TypeVar

from game.bots.workers import WorkerPool
from game.cli.launch import Launch
from game.core.match import Match
from game.core.options import Options
from game.core.seats import Seating
from game.records.loading import Loading, Steps
from game.registry import GAMES, coach_of
from game.storage.purse import Standing
from game.storage.store import Store
from game.storage.tickets import NO_SEAT
from game.text.errors import UserError
from game.text.language import Phrase
from render.registry import ui_of
from render.ui.context import Context
from render.ui.question import Question

if TYPE_CHECKING:
    from game.coach.analyst import Analysis, Analyst
    from game.solo import Solo
    from game.table.client import TableClient
    from render.app.coaching import CoachRouter
    from render.app.rooms import RoomRouter
    from render.table.table import Mode, Table, TableRoutes

T = TypeVar("T")
# Each comes after what it imports, so that no one import takes a whole frame.
_LATER_MODULES = (
    "game.coach.hints",
    "game.coach.analyst",
    "game.table.messages",
    "game.solo",
    "render.table.board",
    "render.table.table",
    "render.coach.hints",
    "render.coach.review",
    "render.coach.retry",
    "render.coach.lesson",
    "render.coach.daily",
    "render.coach.hub",
    "render.app.coaching",
    *(
        f"render.scenes.{name}"
        for name in ("new_game", "opponents", "leaving", "loading", "pause", "pages", "settings")
    ),
    *(f"render.scenes.{name}" for name in ("statistics", "history")),
)


def load_ahead(ui: Context) -> Iterator[object]:
    """A chore for idle frames, so that no scene has to wait for its words or its code."""
    yield ui.words.texts
    yield from map(import_module, _LATER_MODULES)
    yield from map(ui_of, GAMES)
    yield from map(coach_of, GAMES)


class Router:
    def __init__(
        self, ui: Context, store: Store, workers: WorkerPool, launch: Launch, quit: Callable[[], None]
    ) -> None:
        self._ui, self._store, self.workers, self._launch, self._quit = ui, store, workers, launch, quit
        self.analyst: Analyst | None = None  # from the first analysis on

    # The menu's sheets

    def new_game(self, game: str) -> None:
        from render.scenes.new_game import NewGameScene, Start
        from render.scenes.opponents import OpponentPicker

        def deal(options: Options) -> None:
            self.confirm_leaving(game, partial(self.start_game, game, options))

        start = Start("new_game.title", "new_game.start", deal)
        self._ui.stack.push(NewGameScene(self._ui, ui_of(game), OpponentPicker(self._ui, game), start))

    def coach(self, game: str) -> None:
        self.coaching.hub(game)

    def lesson(self, game: str) -> None:
        """The first, which teaches the rules."""
        self.coaching.lesson(game, next(iter(coach_of(game).lessons)))

    @cached_property
    def coaching(self) -> CoachRouter:
        from render.app.coaching import CoachRouter

        return CoachRouter(self._ui, self._store, self, self._launch.seed)

    def friends(self) -> None:
        self.rooms.entrance()

    @cached_property
    def rooms(self) -> RoomRouter:
        from render.app.rooms import RoomRouter

        return RoomRouter(self._ui, self._store, self._launch, self)

    def close(self) -> None:
        if "rooms" in vars(self):
            self.rooms.close()

    def confirm_leaving(self, game: str, then: Callable[[], object]) -> None:
        from render.scenes.leaving import confirm_leaving

        self._when_loaded(
            self._store.loading(game), lambda _: confirm_leaving(self._ui, ui_of(game), self._store, then)
        )

    def rules(self, game: str, options: Options | None = None) -> None:
        from render.scenes.pages import PagesScene

        self._ui.stack.push(PagesScene(self._ui, ui_of(game), options))

    def daily(self, game: str) -> None:
        from render.coach.daily import DailyScene

        play = partial(self._play_daily, game)
        self._ui.stack.push(
            DailyScene(self._ui, ui_of(game), self._store, self.workers, play, self.open_record)
        )

    def statistics(self) -> None:
        from render.scenes.statistics import StatisticsScene

        self._ui.stack.push(StatisticsScene(self._ui, self._store))

    def history(self) -> None:
        from render.scenes.history import HistoryScene

        self._ui.stack.push(HistoryScene(self._ui, self._store, self))

    def settings(self) -> None:
        from render.scenes.settings import SettingsScene

        self._ui.stack.push(SettingsScene(self._ui))

    def quit(self) -> None:
        self._quit()

    # Tables

    @cached_property
    def solo(self) -> Solo:
        from game.solo import Solo

        return Solo(self._store, self.workers, lambda: self._ui.now)

    def start_game(self, game: str, options: Options, seating: Seating | None = None) -> None:
        self._ui.stack.unwind()
        seating = seating or self._ui.settings.seating(game, options)
        self.sit_for_keeps(self.solo.new_game(GAMES[game], options, seating, self._launch.seed))

    def resume(self, game: str) -> None:
        """The saved game, or else a new one."""
        from render.scenes.leaving import choose_save

        sit = partial(self._resume, game)
        self._when_loaded(self._store.loading(game), lambda _: choose_save(self._ui, game, self._store, sit))

    def _resume(self, game: str) -> None:
        if client := self.solo.resume(game):
            self.sit_for_keeps(client)
        else:
            self.start_game(game, self._ui.settings.last_options(GAMES[game]))

    def sit_for_keeps(self, client: TableClient, routes: TableRoutes | None = None) -> Table:
        from game.coach.report import report_of
        from render.table.table import Mode

        def note_report(record: Match, analysis: Analysis) -> None:
            self._store.note_report(record, len(record.rounds) - 1, report_of(analysis.verdicts))

        return self.sit(client, Mode(is_kept=True, on_analysed=note_report), routes)

    def practise(self, match: Match, seat: int) -> Table:
        from render.table.table import Mode

        return self.sit(
            self.solo.practise(match, seat), Mode(heading=Phrase("menu.daily") if match.info.daily else None)
        )

    def try_again(self, match: Match, round_index: int, seat: int, mistakes: Sequence[int]) -> None:
        from render.coach.retry import Examiner

        first, *rest = mistakes
        table = self.practise(match.rewound(round_index, first), seat)
        next_mistake = partial(self.try_again, match, round_index, seat, rest) if rest else None
        table.adviser = Examiner(table, self.workers, match.rounds[round_index].moves[first][1], next_mistake)

    def sit(self, client: TableClient, mode: Mode, routes: TableRoutes | None = None) -> Table:
        from render.coach.hints import Hints
        from render.table.roster import Roster
        from render.table.table import Table

        ui, game = self._ui, ui_of(client.welcome.game)
        viewer = client.seat if client.is_seated else NO_SEAT
        board = game.board(ui, client.state.view, Roster(ui, client.welcome.seating, viewer, is_playing=True))
        table = Table(game, client, board, mode, routes or self)
        table.adviser = Hints(table, self.workers)
        ui.chores = self._table_chores(table)
        ui.stack.push(game.table_scene(table))
        return table

    def _table_chores(self, table: Table) -> Iterator[object]:
        yield from table.board.chores()
        yield self.workers.deep(coach_of, table.game.name)  # so that the first hint is as quick as the rest

    def _play_daily(self, game: str, day: date) -> None:
        from render.table.table import Mode

        def note_masters(record: Match, analysis: Analysis) -> None:
            self._store.note_daily(game, day, record.scores[analysis.seat], analysis.masters_score)

        self.sit(
            self.solo.daily(GAMES[game], day), Mode(heading=Phrase("menu.daily"), on_analysed=note_masters)
        )

    # From a table

    def pause(self, table: Table) -> None:
        from render.scenes.pause import PauseScene

        saved = self._store.save_summary(table.game.name) if table.mode.is_kept else None
        self._ui.stack.push(PauseScene(table, self, not (saved and saved.is_mid_round and saved.is_begun)))

    def results(self, table: Table) -> None:
        record = table.client.record
        analysis = self.analysis(record, len(record.rounds) - 1, table.client.seat)
        if on_analysed := table.mode.on_analysed:
            analysis.when_done = partial(on_analysed, record)
            if analysis.is_done:
                analysis.when_done(analysis)
        self._ui.stack.push(ui_of(table.game.name).results_scene(table, analysis))

    def play_again(self, table: Table) -> None:
        welcome = table.client.welcome
        seating = Seating.alone(welcome.seating.opponents, self._ui.settings.name.strip(), welcome.seat)
        self.start_game(welcome.game, welcome.options, seating)

    def purse_after(self, record: Match) -> Standing:
        return Standing(self._store.purse(record), self._store.purse_refilled(record))

    # Reviews

    def open_record(self, read: Callable[[], Steps[Match]], seat: int | None = None) -> None:
        try:
            self.review_when_loaded(Loading(read()), seat)
        except UserError as error:
            self._refuse_record(error)

    def review_when_loaded(self, loading: Loading[Match], seat: int | None) -> None:
        def review(match: Match) -> None:
            try:
                match.check_seat(seat or 0)
                if not match.rounds:
                    raise UserError("history.no_rounds")
            except UserError as error:
                self._refuse_record(error)
            else:
                self.review(match, 0, seat)

        self._when_loaded(loading, review)

    def review(self, match: Match, round_index: int = 0, seat: int | None = None) -> None:
        from render.coach.review import ReviewScene

        seat = match.seating.me if seat is None else seat
        self._ui.stack.push(ReviewScene(self._ui, ui_of(match.spec.name), match, round_index, seat, self))

    def analysis(self, match: Match, round_index: int, seat: int) -> Analysis:
        from game.coach.analyst import Analyst

        self.analyst = self.analyst or Analyst(self.workers)
        return self.analyst.of(coach_of(match.spec.name), match, round_index, seat)

    def _when_loaded(self, loading: Loading[T], then: Callable[[T], object]) -> None:
        from render.scenes.loading import LoadingScene

        if loading.is_done:
            then(loading.finish())
        else:
            self._ui.stack.push(LoadingScene(self._ui, loading, then, self._refuse_record))

    def _refuse_record(self, error: UserError) -> None:
        ui = self._ui
        ui.stack.push(Question(ui, ui.words("history.cannot_open"), error.say(ui.words)))
