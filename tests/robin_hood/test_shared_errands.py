"""The errands of The Silver Arrow, The Bride’s Road and The Sheriff’s Ledger that one outlaw must leave to another."""

import pytest

from tabletop.robin_hood.bots import errands
from tabletop.robin_hood.bots.distances import WalkingDistances
from tabletop.robin_hood.rules.play import story_pages, story_sections, tiles_and_figures
from tabletop.robin_hood.rules.play.play_context import Reading
from tabletop.robin_hood.rules.schema.book import Do
from tabletop.robin_hood.rules.schema.lengths import point
from tabletop.robin_hood.rules.state import play_on
from tests.robin_hood.bots.band import begin

ARROW, BRIDE, LEDGER = "the-silver-arrow", "the-brides-road", "the-sheriffs-ledger"


class Story:
    """An adventure with its opening read."""

    def __init__(self, adventure, players=3):
        self.play = begin(adventure, players).state.play
        self.position = self.play.position
        self.read_on()

    def do(self, seat=0, **effects):
        story_pages.carry_out(self.play, Do(**effects), Reading("", seat))

    def read_on(self):
        """Closes every page that comes, and gives their titles."""
        titles = []
        play_on(self.play)
        while self.position.page:
            titles.append(self.position.page.title)
            story_pages.close(self.play)
            play_on(self.play)
        return titles

    def page_at(self, tile, seat):
        keys = [key for key, passage in self.play.level.passages.items() if passage.at == tile]
        return self.play.level.passages[story_sections.first(self.play, seat, keys)].id

    def carriers(self, item):
        return [seat for seat, outlaw in enumerate(self.position.outlaws) if item in outlaw.items]

    def leads(self):
        return {clue.lead.id for clue in self.position.journal if clue.open}


def test_the_computer_leaves_the_bowman_to_a_friend_although_hobb_is_nearer():
    story = Story(ARROW, 2)
    story.do(close_leads=tuple(story.leads()), hostile=("hollow_oak",), leads=("oak",))
    tiles_and_figures.put(story.play, 0, point((420, 356)), "led")
    plans = errands.share_out(story.play.view, WalkingDistances(story.play.view))
    assert [seat for seat, plan in plans.items() if plan.urgent and plan.errand.target == "hollow_oak"] == [1]


@pytest.mark.parametrize(("seat", "score"), [(0, 0), (1, 2)])
def test_a_cheat_is_worth_points_only_if_a_friend_of_hobb_catches_him(seat, score):
    story = Story(ARROW)
    story_pages.enemy_beaten(story.play, seat, "hollow_oak")
    story.read_on()
    assert story.position.tallies[0].count == score


@pytest.mark.parametrize("catcher", [None, 0, 2])
def test_the_arrow_goes_to_whoever_has_the_basket_or_else_stays_with_the_winner(catcher):
    story = Story(ARROW)
    if catcher is not None:
        story.do(catcher, give=("basket",))
    story_sections.read(story.play, "the-trap")
    story.read_on()
    assert (story.carriers("silver-arrow"), story.carriers("basket")) == ([catcher or 0], [])


def test_whoever_brings_the_arrow_home_cannot_walk_away_from_the_last_choice():
    story = Story(ARROW)
    story.do(give=("silver-arrow",))
    story_pages.explore(story.play, 0, "campfire")
    play_on(story.play)
    while not story.position.page.offers:
        story_pages.close(story.play)
        play_on(story.play)
    assert len(story.position.page.offers) == 2 and not story.position.page.may_close


@pytest.mark.parametrize(("players", "ending"), [(2, "church"), (3, "no-book"), (4, "no-book")])
def test_only_a_larger_band_must_find_the_parish_book(players, ending):
    story = Story(BRIDE, players)
    story.do(set=("leg-4", "richard-told"), give=("edith",))
    assert ("find-book" in story.leads(), story.page_at("priest", 0)) == (players > 2, ending)


@pytest.mark.parametrize(("players", "page"), [(2, "dial"), (3, "hounds-in-the-way")])
def test_only_a_larger_band_must_feed_the_hounds(players, page):
    story = Story(LEDGER, players)
    story.do(set=("gowned",), give=("gown",))
    story.read_on()
    assert story.page_at("strongbox", 0) == page


def test_wat_hides_from_the_gown_but_not_from_a_friend():
    story = Story(LEDGER)
    story.do(give=("gown",))
    assert [story.page_at("miller", seat) for seat in (0, 1)] == ["wat-afraid", "wat-bottle"]
