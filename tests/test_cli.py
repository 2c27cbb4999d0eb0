import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import tabletop
from tabletop.app import selftest
from tabletop.cli import _set_encodings, main
from tabletop.core import simulation
from tabletop.games import GAMES
from tests.robin_hood.example_level import PIG, STORY, rewrite, write_example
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
    "review": "required: SAVE",
    "review missing.json --json": "missing.json: cannot be read",
    "review bad.json": "bad.json: line 1, column 13",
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
    "shot hasha new.json": "new.json: a picture’s name must end in .png or .jpg",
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
    problem = f'{Path("empty/glade.toml")}: tiles[2] ("g3").watches: There is no clearing "moon". '
    problem += 'Choices: "meadow", "yard".\n'
    assert run("check", "empty") == (1, "", problem)


CONTROLS = "\x1b[2J\x07\x08\r\x7f\x9b\u202e\u2066"
SPELT_OUT = r"\u001b[2J\u0007\u0008\u000d\u007f\u009b\u202e\u2066"


@pytest.mark.parametrize(
    "command",
    [
        "check {}",
        "check . {}",
        "replay {}.json",
        "play {}",
        "shot hasha out.png --size {}",
        "simulate robin-hood --set adventure={}",
        "simulate hasha --seats {}",
    ],
)
def test_control_characters_in_an_argument_are_spelt_out(run, command):
    status, out, err = run(*(word.format(CONTROLS) for word in command.split()))
    assert status and SPELT_OUT in err and (out + err).replace("\n", "").isprintable()


def test_control_characters_in_a_level_are_spelt_out_on_one_line(run):
    rewrite(write_example(Path("pig")) / STORY, "blurb =", f'"{SPELT_OUT}\\n[red]é" =')
    status, out, err = run("check", "pig")
    assert (status, out, err.count("\n")) == (1, "", 1) and err.rstrip().isprintable()
    assert f'There is no setting called "{SPELT_OUT}\\n[red]é" here.' in err


def test_control_characters_in_a_save_are_spelt_out(run, home):
    story = write_example(home / "levels") / STORY
    for words in ("The Runaway Pig", "Out Again", "There are apples"):
        rewrite(story, words, words + SPELT_OUT)
    tabletop.new_game("robin-hood", adventure=PIG).save("pig.json")
    status, out, err = run("replay", "pig.json")
    assert (status, err, out.count(SPELT_OUT)) == (0, "", 3) and out.replace("\n", "").isprintable()


@pytest.mark.parametrize("name", ["mine.json", "mine.png", "mine"])
@pytest.mark.parametrize("command", ["shot hasha {0}", "shot {0} {0}", "selftest --out {0}"])
def test_no_command_writes_over_a_save_whatever_its_name(run, command, name):
    Path(name).write_bytes(save := Path("good.json").read_bytes())
    status, out, err = run(*command.format(name).split())
    assert (status, out, Path(name).read_bytes()) == (1, "", save) and f"{name}: exists and is not" in err


@pytest.mark.parametrize("name", ["table.png", "table.JPG"])
def test_shot_replaces_an_empty_file_or_a_picture_and_selftest_does_not(run, name):
    Path(name).touch()
    pictures = []
    for size in ("640x360", "800x450"):
        assert run("shot", "hasha", name, "--size", size) == (0, "", "")
        pictures.append(Path(name).read_bytes())
    assert pictures[0] != pictures[1]
    assert run("selftest", "--out", name)[0] == 1 and Path(name).read_bytes() == pictures[1]


def test_selftest_replaces_its_earlier_result(run, monkeypatch):
    selftest.write(selftest.Report(False, "0.9", "", False, []), Path("result.json"))
    monkeypatch.setattr(selftest, "run", lambda: selftest.Report(True, "1.0", "", False, []))
    assert run("selftest", "--out", "result.json")[0] == 0 and json.loads(Path("result.json").read_bytes())["passed"]


def test_on_windows_a_pipe_gets_utf_8_in_place_of_the_code_page(monkeypatch):
    out, err = (io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True) for _stream in range(2))
    with monkeypatch.context() as patch:
        patch.delenv("PYTHONIOENCODING", raising=False)
        for name, value in {"platform": "win32", "stdout": out, "stderr": err}.items():
            patch.setattr(sys, name, value)
        _set_encodings()
    for stream in (out, err):
        stream.write("愛子’s")
        assert stream.buffer.getvalue() == "愛子’s".encode()


def test_module_runs_as_a_program_and_survives_a_terminal_that_knows_only_ascii(tmp_path):
    match = errand()
    simulation.play_out(match, ["easy"] * 2)
    match.save(tmp_path / "game.json")
    command = [sys.executable, "-m", "tabletop", "replay", tmp_path / "game.json"]
    done = subprocess.run(command, cwd=ROOT, env=os.environ | {"PYTHONIOENCODING": "ascii"}, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"") and b"?s disc" in done.stdout
