"""The four adventures of Fountain Dale: what the board shows, and the errands that need a second outlaw."""

import pytest
from msgspec.structs import replace

import tabletop
from tabletop.robin_hood.rules.play import story_pages, story_sections
from tabletop.robin_hood.rules.queries.player_view import Question
from tests.robin_hood.bots.band import step
from tests.robin_hood.trial import book_of

FRIAR, SAILS = "the-friar-of-fountain-dale", "sails-on-the-mere"
BELL, BAIT = "the-bell-that-walked", "a-friar-for-bait"


def opened(adventure, variant=1, **options):
    match = tabletop.new_game("robin-hood", 1, adventure=adventure, variant=variant, players=2, **options)
    while match.view().asking()[0] is not Question.DRAW:
        step(match)
    return match.state.play


def pictures_on(play, tile):
    return [mark.picture for mark in play.position.marks if mark.tile == tile]


def page_at(play, tile, *items):
    play.position.change(0, replace(play.position.outlaws[0], items=items))
    keys = [key for key, passage in play.level.passages.items() if passage.at == tile]
    return play.level.passages[story_sections.first(play, 0, keys)]


@pytest.mark.parametrize("variant", [1, 2])
@pytest.mark.parametrize(("ending", "frame"), [("hung", "snowy"), ("on-the-barrow", "empty")])
def test_the_frame_is_empty_until_the_bell_is_hung_in_it(variant, ending, frame):
    play = opened(BELL, variant)
    assert pictures_on(play, "bell_frame") == ["tile-bell_frame_empty"]
    story_sections.read(play, ending)
    story_pages.open_next_page(play)
    assert pictures_on(play, "bell_frame") == [f"tile-bell_frame_{frame}"]


@pytest.mark.parametrize(
    ("memory", "frame", "beacon"), [("bell-hung", "snowy", []), ("bell-on-the-barrow", "empty", ["tile-bell_on_oars"])]
)
def test_the_last_chapter_shows_the_bell_where_the_band_hung_her(memory, frame, beacon):
    play = opened(BAIT, memories=memory)
    assert (pictures_on(play, "bell_frame"), pictures_on(play, "beacon")) == ([f"tile-bell_frame_{frame}"], beacon)


@pytest.mark.parametrize(("adventure", "variant"), [(FRIAR, 2), (SAILS, 2), (BELL, 2), (BAIT, 1)])
def test_a_page_turns_away_whoever_an_opening_errand_is_not_for(adventure, variant):
    play = opened(adventure, variant)
    errands = [clue.lead for clue in play.position.journal if clue.lead.without and clue.lead.id != "fetch-odo"]
    assert errands
    for lead in errands:
        for item in lead.without:
            refusal = page_at(play, lead.tiles[0], item)
            assert refusal is not page_at(play, lead.tiles[0]), lead.id
            assert not (refusal.do.close_leads or refusal.choices or refusal.once), lead.id


@pytest.mark.parametrize("adventure", [FRIAR, SAILS, BELL, BAIT])
def test_whatever_people_tell_is_crossed_out_again(adventure):
    book = book_of(adventure)
    answers = {choice.read for page in book.passages for choice in page.choices if choice.topic == "news"}
    told = {lead for page in book.passages if page.id in answers for lead in page.do.leads}
    assert told and told <= {lead for page in book.passages for lead in page.do.close_leads}


@pytest.mark.parametrize(
    ("adventure", "variant", "flags", "wanted"),
    [
        (FRIAR, 1, ("hounds-gone",), "sermon"),
        (FRIAR, 1, ("hounds-gone", "sermon-safe"), "campfire"),
        (FRIAR, 2, ("paid",), "venison"),
        (FRIAR, 2, ("paid", "venison"), "campfire"),
    ],
)
def test_the_goal_names_the_errand_that_is_left(adventure, variant, flags, wanted):
    play = opened(adventure, variant)
    play.secrets.flags += flags
    while story_pages.queue_unprompted(play):
        story_pages.open_next_page(play)
    assert wanted in play.position.goal


@pytest.mark.parametrize("flags", [(), ("eyvind-heard",), ("eyvind-heard", "diggers")])
def test_the_barrow_is_shown_fallen_in_until_it_is_dug(flags):
    play = opened(BELL, 2)
    play.secrets.flags += flags
    assert page_at(play, "barrow").picture == "tile-barrow_fallen"
