"""Selecting a unit, its cargo and its route, and how few clicks they take."""

import pygame
import pytest

from tabletop.scythe.rules.content.hexes import name_of, named
from tests.controllers import Controller
from tests.every_size import PACKED, check_at_every_size
from tests.scythe.rules.europa import Side, sit
from tests.scythe.view.at_the_table import ADA, BO, COMPUTER, hexes

TWENTY_COINS = 12


def convoy():
    saxony, _nordic = sit("saxony", "nordic")
    saxony.put(speed="b8", riverwalk="d6", workers="b8 b8 b8 d6 d6", character="e7")
    return saxony.stock("b8", metal=3, oil=1).stock("d6", food=2)


def counting_clicks(group):
    """A list that gains an entry at each press of a mouse button."""
    presses, send = [], group.player.send

    def counted(kind, **details):
        presses.extend([details] * (kind == pygame.MOUSEBUTTONDOWN))
        send(kind, **details)

    group.player.send = counted
    return presses


def right_click(group, hex):
    group.player.right_click_at(group.pixel_of(hex))
    group.settle()


def point_at(group, hex):
    group.player.move(group.pixel_of(hex))
    group.player.wait(0.6)


def badges(group):
    return {name_of(hex): ability for hex, ability in group.table.dragging.marks.abilities.items()}


def test_two_mechs_move_with_cargo_and_drop_a_worker_on_the_way_in_six_clicks(seat):
    group = seat(convoy().match, ADA, BO)
    clicks = counting_clicks(group)
    group.select("mech", "b8")
    group.click_hex("c7")
    assert group.lit() == hexes("b7 b8 c6")
    group.touch("count", "workers", 2)
    group.click_hex("c6")
    group.select("mech", "d6")
    group.click_hex("e6")
    saxony = Side(group.match, 0)
    assert (len(clicks), saxony.where("mechs"), saxony.where("workers")) == (6, "c6 e6", "c6 c6 c7 e6 e6")
    assert (saxony.pile("c6"), saxony.pile("e6")) == ({"oil": 1, "metal": 3}, {"food": 2})
    group.click("End turn")
    assert group.match.to_act() == (1,)


def test_right_clicks_drop_a_worker_from_each_mech_in_four_clicks_and_one_undo_takes_each_back(seat):
    group = seat(convoy().match, ADA, BO)
    clicks = counting_clicks(group)
    group.select("mech", "b8")
    right_click(group, "c6")
    first = group.played()
    group.select("mech", "d6")
    right_click(group, "e6")
    assert (len(clicks), Side(group.match, 0).where("workers")) == (4, "b7 c6 c6 d6 e6")
    group.click("Undo")
    assert group.played() == first
    group.click("Undo")
    assert group.played() == []


def test_a_controller_does_the_same_with_a_and_x(seat):
    group = seat(convoy().match, ADA, COMPUTER)
    controller = Controller(group.player)
    controller.click_at(group.grip("mech", "b8"))
    group.settle()
    controller.click_on(group.table.find(("count", "metal", 1)))
    controller.click_at(group.pixel_of("c6"), "x")
    group.settle()
    saxony = Side(group.match, 0)
    assert (saxony.where("workers"), saxony.pile("b8")) == ("b7 c6 c6 d6 d6", {"metal": 2})


def test_a_unit_with_a_step_left_takes_on_only_what_it_brought_and_gives_way_to_the_next_unit(seat):
    saxony, _nordic = sit("saxony", "nordic")
    group = seat(saxony.put(speed="b8", workers="b8 c7", character="b7").stock("c7", wood=2).match, ADA, BO)
    saxony = Side(group.match, 0)
    group.select("mech", "b8")
    group.click_hex("c7")
    assert saxony.where("mechs") == "c7" and named("b7") in group.lit()
    group.select("character", "b7")
    assert saxony.where("mechs") == "c7" and group.player.sees("Where does the character go?")
    group.press("escape")
    group.click_hex("b8")
    assert (saxony.where("mechs"), saxony.where("workers"), saxony.pile("c7")) == ("b8", "b8 c7", {"wood": 2})


def test_a_click_beside_a_glowing_unit_selects_it(seat):
    group = seat(convoy().match, ADA, BO)
    group.player.click_at(pygame.Vector2(group.pixel_of("e7")) + pygame.Vector2(34, 10))
    group.settle()
    assert group.player.sees("Where does the character go?")


def test_a_worker_is_not_dropped_on_a_lake_or_by_a_unit_that_carries_none(seat):
    nordic, _saxony = sit("nordic", "saxony")
    group = seat(nordic.put(seaworthy="e5", speed="g5", workers="e5 e5").match, ADA, BO)
    group.select("mech", "e5")
    right_click(group, "e4")
    assert group.player.sees("No worker may be left on a lake.") and group.played() == []
    right_click(group, "g3")
    assert Side(group.match, 0).where("workers") == "e4 g3"
    group.select("mech", "g5")
    right_click(group, "g6")
    assert group.player.sees("The unit carries no worker to drop.")


@pytest.mark.parametrize(("other", "coins", "ends"), [(COMPUTER, 5, True), (COMPUTER, 21, False), (BO, 5, False)])
def test_end_turn_skips_the_rest_of_a_move_unless_an_objective_may_be_met(seat, other, coins, ends):
    group = seat(convoy().has(objectives=(TWENTY_COINS,), coins=coins).moves().match, ADA, other)
    assert (group.player.control("End turn").disabled is None) == ends


def test_an_attack_is_previewed_when_pointed_at_and_waits_to_be_confirmed(seat):
    saxony, nordic, *_others = sit("saxony", "nordic", "rusviet", "polania", "togawa", "albion", "crimea")
    nordic.put(character="f5", workers="f5 f5")
    saxony.put(speed="f4", workers="f4 f4").stock("f4", oil=11, metal=2, wood=3, food=1)
    group = seat(saxony.match, ADA, *[COMPUTER] * 6)
    group.select("mech", "f4")
    point_at(group, "f5")
    assert group.player.sees("Nordic can bid at most")
    group.click_hex("f5")
    assert group.played() == [] and group.player.sees("costs 2 popularity")
    check_at_every_size(group.player, "scythe-attack", PACKED, is_uncut=True)
    group.touch("count", "workers", 0)
    group.click("Attack")
    assert group.position.attacks and Side(group.match, 0).where("workers") == "f4 f4"
    assert group.player.control("End turn").disabled


def test_an_armed_trap_is_marked_avoided_on_the_way_and_entered_only_after_a_warning(seat):
    saxony, togawa = sit("saxony", "togawa")
    togawa.laid(coins="g6", power="e6")
    group = seat(saxony.put(speed="d6").match, ADA, BO)
    group.select("mech", "d6")
    assert set(group.table.dragging.marks.traps) == hexes("g6 e6")
    group.click_hex("g7")
    assert group.player.sees("An armed trap stops the unit on the way, on the village at g6.")
    point_at(group, "f7")
    assert list(map(name_of, group.table.dragging.marks.way)) == ["d6", "e7", "f7"]
    group.click_hex("g6")
    assert group.played() == [] and group.player.sees("An armed trap stops the unit there")
    group.click("Go")
    assert Side(group.match, 0).coins == 1 and not group.lit()


@pytest.mark.parametrize(
    ("faction", "places", "piece", "abilities"),
    [
        ("nordic", {"workers": "h2"}, "worker", {"swim"}),
        ("nordic", {"seaworthy": "h3", "riverwalk": "h3"}, "mech", {"seaworthy", "riverwalk"}),
        ("rusviet", {"township": "i4"}, "mech", {"township"}),
        ("polania", {"submerge": "e5"}, "mech", {"submerge"}),
        ("saxony", {"underpass": "b7"}, "mech", {"underpass"}),
    ],
)
def test_each_ability_of_the_base_game_that_opens_a_way_has_a_badge(seat, faction, places, piece, abilities):
    side, _crimea = sit(faction, "crimea")
    group = seat(side.put(**places).match, ADA, BO)
    group.select(piece, next(iter(places.values())))
    assert set(badges(group).values()) == abilities and group.player.faults() == []


def test_albions_jumps_and_burrows_are_marked(seat):
    albion, _saxony = sit("albion", "saxony")
    albion.put(rally="g2", burrow="f2", workers="e2 d7").planted("f5")
    group = seat(albion.match, ADA, BO)
    group.select("mech", "g2")
    assert badges(group) == {"g3": "burrow", "e2": "rally", "d7": "rally", "f5": "rally"}
    point_at(group, "d7")
    assert group.player.sees("With Rally.")
    check_at_every_size(group.player, "scythe-rally", PACKED, is_uncut=True)
    group.click_hex("g7")
    assert group.player.sees("Rally leads only to a territory with your worker or flag.")


def test_togawas_crossing_lakes_and_jumps_are_marked_and_a_second_river_is_refused(seat):
    togawa, _saxony = sit("togawa", "saxony")
    togawa.put(toka="f8", suiton="h7", shinobi="g8").laid(coins="e4")
    group = seat(togawa.marches().match, ADA, BO)
    group.select("mech", "f8")
    assert badges(group).items() >= {"e8": "toka", "e4": "shinobi", "f6": "suiton"}.items()
    group.click_hex("e8")
    assert "toka" not in badges(group).values()
    group.click_hex("e7")
    assert group.player.sees("Toka allows one river crossing in a turn, and you have made it.")


def test_crimea_wayfares_to_empty_farms_among_six(seat):
    crimea, *_others = sit("crimea", "saxony", "rusviet", "polania", "nordic", "albion")
    group = seat(crimea.put(wayfare="e8").match, ADA, *[COMPUTER] * 5)
    group.select("mech", "e8")
    assert badges(group).items() >= {"g8": "wayfare", "j3": "wayfare"}.items()
    group.click_hex("f2")
    assert group.player.sees("Wayfare leads only to a farm with no unit on it.")


def test_the_longest_factory_card_keeps_its_title(seat):
    saxony = convoy()
    cards = saxony.position.level.factory_cards
    longest = max(cards, key=lambda number: len(cards[number].title))
    group = seat(saxony.has(factory_card=longest).play("choose factory").match, ADA, BO)
    assert group.player.sees(cards[longest].title)
    check_at_every_size(group.player, "scythe-factory-title", PACKED, is_uncut=True)
