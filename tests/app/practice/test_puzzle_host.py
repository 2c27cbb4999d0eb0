import pytest

from tabletop.core import folders
from tabletop.core.coaching import results
from tabletop.session.progress import PuzzleProgress
from tests import pseudo_language
from tests.app.test_pad_reach import out_of_reach
from tests.controllers import Controller
from tests.every_size import check_at_every_size
from tests.toy.puzzles import PUZZLING, write

TOYS_WORDS = [
    "The Duel", "12 stones", "Tortoise to play", "Hare reaches stone 3.", "The brook whispers to Hare.",
    "Find your footing", "Stop on the very stone.", "A roll may carry you past it.",
]  # fmt: skip


@pytest.fixture
def player(launch, tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "LEVELS", tmp_path)
    write(tmp_path)
    pseudo_language.typed.update([*TOYS_WORDS, "Ada"])
    player = launch([PUZZLING], size=(1280, 720))
    click(player, "Practice")
    return player


def click(player, *words):
    for one in words:
        player.click(one)
        player.settle()


def progress(player, puzzle):
    return player.app.stores.progress.of_puzzle(PUZZLING.id, puzzle)


def test_puzzles_are_solved_in_turn_and_leave_nothing_but_progress(player):
    click(player, "Next unsolved")
    assert player.sees("Stand on stone 1")
    click(player, "Step")
    assert player.sees("Solved!") and player.sees("You stand on it.")
    player.press("return")
    click(player, "Roll")
    assert player.sees("A roll may carry you past it.") and not player.controls("Step")
    check_at_every_size(player, "puzzle-missed")
    player.press("return")
    click(player, "Step", "Begin", "Step", "Finish")
    assert player.sees("2 of 2 solved") and not player.controls("Next unsolved")
    assert progress(player, "near").is_clean and progress(player, "far").solved_at_try == 2
    assert not list(folders.saves().glob("*")) and results.read() == ([], [])
    check_at_every_size(player, "puzzles")


def test_a_shown_solution_plays_itself_and_counts_only_on_a_later_visit(player):
    click(player, "2", "Show the solution")
    assert player.sees("step, begin, step")
    click(player, "Play it")
    assert player.sees("That is the solution")
    click(player, "Try again", "Step", "Begin", "Step")
    assert progress(player, "far") == PuzzleProgress(saw_solution=True)
    click(player, "Leave", "2", "Step", "Begin", "Step")
    assert progress(player, "far").is_solved and not progress(player, "far").is_clean


def test_hints_go_from_a_nudge_to_a_step_but_never_to_the_last(player):
    click(player, "2", "Hint")
    assert player.sees("Slow and steady.")
    drawn = []
    player.app.host.table.suggest = lambda seat, actions: drawn.append(actions)
    player.press("f2")
    assert player.sees("marked on the table") and drawn == [("step",)]
    click(player, "Step", "Begin", "Hint")
    assert player.sees("would give it away")
    click(player, "Step")
    assert progress(player, "far") == PuzzleProgress(is_solved=True, had_hint=True)


def test_undo_mends_a_slip_but_crosses_neither_a_reply_nor_a_marking(player):
    click(player, "2")
    host = player.app.host
    assert "nothing to take back" in host.why_no_undo()
    click(player, "Step")
    assert "what came of that" in host.why_no_undo()
    click(player, "Begin", "Undo")
    assert host.attempt.played() == ("step",)
    click(player, "Begin", "Roll")
    player.press("ctrl+z")
    assert host.attempt.played()[-1] == "roll" and progress(player, "far").misses == 1


@pytest.mark.parametrize("way_out", ["Try again", "Leave", "Next"])
def test_giving_up_after_seeing_a_reply_is_a_miss(player, way_out):
    click(player, "2", "Leave", "2", "Step", way_out)
    assert progress(player, "far") == PuzzleProgress(misses=1)


def test_progress_is_kept_for_whoever_is_chosen(player):
    click(player, "1", "Step", "Leave", "Back")
    player.app.stores.people.roster.add("Ada")
    click(player, "Practice")
    assert player.sees("1 of 2 solved")
    click(player, "A guest")
    check_at_every_size(player, "who-practises")
    click(player, "Ada")
    assert player.sees("0 of 2 solved")


def test_a_damaged_file_of_puzzles_is_named_and_the_record_still_opens(player, tmp_path):
    write(tmp_path).write_text("[")
    click(player, "Back", "Practice")
    assert any("stone.json" in text for text in player.texts())
    player.press(".")
    assert player.sees("Finish a game")


def test_a_controller_alone_fails_and_solves_a_puzzle(player):
    controller = Controller(player)
    controller.take_over()
    assert out_of_reach(player) == []
    controller.press("y", "rightshoulder")
    assert player.sees("Slow and steady.") and out_of_reach(player) == []
    click(player, "Roll")
    controller.press("y")
    click(player, "Step")
    controller.press("y")
    assert player.sees("Stand on stone 2") and progress(player, "near").solved_at_try == 2


def test_the_function_keys_work_whether_or_not_enter_does_the_same(player):
    click(player, "Next unsolved", "Roll")
    player.press("f5")
    click(player, "Step")
    player.press("f6", "f4", "f4")
    player.settle()
    assert player.sees("That is the solution")
    player.press("f3")
    assert player.sees("The next puzzle")
