"""Sets up an environment of the project's own in .venv, then plays, tests or builds.

python run.py [game flags]        open the game
python run.py test [pytest args]  run the tests; with --soak, the long ones too
python run.py build               make the single-file executable in dist/
python run.py setup               install all that the above and the code checks need
"""

# An old Python has to get as far as being told so: no newer syntax here, and no newer module at the top.
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
FAILED, INTERRUPTED = 1, 130

if sys.version_info < OLDEST_PYTHON:
    _oldest = ".".join(map(str, OLDEST_PYTHON))
    sys.exit(f"Hearts & Hula needs Python {_oldest} or later, and this is {sys.version.split()[0]}.")


class SetupFailed(Exception):
    pass


class Environment:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
        self._receipt = folder / "installed.txt"
        self._unfinished = folder / "unfinished"  # there while packages are being written

    def provide(self, wanted: Sequence[str]) -> None:
        """Uses the network only when something is missing."""
        if self._holds(wanted):
            return
        self.folder.mkdir(exist_ok=True)
        with _one_at_a_time(self.folder / "lock"):
            if self._holds(wanted):
                return
            if self._unfinished.exists() or not self._starts():
                self._make_afresh()
            self._install(wanted)

    def _holds(self, wanted: Sequence[str]) -> bool:
        return set(wanted) <= self._installed() and self._starts()

    def _installed(self) -> set[str]:
        return set(self._receipt.read_text("utf-8").splitlines()) if self._receipt.exists() else set()

    def _starts(self) -> bool:
        """It does not once the Python that made it has been removed, or replaced by another version."""
        finds_pip = "import importlib.util, sys; sys.exit(not importlib.util.find_spec('pip'))"
        try:
            return self._aside("-c", finds_pip) == 0
        except OSError:
            return False

    def _make_afresh(self) -> None:
        if not (find_spec("venv") and find_spec("ensurepip")):
            raise SetupFailed(
                "This Python has no venv module. On Debian and Ubuntu: sudo apt install python3-venv"
            )
        import venv

        _say(f"Making an environment in {self.folder}")
        self._unfinished.touch()
        self._receipt.unlink(missing_ok=True)
        for part in ("bin", "Scripts", "lib", "Lib"):
            shutil.rmtree(self.folder / part, ignore_errors=True)
        venv.create(self.folder, with_pip=True, symlinks=sys.platform != "win32")
        self._unfinished.unlink()

    def _install(self, wanted: Sequence[str]) -> None:
        _say(f"Installing {', '.join(wanted)}")
        pip = ("-m", "pip", "--disable-pip-version-check", "--quiet")
        # Fetched first, so that a lost connection leaves what is installed as it was.
        with tempfile.TemporaryDirectory() as wheels:
            if self._aside(*pip, "download", "--only-binary", ":all:", "--dest", wheels, *wanted):
                raise SetupFailed(
                    "The packages could not be fetched (see above). The first run needs the internet."
                )
            self._unfinished.touch()
            if self._aside(*pip, "install", "--no-index", "--find-links", wheels, *wanted):
                raise SetupFailed("The packages could not be installed (see above).")
        self._receipt.write_text("\n".join(sorted({*self._installed(), *wanted})), "utf-8")
        self._unfinished.unlink()

    def _aside(self, *arguments: str) -> int:
        """Keeps off standard input and output, which may be the engine's."""
        return subprocess.call([str(self.python), *arguments], stdin=subprocess.DEVNULL, stdout=2)


def needs(*groups: str) -> list[str]:
    """What playing needs, and what these dependency groups of pyproject.toml add."""
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    added = [need for group in groups for need in project["dependency-groups"][group]]
    return [*project["project"]["dependencies"], *added]


def prepare(environment: Environment, arguments: Sequence[str]) -> list[str]:
    """Installs what the command needs, and gives the arguments for the environment's Python."""
    command, rest = (arguments[0] if arguments else None), arguments[1:]
    if command == "test":
        environment.provide(needs("test"))
        try:
            environment.provide(needs("referee"))
        except SetupFailed:
            _say("OpenSpiel is not to be had here, so the tests that compare with it are skipped.")
        os.chdir(ROOT)
        # The tests of one file share what they work out, so a file stays on one core.
        return ["-m", "pytest", "--numprocesses", "auto", "--dist", "loadfile", *rest]
    if command == "build":
        environment.provide(needs("build"))
        os.chdir(ROOT)
        return ["-m", "PyInstaller", "--noconfirm", *rest, "build.spec"]
    if command == "setup":
        environment.provide(needs("test", "referee", "browser", "build", "check"))
        return [str(ROOT / "main.py"), "--version"]
    environment.provide(needs())
    return [str(ROOT / "main.py"), *arguments]


def main(arguments: Sequence[str]) -> int:
    environment = Environment(ROOT / ".venv")
    try:
        command = [str(environment.python), *prepare(environment, arguments)]
    except (SetupFailed, OSError, subprocess.CalledProcessError) as error:
        _say(f"Set-up failed. {error}")
        return FAILED
    except KeyboardInterrupt:
        _say("Set-up was interrupted. The same command finishes it.")
        return INTERRUPTED
    if sys.platform != "win32":
        os.execv(command[0], command)
    # Windows has no true exec: the shell would take the game for ended. Ctrl-C reaches the game itself.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


@contextmanager
def _one_at_a_time(path: Path) -> Iterator[None]:
    """The system lets go of the lock when its holder ends, however that happens."""
    with path.open("w") as file:
        try:
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
            else:
                import fcntl

                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            raise SetupFailed("Another run.py is installing. Try again when it has finished.") from None
        yield


def _say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
