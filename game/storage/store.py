"""All that the game keeps. No call raises or waits for the disk unless it says so."""

from __future__ import annotations

import atexit
import os
from collections.abc import Callable, Sequence
from datetime import date, datetime
from functools import cached_property, partial
from pathlib import Path
from random import SystemRandom
from typing import TYPE_CHECKING, NamedTuple

from game.core.match import Match
from game.core.options import Options
from game.core.seats import Seating
from game.core.spec import Game
from game.records.loading import Loading, Steps
from game.registry import GAMES
from game.storage.coaching import Dailies, Losses, RoundLoss
from game.storage.document import Document
from game.storage.entry import Entry
from game.storage.error_log import write_error_log
from game.storage.folder import Folder
from game.storage.history import History, file_name
from game.storage.practice import Practice
from game.storage.purse import Purse, Standing
from game.storage.save import Save, goes_on_from, load_saves
from game.storage.settings import Settings, merged_options, merged_settings, read_settings
from game.storage.stored_file import write_new_record
from game.storage.tickets import Tickets
from game.text.language import Phrase

if TYPE_CHECKING:
    from game.coach.report import Report

ENDING_KEYS = ("ended", "left", "fine", "purse")
# There is one purse, so this unpacking fails if a second game has purse rules.
[(PURSE_GAME, PURSE_RULES)] = [(name, spec.purse) for name, spec in GAMES.items() if spec.purse]


class SaveSummary(NamedTuple):
    """What a menu may know of a game in progress: none of its cards."""

    level: str  # or "mixed"
    rounds: int  # dealt so far
    started: datetime | None
    is_begun: bool  # the player has made a move
    is_mid_round: bool
    fine: int  # for giving it up now


class Store:
    def __init__(self, folder: Path | str, clock: Callable[[], datetime] = datetime.now) -> None:
        self.folder = Path(os.path.abspath(folder))
        self._clock = clock
        self._folder = Folder(self.folder)
        self._history = History(self._folder)
        self._loadings: dict[str, Loading[None]] = {}
        self._saves: dict[str, Save] = {}
        self._others: dict[str, list[Save]] = {}
        self._refilled_by: set[str] = set()  # games of this run that ended by emptying the purse
        self._settings = Document(self._folder, "settings", merged_settings)
        self.settings: Settings = read_settings(
            self._settings.content, lambda cause: self._folder.tell("bad_setting", cause=cause)
        )
        atexit.register(self.close)

    def change_settings(self, **changes: object) -> None:
        if isinstance(options := changes.get("options"), dict):
            changes["options"] = merged_options(self._settings.content.get("options"), options)
        if isinstance(levels := changes.get("levels"), dict):  # those of other games stay
            changes["levels"] = {
                **{game: list(each) for game, each in self.settings.levels.items()},
                **levels,
            }
        if any(self._settings.content.get(name) != value for name, value in changes.items()):
            self._settings.change(**changes)
            self.settings = read_settings(self._settings.content)

    def today(self) -> date:
        return self._now().date()

    # The game in progress

    def new_game(self, spec: Game, options: Options, seating: Seating, seed: int | None = None) -> Match:
        seed = SystemRandom().getrandbits(48) if seed is None else seed
        started = self._now().isoformat(timespec="seconds")
        return (
            Match(spec, options)
            .with_info(id=self._new_id(), seed=seed, started=started)
            .with_seating(seating)
        )

    def saved_game(self, name: str) -> Match | None:
        """The first call reads and replays the file."""
        return self._save(name).match

    def loading(self, name: str) -> Loading[None]:
        """Of that game's save. Every other call about the game waits for this to finish."""
        if name not in self._loadings:
            self._loadings[name] = Loading(self._load(name))
        return self._loadings[name]

    def save_summary(self, name: str) -> SaveSummary | None:
        saved = self.saved_game(name)
        return self._summary(saved) if saved else None

    def other_save(self, name: str) -> SaveSummary | None:
        """A second game in progress, from a run that could not use the first one's file."""
        self._save(name)
        return next((self._summary(save.match) for save in self._others[name] if save.match), None)

    def choose_save(self, name: str, take_other: bool) -> None:
        """Goes on with one of the two. The other is left, which is free."""
        save, other = self._save(name), self._others[name].pop(0)
        assert other.match is not None
        if not take_other:
            self._end(other, other.match)
            return
        if save.match is not None:
            self._end(save, save.match)
        save.keep(other.match)
        other.drop()

    def abandon(self, name: str) -> None:
        """Ends the saved game. In mid-round that is giving up, unless the player has yet to move."""
        if saved := self.saved_game(name):
            if saved.turn is not None and saved.is_begun:
                self.save_game(saved.resign(saved.seating.me))
            else:
                self.leave_game(saved)

    def save_game(self, match: Match) -> None:
        """A game that is over goes to the history. A game that is there already is never saved again."""
        if not self._make_room(match):
            return
        match = _without_ending(match)
        if match.over:
            self._end(self._save(match.spec.name), match)
        else:
            self._save(match.spec.name).keep(match)

    def leave_game(self, match: Match) -> None:
        """Free, and neither a win nor a loss. The money of its finished rounds stays won or lost."""
        if self._make_room(match):
            self._end(self._save(match.spec.name), _without_ending(match))

    @property
    def is_written(self) -> bool:
        """Whether no write is pending. One that the disk refused does not count, so that play goes on."""
        return self._folder.writer.is_idle

    @property
    def is_saving(self) -> bool:
        return self._folder.is_saving

    def wait_written(self, timeout: float | None = None) -> None:
        self._folder.writer.wait(timeout)

    def take_notices(self) -> list[Phrase]:
        return self._folder.take_notices()

    # The purse

    def purse(self, match: Match | None = None) -> int:
        """With the finished rounds of that game, or else of the saved one."""
        saved, purse = self.saved_game(PURSE_GAME), self._purse
        if match is None or match.spec.purse is None or self._has_ended(match):
            match = saved
        return purse.amount if match is None else purse.after_rounds(match).amount

    def purse_refilled(self, match: Match) -> bool:
        """Whether the game's last finished round, or its fine, emptied the purse."""
        if match.spec.purse is None or self._has_ended(match):
            return file_name(match) in self._refilled_by
        return self._purse.after_rounds(match).refilled

    def fine(self, match: Match) -> int:
        """What giving up now would cost."""
        if match.spec.purse is None or self._has_ended(match) or not match.is_begun:
            return 0
        return self._purse.fine(match, self.today())

    # Games in rooms

    @cached_property
    def tickets(self) -> Tickets:
        return Tickets(self._folder, PURSE_GAME)

    def settle_room_game(self, record: Match, has_left: bool = False) -> None:
        """Pays what is new in the record, and files the game once it is over or left. Safe to repeat."""
        name = file_name(record)
        if record.spec.purse and (standing := self._purse.settle_in_room(record, self.today())):
            self._refilled_by = self._refilled_by - {name} | ({name} if standing.refilled else set())
        if not (record.over or has_left) or not record.rounds or self._history.holds(record):
            return
        record = record.with_info(ended=self._now().isoformat(timespec="milliseconds"))
        record = record if record.over else record.with_info(left=True)
        record = record.with_info(purse=self._purse.amount) if record.spec.purse else record
        self._history.add(record)
        path = self._history.path / name
        write = partial(write_new_record, path, record)
        self._folder.later(PURSE_GAME, write, partial(self._history.index, record))

    def room_purse(self, record: Match) -> Standing:
        """Which has taken that record in already."""
        return Standing(self.purse(), file_name(record) in self._refilled_by)

    def room_fine(self, spec: Game, options: Options) -> int:
        """What walking out of a round would cost."""
        return self._purse.next_fine(options, self.today()) if spec.purse else 0

    # The past

    def history(self) -> Sequence[Entry]:
        """Newest first. While `history_unread` is above 0, later calls give more."""
        for name in GAMES:
            self.loading(name)  # a save may hold a game that ended just before a crash
        return self._history.entries()

    @property
    def history_unread(self) -> int:
        """How many files of the history are still being replayed in the background."""
        return self._history.unread

    @property
    def history_revision(self) -> int:
        """Changes when what is shown of the history should be worked out again."""
        return self._history.revision

    def replay_entry(self, entry: Entry) -> Steps[Match]:
        """Raises `UserError` if the file has gone or been damaged since it was listed."""
        return self._history.replay(entry)

    def note_report(self, match: Match, round_index: int, report: Report) -> None:
        """A round's mistakes become puzzles once, however often it is judged."""
        marks = [round(each, 3) for each in report.marks]
        habits = {theme: [count, round(cost, 2)] for theme, (count, cost) in report.habits.items()}
        if self._losses.note(match, round_index, report.loss, self._now(), marks=marks, habits=habits):
            for index, theme in report.puzzles.items():
                self.practice.add_mistake(match, round_index, index, theme, self.today())

    @cached_property
    def practice(self) -> Practice:
        return Practice(self._folder)

    def round_losses(self) -> Sequence[RoundLoss]:
        return self._losses.as_played()

    def daily_result(self, game: str, day: date | str) -> tuple[int, int | None] | None:
        """The player's result, and Master's once it has been worked out."""
        return self._dailies.result(game, day)

    def daily_days(self, game: str) -> list[date]:
        return self._dailies.days(game)

    def note_daily(self, game: str, day: date | str, mine: int, masters: int | None = None) -> None:
        """The first attempt stands. Master's result may follow it later."""
        self._dailies.note(game, day, mine, masters)

    def keep_daily(self, match: Match, day: date) -> None:
        self._dailies.keep(match, day)

    def daily_replay(self, game: str, day: date) -> Callable[[], Steps[Match]] | None:
        """What reads the first attempt again, if it was kept."""
        return partial(self._dailies.replay, game, day) if self._dailies.has_record(game, day) else None

    def write_log(self, error: BaseException) -> Path | None:
        return write_error_log(self.folder, error, self._now())

    def close(self) -> None:
        """Waits for the disk, and lets another copy have the folder."""
        atexit.unregister(self.close)
        self._history.close()
        self._folder.close()

    @cached_property
    def _losses(self) -> Losses:
        return Losses(self._folder)

    @cached_property
    def _dailies(self) -> Dailies:
        return Dailies(self._folder)

    @cached_property
    def _purse(self) -> Purse:
        return Purse(self._folder, PURSE_GAME, PURSE_RULES, partial(self._history.last_purse, PURSE_GAME))

    def _now(self) -> datetime:
        now = self._clock()
        return now if now.tzinfo else now.astimezone()

    def _new_id(self) -> str:
        return f"{self._now():%Y%m%d-%H%M%S}-{os.urandom(4).hex()}"

    def _is_current(self, match: Match) -> bool:
        saved = self.saved_game(match.spec.name)
        return saved is not None and saved.id == match.id

    def _has_ended(self, match: Match) -> bool:
        return not self._is_current(match) and self._history.holds(match)

    def _make_room(self, match: Match) -> bool:
        """Frees the save for this game, by leaving any other that is in it. False if this one has ended."""
        if self._has_ended(match):
            return False
        saved = self.saved_game(match.spec.name)
        if saved is not None and not self._is_current(match):
            self._end(self._save(saved.spec.name), saved)
        return True

    def _summary(self, saved: Match) -> SaveSummary:
        level, is_mid_round = saved.seating.level, saved.turn is not None
        return SaveSummary(
            level, len(saved.rounds), saved.info.started, saved.is_begun, is_mid_round, self.fine(saved)
        )

    def _save(self, name: str) -> Save:
        self.loading(name).finish()
        return self._saves[name]

    def _load(self, name: str) -> Steps[None]:
        save, *beside = yield from load_saves(self._folder, name)
        self._saves[name], self._others[name] = save, []
        for each in (save, *beside):
            if each.match is not None:
                self._take_up(each, each.match)
        for other in beside:
            if other.match is not None:
                self._take_in(save, other, other.match)

    def _take_in(self, save: Save, other: Save, found: Match) -> None:
        """A game that was saved beside the usual file."""
        if save.match is None or goes_on_from(found, save.match):
            self._folder.tell("restored", name=save.name, beside=other.name)
            save.keep(found)
            other.drop()
        elif goes_on_from(save.match, found):
            other.drop()
        else:
            other.match = found.with_info(id=self._new_id()) if found.id == save.match.id else found
            self._others[found.spec.name].append(other)
            self._folder.tell("two_saves", name=save.name, beside=other.name)

    def _take_up(self, save: Save, found: Match) -> None:
        has_ended = found.over or (found.info.left and found.info.ended is not None)
        if has_ended and self._history.has_copy_of(found):
            save.drop()
            return
        if found.info.id is None or self._history.holds(found):  # put there by hand
            found = _without_ending(found).with_info(id=self._new_id())
            has_ended = found.over
        if has_ended:
            self._end(save, found)
        else:
            save.match = _without_ending(found)

    def _end(self, save: Save, match: Match) -> None:
        """Safe to repeat after a crash: what the ending's notes and the purse already say stands."""
        name = file_name(match)
        if not match.over and not match.finished_rounds:
            save.drop()
            return
        when = match.info.ended or self._now()
        match = match.with_info(ended=when.isoformat(timespec="milliseconds"))
        if not match.over:
            match = match.with_info(left=True)
        settling = []
        if match.spec.purse and not self._purse.has_settled(name):
            gave_up_on = when.date() if match.resigned == match.seating.me else None
            fine = self._purse.fine(match, gave_up_on) if gave_up_on else 0
            standing = self._purse.after_game(match, fine)
            match = match.with_info(fine=fine, purse=standing.amount)
            settling.append(self._purse.settling(name, standing.amount, gave_up_on))
            if standing.refilled:
                self._refilled_by.add(name)
        self._history.add(match)
        save.archive(match, settling, self._history.path / name, partial(self._history.index, match))


def _without_ending(match: Match) -> Match:
    return match.without_info(*ENDING_KEYS)
