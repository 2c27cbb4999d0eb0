"""The adventures that come with the game: they can be won, not by luck, and they fit the page."""

import pytest

from tabletop.core.simulation import play_one
from tabletop.robin_hood.rules.events import PageRead, Placed
from tabletop.robin_hood.rules.levels import adventure_files, read_adventure
from tests.robin_hood.bots.band import FIRST, GAME, SECOND, Scene, begin, play_to_the_end


def wins(adventure, seats, seeds):
    return sum(bool(play_one(GAME, {"adventure": adventure}, seats, seed).winners) for seed in seeds)


def what_happens_in_wins(adventure, lot, choice):
    """For each of a few seeds that is won: the pages read, and how outlaws were set down."""
    for seed in range(8):
        match = begin(adventure, 3, seed)
        match.state.play.secrets.flags = lot
        if play_to_the_end(match, prefer=choice) == "victory":
            events = match.history(None)
            yield {event.title for event in events if isinstance(event, PageRead)} | {
                event.how for event in events if isinstance(event, Placed)
            }


@pytest.mark.parametrize(("adventure", "at_least"), [(FIRST, 5), (SECOND, 3)])
def test_the_bot_wins_where_random_play_does_not(adventure, at_least):
    assert sum(wins(adventure, ["easy"] * players, range(2)) for players in (2, 3, 4)) >= at_least
    assert wins(adventure, ["random"] * 2, range(1)) == 0


@pytest.mark.parametrize(
    ("adventure", "lot", "choice", "signs"),
    [
        (FIRST, ("in-oak",), "Give her the fright of her life.", {"Little Caps", "The Ghost of Taxes Past"}),
        (FIRST, ("in-boat",), "Rob her in broad daylight.", {"The Nodding Floor", "Stand and Deliver"}),
        (FIRST, ("in-ruin",), None, {"A House with No Roof"}),
        (SECOND, ("wet", "stone"), "Under the hay.", {"Down the Well", "carried"}),
        (SECOND, ("dry", "straw"), "Through the Captain.", {"Telling the Bees", "The Fall of Captain Bellow"}),
        (SECOND, ("wet", "straw"), "Over the wall.", {"Among the Reeds", "roped"}),
        (SECOND, ("dry", "stone"), None, {"Old Mother Dimmock"}),
    ],
)
def test_every_hiding_place_and_every_way_can_be_won(adventure, lot, choice, signs):
    assert any(signs <= happened for happened in what_happens_in_wins(adventure, lot, choice))


def test_the_cook_lets_out_anyone_who_is_shut_in():
    scene = Scene((890, 130), (108, 258))
    scene.do(reveal=("cook",))
    assert scene.position.faces["postern"].wall
    scene.turn()
    assert not scene.position.faces["postern"].wall


@pytest.mark.parametrize("adventure", [FIRST, SECOND])
def test_the_words_fit_the_page(adventure):
    book = read_adventure(adventure_files()[adventure])
    choices = [choice for passage in book.passages for choice in passage.choices]
    goals = [book.set_up.goal, *(part.do.goal for part in (*book.passages, *choices))]
    assert [passage.id for passage in book.passages if not 40 <= len(passage.text.split()) <= 90] == []
    assert [passage.id for passage in book.passages if len(passage.title) >= 32] == []
    assert [passage.id for passage in book.passages if set("'\"") & set(passage.text + passage.rule)] == []
    assert [choice.text for choice in choices if len(choice.text) >= 60] == []
    assert [goal for goal in goals if len(goal) >= 70] == []
