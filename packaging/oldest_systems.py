"""The oldest systems that docs/players/install.md promises, and checks that every binary keeps the promise."""

import re
import struct
import subprocess
from collections.abc import Iterator
from pathlib import Path

from steps import need, require

MACOS = "11.0"
GLIBC = "2.35"

Version = tuple[int, ...]
_PROCESSORS = {"x86_64": 0x01000007, "arm64": 0x0100000C}
_THIN, _ELF = b"\xcf\xfa\xed\xfe", b"\x7fELF"
_UNIVERSAL = {b"\xca\xfe\xba\xbe": ">I4xI8x", b"\xca\xfe\xba\xbf": ">I4xQ16x"}
"""The layout of each slice's processor and offset."""
_VERSION_AT = {0x24: 8, 0x32: 12}
"""Where LC_VERSION_MIN_MACOSX and LC_BUILD_VERSION hold the oldest system."""


def check_macos(folder: Path, processor: str) -> None:
    """A wheel's name is only a claim, and Python itself has none, so each Mach-O file is read."""
    needs = {file: _macos_for(file.read_bytes(), processor) for file in _binaries(folder, _THIN, *_UNIVERSAL)}
    lacking = [str(file) for file, version in needs.items() if not version]
    require(not lacking, "\n".join([f"These name no macOS that they run on as {processor}:", *lacking]))
    _judge(folder, needs, "macOS", MACOS)


def check_glibc(folder: Path) -> None:
    need("objdump")
    _judge(folder, {file: _glibc_for(file) for file in _binaries(folder, _ELF)}, "glibc", GLIBC)


def _judge(folder: Path, needs: dict[Path, Version], system: str, promised: str) -> None:
    require(needs, f"{folder} holds no binary for {system}.")
    late = [
        f"{file.relative_to(folder)} needs {system} {'.'.join(map(str, version))}"
        for file, version in needs.items()
        if version > (*_numbers(promised), 0)
    ]
    require(not late, "\n".join([f"The download is promised for {system} {promised}, but:", *late]))
    print(f"None of {len(needs)} binaries needs more than {system} {promised}.", flush=True)


def _binaries(folder: Path, *magic: bytes) -> Iterator[Path]:
    for file in sorted(folder.rglob("*")):
        if file.is_file() and not file.is_symlink():
            with file.open("rb") as content:
                if content.read(4) in magic:
                    yield file


def _macos_for(binary: bytes, processor: str) -> Version:
    """Empty if it has no code for the processor, or names no system."""
    start = 0
    if layout := _UNIVERSAL.get(binary[:4]):
        size = struct.calcsize(layout) * int.from_bytes(binary[4:8], "big")
        start = dict(struct.iter_unpack(layout, binary[8 : 8 + size])).get(_PROCESSORS[processor], 0)
    magic, built_for, commands = struct.unpack_from("<4sI8xI", binary, start)
    if (magic, built_for) != (_THIN, _PROCESSORS[processor]):
        return ()
    at = start + 32
    for _command in range(commands):
        kind, size = struct.unpack_from("<II", binary, at)
        if kind in _VERSION_AT:
            return struct.unpack_from("<BBH", binary, at + _VERSION_AT[kind])[::-1]
        at += size
    return ()


def _glibc_for(file: Path) -> Version:
    headers = subprocess.run(["objdump", "-p", file], capture_output=True, text=True, check=True).stdout
    # Packed relocations are the one need that has a name in place of its number.
    versions = re.findall(r"\bGLIBC_([\d.]+)", headers.replace("GLIBC_ABI_DT_RELR", "GLIBC_2.36"))
    return max(map(_numbers, versions), default=())


def _numbers(version: str) -> Version:
    return tuple(map(int, version.split(".")))
