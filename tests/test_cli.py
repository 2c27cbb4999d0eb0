import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tabletop.cli import main
from tabletop.core import simulation
from tabletop.games import GAMES
from tests.robin_hood.rules.glade import ADVENTURE, MAP, errand

ROOT = Path(__file__).parent.parent


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """In a folder that holds a good save and a damaged one. Gives the exit status, stdout and stderr."""
    monkeypatch.chdir(tmp_path)
    errand().save("good.json")
    Path("bad.json").write_text('{"format": 1')
    Path("empty").mkdir()

    def run(*arguments):
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as leaving:
            status = leaving.code
        return status, *capsys.readouterr()

    return run


MISTAKES = {
    "dance": "invalid choice",
    "simulate": "required: GAME",
    "simulate chess": 'no game called "chess"',
    "simulate robin-hood --games 0": '"0" is not a number',
    "simulate robin-hood --games 99999999999999999999": "is not a number",
    "simulate robin-hood --seed x": "invalid int",
    "simulate robin-hood --seats easy,clever": '"clever" is not one of',
    "simulate robin-hood --seats easy": "2 to 4 players",
    "simulate robin-hood --seats easy,easy --set players=3": "disagree",
    "simulate robin-hood --set players": "is not KEY=VALUE",
    "simulate robin-hood --set players=many": "2 to 4 players",
    "simulate robin-hood --set players=" + "[" * 5000: "2 to 4 players",
    "simulate robin-hood --set colour=red": 'no option "colour"',
    "simulate robin-hood --set adventure=moon": 'no adventure "moon"',
    "simulate robin-hood --set outlaws=will,john": "needs Robin Hood",
    "simulate hasha --seats easy,easy": "Hasha is for 3 players, not 2",
    "simulate keikoku --set colour=red": 'Keikoku has no option "colour"',
    "replay": "required: SAVE",
    "replay missing.json": "missing.json: cannot be read",
    "replay .": ".: cannot be read",
    "replay bad.json": "bad.json: line 1, column 13",
    "check missing.toml": "missing.toml: there is no such file",
    "check " + "x" * 5000: "there is no such file",
    "check empty": "empty: there is no .toml file",
    "check good.json": "good.json: line 1, column 1",
    "play": "required: GAME|SAVE",
    "play chess": 'no game called "chess"',
    "play " + "x" * 5000: "no game called",
    "play missing.json": "missing.json: cannot be read",
    "play bad.json": "bad.json: line 1",
    "play good.json --seed 1": "good.json: --seed and --set are for a new game",
    "play robin-hood --set seed=1": "with --seed",
    "play robin-hood --set players=5": "2 to 4 players",
    "shot robin-hood": "required: OUT.png",
    "shot robin-hood out.png --size big": '"big" is not a size',
    "shot robin-hood out.png --size 10x10": '"10x10" is not a size',
    "shot good.json out.png --seat 2": "--seat must be from 0 to 1",
    "shot bad.json out.png": "bad.json: line 1",
}


@pytest.mark.parametrize("command", MISTAKES, ids=lambda command: command[:60])
def test_mistake_gives_one_message_on_stderr_and_a_non_zero_exit(run, command):
    status, out, err = run(*command.split())
    assert (status, out) == (2 if err.startswith("usage:") else 1, "")
    assert MISTAKES[command] in err.splitlines()[-1]
    assert status == 2 or len(err.splitlines()) == 1


def test_simulate_gives_game_i_the_seed_s_plus_i_on_one_core_or_many(run, monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    status, out, err = run("simulate", "robin-hood", "--games", 4, "--seed", 5, "--seats", "easy,hard,easy", "--json")
    games = json.loads(out)["games"]
    assert (status, err, [game["seed"] for game in games]) == (0, "", [5, 6, 7, 8])
    alone = simulation.play_one(GAMES["robin-hood"], {}, ["easy", "hard", "easy"], 7)
    outcome = {"winners": list(alone.winners), "scores": list(alone.scores), "turns": alone.turns}
    assert games[2] == {"seed": 7, "finished": True, **outcome} and len(alone.scores) == 3


def test_simulate_reports_a_game_that_does_not_end_instead_of_hanging(run, monkeypatch):
    monkeypatch.setattr(simulation, "MOST_DECISIONS", 5)
    status, out, _err = run("simulate", "robin-hood", "--games", 1, "--seats", "random,easy")
    assert status == 0 and "random" in out and "0 of 1 games finished" in out


def test_replay_prints_the_game_move_by_move(run):
    match = errand(hourglasses=[1, 1, 1])
    simulation.play_out(match, ["random"] * 2)
    match.save("over.json")
    status, out, err = run("replay", "over.json")
    lines = out.splitlines()
    assert (status, err, lines[-1]) == (0, "", "Won by: nobody.")
    assert lines[:3] == [
        "The Adventures of Robin Hood: The Errand",
        "       The book: A lost ring.",
        "   1. Robin Hood: close",
    ]
    assert sum(line[:4].strip().isdigit() for line in lines) == match.played()


def test_replay_says_when_it_falls_back_to_the_previous_copy(run):
    Path("good.json").replace("bad.json.previous")
    status, out, err = run("replay", "bad.json")
    assert status == 0 and out.endswith("The game is not over.\n")
    assert err.startswith("tabletop: bad.json: line 1") and "copy saved before" in err


def test_check_passes_the_shipped_levels(run):
    status, out, err = run("check")
    assert (status, err) == (0, "") and out.endswith("files checked: no problems.\n")


def test_check_tells_a_maps_problem_once_however_many_adventures_use_it(run):
    Path("empty/errand.toml").write_bytes(ADVENTURE.read_bytes())
    Path("empty/glade.toml").write_bytes(MAP.read_bytes().replace(b'watches = "yard"', b'watches = "moon"'))
    problem = f'{Path("empty/glade.toml")}: tile "g3": watches: there is no clearing "moon"\n'
    assert run("check", "empty") == (1, "", problem)


def test_module_runs_as_a_program_and_survives_a_terminal_that_knows_only_ascii(tmp_path):
    match = errand()
    simulation.play_out(match, ["easy"] * 2)
    match.save(tmp_path / "game.json")
    command = [sys.executable, "-m", "tabletop", "replay", tmp_path / "game.json"]
    done = subprocess.run(command, cwd=ROOT, env=os.environ | {"PYTHONIOENCODING": "ascii"}, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"") and b"?s disc" in done.stdout
