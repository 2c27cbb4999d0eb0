import pytest
from msgspec.structs import replace

from tabletop import cli, games
from tabletop.core import folders
from tabletop.core.coaching import puzzle_files
from tests.puzzles import answer, answer_by
from tests.toy.puzzles import FAR, NEAR, PUZZLING, write


def test_the_computer_replies_until_the_answer_is_marked():
    assert answer(PUZZLING, FAR).is_solved
    assert answer(PUZZLING, FAR, ["step"]) is None
    marking, played = answer_by(PUZZLING, FAR, lambda match, seat: match.legal_actions(seat)[-1])
    assert not marking.is_solved and played == ("roll",)


def test_a_game_that_ends_unmarked_is_a_miss():
    assert not answer(PUZZLING, replace(FAR, options={"stones": 1}), ["step"]).is_solved


def test_shipped_puzzles_come_easiest_first(tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "LEVELS", tmp_path)
    write(tmp_path)
    assert puzzle_files.shipped(PUZZLING) == [NEAR, FAR]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"solution": ("roll",)}, "does not solve it"),
        ({"solution": ()}, "does not solve it"),
        ({"before": ("0 step",)}, "cannot step"),
        ({"before": ("step",)}, "step"),
        ({"seat": 1}, "not to act"),
        ({"facts": {}}, "facts"),
        ({"kind": "leap"}, "file's name"),
        ({"grade": 4}, "grade"),
    ],
)
def test_check_names_the_puzzle_and_its_fault(tmp_path, change, fault):
    (problem,) = puzzle_files.check(write(tmp_path, [FAR, replace(NEAR, **change)]), PUZZLING)
    assert '[1] ("near")' in problem and fault in problem


def test_the_command_finds_puzzle_files_and_an_id_used_twice(tmp_path, monkeypatch, capsys):
    monkeypatch.setitem(games.GAMES, PUZZLING.id, PUZZLING)
    write(tmp_path)
    assert cli.main(["check", str(tmp_path)]) == 0
    write(tmp_path, [NEAR], "leap")
    write(tmp_path, name="torn").write_text("[{")
    assert cli.main(["check", str(tmp_path)]) == 1
    problems = capsys.readouterr().err
    assert problems.count("another puzzle has this id") == 2 and "torn.json" in problems
