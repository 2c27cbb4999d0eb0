"""A tour of every decision, card and dialog of the table, at each size of window and of text."""

import tabletop
from tabletop.core.seating import Seat
from tabletop.core.simulation import choose
from tabletop.scythe.rules.content.hexes import named
from tabletop.scythe.rules.position import Auction, Trap
from tabletop.scythe.view import assets
from tests.every_size import PACKED, check_at_every_size
from tests.player import AWKWARD_NAMES
from tests.scythe.rules.europa import FIVE_STARS, hexes, sit
from tests.scythe.view.at_the_table import COMPUTER, late_game

PEOPLE = [Seat(name) for name in AWKWARD_NAMES]
TWENTY_COINS, THREE_FARMS = 12, 3


def check(group, name):
    check_at_every_size(group.player, f"scythe-{name}", PACKED, is_uncut=True)
    group.settle()


def check_tooltip(group, pixel, words):
    """A tooltip goes when the screen changes under it, so it is called up afresh for each size of text."""
    player = group.player
    for text_size in (2, 1):
        player.window.text_size = text_size
        group.settle()
        player.move(pixel())
        player.wait(0.6)
        assert player.sees(words) and player.faults() == []


def test_five_people_late_in_a_game(seat):
    group = seat(late_game(), *PEOPLE)
    check(group, "five")
    group.press("k")
    check(group, "marks")
    group.press("k", "p")
    check(group, "who-peeks")
    group.press("escape")
    group.touch("player", 0)
    assert group.player.sees("These are the mats of")
    check(group, "other-mats")


def test_seven_players_with_the_overview_a_combat_and_the_score(seat):
    factions = "togawa", "albion", "polania", "nordic", "rusviet", "crimea", "saxony"
    mats = "militant", "innovative", "industrial", "engineering", "patriotic", "mechanical", "agricultural"
    togawa, albion, *_others = sit(*(f"{faction} {mat}" for faction, mat in zip(factions, mats, strict=True)))
    togawa.put(character="f4", suiton="f4").has(power=14, popularity=17, coins=100, stars=FIVE_STARS)
    togawa.has(traps=(Trap(named("g6")),)).secrets.traps = ("coins",)
    albion.put(shield="f5", sword="e4").has(flags=hexes("e4"), stars=("combat", "combat", "objective"))
    togawa.position.auction = Auction(bidders=togawa.position.order, holders=togawa.position.order)
    albion.has(price=12)
    group = seat(togawa.match, *PEOPLE, Seat("Ada"), Seat("Bo"))
    player = group.player
    assert group.table.find("news").rect.height >= group.table.theme.px(310), "a round's lines need this much"
    check(group, "seven")
    group.press("v")
    check(group, "overview")
    player.window.text_size = 2
    player.resize((1280, 720))
    for page in ("Mats", "Supplies", "Combat cards"):
        group.click(page)
        for language in ("de", "ja", "en"):
            player.window.change_language(language)
            group.settle()
            assert player.faults() == [], (page, language)
    group.press("escape")
    assert all(map(player.sees, ("Jo", "Ada", "Bo"))), "every row is in sight in the largest text"
    player.window.text_size = 1
    player.resize((1280, 720))
    group.touch("use", "move", "move")
    group.drag("character", "f4", "f5")
    group.click("Done moving")
    check(group, "seven-combat")
    group.press("7", "return", "0", "return")
    group.click("Go on")
    assert player.sees("Meander") and player.sees("Auction") and player.sees("−12")
    assert {str(total) for total in group.match.result().scores} <= set(player.texts())
    assert {assets.sprite("flag"), assets.sprite("trap-armed")} <= {
        getattr(widget, "source", None) for seat in (0, 1) for widget in group.table.find(("score", seat)).walk()
    }
    check(group, "seven-ending")


def test_at_150_per_cent_every_panel_is_in_sight(seat):
    group = seat(late_game(), *PEOPLE, text_size=1.5)
    assert all(map(group.player.sees, ("Meander", "Camaraderie", "Peek", "Overview", "On tunnels", "13–18", "Jo")))


def test_the_decisions_of_a_turn(seat):
    saxony, _nordic = sit("saxony", "nordic")
    saxony.put(speed="b7", workers="b7 b7 c7 c7").has(factory_card=7, objectives=(TWENTY_COINS, THREE_FARMS), coins=21)
    saxony.stock("b7", oil=4, metal=2, wood=3, food=3).stock("c7", oil=1)
    group = seat(saxony.match, PEOPLE[0], COMPUTER)
    group.press("k")
    group.touch("use", "trade", "resources")
    group.touch("resource", "food")
    check(group, "trade")
    group.press("ctrl+z", "ctrl+z")
    group.touch("use", "move", "move")
    check(group, "move")
    group.drag("mech", "b7", "b8")
    check(group, "cargo")
    group.click("Cancel")
    group.touch("bottom", "move")
    group.touch("recruit", "build")
    check(group, "enlist")
    group.press("ctrl+z", "ctrl+z")
    group.touch("use", "produce", "produce")
    check(group, "village")
    group.click("No more")
    group.click("End turn")
    check(group, "end-anyway")
    group.click("Cancel")
    group.touch("bottom", "produce")
    check(group, "pay")
    group.click("Pay it all")
    group.touch("cube", "move")
    check(group, "upgrade")


def test_combats_in_company_and_the_factory_behind_the_cover(seat):
    saxony, nordic = sit("saxony", "nordic")
    nordic.put(artillery="f5", seaworthy="f5", workers="f5 f5", character="h4").has(power=4)
    saxony.put(character="f4", disarm="g3").has(power=9, objectives=(TWENTY_COINS, THREE_FARMS))
    saxony.moves("move character f4 f5, move mech g3 h4")
    group = seat(saxony.match, *PEOPLE[:2])
    check(group, "fights")
    group.click_hex("f5")
    check(group, "artillery")
    group.click("Fire")
    check(group, "bid-under-a-hand")
    group.click("Look")
    check(group, "cover")
    group.look()
    check(group, "bid-behind-the-cover")
    group.click("Done")
    group.press("5", "return", "0", "return")
    check(group, "fought")
    group.click("Go on")
    check(group, "retreat")
    while group.player.controls("Go on") or group.position.tasks[0].kind != "factory":
        group.take_a_step()
    group.click("Look")
    group.look()
    check(group, "factory-behind-the-cover")


def test_one_person_with_a_hint_a_combat_and_cards(seat):
    saxony, nordic = sit("saxony", "nordic")
    nordic.put(character="f5").has(power=0, hand=())
    group = seat(saxony.put(character="f4").has(power=7).match, PEOPLE[1], COMPUTER)
    group.click("Hint")
    check(group, "hint")
    group.touch("use", "move", "move")
    group.drag("character", "f4", "f5")
    group.click("Done moving")
    check(group, "bid-alone")
    group.press("1", "return")
    group.click("Go on")
    check(group, "factory-alone")


def test_an_encounter_and_the_longest_tooltips(seat):
    saxony, _nordic = sit("saxony", "nordic")
    saxony.put(character="b7", mill="c7", workers="c7 c7").stock("c7", oil=2, food=1).will_meet(1)
    group = seat(saxony.match, *PEOPLE[:2])
    check_tooltip(group, lambda: group.pixel_of("c7"), "An encounter waits")
    check_tooltip(group, lambda: group.table.find(("player", 1)).rect.move(-60, 0).center, "Neighbours:")
    group.touch("use", "move", "move")
    group.drag("character", "b7", "c7")
    group.click("Done moving")
    check(group, "encounter")


def test_the_ending(seat):
    match = tabletop.new_game("scythe", seed=4, players=5)
    while match.to_act():
        match.apply(match.to_act()[0], choose(match, match.to_act()[0], "easy"))
    group = seat(match, *PEOPLE)
    check(group, "ending")
    group.click("See the map")
    check(group, "last-map")


def test_a_review(seat):
    group = seat(tabletop.new_game("scythe", seed=4, players=2), PEOPLE[0], COMPUTER)
    for _step in range(4):
        group.take_a_step()
    group.table.host.open_review()
    group.settle()
    assert group.table.host.is_review
    check(group, "review")
