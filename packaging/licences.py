"""Gathers the licence of everything that a frozen copy carries. It runs in the Python that is being frozen."""

import re
import shutil
import sys
from importlib.metadata import distributions
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_IS_A_LICENCE = re.compile(r"licen[cs]e|copying|notice|lgpl", re.IGNORECASE)
_ONLY_FOR_BUILDING = {"altgraph", "macholib", "packaging", "pefile", "pip", "pywin32-ctypes", "setuptools"}


def gather(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    _keep(folder / "Tabletop", ROOT / "LICENSE")
    for licence in (ROOT / "art/fonts").glob("*.txt"):
        _keep(folder / "fonts", licence)
    _keep(folder / "sound font", ROOT / "art/music/sound-font-licence.txt")
    python = [*Path(sys.base_prefix).glob("LICENSE*"), *Path(sys.base_prefix).glob("lib/python3.*/LICENSE*")]
    _keep(folder / "Python", python[0])
    for library in distributions():
        if library.name.lower() in _ONLY_FOR_BUILDING:
            continue
        texts = [file for file in library.files or () if _IS_A_LICENCE.search(file.name) and ".py" not in file.suffix]
        if not texts:
            sys.exit(f"{library.name} comes with no licence file, so it cannot be shipped.")
        for text in texts:
            _keep(folder.joinpath(library.name, *text.parent.parts[1:]), Path(text.locate()))


def _keep(folder: Path, file: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(file, folder / file.name)
