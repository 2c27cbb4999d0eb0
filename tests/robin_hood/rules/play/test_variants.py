"""Variants I and II, the + mode, difficulties and memories."""

from collections import Counter

import pytest

import tabletop
from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.play import plus_mode
from tests.robin_hood.rules.glade import JOHN, MARIAN, ROBIN, Glade, errand, page
from tests.robin_hood.rules.play.test_exploring import WIDOW

CHEST, BESIDE_G1 = (198, 45), (180, 205)
LEADS = [
    {"id": "ring", "text": "The cairn.", "tiles": ["cairn"], "variant": 1},
    {"id": "widow", "text": "The widow.", "tiles": ["widow"], "variant": 2},
]
PAGES = [
    page("first", unprompted=True, do={"leads": ["ring", "widow"]}),
    page("box", at="chest", title="Box I", variant=1),
    page("box", at="chest", title="Box II", variant=2, do={"close_leads": ["ring"]}),
    page("turn", title="To I", variant=1),
    page("turn", title="To II", variant=2),
]
BOOK = {
    "variant_2": {"goal": "Find the box.", "revealed": ["n1"], "hope": [1, 2, 3]},
    "crest_turned": "turn",
    "leads": LEADS,
}


def glade(passages=(), **options):
    return Glade(show=["g1"], passages=[*PAGES, *passages], book_parts=BOOK, options=options).do("close")


def journal(glade):
    return [clue.lead.id for clue in glade.position.journal if clue.open]


def beat_the_guard(glade, poster):
    glade.position.posters, glade.position.resting = (poster,), ()
    glade.reveal("g1")
    return glade.act(ROBIN, BESIDE_G1).attack("g1", "white")


@pytest.mark.parametrize(("variant", "title", "lead"), [(1, "Box I", "ring"), (2, "Box II", "widow")])
def test_the_crest_picks_the_sections_and_the_leads(variant, title, lead):
    game = glade(variant=variant)
    assert (game.position.crest, journal(game)) == (variant, [lead])
    assert game.act(ROBIN, CHEST).do("explore chest").position.page.title == title


def test_variant_two_changes_only_what_its_set_up_names():
    first, second = glade().position, glade(variant=2).position
    assert (second.goal, second.hope, second.hourglasses) == ("Find the box.", 1, first.hourglasses)
    assert {tile for tile in second.sides if second.sides[tile] != first.sides[tile]} == {"n1"}


def test_plus_mode_starts_on_one_whatever_is_asked():
    assert glade(plus=True, variant=2).position.crest == 1


def test_a_poster_follows_a_won_fight_only_in_plus_mode_and_after_the_reward():
    assert not glade().act(ROBIN, BESIDE_G1).attack("g1", "white").last(events.PosterDrawn)
    assert not glade(plus=True).act(ROBIN, BESIDE_G1).attack("g1", "violet").do("stop").last(events.PosterDrawn)
    game = beat_the_guard(glade(plus=True), "hope")
    assert [event.by for event in game.last(events.HopeChanged)] == [1, -1]


def test_the_eight_posters_are_drawn_out_before_they_are_shuffled_again():
    game = glade(plus=True)
    game.play.happened = []
    for _poster in range(16):
        plus_mode.draw_a_poster(game.play)
    drawn = [event.poster for event in game.play.happened if isinstance(event, events.PosterDrawn)]
    assert Counter(drawn[:8]) == Counter(drawn[8:]) == {"hope": 2, "cubes": 2, "guard": 1, "guy": 1, "crest": 2}


def test_posters_add_cubes_call_the_nearest_rested_guard_and_send_guy():
    assert beat_the_guard(glade(plus=True), "cubes").position.violet_cubes == 14
    called = beat_the_guard(glade(plus=True), "guard")
    assert [called.shows(guard) for guard in ("g1", "g2", "g3")] == [False, True, False]
    assert beat_the_guard(glade(plus=True), "guy").position.hope == 6
    hunted = beat_the_guard(glade(plus=True).place_guy(560, 250), "guy")
    assert hunted.last(events.GuyRode) and hunted.position.hope == 7


def test_the_crest_turns_in_mid_game_and_each_thread_waits_where_it_was():
    game = beat_the_guard(glade(plus=True), "crest")
    assert (game.position.crest, game.position.page.title, journal(game), game.shows("n1")) == (
        2,
        "To II",
        ["widow"],
        True,
    )
    game.do("close").act(MARIAN, CHEST).do("explore chest", "close")
    beat_the_guard(game, "crest")
    assert (game.position.crest, game.position.page.title, journal(game)) == (1, "To I", [])


def test_a_sleeping_lead_is_no_part_of_the_view():
    assert "The widow." not in str(glade(plus=True).match.view().to_dict())


@pytest.mark.parametrize(("mode", "text", "hope"), [("add", "Words.\n\nMore.", 4), ("replace", "More.", 4)])
def test_a_plus_section_adds_to_or_replaces_its_passage_in_plus_mode_only(mode, text, hope):
    section = page("box", plus=mode, text="More.", do={"hope": -2})
    for plus, expected in ((True, (text, hope)), (False, ("Words.", 6))):
        position = glade([section], plus=plus).act(ROBIN, CHEST).do("explore chest").position
        assert (position.page.text, position.hope) == expected


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"variant": 2}, "one variant"),
        ({"plus": True}, r"does not offer the \+ mode"),
        ({"variant": 3}, "1 or 2"),
        ({"plus": "yes"}, "true or false"),
        ({"difficulty": "brutal"}, "easy, normal or hard"),
        ({"memories": ["alan-fred"]}, 'Did you mean "alan-freed"'),
    ],
)
def test_terms_that_do_not_fit_the_adventure_are_refused(options, message):
    with pytest.raises(ValueError, match=message):
        tabletop.new_game("robin-hood", **options)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"passages": PAGES[:-1]}, '"turn".*has no section for variant II'),
        ({"book_parts": {"leads": LEADS}, "passages": PAGES[:3]}, "variant_2: The story uses variant II"),
        ({"book_parts": {"variant_2": {}}, "passages": []}, "no passage belongs to it"),
        ({"book_parts": BOOK | {"expansion": True}}, "cannot be used with the expansion"),
        ({"passages": [*PAGES, page("box", plus="add", then="turn")]}, "has no choices, and no passage follows"),
        ({"passages": [*PAGES, page("lost", plus="add")]}, '"lost".*Nothing leads to this'),
    ],
)
def test_a_missing_variant_or_a_misplaced_section_is_a_mistake_in_the_file(change, message):
    with pytest.raises(tabletop.LoadError, match=message):
        errand(**{"passages": PAGES, "book_parts": BOOK} | change)


def test_difficulty_changes_the_time_and_the_bag():
    easy, normal, hard = (Glade(options={"difficulty": level}).position for level in ("easy", "normal", "hard"))
    assert easy.hourglasses > normal.hourglasses > hard.hourglasses
    assert easy.white_cubes > normal.white_cubes and hard.violet_cubes > normal.violet_cubes


@pytest.mark.parametrize(("difficulty", "figures", "footing"), [("easy", 1, "ground"), ("normal", 0, "out")])
def test_on_easy_guy_never_puts_anyone_out(difficulty, figures, footing):
    game = Glade(options={"difficulty": difficulty}).place(ROBIN, 50, 130).place_guy(67, 130)
    game.draw("violet").do("lose long").draw("violet").draw("violet")
    assert (len(game.outlaw(ROBIN).figures), game.outlaw(ROBIN).footing) == (figures, footing)


def test_an_outlaw_whom_guy_puts_out_in_the_middle_of_a_white_disc_gets_no_turn():
    alarm = page("alarm", at="widow", do={"guy_rides": True})
    game = Glade(3, passages=[alarm]).place(ROBIN, 50, 130).place_guy(67, 130).place(MARIAN, *WIDOW)
    game.draw("violet").do("lose long").draw("violet").draw("white").do("next marian", "stay", "explore widow", "close")
    assert game.outlaw(ROBIN).footing == "out" and game.position.turn.seat == JOHN and not game.position.waiting


def test_a_gift_of_gold_does_not_lose_the_page_that_was_to_follow():
    game = Glade(passages=[page("first", at="widow", then="second"), page("second")]).equip(ROBIN, "gold")
    assert game.act(ROBIN, WIDOW).do("explore widow", "donate").position.page.title == "second"


def test_memories_are_flags_and_change_the_board_and_only_a_victory_leaves_any():
    match = tabletop.new_game(
        "robin-hood", 1, adventure="a-song-for-the-sheriff", memories=["ledger-kept", "arrow-kept"]
    )
    position = match.state.play.position
    assert (position.sides["postern"], position.sides["target"]) == ("back", "recess")
    assert "ledger-kept" in match.state.play.secrets.flags
    for end, kept in (("victory", ("alan-freed",)), ("defeat", ())):
        over = Glade(passages=[page("end", unprompted=True, do={"remember": ["alan-freed"], "end": end})])
        assert over.match.state.memories() == kept
