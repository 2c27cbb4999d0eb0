"""The adventures that come with the game: they can be won, not by luck, and they fit the page."""

import pytest

from tabletop.core.simulation import play_one
from tabletop.robin_hood.rules.events import PageRead, Placed
from tabletop.robin_hood.rules.loading.levels import level_of, shipped_adventures
from tabletop.robin_hood.rules.play import story_pages, story_sections
from tests.robin_hood.bots.band import FIRST, GAME, SECOND, Scene, begin, play_to_the_end
from tests.robin_hood.rewards import endless_rewards, rewards_for_a_poster
from tests.robin_hood.trial import BANDS, book_of, is_won, played, with_the_crest_turning

SHIPPED = list(shipped_adventures())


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
    assert sum(wins(adventure, ["normal"] * players, range(2)) for players in (2, 3, 4)) >= at_least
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


@pytest.mark.parametrize("adventure", SHIPPED)
def test_the_words_fit_the_page(adventure):
    book = book_of(adventure)
    choices = [choice for passage in book.passages for choice in passage.choices]
    goals = [*(book.set_up_for(side).goal for side in (1, 2)), *(part.do.goal for part in (*book.passages, *choices))]
    assert [page.id for page in book.passages if len(page.text.split()) > (30 if page.brief else 95)] == []
    assert [passage.id for passage in book.passages if len(passage.title) >= 32] == []
    assert [passage.id for passage in book.passages if set("'\"") & set(passage.text + passage.rule)] == []
    assert [choice.text for choice in choices if len(choice.text) >= 60] == []
    assert [goal for goal in goals if len(goal) >= 70] == []


@pytest.mark.parametrize("adventure", [name for name in SHIPPED if name != FIRST])
def test_each_later_adventure_has_a_second_variant_a_riddle_and_lots(adventure):
    book = book_of(adventure)
    assert book.variants() == (1, 2) and bool(book.crest_turned) != book.expansion
    is_on_the_board = any(lead.riddle and len(lead.tiles) > 1 for lead in book.leads)
    # Or it is answered on a page, where what comes of each choice depends on the lot.
    drawn = {flag for lot in book.set_up.lots for flag in lot}
    by_lot = {page.id for page in book.passages if drawn & set(page.when.flags)}
    guesses = (
        [one for one in page.choices if one.read in by_lot or drawn & set(one.when.flags)] for page in book.passages
    )
    is_on_a_page = any(len(choices) > 2 for choices in guesses)
    assert book.set_up.lots and (is_on_the_board or is_on_a_page)


@pytest.mark.parametrize(
    ("adventure", "variant"), [(name, side) for name in SHIPPED for side in book_of(name).variants()]
)
def test_the_bot_wins_each_variant_with_two_three_and_four_outlaws(adventure, variant):
    for players in BANDS:
        assert any(is_won(played(adventure, seed, variant=variant, players=players)) for seed in range(2000, 2008))


@pytest.mark.parametrize("adventure", [name for name in SHIPPED if book_of(name).crest_turned])
def test_the_bot_wins_in_plus_mode_when_the_crest_turns_early_or_late(adventure):
    assert [seed for seed in (0, 4, 8) if not is_won(with_the_crest_turning(adventure, seed))] == []


@pytest.mark.parametrize("adventure", SHIPPED)
def test_no_reward_can_be_fetched_without_end_and_no_wanted_poster_brings_one(adventure):
    book = level_of(begin(adventure, 2, 0).setup.level).adventure
    assert (endless_rewards(book), rewards_for_a_poster(book)) == ([], [])


def test_the_beggar_announces_any_number_of_auditors_but_gives_hope_once():
    match = begin("the-sheriffs-ledger", 2, 0)
    play = match.state.play
    play.position.hope, gains = 5, []
    for _visit in range(3):
        before = play.position.hope
        play.secrets.to_read, play.position.page = (), None
        story_sections.read(play, "announced")
        story_pages.open_next_page(play)
        gains.append(play.position.hope - before)
        assert "courtyard" in play.view.collisions().clearings_at(play.position.outlaws[0].at)
    assert gains == [2, 0, 0]
