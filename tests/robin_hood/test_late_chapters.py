"""The Cuckoo, the Fire and the Stranger: what their stories put on the board, and the errands that need a friend."""

import pytest

from tabletop.robin_hood.rules.play import story_pages, tiles_and_figures
from tabletop.robin_hood.rules.play.play_context import Reading
from tabletop.robin_hood.rules.position import Turn
from tabletop.robin_hood.rules.queries.surroundings import surroundings
from tabletop.robin_hood.rules.schema.book import Do
from tabletop.robin_hood.rules.schema.lengths import point
from tests.robin_hood.bots.band import begin


class Story:
    """A game in which nothing happens but the book."""

    def __init__(self, adventure):
        self.play = begin(adventure, 2, 0).state.play
        self.position = self.play.position
        self.read_on()

    def read_on(self):
        """Closes pages until one insists on a choice, and gives their titles."""
        titles = []
        while self.position.page or self.play.secrets.to_read or story_pages.queue_unprompted(self.play):
            if not self.position.page:
                story_pages.open_next_page(self.play)
                continue
            titles.append(self.position.page.title)
            if not self.position.page.may_close:
                break
            story_pages.close(self.play)
        return titles

    def do(self, **effects):
        story_pages.carry_out(self.play, Do(**effects), Reading(""))
        return self.read_on()

    def explore(self, tile, seat=0):
        self.position.turn = self.position.turn or Turn(seat)
        story_pages.explore(self.play, seat, tile)
        return self.read_on()

    def walk_to(self, place):
        tiles_and_figures.put(self.play, 1, point(place), "led")
        return self.read_on()

    def marks(self):
        return {mark.id for mark in self.position.marks}


@pytest.mark.parametrize("visits", [(("cave", 1), ("charcoal_burner", 0)), (("charcoal_burner", 0), ("cave", 1))])
def test_the_spy_is_judged_once_guy_is_trapped_and_the_cave_is_lit_in_either_order(visits):
    story = Story("a-cuckoo-in-the-camp")
    story.do(set=("moot", "unmasked"), give=("whistle",))
    assert ["What Is to Be Done?" in story.explore(*visit) for visit in visits] == [False, True]
    assert {"lantern", "guy-in-kiln"} <= story.marks()


def test_the_cuckoos_carrier_cannot_light_the_cave():
    story = Story("a-cuckoo-in-the-camp")
    story.do(set=("moot", "unmasked"), give=("whistle",))
    story.explore("cave")
    assert "lantern" not in story.marks()


def test_a_roof_blazes_while_it_burns_and_is_a_ruin_afterwards():
    story = Story("fire-in-edwinstowe")
    story.do(set=("mill-lit",))
    assert {"mill-blaze", "mill-ruin"} & story.marks() == {"mill-blaze"}
    for _disc in range(2):
        story.play.secrets.fresh = (("red", 0),)
        story.read_on()
    assert {"mill-blaze", "mill-ruin"} & story.marks() == {"mill-ruin"}


def test_the_fire_is_fought_by_daylight_until_pip_is_found():
    story = Story("fire-in-edwinstowe")
    hours = [story.position.hour]
    story.do(set=("in-oak",))
    story.explore("hollow_oak")
    assert [*hours, story.position.hour] == ["day", "dusk"]


def test_the_ricks_errands_come_with_the_page_that_sets_it_alight():
    story = Story("fire-in-edwinstowe")
    story.do(give=("pip",))
    story.position.turn = Turn(0)
    story_pages.explore(story.play, 0, "priest")
    told = {}
    for _page in range(2):
        story_pages.open_next_page(story.play)
        leads = [clue.lead.id for clue in story.position.journal]
        told[story.position.page.title] = "seed corn" in story.position.goal, "chain-head" in leads
        story_pages.close(story.play)
    assert told == {"Sixty": (False, False), "Next Year’s Bread": (True, True)}


def test_every_fire_has_the_village_behind_its_page():
    level = Story("fire-in-edwinstowe").play.level
    fires = "miller", "widow", "alewife", "shepherd", "beehives", "hay_wagon"
    assert {surroundings(level.open_level.map, level.tiles[tile].at) for tile in fires} == {"village"}


@pytest.mark.parametrize("left_open", [(), ("postern",)])
@pytest.mark.parametrize("side", [(722, 48), (722, 92)])
def test_the_sheriff_is_caught_only_once_the_postern_is_barred_from_either_side(side, left_open):
    story = Story("the-stranger-at-the-ford")
    story.do(set=("king-found", "known"), reveal=("gaoler", *left_open))
    assert story.explore("gaoler") == ["Round and Round"]
    assert story.walk_to(side) == ["Just in Time"]
    assert story.position.faces["postern"].wall
    assert story.explore("gaoler")[0] == "The Sheriff Leaves"


def test_a_second_ruin_takes_the_hives_at_once_so_that_nobody_saves_them_in_vain():
    story = Story("fire-in-edwinstowe")
    assert story.do(set=("hives-lit",), tally={"burnt": 2}) == ["One Spark Too Many"]
    assert [clue.open for clue in story.position.journal if clue.lead.id == "hives-water"] == [False]


def test_the_kings_companion_loses_a_try_at_the_sheriff_but_can_still_catch_him_alone():
    story = Story("the-stranger-at-the-ford")
    story.do(set=("king-found", "known", "barred"), give=("king",), reveal=("gaoler",))
    assert [story.explore("gaoler")[0] for _try in range(2)] == ["Not Built for Creeping", "The Sheriff Leaves"]
