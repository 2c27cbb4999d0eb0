"""Windows on Linux: building and trying the installer, and running the tests."""

import getpass
import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import windows
from steps import BUILD, DIST, LONGEST_STEP, PINS, PYTHON, ROOT, emptied, freezing, need, pins_for, require, run, uv

_NO_EXTRAS = "mscoree,mshtml=;winemenubuilder.exe=d;winedbg.exe=d"
# SDL unloads XInput with its joysticks, and the thread that Wine 8's has started then crashes the process.
_NO_XINPUT = "xinput1_4,xinput1_3,xinput1_2,xinput1_1,xinput9_1_0=d"
# Every stat() and resolve() asks this driver, in another process, for the volume. That is most of their time.
_NO_MOUNT_MANAGER = "mountmgr.sys=d"


class Wine(windows.Windows):
    """A prefix, which is made if it is not there."""

    def __init__(self, prefix: Path, display: str, python: Path) -> None:
        self.drive = prefix / "drive_c"
        data = self.drive / "users" / getpass.getuser() / "AppData"
        super().__init__(data / "Local", data / "Roaming")
        self.env = {key: value for key, value in os.environ.items() if not key.startswith(("PYTHON", "SDL_"))}
        self.env |= {"WINEPREFIX": str(prefix), "WINEARCH": "win64", "WINEDEBUG": "-all", "DISPLAY": display}
        self.env |= {"WINEDLLOVERRIDES": _NO_EXTRAS, "SDL_AUDIODRIVER": "dummy", "LC_ALL": "C.UTF-8"}
        if not self.drive.is_dir():
            prefix.mkdir(parents=True, exist_ok=True)
            self.start("wineboot", "-i")
            # Wine 8 claims to be Windows 7, but its pipes act like 10's. Python then loses the empty message that
            # wakes a ProcessPoolExecutor.
            self.start("winecfg", "-v", "win10")
            run("wineserver", "-w", env=self.env)
            # numpy calls functions that Wine 8's own C library lacks. Microsoft's comes with the Python.
            (library := self.drive / "windows/system32/ucrtbase.dll").unlink()
            shutil.copyfile(python / library.name, library)
        self.env["WINEDLLOVERRIDES"] += ";ucrtbase=n,b"

    def add_to_path(self, python: Path) -> None:
        self.env["WINEPATH"] = ";".join(map(self.name_of, (python, python / "Library/bin")))

    def name_of(self, path: Path) -> str:
        name = f"C:/{path.relative_to(self.drive)}" if path.is_relative_to(self.drive) else f"Z:{path}"
        return name.replace("/", "\\")

    def start(self, program: str | Path, *arguments: str | Path) -> int:
        ended = self.call(program, *arguments)
        print(ended.stdout.decode(errors="replace"), end="", flush=True)
        return ended.returncode

    def call(self, program: str | Path, *arguments: str | Path) -> subprocess.CompletedProcess[bytes]:
        words = [self.name_of(word) if isinstance(word, Path) else word for word in (program, *arguments)]
        print("> wine", *words, flush=True)
        # Through a pipe: with a file for its output, Python does not start.
        return subprocess.run(
            ["wine", *words],
            input=b"",
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=self.env,
            timeout=LONGEST_STEP,
            check=False,
        )

    def install(self, installer: Path, folder: Path) -> None:
        # In pieces, or Wine would put it in quotation marks, which NSIS does not take.
        self.start(installer, "/S", *f"/D={self.name_of(folder)}".split(" "))


def build(older: Path | None) -> Path:
    """`older` is the installer of an earlier release, for the trial to upgrade."""
    require(not older or older.is_file(), f"{older}: there is no such file")
    require(not older or older.parent != DIST, f"Move {older} out of that folder, where the build may replace it.")
    need("wine", "makensis", "Xvfb", "micromamba")
    work = emptied(BUILD / "wine")
    python = _windows_python(work / "python")
    with _screen() as display:
        builder = Wine(work / "building", display, python)
        builder.add_to_path(python)
        for arguments in (freezing(work), windows.icon_making(work / "frozen")):
            require(builder.start(python / "python.exe", *arguments) == 0, "Freezing failed under Wine.")
        installer = windows.pack(work / "frozen", "-DAMD64")
        trial = Wine(work / "trial", display, python)
        windows.try_out(trial, installer, work / "frozen", emptied(trial.drive / windows.AWKWARD), older)
    return installer


def run_tests(arguments: Sequence[str]) -> int:
    """The Python and the prefix are kept until the packages that they should hold change."""
    need("wine", "Xvfb", "micromamba")
    work, project = BUILD / "wine-tests", tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    tools = project["project"]["optional-dependencies"]["dev"]
    python, installed, wanted = work / "python", work / "installed.txt", "\n".join([PINS.read_text(), *tools])
    if not installed.is_file() or installed.read_text() != wanted:
        emptied(work)
        _windows_python(python, *tools)
        installed.write_text(wanted)
    with _screen() as display:
        system = Wine(work / "prefix", display, python)
        system.add_to_path(python)
        system.env["WINEDLLOVERRIDES"] += f";{_NO_XINPUT};{_NO_MOUNT_MANAGER}"
        # Linux's Python has the same name for its compiled tests, which hold their paths.
        system.env["PYTHONPYCACHEPREFIX"] = system.name_of(work / "compiled")
        command = ["wine", str(python / "python.exe"), "-m", "pytest", "-o", "cache_dir=build/wine-tests/pytest"]
        pipe = subprocess.PIPE
        with subprocess.Popen(
            [*command, *arguments], stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, cwd=ROOT, env=system.env
        ) as tests:
            assert tests.stdin and tests.stdout
            tests.stdin.close()
            while printed := os.read(tests.stdout.fileno(), 4096):
                sys.stdout.buffer.write(printed)
                sys.stdout.flush()
        return tests.returncode


def _windows_python(folder: Path, *more: str) -> Path:
    run("micromamba", "create", "-qy", "-p", folder, "--platform", "win-64", "-c", "conda-forge", f"python={PYTHON}")
    # pip and its friends land in lib/, which Windows could not tell from Lib/.
    shutil.rmtree(folder / "lib", ignore_errors=True)
    run(uv(), "pip", "install", "--target", folder / "Lib/site-packages", *pins_for("x86_64-pc-windows-msvc"), *more)
    return folder


@contextmanager
def _screen() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
