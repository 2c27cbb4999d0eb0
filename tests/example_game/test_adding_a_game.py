"""A game is a package and a line: the example of docs/ is added to a copy of the project, whose tests then take it."""

import ctypes.util
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SUITES_FOR_EVERY_GAME = [
    "tests/test_conformance.py",
    "tests/session/test_match_session.py",
    "tests/test_readers.py",
    "tests/test_monkey.py",
]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    copy, no_caches = tmp_path_factory.mktemp("project"), shutil.ignore_patterns("__pycache__")
    for folder in ("tabletop", "tests", "art", "levels"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=no_caches)
    shutil.copy(ROOT / "pyproject.toml", copy)
    package = shutil.copytree(ROOT / "docs" / "example_game", copy / "tabletop" / "shut_the_box", ignore=no_caches)
    for file in package.rglob("*.py"):
        file.write_bytes(file.read_bytes().replace(b"from example_game", b"from tabletop.shut_the_box"))
    games = copy / "tabletop" / "games.py"
    listed = b"from tabletop.shut_the_box.entry import SHUT_THE_BOX\nGAMES = {game.id: game for game in (SHUT_THE_BOX, "
    games.write_bytes(games.read_bytes().replace(b"GAMES = {game.id: game for game in (", listed))
    return copy


def run(project, *arguments):
    environment = os.environ | {"PYTHONPATH": str(project), "PYTHONUTF8": "1"}
    command = [sys.executable, *arguments]
    done = subprocess.run(command, cwd=project, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("suite", SUITES_FOR_EVERY_GAME)
def test_the_suites_for_every_game_take_it_without_being_told(project, suite):
    assert re.search(r"\d+ passed", run(project, "-m", "pytest", "-q", suite, "-k", "shut-the-box"))


@pytest.mark.skipif(
    sys.platform == "win32" and not ctypes.util.find_library("bcryptprimitives"),
    reason="import-linter needs bcryptprimitives.dll, which Wine 8 lacks",
)
def test_it_keeps_the_import_contracts(project):
    lint = "from importlinter.cli import lint_imports; raise SystemExit(lint_imports(no_cache=True))"
    assert "0 broken" in run(project, "-c", lint)


def test_the_command_line_plays_it_and_draws_its_table(project):
    table = run(project, "-m", "tabletop", "simulate", "shut-the-box", "--games", "3", "--seats", "easy,hard")
    run(project, "-m", "tabletop", "shot", "shut-the-box", "table.png")
    assert "hard" in table and (project / "table.png").stat().st_size
