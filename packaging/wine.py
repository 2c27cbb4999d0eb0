"""Builds and tries the Windows installer on Linux."""

import getpass
import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import windows
from steps import BUILD, LONGEST_STEP, PYTHON, emptied, freezing, need, pins_for, require, run, uv

_NO_EXTRAS = "mscoree,mshtml=;winemenubuilder.exe=d;winedbg.exe=d"


class Wine(windows.Windows):
    """A fresh prefix."""

    def __init__(self, prefix: Path, display: str, python: Path) -> None:
        self.drive = emptied(prefix) / "drive_c"
        data = self.drive / "users" / getpass.getuser() / "AppData"
        super().__init__(data / "Local", data / "Roaming")
        self.env = {key: value for key, value in os.environ.items() if not key.startswith(("PYTHON", "SDL_"))}
        self.env |= {"WINEPREFIX": str(prefix), "WINEARCH": "win64", "WINEDEBUG": "-all", "DISPLAY": display}
        self.env |= {"WINEDLLOVERRIDES": _NO_EXTRAS, "SDL_AUDIODRIVER": "dummy", "LC_ALL": "C.UTF-8"}
        self.start("wineboot", "-i")
        run("wineserver", "-w", env=self.env)
        # numpy calls functions that Wine 8's own C library lacks. Microsoft's comes with the Python.
        (library := self.drive / "windows/system32/ucrtbase.dll").unlink()
        shutil.copyfile(python / library.name, library)
        self.env["WINEDLLOVERRIDES"] += ";ucrtbase=n,b"

    def name_of(self, path: Path) -> str:
        name = f"C:/{path.relative_to(self.drive)}" if path.is_relative_to(self.drive) else f"Z:{path}"
        return name.replace("/", "\\")

    def start(self, program: str | Path, *arguments: str | Path) -> int:
        words = [self.name_of(word) if isinstance(word, Path) else word for word in (program, *arguments)]
        print("> wine", *words, flush=True)
        # Through a pipe: with a file for its output, Python does not start.
        ended = subprocess.run(
            ["wine", *words],
            input=b"",
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=self.env,
            timeout=LONGEST_STEP,
            check=False,
        )
        print(ended.stdout.decode(errors="replace"), end="", flush=True)
        return ended.returncode

    def install(self, installer: Path, folder: Path) -> None:
        # In pieces, or Wine would put it in quotation marks, which NSIS does not take.
        self.start(installer, "/S", *f"/D={self.name_of(folder)}".split(" "))


def build() -> Path:
    need("wine", "makensis", "Xvfb", "micromamba")
    work = emptied(BUILD / "wine")
    python = _windows_python(work / "python")
    with _screen() as display:
        builder = Wine(work / "building", display, python)
        builder.env["WINEPATH"] = ";".join(map(builder.name_of, (python, python / "Library/bin")))
        for arguments in (freezing(work), windows.icon_making(work / "frozen")):
            require(builder.start(python / "python.exe", *arguments) == 0, "Freezing failed under Wine.")
        installer = windows.pack(work / "frozen", "-DAMD64")
        trial = Wine(work / "trial", display, python)
        windows.try_out(trial, installer, emptied(trial.drive / windows.AWKWARD))
    return installer


def _windows_python(folder: Path) -> Path:
    run("micromamba", "create", "-qy", "-p", folder, "--platform", "win-64", "-c", "conda-forge", f"python={PYTHON}")
    # pip and its friends land in lib/, which Windows could not tell from Lib/.
    shutil.rmtree(folder / "lib", ignore_errors=True)
    run(uv(), "pip", "install", "--target", folder / "Lib/site-packages", *pins_for("x86_64-pc-windows-msvc"))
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
