"""The first three chapters: pages come in order, rules come one at a time, and the board follows the story."""

import pytest

from tabletop.core.match import Match
from tabletop.robin_hood.rules.events import PageRead
from tabletop.robin_hood.rules.play import story_pages
from tabletop.robin_hood.rules.play.play_context import Reading
from tabletop.robin_hood.rules.position import Turn
from tabletop.robin_hood.rules.queries.player_view import Question
from tabletop.robin_hood.rules.schema.book import Do
from tests.robin_hood.bots.band import FIRST, GAME, SECOND, step
from tests.robin_hood.trial import book_of, played

THIRD = "quarter-day"


class Story:
    """An adventure with its opening read, in which any tile can be explored without the walk."""

    def __init__(self, adventure, **options):
        self.match = Match(GAME, GAME.rules().set_up(1, {"adventure": adventure, "players": 2, **options}))
        while self.match.view().asking()[0] is not Question.DRAW:
            step(self.match)
        self.play = self.match.state.play

    def do(self, **effects):
        story_pages.carry_out(self.play, Do(**effects), Reading(""))

    def explore(self, tile):
        self.play.position.turn = Turn(0)
        story_pages.explore(self.play, 0, tile)
        story_pages.open_next_page(self.play)
        return self.play.position.page.title

    def marks(self):
        return {mark.id for mark in self.play.position.marks}


def titles(match):
    return [event.title for event in match.history(None) if isinstance(event, PageRead)]


@pytest.mark.parametrize("adventure", [FIRST, SECOND, THIRD])
def test_every_page_names_a_picture_and_no_rule_is_a_lump(adventure):
    pages = [page for page in book_of(adventure).passages if not page.brief and page.plus != "add"]
    assert [page.id for page in pages if not page.picture or len(page.rule.split()) > 40] == []


def test_the_paw_prints_lie_until_ralf_is_found():
    story = Story(FIRST)
    assert {"paws", "still-wheel"} <= story.marks()
    story.explore("charcoal_burner")
    assert "paws" not in story.marks() and {"ned-tied", "still-wheel"} <= story.marks()


def test_the_flour_sets_the_wheel_turning_and_is_remembered():
    position = played(FIRST, 0, spare=10, players=2).state.play.position
    assert position.remembered == ("flour-saved",)
    assert {"still-wheel", "padlock"}.isdisjoint(mark.id for mark in position.marks)


def test_bess_does_not_ask_after_flour_that_is_found():
    story = Story(FIRST)
    story.do(set=("flour-found",))
    assert story.explore("washerwoman") == "Bess Has Heard"


def test_guy_is_introduced_before_he_rides_and_only_those_who_play_are_taught():
    read = titles(played(SECOND, 0, players=2, outlaws=["robin", "john"]))
    assert read.index("Guy of Gisbourne") < read.index("Hoofbeats")
    assert "John Takes His Time" in read and {"Marian’s Raven", "Will’s Long Legs"}.isdisjoint(read)


@pytest.mark.parametrize(
    ("flags", "title"),
    [
        ((), "A Sitting Tenant"),
        (("badger-found",), "No Room"),
        (("badger-found", "badger-fed"), "Too Loud to Hide"),
        (("den-ready",), "The Last Verse"),
    ],
)
def test_nan_says_what_is_lacking_before_she_hides_alan(flags, title):
    story = Story(SECOND)
    story.do(set=("alan-free", *flags), give=("songbook",))
    assert story.explore("poacher") == title


def test_perrin_teaches_the_signal_only_to_one_without_the_buttons():
    story = Story(THIRD, variant=2)
    story.do(give=("buttons",))
    assert story.explore("fisher") == "Chink, Chink, Chink"
    story.do(take=("buttons",))
    assert story.explore("fisher") == "Two Curlews"
