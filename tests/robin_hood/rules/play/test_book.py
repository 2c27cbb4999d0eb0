import pytest

from tabletop.robin_hood.rules import events, log
from tabletop.robin_hood.rules.schema.book import Do, Tally, When
from tests.robin_hood.rules.glade import MARIAN, ROBIN, TEXTS, Glade, page

CHEST = (198, 45)


def nothing(glade):
    return glade


def setting(**values):
    return lambda glade: [setattr(glade.position, name, value) for name, value in values.items()]


def flag(glade):
    glade.play.secrets.flags += ("told",)


def alarm(count):
    return setting(tallies=(Tally("alarm", "Alarm", 3, count=count),))


# Each condition, with a change that makes it hold and one that makes it fail. Robin explores.
CONDITIONS = {
    "flags": (["told"], flag, nothing),
    "not_flags": (["told"], nothing, flag),
    "carries": (["ring"], lambda g: g.equip(ROBIN, "ring"), lambda g: g.equip(MARIAN, "ring")),
    "band_carries": (["ring", "bow"], lambda g: g.equip(MARIAN, "ring"), nothing),
    "band_lacks": (["ring"], nothing, lambda g: g.equip(MARIAN, "ring")),
    "revealed": (["n1"], lambda g: g.reveal("n1"), nothing),
    "hidden": (["n1"], nothing, lambda g: g.reveal("n1")),
    "touching": ("cairn", lambda g: g.place(ROBIN, 220, 65), lambda g: g.place(MARIAN, 220, 65)),
    "nobody_in": ("meadow", nothing, lambda g: g.place(MARIAN, 220, 160)),
    "variant": (2, setting(crest=2), nothing),
    "plus": (True, setting(posters=()), nothing),
    "manned": (["chest", "meadow"], lambda g: g.place(MARIAN, 220, 160), nothing),
    "guy_in": ("meadow", lambda g: g.place_guy(220, 160), lambda g: g.place_guy(100, 160)),
    "sheriff_in": ("meadow", setting(sheriff=(2200, 1600)), nothing),
    "tally_at_least": ({"alarm": 2}, alarm(2), alarm(1)),
    "tally_at_most": ({"alarm": 1}, nothing, alarm(2)),
    "hope_at_least": (6, nothing, setting(hope=5)),
    "hope_at_most": (6, nothing, setting(hope=7)),
    "hourglasses_at_least": (8, nothing, setting(hourglasses=7)),
    "hourglasses_at_most": (8, nothing, setting(hourglasses=9)),
    "escaped_at_least": (1, setting(escaped=1), nothing),
    "round_at_least": (2, setting(round=2), nothing),
    "after": ("violet", lambda g: g.draw("violet"), nothing),
}


def first_page(when, change=nothing, seat=ROBIN, **changes):
    glade = Glade(passages=[page("if", at="chest", when=when, do={"set": ["told"]})], **changes).place(seat, *CHEST)
    change(glade)
    return glade.act(seat).do("explore chest").position.page.title


@pytest.mark.parametrize(
    "condition", [name for name in When.__struct_fields__ if name not in ("outlaw", "playing", "exposed", "captive")]
)
def test_passage_is_read_only_when_its_condition_holds(condition):
    value, holding, failing = CONDITIONS[condition]
    assert first_page({condition: value}, holding) == "if"
    assert first_page({condition: value}, failing) == "The chest"


def test_condition_may_name_the_outlaw_and_all_its_parts_must_hold():
    assert first_page({"outlaw": "marian"}, seat=MARIAN) == "if"
    assert first_page({"outlaw": "marian"}) == "The chest"
    assert first_page({"outlaw": "robin", "hope_at_least": 7}) == "The chest"


def test_condition_may_ask_who_is_playing():
    assert first_page({"playing": ["marian", "john"]}, players=3) == "if"
    assert first_page({"playing": ["marian", "john"]}, players=2) == "The chest"


def test_condition_may_ask_whether_the_outlaw_is_exposed_or_captive():
    pages = [page("seen", each="red", when={"exposed": True}), page("held", each="red", when={"captive": True})]
    assert Glade(passages=pages).draw("red").position.page is None
    assert Glade(passages=pages).place(MARIAN, 220, 160).draw("red").position.page.title == "seen"
    held = Glade(passages=pages, show=["g1"]).place(MARIAN, 220, 160).draw("red").position.page
    assert (held.title, held.reader) == ("held", MARIAN)


def test_brief_passage_is_told_each_time_without_a_page():
    tick = {"id": "tick", "text": "A dog barks.", "each": "ran", "brief": True, "do": {"tally": {"alarm": 1}}}
    glade = Glade(passages=[tick])
    for count in (1, 2):
        glade.turn(ROBIN, (50, 130)).do("move long 60,130 stand 60,130")
        assert [event.text for event in glade.last(events.Noted)] == ["A dog barks."]
        assert glade.position.page is None and glade.position.tallies[0].count == count


def test_passages_that_share_an_id_are_told_apart_by_their_conditions():
    sections = [page("fork", title="heads", when={"flags": ["heads"]}), page("fork", title="tails")]
    glades = [Glade(passages=[page("go", unprompted=True, then="fork"), *sections], seed=seed) for seed in range(4)]
    assert {(*glade.play.secrets.flags, glade.do("close").position.page.title) for glade in glades} == {
        ("heads",) * 2,
        ("tails",) * 2,
    }


def quest_item(**traits):
    pages = [page("gift", unprompted=True, do={"give": ["ring"]})]
    return Glade(passages=pages, show=["g1"], book_parts={"items": [{"id": "ring", "name": "It", **traits}]}).do(
        "close"
    )


@pytest.mark.parametrize("heavy", [False, True])
def test_nothing_heavy_goes_up_a_ladder(heavy):
    glade = quest_item(heavy=heavy)
    assert ("climb oak" in glade.equip(MARIAN, "fur").place(MARIAN, 36.5, 125).act(ROBIN, (20, 125)).choices()) != heavy
    if heavy:
        glade.refuses("climb oak", "Nothing heavy")


def test_heavy_item_stops_its_carrier_running():
    glade = quest_item(heavy=True).turn(ROBIN, (50, 130))
    glade.refuses("move long 60,130 stand 60,130")
    assert glade.do("move short 60,130 stand 60,130").at(ROBIN) == (60, 130)


def test_disguise_keeps_only_its_wearer_from_capture():
    glade = quest_item(disguise=True).place(ROBIN, 220, 160).place(MARIAN, 280, 160).draw("red")
    assert [outlaw.footing for outlaw in glade.position.outlaws] == ["ground", "captive"]


@pytest.mark.parametrize(("disguise", "words"), [(True, "safe in disguise"), (False, "is exposed")])
def test_the_log_calls_nobody_exposed_who_was_in_disguise_at_the_time(disguise, words):
    glade = quest_item(disguise=disguise).turn(ROBIN, (220, 160)).do("move short 230,160 stand 230,160")
    (moved,) = glade.last(events.Moved)
    assert words in log.tell(moved, glade.equip(ROBIN).play.view)


@pytest.mark.parametrize(("lure", "quarry"), [(False, MARIAN), (True, ROBIN)])
def test_lure_draws_guy_past_a_nearer_outlaw(lure, quarry):
    glade = quest_item(lure=lure).place(ROBIN, 50, 130).place(MARIAN, 340, 130).place_guy(300, 130).draw("violet")
    assert glade.last(events.GuyRode)[0].after == quarry


def test_a_mark_can_be_shot_and_another_special_enemy_cannot():
    for mark in (True, False):
        pages = [page("duel", unprompted=True, do={"hostile": ["widow"]})]
        glade = Glade(passages=pages, tiles={"widow": {"mark": mark}}).do("close").act(ROBIN, (340, 110))
        assert (glade.position.turn is not None and "overpower widow" in glade.choices()) == mark


def test_nobody_in_means_the_clearing_even_when_a_tile_has_the_same_id():
    twins = TEXTS["maps/glade.toml"].replace('"meadow"', '"cairn"')
    assert first_page({"nobody_in": "cairn"}, lambda g: g.place(MARIAN, 220, 160), map_text=twins) == "The chest"


MILESTONES = {
    "turn": lambda g: g.turn(ROBIN),
    "move": lambda g: g.turn(ROBIN, (50, 130)).do("move stand 60,130"),
    "ran": lambda g: g.turn(ROBIN, (50, 130)).do("move long 60,130 stand 60,130"),
    "exposed": lambda g: g.turn(ROBIN, (190, 160)).do("move stand 200,160"),
    "fight-won": lambda g: g.act(ROBIN, (180, 205)).attack("g1", "white"),
    "fight-lost": lambda g: g.act(ROBIN, (180, 205)).attack("g1", "violet").do("stop"),
    "capture": lambda g: g.place(ROBIN, 220, 160).draw("red"),
    "guy-hit": lambda g: g.place(ROBIN, 50, 130).place_guy(67, 130).draw("violet"),
    "saved-strength": lambda g: g.act(ROBIN),
    **{disc: lambda g, disc=disc: g.draw(disc) for disc in ("grey", "white", "red", "violet")},
}


@pytest.mark.parametrize("milestone", MILESTONES)
def test_book_can_teach_a_rule_when_it_first_matters(milestone):
    glade = Glade(show=["g1"], passages=[page("lesson", unprompted=True, when={"after": milestone}, rule="A rule.")])
    assert glade.position.page is None
    assert MILESTONES[milestone](glade).position.page.rule == "A rule."
    assert glade.do("close").position.page is None


# Each effect, with what it must lead to. Marian explores, and Robin carries the bow.
EFFECTS = {
    "set": (["told"], lambda g: "told" in g.play.secrets.flags),
    "clear": (["heads", "tails"], lambda g: g.play.secrets.flags == ()),
    "take": (["bow", "axe"], lambda g: g.outlaw(ROBIN).items == ()),
    "give": (["ring", "axe"], lambda g: g.outlaw(MARIAN).items == ("ring", "axe") and g.position.quest_items),
    "hide": (["widow", "n1"], lambda g: not g.shows("widow") and not g.shows("n1")),
    "reveal": (["widow", "n1"], lambda g: g.shows("widow") and g.shows("n1")),
    "toggle": (["widow", "n1"], lambda g: not g.shows("widow") and g.shows("n1")),
    "remove": (["chest"], lambda g: g.position.faces["chest"].name == "a hole"),
    "remember": (
        ["alan-freed"],
        lambda g: g.position.remembered == ("alan-freed",) and "alan-freed" in g.play.secrets.flags,
    ),
    "hostile": (
        ["widow"],
        lambda g: g.position.faces["widow"].enemy == "special" and not g.position.faces["widow"].question,
    ),
    "lift": (["snow"], lambda g: g.position.marks == ()),
    "lay": (["snow", "paws"], lambda g: [mark.id for mark in g.position.marks] == ["snow", "paws"]),
    "hour": ("night", lambda g: g.position.hour == "night"),
    "tally": ({"alarm": 9}, lambda g: [tally.count for tally in g.position.tallies] == [3]),
    "red_cubes": (2, lambda g: g.position.red_cubes == 2),
    "discs": (["red"], lambda g: g.position.discs.count("red") == 2),
    "guy_rides": (True, lambda g: g.position.guy[0] < 4500),
    "tuck_to": ("camp_1", lambda g: g.position.dropped[0].at[0] < 600),
    "sheriff_to": ("camp_1", lambda g: g.position.sheriff[0] < 600),
    "sheriff_leaves": (True, lambda g: g.position.sheriff is None),
    "sheriff_rides": (True, lambda g: g.position.pursuit or g.last(events.SheriffRode)),
    "hope": (-9, lambda g: g.position.hope == 0),
    "white_cubes": (100, lambda g: g.position.white_cubes == 103),
    "violet_cubes": (2, lambda g: g.position.violet_cubes == 14),
    "hourglasses": (2, lambda g: g.position.hourglasses == 10),
    "board_wagon": (True, lambda g: g.outlaw(MARIAN).footing == "wagon"),
    "wagon_to": ("stable", lambda g: g.shows("stable")),
    "move_to": ("road", lambda g: 16 < abs(complex(*g.at(MARIAN)) - (560 + 250j)) < 17),
    "guy_to": ("camp_1", lambda g: g.position.guy[0] < 600),
    "guy_leaves": (True, lambda g: g.position.guy is None),
    "close_leads": (["ring"], lambda g: [clue.open for clue in g.position.journal] == [False]),
    "leads": (["widow"], lambda g: [clue.lead.id for clue in g.position.journal] == ["ring", "widow"]),
    "goal": ("Run.", lambda g: g.position.goal == "Run."),
    "end": ("defeat", lambda g: g.match.result() and g.match.result().winners == ()),
}


@pytest.mark.parametrize("effect", Do.__struct_fields__)
@pytest.mark.parametrize("by_choice", [False, True])
def test_passage_or_choice_carries_out_its_effect(effect, by_choice):
    value, happened = EFFECTS[effect]
    parts = {"choices": [{"text": "Yes", "do": {effect: value}}]} if by_choice else {"do": {effect: value}}
    pages = [page("hint", unprompted=True, do={"leads": ["ring"]}), page("effect", at="chest", **parts)]
    marks = [{"id": name, "picture": "item-flour", "at": [50, 50]} for name in ("paws", "snow")]
    extras = {"laid": ["snow"], "book_parts": {"marks": marks}}
    if effect.startswith(("sheriff", "tuck")):
        extras = {"sheriff": "road", "tuck": "road", "book_parts": {"expansion": True}}
    glade = Glade(passages=pages, guy="road", **extras).do("close").act(MARIAN, CHEST)
    assert not happened(glade)
    assert happened(glade.do("explore chest", *["choose 1"] * by_choice))


def test_item_is_taken_from_the_outlaw_before_anyone_else():
    glade = Glade(passages=[page("toll", at="chest", do={"take": ["bow"]})]).equip(MARIAN, "bow")
    glade.act(MARIAN, CHEST).do("explore chest")
    assert (glade.outlaw(ROBIN).items, glade.outlaw(MARIAN).items) == (("bow",), ())


def test_passage_marked_once_gives_way_to_the_next():
    glade = Glade().act(ROBIN, (220, 65)).do("explore cairn", "close").act(ROBIN).do("explore cairn")
    assert glade.position.page.text == "Only stones."


def test_pages_follow_one_another_and_a_later_choice_must_be_made():
    choices = [{"text": "Hidden", "when": {"carries": ["axe"]}}, {"text": "Shown", "do": {"hope": 1}}]
    glade = Glade(passages=[page("one", at="chest", then="two"), page("two", choices=choices)])
    glade.act(ROBIN, CHEST).do("explore chest", "close")
    assert (glade.choices(), glade.position.page.offers[0].text) == (["choose 1"], "Shown")
    assert glade.do("choose 1").position.hope == 7


def test_journal_remembers_a_place_tried_with_what_the_lead_needs():
    pages = [page("hint", unprompted=True, do={"leads": ["widow"]}), page("not_now", at="widow")]
    glade = Glade(passages=pages).do("close").act(ROBIN, (340, 62)).do("explore widow", "close")
    assert (glade.position.journal[0].tried, glade.position.visited) == ((), ("widow",))
    assert glade.equip(ROBIN, "ring").act(ROBIN).do("explore widow").position.journal[0].tried == ("widow",)


def test_book_declares_victory_for_the_whole_band():
    glade = Glade(3).act(ROBIN, (220, 65)).do("explore cairn", "close").act(ROBIN, (340, 62)).do("explore widow")
    assert (glade.match.result().winners, glade.match.result().scores) == ((0, 1, 2), (8, 8, 8))


@pytest.mark.parametrize("place", ["meadow", "g1"])
def test_goal_is_checked_after_a_move_and_a_win_takes_effect_at_once(place):
    goal = page("goal", unprompted=True, when={"touching": place}, do={"end": "victory"})
    glade = Glade(passages=[goal]).turn(MARIAN, (180, 205)).do("move short 220,205 stand 220,205")
    assert glade.match.result().winners == (0, 1)


def test_choice_that_ends_the_game_still_shows_the_page_it_leads_to():
    last = page("last", at="chest", choices=[{"text": "Go home", "read": "home", "do": {"end": "victory"}}])
    glade = Glade(passages=[last, page("home")]).act(ROBIN, CHEST).do("explore chest", "choose 1")
    assert (glade.position.page and glade.position.page.title, glade.match.to_act()) == ("home", ())


def test_book_overrides_a_general_rule():
    pardon = page("pardon", unprompted=True, when={"after": "capture"}, do={"move_to": "road"})
    glade = Glade(show=["g1"], passages=[pardon]).place(ROBIN, 220, 160).draw("red")
    assert (glade.outlaw(ROBIN).footing, glade.at(ROBIN)) == ("ground", (560, 250))
