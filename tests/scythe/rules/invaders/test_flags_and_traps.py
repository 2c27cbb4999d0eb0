"""Placing flags and traps, springing traps, and arming them again."""

import pytest

from tabletop.core import undo
from tabletop.scythe.rules import events
from tabletop.scythe.rules.content.hexes import named
from tabletop.scythe.rules.queries.objective_counts import measure
from tests.scythe.rules.europa import FIVE_STARS, alone, fight, hexes, sit

PLACING = pytest.mark.parametrize(
    ("faction", "asked", "action"), [("albion", "flag", "use flag"), ("togawa", "trap", "lay coins")]
)


def marked(side):
    return (*side.flags, *(trap.at for trap in side.traps))


def told(side):
    view = side.match.view(side.seat)
    return [line for event in side.match.history(side.seat) if (line := side.match.rules.tell(event, view))]


@PLACING
def test_character_is_offered_one_as_soon_as_it_has_moved(faction, asked, action):
    us = alone(faction).put(character="f4").moves("move character f4 e4")
    assert (us.asked(), us.position.tasks[0].at) == (asked, named("e4"))
    assert (us.play(action).asked(), marked(us)) == ("move", hexes("e4"))


@PLACING
def test_it_may_be_declined_and_is_not_offered_again(faction, asked, action):
    us = alone(faction).put(character="f4").moves("move character f4 e4, skip, skip")
    assert (us.asked(), marked(us)) == ("end", ())


@PLACING
def test_standing_still_or_moving_other_units_places_nothing(faction, asked, action):
    us = alone(faction)
    us.put(character="f4", workers="g5", **{us.position.level.factions[faction].mechs[2]: "e6"})
    assert us.moves("move mech e6 e7, move worker g5 g6").asked() == "end"


@PLACING
def test_encounter_comes_first_and_the_bottom_action_after(faction, asked, action):
    us = alone(faction).put(character="f7", workers="e6").stock("e6", food=3).will_meet(1)
    assert us.moves("move character f7 g7").asked() == "move"
    assert us.play("skip, answer 1, take 2 coins, take 1 popularity").asked() == asked
    assert (us.play(action).asked(), marked(us)) == ("bottom", hexes("g7"))


@PLACING
@pytest.mark.parametrize("wins", [True, False])
def test_combat_comes_first_and_must_be_won(faction, asked, action, wins):
    us, them = sit(faction, "polania")
    them.put(character="e4")
    fight(us.put(character="f4").moves("move character f4 e4, skip"), 0, them, 0 if wins else 1)
    assert us.asked() == (asked if wins else "end")


@PLACING
def test_sixth_star_from_the_combat_cancels_it(faction, asked, action):
    us, them = sit(faction, "polania")
    them.put(character="e4")
    fight(us.put(character="f4").has(stars=FIVE_STARS).moves("move character f4 e4, skip"), 0, them, 0)
    assert us.match.result() and marked(us) == ()


@PLACING
@pytest.mark.parametrize(("ending", "at"), [("onward g6", "g6"), ("skip", "e4")])
def test_factory_move_places_on_its_last_hex_only(faction, asked, action, ending, at):
    us = alone(faction).put(character="f4").marches("move character f4 e4")
    assert us.asked() == "move"
    assert (us.play(f"{ending}, {action}").asked(), marked(us)) == ("end", hexes(at))


@pytest.mark.parametrize("mover", ["albion", "togawa"])
@pytest.mark.parametrize("at", ["e4", "g3"])
def test_territory_takes_one_of_either_faction(mover, at):
    albion, togawa = sit("albion", "togawa")
    albion.planted("e4")
    togawa.laid(sprung=True, coins="g3")
    us = albion if mover == "albion" else togawa
    assert us.put(character="f4").begins().moves(f"move character f4 {at}").asked() == "move"


def test_there_are_four_flags():
    us = alone("albion").planted("e2 f2 g3 h4").put(character="f4")
    assert us.moves("move character f4 e4").asked() == "move"


def test_there_is_one_trap_of_each_kind():
    us = alone("togawa").laid(coins="g8").laid(sprung=True, cards="f8").moves("move character h8 h7")
    assert us.offered() == ["lay power", "lay popularity", "skip"]
    assert "not laid yet" in us.refusal("lay coins")
    us.play("lay power").laid(popularity="g6")
    assert us.put(character="f4").begins().moves("move character f4 e4").asked() == "move"


@pytest.mark.parametrize(("token_left", "legal"), [(False, True), (True, False)])
def test_mech_rallies_to_a_flag_of_the_same_move_unless_an_encounter_delays_it(token_left, legal):
    us = alone("albion").put(character="f2", rally="e4")
    us.position.tokens = hexes("g2") * token_left
    us.moves("move character f2 g2" + ", use flag" * legal)
    assert ("g2" in us.reach("mech e4")) == legal


def test_trap_may_lie_under_a_rivals_structure_or_on_a_lake_and_a_rival_may_build_on_one():
    us, them = sit("togawa", "saxony")
    them.put(mill="g6")
    us.put(character="g5", suiton="h7").moves("move character g5 g6, lay coins")
    us.begins().moves("move character g6 f6, lay power")
    assert us.armed() == "f6 g6"
    us.laid(sprung=True, cards="e7")
    them.put(workers="e7").stock("e7", wood=3).begins().play("choose move, skip, use build, build mine e7")
    assert them.site_of("mine") == named("e7")


@pytest.mark.parametrize(
    ("penalty", "had", "left"),
    [("coins", 9, 5), ("power", 9, 6), ("popularity", 9, 7), ("coins", 3, 0), ("power", 1, 0), ("popularity", 0, 0)],
)
def test_victim_loses_the_penalty_or_all_it_has_and_togawa_gains_nothing(penalty, had, left):
    us, togawa = sit("saxony", "togawa")
    before = getattr(togawa.laid(**{penalty: "g6"}), penalty)
    us.put(character="d6").has(**{penalty: had}).moves("move character d6 g6")
    assert (getattr(us, penalty), getattr(togawa, penalty)) == (left, before)
    assert us.match.view().to_dict()["players"][1]["traps"] == [{"at": "g6", "armed": False, "penalty": penalty}]


@pytest.mark.parametrize("hand", [(), (5,), (2, 3, 4, 5)])
def test_card_trap_discards_two_cards_face_up(hand):
    us, togawa = sit("saxony", "togawa")
    togawa.laid(cards="g6")
    us.put(character="d6").has(hand=hand).moves("move character d6 g6")
    lost = us.position.discards
    assert len(lost) == min(2, len(hand)) and tuple(sorted(lost + us.hand)) == hand
    assert tuple(sorted(event.card for event in togawa.seen(events.Discarded))) == lost


def test_card_trap_picks_at_random():
    lost = set()
    for seed in range(12):
        us, togawa = sit("saxony", "togawa", seed=seed)
        togawa.laid(cards="g6")
        lost.add(us.put(character="d6").has(hand=(2, 3, 4, 5)).moves("move character d6 g6").position.discards)
    assert len(lost) > 3


def test_trap_stops_one_unit_and_the_next_passes_through():
    us, togawa = sit("saxony", "togawa")
    togawa.laid(coins="g6")
    us.put(speed="d6", disarm="e7").has(coins=3).moves("move mech d6 g6")
    assert (us.reach("onward"), us.coins, togawa.armed()) == (set(), 0, "")
    us.has(coins=5).play("move mech e7 g6, onward g7")
    assert (us.where("mechs"), us.coins) == ("g6 g7", 5)


def test_worker_springs_a_trap_and_a_loaded_mech_springs_it_once():
    us, togawa = sit("saxony", "togawa")
    togawa.laid(coins="g6", popularity="e4")
    us.put(disarm="d6", workers="d6 d6 e7").has(coins=9, popularity=9)
    us.moves("move worker e7 g6, move mech d6 e4, carry 2 workers")
    assert (us.coins, us.popularity, togawa.armed()) == (5, 7, "")


def test_own_trap_does_nothing_to_togawa():
    us = alone("togawa").laid(coins="h7").marches("move character h8 h7")
    assert (us.coins, us.armed(), "g7" in us.reach("onward")) == (5, "h7", True)


def test_card_trap_comes_before_scout():
    us, togawa = sit("crimea", "togawa")
    togawa.put(toka="g6").laid(cards="g6").has(hand=(2, 3))
    us.put(scout="e7").has(hand=(5,)).moves("move mech e7 g6")
    assert us.hand == ()
    assert (len(us.play("skip").hand), len(togawa.hand)) == (1, 1)


@pytest.mark.parametrize("mech", ["speed", "camaraderie"])
def test_trap_comes_before_workers_are_sent_home_and_camaraderie_does_not_soften_it(mech):
    us, togawa = sit("polania", "togawa")
    togawa.put(workers="g6 g6").laid(popularity="g6")
    us.put(**{mech: "e7"}).has(popularity=5).moves("move mech e7 g6")
    assert (us.popularity, togawa.where("workers")) == (1, "h8 h8")
    assert us.seen((events.TrapSprung, events.SentHome))[0].penalty == "popularity"


def test_power_trap_can_leave_nordic_unable_to_fire():
    us, togawa = sit("nordic", "togawa")
    togawa.put(toka="g6").laid(power="g6")
    assert us.put(artillery="e7").has(power=3).moves("move mech e7 g6, skip").asked() == "bid"


@pytest.mark.parametrize(
    ("faction", "pieces", "to"),
    [
        ("saxony", {"speed": "b7", "mine": "b7"}, "g6"),
        ("saxony", {"underpass": "b7"}, "g6"),
        ("rusviet", {"township": "i4"}, "f5"),
        ("polania", {"submerge": "d3"}, "f6"),
    ],
)
def test_any_way_of_arriving_springs_it(faction, pieces, to):
    us, togawa = sit(faction, "togawa")
    togawa.put(suiton="h7").laid(coins=to)
    us.put(workers="", **pieces).moves(f"move mech {next(iter(pieces.values()))} {to}")
    assert (us.coins, togawa.armed()) == (1, "")


def test_seaworthy_retreat_springs_it_after_the_losers_card():
    us, nordic, togawa = sit("polania", "nordic", "togawa")
    togawa.put(suiton="h7").laid(cards="f6")
    nordic.put(seaworthy="f5", character="f5").has(hand=())
    fight(us.put(character="f4").moves("move character f4 f5, skip"), 2, nordic, 1)
    nordic.play("retreat character f6 0, retreat mech f6 0")
    assert togawa.armed() == "f6"
    nordic.play("take 1 cards")
    assert (nordic.hand, len(us.position.discards), togawa.armed(), us.stars) == ((), 1, "", ("combat",))


def test_unit_that_is_made_on_an_armed_trap_does_not_spring_it():
    us, togawa = sit("saxony", "togawa")
    togawa.laid(coins="g6")
    us.put(mill="g6").play("choose produce, use produce, produce 1 g6")
    us.stock("g6", metal=4).begins().play("choose trade, skip, use deploy, deploy speed g6")
    assert (us.where("mechs"), us.coins, togawa.armed()) == ("g6", 5, "g6")


def test_attacker_that_is_turned_back_has_still_sprung_it():
    us, togawa, polania = sit("saxony", "togawa", "polania")
    togawa.put(toka="g6").laid(coins="g6")
    polania.put(character="f5")
    us.put(character="f4", speed="e7").has(stars=FIVE_STARS).moves("move mech e7 g6, move character f4 f5, fight f5")
    fight(us, 0, polania, 0)
    assert (us.where("mechs"), us.coins, togawa.armed()) == ("e7", 1, "")


def test_flag_or_trap_gives_no_control_and_blocks_no_worker():
    albion, togawa, saxony = sit("albion", "togawa", "saxony")
    albion.planted("e4 f2").stock("e4", food=3)
    togawa.laid(coins="g6").stock("g6", food=3)
    assert (albion.territories(), togawa.territories()) == ({"e2", "f2"}, {"g8", "h7"})
    assert [measure(albion.position, 0, what) for what in ("tunnels", "farms", "pieces-together")] == [0, 1, 1]
    assert albion.play("choose move, skip").asked() == "end"
    assert {"e4", "g6"} <= saxony.put(workers="e7").begins().moves().reach("worker e7")


def by_a_disarmed_trap(origin="f8"):
    us, them = sit("togawa", "polania")
    return us.put(shinobi=origin).laid(sprung=True, coins="g6"), them


@pytest.mark.parametrize("origin", ["f8", "g7"])
def test_shinobi_rearms_from_afar_or_next_door_and_the_penalty_stays_known(origin):
    us, them = by_a_disarmed_trap(origin)
    us.moves(f"move mech {origin} g6, use rearm")
    assert them.match.view(1).to_dict()["players"][0]["traps"] == [{"at": "g6", "armed": True, "penalty": "coins"}]
    us.put(shinobi="f8")
    assert them.put(character="e7").begins().moves("move character e7 g6").coins == 2


@pytest.mark.parametrize(("ending", "asked"), [("skip", "rearm"), ("onward g7", "end")])
def test_middle_hex_of_a_factory_move_is_not_rearmed(ending, asked):
    us, _them = by_a_disarmed_trap()
    assert us.marches(f"move mech f8 g6, {ending}").asked() == asked


def test_fighter_that_stands_on_the_middle_hex_does_not_rearm_it_either():
    us, _them = by_a_disarmed_trap()
    assert us.put(character="g6").marches("move mech f8 g6, onward g7").asked() == "end"


@pytest.mark.parametrize(("defence", "asked"), [(0, "rearm"), (1, "end")])
def test_after_a_combat_only_the_winner_rearms_and_is_asked_once(defence, asked):
    us, them = by_a_disarmed_trap()
    them.put(character="g6")
    fight(us.moves("move mech f8 g6, move character h8 g6"), 0, them, defence)
    assert (us.asked(), us.armed()) == (asked, "")
    assert asked == "end" or us.play("skip").asked() == "end"


def test_each_fighter_may_rearm_its_own_hex():
    us, _them = by_a_disarmed_trap()
    us.laid(sprung=True, cards="e4").moves("move mech f8 g6, use rearm, move character h8 e4, use rearm")
    assert us.armed() == "e4 g6"


def test_no_rearming_without_shinobi_by_a_worker_or_by_a_defender():
    us = alone("togawa").laid(sprung=True, coins="h7")
    assert us.moves("move character h8 h7").asked() == "move"
    us, them = by_a_disarmed_trap("g6")
    assert us.put(workers="g7").moves("move worker g7 g6, skip").asked() == "end"
    fight(them.put(character="e7").begins().moves("move character e7 g6, skip"), 0, us.has(power=1), 1)
    assert (us.asked(), us.armed()) == (None, "")


def test_laying_can_be_undone_but_springing_cannot():
    us, them = sit("togawa", "saxony")
    us.moves("move character h8 h7, lay coins")
    assert not undo.plan(us.match, 0).crosses_reveal
    us.laid(power="g6")
    them.put(character="e7").begins().match.past()
    them.moves("move character e7 g6")
    with pytest.raises(undo.CannotUndo, match="hidden"):
        undo.plan(us.match, 1)


def test_log_names_a_trap_to_its_owner_and_to_all_once_sprung():
    us, them = sit("togawa", "albion")
    us.put(character="g5").moves("move character g5 g6, lay coins")
    assert told(us)[-2:] == [
        "Togawa lays a trap on the village at g6.",
        "Your trap on the village at g6 is the coin trap.",
    ]
    assert told(them)[-1] == "Togawa lays a trap on the village at g6."
    us.put(character="h8", shinobi="f8")
    them.put(character="f4", sword="e7").begins().moves("move character f4 e4, use flag, move mech e7 g6")
    assert told(them)[-4] == "Albion plants a flag on the mountain at e4."
    assert told(them)[-2:] == ["Albion springs the coin trap on the village at g6.", "Albion loses 4 coins."]
    them.put(sword="e7")
    assert told(us.begins().moves("move mech f8 g6, use rearm"))[-1] == "Togawa re-arms the trap on the village at g6."
