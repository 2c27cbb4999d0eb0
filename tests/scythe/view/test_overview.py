"""The overview of all players, the stars at the side, and what a bidder is told."""

import pytest

from tabletop.core.seating import Seat
from tabletop.scythe.rules.content.hexes import named
from tabletop.scythe.rules.position import Trap
from tabletop.scythe.view import assets
from tabletop.scythe.view.overview.dialog import Overview
from tabletop.ui.widgets.labels import Picture
from tests.controllers import Controller
from tests.player import AWKWARD_NAMES, words_in
from tests.scythe.rules.europa import FIVE_STARS, hexes, sit
from tests.scythe.view.at_the_table import ADA, BO, COMPUTER


def pictures_in(widget):
    return [part.source for part in widget.walk() if isinstance(part, Picture)]


def counts_after(title, texts):
    return [int(count) for count in texts[texts.index(title) + 1 :][:4]]


def about_to_fight(hand=(5, 5)):
    saxony, nordic = sit("saxony", "nordic")
    nordic.put(character="f5").has(power=3, hand=(2,))
    saxony.put(character="f4").has(power=9, hand=(*hand, 5, 5, 5, 5, 3))
    for card in (5, 5, 5, 5, 3):
        saxony.match.state.play.discard(saxony.seat, card)
    return saxony.has()


def test_a_count_stands_only_beside_its_own_players_stars(seat):
    saxony, nordic = sit("saxony", "nordic")
    saxony.has(upgrades={"move": "deploy"}, power=2, stars=("power",))
    nordic.has(stars=("upgrades", "combat"))
    group = seat(saxony.match, ADA, COMPUTER)
    upgrades, power = group.table.find(("goal", "upgrades")), group.table.find(("goal", "power"))
    assert words_in(upgrades) == ["1/6"] and pictures_in(upgrades) == [assets.icon("upgrade")]
    assert words_in(power) == [] and assets.of("saxony", "star") in pictures_in(power)

    group.press("v")
    mine, theirs = (group.player.window.top.find(("overview", number)) for number in (0, 1))
    assert "1/6" in words_in(mine) and assets.of("nordic", "star") not in pictures_in(mine)
    assert pictures_in(theirs).count(assets.of("nordic", "star")) == 2 and "1/2" in words_in(theirs)
    group.press("v")
    assert group.player.window.top is group.table


def test_the_overview_shows_each_players_mechs_recruits_resources_flags_and_traps(seat):
    albion, togawa = sit("albion", "togawa")
    albion.put(sword="e2").has(flags=hexes("e2")).stock("e2", metal=11)
    togawa.has(recruits="upgrade", traps=(Trap(named("g8")), Trap(named("h7"))))
    togawa.secrets.traps = "coins", "power"
    group = seat(albion.match, ADA, BO)
    group.click("Overview")
    overview = group.player.window.top
    assert isinstance(overview, Overview)
    green, purple = (overview.find(("overview", number)) for number in (0, 1))
    assert assets.sprite("ability-sword") in pictures_in(green)
    assert assets.sprite("ability-shield") not in pictures_in(green)
    assert words_in(green)[-5:] == ["0", "11", "0", "0", "3"]
    assert assets.icon("power") in pictures_in(purple) and assets.icon("power") not in pictures_in(green)
    assert words_in(purple)[-1] == "2"


@pytest.mark.parametrize(("rival", "unseen", "highest"), [(COMPUTER, [16, 11, 8, 0], 7), (BO, [16, 11, 8, 2], 8)])
def test_a_hand_counts_as_seen_only_for_someone_alone(seat, rival, unseen, highest):
    group = seat(about_to_fight().moves("move character f4 f5, skip").match, ADA, rival)
    texts = group.player.texts()
    assert counts_after("Discarded", texts) == [0, 1, 0, 4] and counts_after("Unseen", texts) == unseen
    assert f"At most {highest}, with 1 card" in texts
    group.press("v")
    texts = group.player.texts()
    assert counts_after("Unseen", texts) == unseen and ("In your hand" in texts) == (rival is COMPUTER)


def test_a_shared_screen_looks_the_same_whatever_the_hand_and_the_cover_knows_more(seat):
    looks = []
    for hand in ((2, 2), (5, 5)):
        group = seat(about_to_fight(hand).moves("move character f4 f5, skip").match, ADA, BO)
        group.press("v")
        looks.append(group.player.pixels())
    assert looks[0] == looks[1]
    group.press("escape")
    group.click("Look")
    group.look()
    assert group.player.sees("Their total is at most 7.")
    assert counts_after("Unseen", group.player.texts()) == [16, 11, 8, 0]


def test_a_controllers_pad_reaches_the_overview(seat):
    group = seat(about_to_fight().match, ADA, COMPUTER)
    controller = Controller(group.player)
    controller.point_at(group.table.find(("player", 0)).rect.center)
    controller.press("dpup", "a")
    assert isinstance(group.player.window.top, Overview)
    controller.press("b")
    assert group.player.window.top is group.table


@pytest.mark.parametrize(("text_size", "rival"), [(1, COMPUTER), (1.5, BO), (2, COMPUTER), (2, BO)])
def test_undo_keeps_its_place_from_the_mat_to_the_end_of_a_combat(seat, text_size, rival):
    group = seat(about_to_fight().match, ADA, rival, text_size=text_size)
    places = [group.table.find("undo").rect.copy()]
    for step in (
        lambda: group.touch("use", "move", "move"),
        lambda: group.drag("character", "f4", "f5"),
        lambda: group.click("Done moving"),
        lambda: group.press("7", "t", "return", *(("0", "return") if rival is BO else ())),
    ):
        step()
        places.append(group.table.find("undo").rect.copy())
    assert group.player.controls("Go on") and all(place == places[0] for place in places)


@pytest.mark.parametrize("text_size", [1, 1.5])
def test_seven_rows_give_way_to_the_longest_prompt(seat, text_size):
    saxony, nordic, *_others = sit("saxony", "nordic", "rusviet", "polania", "albion", "crimea", "togawa")
    nordic.put(artillery="f5", workers="f5 f5").has(stars=FIVE_STARS)
    saxony.put(speed="f4", workers="f4 f4").stock("f4", oil=1, metal=1, wood=1, food=1)
    group = seat(saxony.match, *map(Seat, AWKWARD_NAMES), ADA, BO, text_size=text_size)
    undo = group.table.find("undo").rect.copy()
    group.player.click_at(group.grip("mech", "f4"))
    group.settle()
    assert group.table.find("undo").rect == undo and group.player.faults() == []
    group.player.click_at(group.pixel_of("f5"))
    group.settle()
    assert group.player.sees("Nordic can bid at most") and group.player.sees("Nordic the sixth star")
    assert group.table.find("undo").rect == undo and group.player.faults() == []
