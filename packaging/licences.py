"""Gives each file of a frozen copy its licence notice, by the entries in notices.toml."""

import os
import re
import shutil
import sys
import sysconfig
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from importlib.metadata import Distribution
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TEXTS = ROOT / "packaging/notices"
ONLY_FOR_BUILDING = {"altgraph", "macholib", "packaging", "pefile", "pywin32-ctypes", "setuptools"}
UNUSED_LIBRARIES = {"asound", "portmidi"}
"""pygame's wheels bring them for MIDI devices."""

_OURS = ROOT / "tabletop", ROOT / "art", ROOT / "levels"
_IS_A_LICENCE = re.compile(r"licen[cs]e|copying|notice|lgpl", re.IGNORECASE)
_IS_A_LIBRARY = re.compile(r"\.(dll|dylib|so(\.\d+)*)$", re.IGNORECASE)
_IS_A_MODULE = re.compile(r"\.(abi3|cpython-[\w-]+)\.so$")
_PREFACE = """\
Tabletop's code, art and text are under the MIT licence. The folder Tabletop holds that, and the licences of its
fonts and its sound font. This copy also carries the software below, each with a folder of its licence texts.

The parts under the LGPL are separate files, which you may replace with your own builds. We have not changed them.
Their sources are at the addresses given, and the packages that bring them name the versions.
"""


@dataclass(frozen=True)
class Notice:
    """The head of notices.toml explains the fields."""

    licence: str
    package: str = ""
    libraries: list[str] = field(default_factory=list)
    contains: list[str] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)
    source: str = ""
    credit: str = ""


NOTICES = {
    name: Notice(**entry) for name, entry in tomllib.loads(TEXTS.with_suffix(".toml").read_text("utf-8")).items()
}


def library_name(file: Path) -> str | None:
    """`sdl2` for libSDL2-2-50d19f93.0.so.0 and SDL2.dll alike. None for all but shared libraries."""
    in_a_framework = f"{file.name}.framework" in file.parts
    if _IS_A_MODULE.search(file.name) or not (in_a_framework or _IS_A_LIBRARY.search(file.name)):
        return None
    return re.split(r"\.|-(?=\d|[0-9a-f]{8})", file.name.lower().removeprefix("lib"))[0]


def gather(shipped: Iterable[Path], installed: Iterable[Distribution], folder: Path) -> None:
    """Fills the folder with the notices for those files, and no others. Ends the build if a file has none."""
    packages = {package_name(package): package for package in installed}
    claimed = _claims(shipped, packages)
    shutil.rmtree(folder, ignore_errors=True)
    for text in (ROOT / "LICENSE", *ROOT.glob("art/fonts/*.txt"), *ROOT.glob("art/music/*.txt")):
        _copy(text, folder / "Tabletop")
    index = [_PREFACE]
    for name in sorted(claimed, key=str.lower):
        notice = NOTICES[name]
        package = packages[notice.package] if notice.package else None
        for text_name in notice.texts:
            _copy(TEXTS / text_name, folder / name)
        if package:
            _copy_from_wheel(package, folder / name)
        libraries = ", ".join(sorted({file.name for file in claimed[name] if library_name(file)}))
        facts = {"Licence": notice.licence, "Libraries": libraries, "Source": notice.source, "Note": notice.credit}
        lines = [f"  {label}: {fact}\n" for label, fact in facts.items() if fact]
        index.append("".join([f"{name} {package.version}\n" if package else f"{name}\n", *lines]))
    (folder / "README.txt").write_text("\n".join(index), encoding="utf-8")


def package_name(package: Distribution) -> str:
    return re.sub(r"[-_.]+", "-", package.name).lower()


def files_of(package: Distribution) -> list[Path]:
    return [Path(str(file.locate())) for file in package.files or ()]


def _claims(shipped: Iterable[Path], packages: Mapping[str, Distribution]) -> dict[str, list[Path]]:
    """The files by their notice's name. One that is only compiled into another has no files."""
    owners = {_key(file): name for name, package in packages.items() for file in files_of(package)}
    claimed: dict[str | None, list[Path]] = defaultdict(list)
    for file in shipped:
        if library_name(file) or not any(map(file.is_relative_to, _OURS)):
            claimed[_notice_for(file, owners.get(_key(file)))].append(file)
    if strays := claimed.get(None):
        sys.exit("\n".join(["Leave these out in build.spec, or add them to notices.toml:", *map(str, sorted(strays))]))
    found = {name: files for name, files in claimed.items() if name}
    waiting = list(found)
    while waiting:
        parts = [part for part in NOTICES[waiting.pop()].contains if part not in found]
        found |= {part: [] for part in parts}
        waiting += parts
    return found


def _notice_for(file: Path, package: str | None) -> str | None:
    # A wheel's own licence says nothing of the libraries that it brings along.
    if library := library_name(file):
        fits = (name for name, one in NOTICES.items() if any(fnmatchcase(library, each) for each in one.libraries))
        return next(fits, None)
    if package:
        return next((name for name, one in NOTICES.items() if one.package == package), None)
    return "Python" if _is_pythons_own(file) else None


def _is_pythons_own(file: Path) -> bool:
    home = Path(sys.base_prefix)
    # Windows keeps the compiled modules in DLLs, and a Mac framework has its Info.plist in Resources.
    places = Path(sysconfig.get_path("stdlib")), home / "DLLs", home / "Resources"
    return "site-packages" not in file.parts and any(_key(file).is_relative_to(_key(place)) for place in places)


def _key(file: Path) -> Path:
    return Path(os.path.normcase(file.resolve()))


def _copy_from_wheel(package: Distribution, folder: Path) -> None:
    texts = [file for file in package.files or () if _is_a_licence(Path(file))]
    if not texts:
        sys.exit(f"{package.name} comes with no licence file, so it cannot be shipped.")
    for text in texts:
        _copy(
            Path(str(text.locate())), folder.joinpath(*(part for part in text.parent.parts[1:] if part != "licenses"))
        )


def _is_a_licence(file: Path) -> bool:
    return "licenses" in file.parts[1:2] or bool(_IS_A_LICENCE.search(file.name) and ".py" not in file.suffix)


def _copy(file: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(file, folder / file.name)
