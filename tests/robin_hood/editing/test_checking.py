from concurrent.futures import Future

import pytest

from tabletop.robin_hood.editing.address import BASE, MAP, STORY
from tabletop.robin_hood.editing.checking import Checker, problems_of
from tabletop.robin_hood.editing.draft import Draft
from tabletop.robin_hood.rules.checks import map_checks, room_checks
from tests.robin_hood import example_level
from tests.robin_hood.example_level import rewrite, write_example
from tests.robin_hood.workshop.bench import new_adventure


@pytest.fixture
def folder(home):
    return write_example(home / "levels" / "pig")


@pytest.fixture
def draft(folder):
    draft = Draft(folder / example_level.STORY)
    yield draft
    draft.close()


def addresses(findings):
    return [finding.address for finding in findings]


def test_edits_are_checked_before_they_are_on_the_disk(draft):
    assert problems_of(draft) == []
    with draft.step():
        draft.set(STORY / "passages" / 1 / "text", "")
        draft.set(MAP / "spots" / 0 / "at", [30, 20])
        found = problems_of(draft)
    assert [(one.address, one.text, one.stops_play) for one in found] == [
        (STORY / "passages" / 1 / "text", "This must be filled in.", True),
        (MAP / "spots" / 0 / "at", "A figure here would stand on a tree.", False),
    ]
    draft.undo()
    assert problems_of(draft) == []


def test_a_silent_question_mark_is_found_at_its_tile_and_without_words_of_the_file(draft):
    tile = draft.append(MAP / "tiles", {"id": "well", "number": 9, "at": [120, 150], "front": {"question": True}})
    (finding,) = problems_of(draft)
    assert finding.address == tile and "`" not in finding.text and "`at`" in str(finding.problem)


def test_a_problem_lies_in_the_map_that_holds_it(folder):
    (folder / "more.toml").write_text(
        'name = "More"\nextends = "paddock"\nspots = [{ id = "far", name = "Far", at = [900, 9] }]'
    )
    rewrite(folder / example_level.STORY, '"paddock"', '"more"')
    rewrite(folder / example_level.MAP, 'watches = "paddock"', 'watches = "moon"')
    draft = Draft(folder / example_level.STORY)
    assert addresses(problems_of(draft)) == [BASE / "tiles" / 2 / "watches", MAP / "spots" / 0 / "at"]


def test_what_an_edit_leaves_alone_is_not_worked_out_again(draft, monkeypatch):
    problems_of(draft)
    monkeypatch.setattr(room_checks, "solids", None)
    draft.set(MAP / "tiles" / 0 / "at", [5000, 0])
    assert addresses(problems_of(draft)) == [MAP / "tiles" / 0 / "at"]
    monkeypatch.setattr(map_checks, "map_problems", None)
    draft.set(STORY / "title", "")
    assert addresses(problems_of(draft)) == [STORY / "title", MAP / "tiles" / 0 / "at"]


def test_typing_never_waits_for_a_check_and_only_the_last_version_is_told(draft):
    asked = []

    def submit(check, *sources):
        asked.append((answer := Future(), lambda: answer.set_result(check(*sources))))
        return answer

    checker = Checker(draft, submit)
    for title in ("", "T", "Th"):
        draft.set(STORY / "title", title)
        assert checker.work()
    draft.set(STORY / "opening", "moon")
    asked[0][1]()
    assert checker.work() and not checker.findings and len(asked) == 2
    asked[1][0].set_exception(RuntimeError("its process keeps stopping"))
    assert not checker.work() and STORY / "opening" in addresses(checker.findings)


def test_a_lead_that_names_no_tile_is_worth_a_look_unless_the_story_can_do_without_it():
    draft = Draft(new_adventure())
    draft.remove(STORY / "leads" / 0 / "tiles")
    assert [(one.address, one.stops_play) for one in problems_of(draft)] == [(STORY / "leads" / 0 / "tiles", False)]
    draft.set(STORY / "leads" / 0 / "optional", True)
    assert problems_of(draft) == []
