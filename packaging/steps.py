"""What the builds for every system share."""

import json
import os
import platform
import runpy
import shutil
import subprocess
import sys
import venv
from collections.abc import Callable, Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"
PINS = ROOT / "packaging/requirements.txt"
PYTHON = "3.11"
VERSION: str = runpy.run_path(str(ROOT / "tabletop/core/version.py"))["VERSION"]
LONGEST_STEP = 1800
"""Seconds. A program without a console hangs on an error box instead of ending."""


def run(*command: str | Path, env: Mapping[str, str] | None = None, secret: bool = False) -> None:
    words = [str(word) for word in command]
    shown = " ".join(words[:3] if secret else words)
    print(f"> {shown}", flush=True)
    try:
        status = subprocess.run(words, env={**os.environ, **(env or {})}, timeout=LONGEST_STEP, check=False).returncode
    except subprocess.TimeoutExpired:
        sys.exit(f"{shown}: no end after {LONGEST_STEP} seconds")
    require(status == 0, f"{shown}: ended with status {status}")


def require(holds: object, otherwise: str) -> None:
    if not holds:
        sys.exit(otherwise)


def need(*programs: str) -> None:
    missing = [program for program in programs if not shutil.which(program)]
    require(not missing, f"Install {', '.join(missing)} first; docs/contributors/releasing.md says how.")


def emptied(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def environment(name: str, *wanted: str | Path) -> Path:
    """The Python of a new environment that holds what pip is asked for, and no more."""
    folder = BUILD / name
    venv.create(folder, clear=True, with_pip=True, symlinks=os.name != "nt")
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    run(python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--only-binary=:all:", *wanted)
    return python


def uv() -> Path:
    """Unlike pip, it can choose wheels and read markers for another system."""
    return environment("uv", "uv").with_name("uv")


def pins_for(system: str) -> list[str | Path]:
    return ["--quiet", "--python-platform", system, "--python-version", PYTHON, "--only-binary=:all:", "-r", PINS]


def freezing(work: Path) -> list[str | Path]:
    """Python's arguments."""
    folders: list[str | Path] = ["--workpath", work / "work", "--distpath", work / "frozen"]
    return ["-m", "PyInstaller", "--noconfirm", "--clean", "--log-level=WARN", *folders, ROOT / "build.spec"]


def freeze(*pip_options: str | Path) -> tuple[Path, Path]:
    """For this system. Gives the folder that holds the frozen program, and the Python that froze it."""
    require(platform.python_version().startswith(f"{PYTHON}."), f"The pins are for Python {PYTHON}; run this with it.")
    name = f"{sys.platform}-{platform.machine()}"
    python, work = environment(f"{name}-python", *pip_options, "-r", PINS), emptied(BUILD / name)
    run(python, *freezing(work))
    return work / "frozen", python


def self_test(start: Callable[[Path], object], result: Path) -> None:
    """The result file is the judge, since a program that never ran can still end with status 0."""
    result.unlink(missing_ok=True)
    try:
        start(result)
    finally:
        report = json.loads(result.read_bytes()) if result.is_file() else {"checks": []}
        for check in report["checks"]:
            if not check["passed"]:
                print(f"{check['name']}: {check['detail']}", file=sys.stderr)
    require(report.get("passed") and report.get("frozen"), f"The self-test did not pass: see {result}")
    print(f"The self-test passed: {', '.join(check['name'] for check in report['checks'])}.", flush=True)


def product(ending: str) -> Path:
    DIST.mkdir(exist_ok=True)
    file = DIST / f"Tabletop-{VERSION}-{ending}"
    file.unlink(missing_ok=True)
    return file
