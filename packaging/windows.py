"""The Windows installer, and its trial: install, upgrade, self-test, uninstall."""

import os
import shutil
import subprocess
import time
from pathlib import Path
from subprocess import PIPE, STDOUT

from steps import BUILD, LONGEST_STEP, ROOT, VERSION, emptied, freeze, need, product, require, run, self_test

LARGEST = 100_000_000
AWKWARD = "ボード ゲーム"
"""A folder's name with a space and Japanese letters."""
UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Tabletop"
FILE_TYPE_KEYS = [
    rf"HKCU\Software\Classes\{name}"
    for name in (".tabletop-save", ".tabletop", "Tabletop.SavedGame", "Tabletop.AdventurePack")
]
OLD_SAVE = ROOT / "tests/fixtures/format-1/saves/hasha.json"
_MAKE_ICON = "import sys; from PIL import Image; Image.open(sys.argv[1]).save(sys.argv[2])"


class Windows:
    """The system that an installer is tried on: this one, or one that Wine stands in for."""

    def __init__(self, local: Path, roaming: Path) -> None:
        self.saves = local / "Tabletop/saves"
        self.shortcut = roaming / "Microsoft/Windows/Start Menu/Programs/Tabletop.lnk"

    def name_of(self, path: Path) -> str:
        return str(path)

    def start(self, program: str | Path, *arguments: str | Path) -> int:
        return subprocess.run([program, *arguments], timeout=LONGEST_STEP, check=False).returncode

    def call(self, program: str | Path, *arguments: str | Path) -> subprocess.CompletedProcess[bytes]:
        """Keeps what it prints."""
        return subprocess.run([program, *arguments], stdout=PIPE, stderr=STDOUT, timeout=LONGEST_STEP, check=False)

    def install(self, installer: Path, folder: Path) -> None:
        # NSIS wants /D last and without quotation marks, which only a command line in one piece can do.
        subprocess.run(f'"{installer}" /S /D={folder}', timeout=LONGEST_STEP, check=False)

    def has_tabletop(self) -> bool:
        return self.has_key(UNINSTALL_KEY)

    def has_key(self, key: str) -> bool:
        return self.call("reg", "query", key).returncode == 0


def build() -> Path:
    os.environ["PATH"] += os.pathsep + str(Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS"))
    need("makensis")
    system = Windows(Path(os.environ["LOCALAPPDATA"]), Path(os.environ["APPDATA"]))
    require(not system.has_tabletop(), "Uninstall Tabletop first: the trial would take over its Start menu entry.")
    frozen, python = freeze()
    run(python, *icon_making(frozen))
    installer = pack(frozen)
    try_out(system, installer, frozen, emptied(BUILD / AWKWARD), None)
    return installer


def icon_making(frozen: Path) -> list[str | Path]:
    """Python's arguments."""
    return ["-c", _MAKE_ICON, ROOT / "art/icon.png", frozen / "icon.ico"]


def pack(frozen: Path, *flags: str) -> Path:
    installer = product("windows-setup.exe")
    names = {"SOURCE": frozen / "tabletop" / "*", "ICON": frozen / "icon.ico", "OUT": installer, "VERSION": VERSION}
    names["TEXTS"] = frozen / "installer-texts.nsh"
    defined = [f"-D{name}={value}" for name, value in names.items()]
    run(shutil.which("makensis") or "makensis", "-V2", *flags, *defined, ROOT / "packaging/installer.nsi")
    require(installer.stat().st_size < LARGEST, f"{installer} is over {LARGEST // 10**6} MB.")
    return installer


def try_out(system: Windows, installer: Path, frozen: Path, parent: Path, older: Path | None) -> None:
    """Each step is judged by the files: an installer that did nothing still ends with status 0."""
    folder, save = parent / "Tabletop", system.saves / "installer-trial.json"
    program, stale, theirs = folder / "tabletop.exe", folder / "_internal/stale.dll", folder / "notes.txt"

    system.install(older or installer, folder)
    require(program.is_file(), "The installer left no program.")
    save.parent.mkdir(parents=True, exist_ok=True)
    for file in (save, stale, theirs):
        shutil.copyfile(OLD_SAVE, file)
    system.install(installer, folder)
    odd = _files_in(folder) ^ {*_files_in(frozen / "tabletop"), "Uninstall.exe", theirs.name}
    require(not odd, f"After upgrading, these files are stale or missing: {sorted(odd)}")
    require(save.is_file(), "Upgrading lost the saved games.")
    require(system.shortcut.is_file() and system.has_tabletop(), "The Start menu or the list of apps lacks Tabletop.")
    require(all(map(system.has_key, FILE_TYPE_KEYS)), "A double click would not open a save or a pack.")

    self_test(lambda result: system.start(program, "selftest", "--out", system.name_of(result)), parent / "結果.json")
    _try_console(system, folder / "tabletop-console.exe", save)

    system.start(folder / "Uninstall.exe", "/S")
    # The uninstaller goes on in a copy of itself, and its last step is the registry.
    until = time.monotonic() + 120
    while system.has_tabletop() and time.monotonic() < until:
        time.sleep(2)
    require(not system.has_tabletop() and not system.shortcut.exists(), "Uninstalling left Tabletop in Windows’ lists.")
    require(not any(map(system.has_key, FILE_TYPE_KEYS)), "Uninstalling left our file types.")
    require(list(folder.iterdir()) == [theirs], "Uninstalling left our files, or took the player’s.")
    require(save.is_file(), "Uninstalling lost the saved games.")
    save.unlink()
    print("Installed, upgraded, self-tested and uninstalled; the saved games stayed.")


def _files_in(folder: Path) -> set[str]:
    return {file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()}


def _try_console(system: Windows, program: Path, save: Path) -> None:
    for arguments, wanted in [
        (["--version"], f"Tabletop {VERSION}"),
        (["replay", system.name_of(save), "--language", "ja"], "ゲームはまだ終わっていません。"),
        (["check", AWKWARD, "--language", "en"], f"{AWKWARD}: there is no such file"),
        (["simulate", "hasha", "--games", "4"], "4 of 4 games finished"),
    ]:
        printed = system.call(program, *arguments).stdout.decode(errors="replace")
        require(wanted in printed, f"{program.name} {arguments[0]} did not print {wanted!a}, but {printed!a}")
