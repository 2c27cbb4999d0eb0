"""The goal, the board and the book tell a band what is still missing, whichever way round it works."""

import pytest

from tabletop.robin_hood.rules.state import play_on
from tests.robin_hood.test_first_chapters import Story


def after(story, **effects):
    """The goal, once these effects have set off whatever they will."""
    story.do(**effects)
    play_on(story.play)
    return story.play.position.goal


def test_robin_wears_the_beard_from_any_seat():
    outlaws = Story("the-silver-arrow", outlaws=["marian", "robin"]).play.position.outlaws
    assert [outlaw.name for outlaw in outlaws if "beard" in outlaw.items] == ["robin"]


def test_the_goal_names_the_hiding_place_until_it_is_ready():
    story = Story("a-song-for-the-sheriff")
    assert "hiding place" in after(story, set=("alan-free",))
    assert after(story, set=("badger-fed", "stickjaw-left")) == "Bring Alan to the poacher, by the ruin."


def test_a_late_band_is_told_which_errand_holds_up_the_trap():
    story = Story("quarter-day")
    after(story, set=("found", "signal"), tally={"convoy": 4})
    assert {"no-donkey", "no-signal"} & set(story.play.secrets.read) == {"no-donkey"}


@pytest.mark.parametrize(("variant", "mark"), [(1, "richard-at-church"), (2, "richard-at-fold")])
def test_sir_richard_waits_where_the_road_ends(variant, mark):
    story = Story("the-brides-road", variant=variant)
    after(story, set=("richard-told",))
    assert {name for name in story.marks() if name.startswith("richard-at")} == {mark}


def test_the_goal_names_the_parish_book_until_it_is_back():
    story = Story("the-brides-road", players=3)
    assert "parish book" in after(story, set=("leg-4", "richard-told"))
    assert after(story, clear=("book-lost",)) == "Bring Edith to her priest."


@pytest.mark.parametrize(
    ("variant", "done", "last"),
    [(1, ("found", "signal"), "donkey"), (2, ("found", "switch-known", "planted", "signal", "wax"), "tansy-in")],
)
def test_an_early_band_is_not_told_to_finish_errands_that_are_done(variant, done, last):
    story = Story("quarter-day", variant=variant)
    assert "errands" in after(story, set=done)
    assert "errands" not in after(story, set=(last,))
