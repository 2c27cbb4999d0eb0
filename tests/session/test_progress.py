from tabletop.session.progress import DrillBest, Progress, PuzzleProgress


def opened(warnings=None):
    return Progress([].append if warnings is None else warnings.append, in_background=False)


def test_a_puzzle_keeps_the_try_at_which_it_was_first_solved():
    progress = opened()
    for is_right in (False, False, True, False, True):
        progress.note_answer("hasha", "a", is_right)
    progress.note_hint("hasha", "a")
    assert opened().of_puzzle("hasha", "a") == PuzzleProgress(misses=2, is_solved=True)
    assert opened().of_puzzle("hasha", "a").solved_at_try == 3


def test_each_person_has_progress_of_their_own():
    progress = opened()
    progress.finish_lesson("hasha", "first")
    progress.practise_as("ada")
    progress.note_answer("hasha", "a", True)
    later = opened()
    assert later.of_puzzle("hasha", "a").is_clean and not later.has_finished("hasha", "first")
    later.practise_as("")
    assert later.has_finished("hasha", "first") and not later.of_puzzle("hasha", "a").is_solved


def test_two_windows_keep_the_better_of_each_others_results():
    one, other = opened(), opened()
    one.note_drill("scythe", "pair", score=30, turns=9)
    other.note_drill("scythe", "pair", score=20, turns=7)
    other.note_drill("scythe", "pair", score=25)
    one.note_answer("hasha", "a", True)
    other.note_answer("hasha", "a", False)
    other.note_answer("hasha", "b", True)
    one.read_again()
    assert one.of_drill("scythe", "pair") == DrillBest(30, 7)
    assert one.of_puzzle("hasha", "a").is_clean and one.of_puzzle("hasha", "b").is_clean


def test_a_damaged_file_loses_its_last_change_and_nothing_else(home):
    progress, warnings = opened(), []
    progress.finish_lesson("hasha", "first")
    for puzzle in "ab":
        progress.note_answer("hasha", puzzle, True)
    (home / "puzzles-tried.json").write_text("{")
    later = opened(warnings)
    later.note_answer("hasha", "c", True)
    assert [opened().of_puzzle("hasha", puzzle).is_solved for puzzle in "abc"] == [True, False, True]
    assert later.has_finished("hasha", "first") and len(warnings) == 1
    assert (home / "puzzles-tried.json.unreadable-1").read_text() == "{"
