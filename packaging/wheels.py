"""Checks the pins for every system from any one of them, without freezing."""

from importlib.metadata import distributions
from pathlib import Path

import licences
import oldest_systems
from steps import BUILD, emptied, pins_for, run, uv

_MACS = {"aarch64-apple-darwin": "arm64", "x86_64-apple-darwin": "x86_64"}
_LINUX = f"x86_64-manylinux_{oldest_systems.GLIBC.replace('.', '_')}"


def check() -> None:
    tool, oldest = uv(), {"MACOSX_DEPLOYMENT_TARGET": oldest_systems.MACOS}
    for system in ("x86_64-pc-windows-msvc", *_MACS, _LINUX):
        folder = emptied(BUILD / "wheels")
        run(tool, "pip", "install", "--target", folder, *pins_for(system), env=oldest)
        if system in _MACS:
            oldest_systems.check_macos(folder, _MACS[system])
        elif system == _LINUX:
            oldest_systems.check_glibc(folder)
        _gather_licences(folder, BUILD / "licences" / system)
        print(f"Every pin has a wheel for {system}, and every file in them a notice.", flush=True)


def _gather_licences(folder: Path, into: Path) -> None:
    installed = list(distributions(path=[str(folder)]))
    shipped = [package for package in installed if licences.package_name(package) not in licences.ONLY_FOR_BUILDING]
    files = [file for package in shipped for file in licences.files_of(package)]
    used = [file for file in files if licences.library_name(file) not in licences.UNUSED_LIBRARIES]
    licences.gather(used, installed, into)
