"""Steps, cargo, and the abilities that open new ways."""

import pytest

from tabletop.scythe.rules.events import Attacked
from tests.scythe.rules.europa import alone, fight, sit

TUNNELS = {"g3", "e4", "h4", "d6", "g6", "e7"}
LAKES = {"d3", "f3", "g4", "e5", "f6", "h6", "c8"}


def reach(faction, at, *mechs, piece="character", **places):
    """The mechs wait at home."""
    us = alone(faction)
    us.put(**dict.fromkeys(mechs, us.where("character")))
    return us.put(**{"workers" if piece == "worker" else piece: at}, **places).moves().reach(f"{piece} {at}")


def test_move_takes_two_different_units_or_three_once_upgraded():
    us = alone().moves("move worker b8 c7")
    assert not us.reach("worker c7") and not us.reach("onward") and "free to move" in us.refusal("move worker c7 b7")
    assert us.play("move worker b7 b8").asked() == "end"
    us = alone().has(upgrades={"move": "deploy"}).moves("move worker b8 c7, move worker b7 b8, move character a8 b7")
    assert (us.asked(), us.coins) == ("end", 5)


def test_no_step_crosses_a_river_enters_a_lake_or_returns_to_a_base():
    us = alone().put(character="b8").moves()
    assert us.reach("character b8") == us.reach("worker b8") == {"b7", "c7"} and us.reach("worker b7") == {"b8", "c7"}
    assert "river" in us.refusal("move worker b7 b6") and "lake" in us.refusal("move character b8 c8")
    assert "base" in us.refusal("move character b8 a8") and "reach" in us.refusal("move character b8 f5")


def test_any_number_of_units_share_a_territory():
    us = alone().put(workers="b7 " * 7 + "a8", speed="b7").moves("move character a8 b7, move worker a8 b7")
    assert us.where("workers").split() == ["b7"] * 8


@pytest.mark.parametrize("piece", ["character", "worker"])
def test_tunnels_are_all_next_to_each_other(piece):
    assert reach("saxony", "e4", piece=piece) == TUNNELS - {"e4"} | {"e3", "f4"}


@pytest.mark.parametrize("piece", ["character", "worker"])
def test_mine_joins_the_tunnels_in_both_directions(piece):
    assert reach("saxony", "b7", piece=piece, mine="b7") == TUNNELS | {"b8", "c7"}
    assert "b7" in reach("saxony", "h4", piece=piece, mine="b7")


def test_mine_serves_its_owner_alone_even_when_occupied():
    us, them = sit("saxony", "rusviet")
    them.put(character="f7", workers="g3")
    assert "f7" in us.put(mine="f7", character="h4").moves().reach("character h4")
    them.begins().moves()
    assert "f7" not in them.reach("worker g3") and "g3" not in them.reach("character f7")


@pytest.mark.parametrize(
    ("unit", "places"), [("character", {}), ("mech", {"speed": "f4"}), ("worker", {"workers": "f4"})]
)
def test_any_unit_carries_any_part_of_a_pile(unit, places):
    us = alone().put(character="f4", **places).stock("f4", oil=9, food=2).moves(f"move {unit} f4 f5")
    assert len(us.offered("carry")) == 10
    us.play("carry 7 oil, carry 0 food")
    assert (us.pile("f4"), us.pile("f5")) == ({"oil": 2, "food": 2}, {"oil": 7})


def test_only_mechs_carry_workers_and_nothing_carries_the_character():
    us = alone().put(character="b7", disarm="b7", workers="b7 " * 8).moves("move mech b7 b8, carry 7 workers")
    assert (us.where("character"), us.where("workers")) == ("b7", "b7" + " b8" * 7)
    assert us.play("move character b7 b8").asked() == "end" and us.where("workers").startswith("b7")


def test_worker_may_walk_before_or_after_its_ride_but_not_both():
    us = alone().put(disarm="b7", workers="b7").moves("move mech b7 b8, carry 1 workers, move worker b8 c7")
    assert us.where("workers") == "a8 c7"
    us = alone().put(disarm="b7", workers="b8").has(upgrades={"move": "deploy"})
    us.moves("move worker b8 b7, move mech b7 c7, carry 1 workers")
    assert us.where("workers") == "a8 c7" and not us.reach("worker c7")


def test_of_two_workers_the_one_that_has_not_walked_may_be_the_rider_or_the_one_left_behind():
    us = alone().put(disarm="b7").has(upgrades={"move": "deploy"})
    us.moves("move worker b8 b7, move mech b7 c7, carry 1 workers")
    assert us.reach("worker b7") and us.reach("worker c7")


@pytest.mark.parametrize("faction", ["nordic", "rusviet", "crimea", "saxony", "polania"])
def test_speed_gives_fighters_two_steps_and_workers_none(faction):
    us = alone(faction).put(speed="f4", character="f4", workers="e6").has(upgrades={"move": "deploy"})
    assert not us.moves("move mech f4 f5, onward g5").reach("onward")
    assert not us.play("move worker e6 f5").reach("onward")
    assert us.play("move character f4 f5, onward g5").where("character") == "g5"


def test_unit_that_has_stopped_cannot_go_on_after_another_has_moved():
    us = alone().put(speed="f4").has(upgrades={"move": "deploy"}).moves("move mech f4 f5, move worker b8 b7")
    assert us.refusal("onward g5") and us.refusal("move mech f5 g5")


def test_mech_with_speed_loads_and_unloads_on_the_way():
    us = alone().put(speed="f4", workers="f4 f4 f5").stock("f4", oil=2).stock("f5", wood=1)
    us.moves("move mech f4 f5, carry 2 workers, carry 2 oil, onward g5, carry 1 workers, carry 0 oil, carry 1 wood")
    assert (us.where("workers"), us.pile("f5"), us.pile("g5")) == ("f5 f5 g5", {"oil": 2}, {"wood": 1})


@pytest.mark.parametrize(
    ("faction", "onto"),
    [
        ("nordic", {"forest", "mountain"}),
        ("rusviet", {"farm", "village"}),
        ("crimea", {"farm", "tundra"}),
        ("saxony", {"forest", "mountain"}),
        ("polania", {"village", "mountain"}),
    ],
)
def test_riverwalk_looks_only_at_the_far_bank(faction, onto):
    banks = {"forest": "c7 c6", "mountain": "f8 e8", "farm": "c7 d6", "village": "c7 d7", "tundra": "g5 h5"}
    crossings = {terrain: way.split() for terrain, way in banks.items()}
    assert {terrain for terrain, (at, to) in crossings.items() if to in reach(faction, at, "riverwalk")} == onto
    assert not any(to in reach(faction, at) for at, to in crossings.values())


def test_workers_cross_a_river_only_on_a_mech():
    us = alone().put(riverwalk="b7").moves()
    assert "c6" not in us.reach("worker b7")
    assert us.play("move mech b7 c6, carry 1 workers").where("workers") == "b8 c6"


def test_nordic_workers_swim_onto_any_land_but_fighters_do_not():
    assert reach("nordic", "c7", piece="worker") == {"b7", "b8", "c6", "d6", "d7"}
    assert reach("nordic", "c7") == {"b7", "b8"}


def test_rusviet_crosses_from_its_base_to_the_farm_only_with_riverwalk():
    assert reach("rusviet", "j4") == {"i4", "i5"} and reach("rusviet", "j4", "riverwalk") == {"i4", "i5", "j3"}


def test_polania_dives_from_its_base_and_from_lake_to_any_lake():
    assert reach("polania", "c4", "submerge") == {"c5", "d4", "d3"}
    assert reach("polania", "d3", "submerge") == LAKES - {"d3"} | {"d4", "e2", "e3"}


def test_seaworthy_needs_no_riverwalk_at_a_shore_and_links_no_lakes():
    assert "g4" in reach("nordic", "h3", "seaworthy") - reach("nordic", "h3", "seaworthy", piece="worker")
    assert reach("nordic", "g4", "seaworthy") == {"g3", "h3", "f4", "h4", "f5", "g5"}


def test_workers_and_resources_cannot_be_left_on_a_lake_nor_walk_off_it():
    us = alone("nordic").put(seaworthy="g4", workers="g4 g4").stock("g4", oil=2).moves()
    assert "only on a mech" in us.refusal("move worker g4 f4")
    us.play("move mech g4 f4")
    assert (us.where("workers"), us.pile("f4")) == ("f4 f4", {"oil": 2})


def test_character_on_a_lake_may_keep_resources_there_but_not_workers():
    us = alone("nordic").put(seaworthy="g4", character="g4", workers="g4 g4").stock("g4", oil=2)
    us.moves("move mech g4 f4, carry 0 oil, move character g4 g5")
    assert (us.where("workers"), us.pile("g5")) == ("f4 f4", {"oil": 2})


def test_township_links_controlled_villages_and_the_factory_whoever_holds_it():
    us, them = sit("rusviet", "nordic")
    them.put(character="f5")
    us.put(township="i4", workers="i4 d9", mill="f8").moves()
    assert us.reach("mech i4") - us.reach("worker i4") == {"f5", "d9", "f8"}
    assert reach("rusviet", "f5", "township") == {"f4", "g5", "e6", "i4"}
    assert reach("rusviet", "i5", "township") == {"i4", "h5"}


def test_underpass_links_controlled_mountains_the_tunnels_and_the_mine():
    linked = reach("saxony", "b7", "underpass", workers="g5 f4", mine="f7")
    assert linked == TUNNELS | {"g5", "f7", "b8", "c7"}
    assert reach("saxony", "h4", "underpass") - reach("saxony", "h4") == {"b7"}
    assert reach("saxony", "b7", "underpass", piece="worker") == {"b8", "c7"}
    assert reach("saxony", "b8", "underpass") == {"b7", "c7"}


@pytest.mark.parametrize(
    ("faction", "mech", "way"), [("saxony", "underpass", "b8 b7 h4"), ("rusviet", "township", "i5 i4 f5")]
)
def test_unit_controls_the_territory_it_is_passing_through(faction, mech, way):
    start, middle, end = way.split()
    us = alone(faction).put(workers="", speed=start, **{mech: start}).moves(f"move mech {start} {middle}")
    assert end in us.reach("onward")


def test_village_just_left_empty_is_no_longer_linked():
    us = alone("rusviet").put(workers="", speed="i4", township="j4").moves("move mech i4 f5")
    assert us.reach("onward") == {"f4", "g5", "e6"}


def test_wayfare_leads_from_anywhere_to_the_own_base_or_one_with_no_player():
    bases = reach("crimea", "f5", "wayfare") - reach("crimea", "f5")
    assert bases == {"c9", "j4", "a8", "c4", "f1", "h8"}
    us = sit("crimea", "nordic", "rusviet", "saxony", "polania")[0].put(wayfare="f1").moves()
    assert us.reach("mech f1") == {"c9", "h8", "e2", "f2"} and us.reach("worker d8") == {"d9", "e8"}


def test_resources_left_on_a_base_are_neither_spent_nor_scored():
    us = alone("crimea").put(wayfare="f4").stock("f4", food=4).moves("move mech f4 c9, carry 4 food, skip")
    assert (us.pile("c9"), us.offered(), us.score()["resources"]) == ({"food": 4}, ["end"], 0)


def test_lone_structure_stops_nobody_and_is_its_owners_again_afterwards():
    us, them = sit("saxony", "nordic")
    them.put(mill="f5")
    us.put(speed="f4", workers="e6").moves("move mech f4 f5")
    assert "f5" in us.territories() - them.territories()
    assert "f5" in us.play("onward g5").reach("worker e6") and "f5" in them.territories() and us.popularity == 2


@pytest.mark.parametrize(("popularity", "left"), [(5, 3), (1, 0), (0, 0)])
def test_lone_workers_go_home_at_once_for_a_popularity_each_and_leave_their_resources(popularity, left):
    us, them = sit("saxony", "nordic")
    them.put(workers="f5 f5").stock("f5", oil=2)
    us.put(speed="f4").has(popularity=popularity).moves("move mech f4 f5")
    assert (them.where("workers"), us.popularity, us.pile("f5")) == ("i1 i1", left, {"oil": 2})
    assert not us.reach("onward") and not us.finishes().seen(Attacked) and not us.stars


def test_second_unit_passes_through_where_workers_were_just_sent_home():
    us, them = sit("saxony", "nordic")
    them.put(workers="f5")
    us.put(speed="f4", character="f4").moves("move mech f4 f5, move character f4 f5, onward g5")
    assert us.where("character") == "g5"


@pytest.mark.parametrize("rival", ["workers", "character", "speed"])
def test_worker_cannot_walk_in_among_a_rivals_units(rival):
    us, them = sit("saxony", "nordic")
    them.put(**{rival: "f5"})
    assert "rival" in us.put(workers="f4").moves().refusal("move worker f4 f5")


def test_rival_fighter_ends_a_move_and_keeps_its_territory_and_workers_until_the_combat():
    us, them = sit("saxony", "nordic")
    them.put(character="f5", workers="f5")
    us.put(speed="f4", workers="f4 e6").moves("move mech f4 f5, carry 1 workers")
    assert us.asked() == "move" and not us.reach("onward") and them.where("workers") == "f5 i1"
    assert "f5" in them.territories() - us.territories()
    assert "out of a combat" in us.refusal("move worker f5 g5") and us.refusal("move worker e6 f5")


def test_encounter_token_stops_only_the_character():
    us = alone().put(speed="b8", character="b8", workers="").moves("move mech b8 c7, onward b7, move character b8 c7")
    assert us.asked() == "encounter"
    assert alone().put(speed="b7").moves("move worker b8 c7, move mech b7 c7, carry 0 workers, skip").asked() == "end"


def test_moves_come_first_then_combats_then_the_encounter_then_the_bottom_action():
    us, them = sit("saxony", "rusviet")
    them.put(character="f5")
    us.put(character="b8", riverwalk="f4").stock("b7", food=3).moves("move character b8 c7, move mech f4 f5")
    fight(us, 0, them, 0)
    assert us.asked() == "encounter"
    assert us.play("answer 1, skip, skip").offered() == ["use enlist", "skip"]
