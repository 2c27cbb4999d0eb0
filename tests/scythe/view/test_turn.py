"""A turn is played on the mat and the map."""

from tabletop.scythe.rules.content.hexes import named
from tabletop.scythe.view.panels.cost_icons import CostIcon
from tests.scythe.rules.europa import Side, sit
from tests.scythe.view.at_the_table import ADA, BO, COMPUTER, hexes
from tests.scythe.view.test_log import entries


def test_a_turn_with_both_actions_takes_five_clicks(seat):
    saxony, _nordic = sit("saxony", "nordic")
    group = seat(saxony.stock("b7", wood=3).match, ADA, BO)
    group.touch("use", "bolster", "power")
    group.touch("bottom", "bolster")
    group.touch("structure", "mill")
    assert group.lit() == hexes("b7 b8")
    group.click_hex("b8")
    group.click("End turn")
    saxony = Side(group.match, 0)
    assert (saxony.power, saxony.coins, saxony.site_of("mill"), saxony.pile("b7")) == (3, 7, named("b8"), {})
    assert group.match.to_act() == (1,) and group.player.sees("Bo (Nordic): Choose a section")


def test_undo_takes_back_a_whole_gesture_with_the_answers_that_the_table_gave(seat):
    group = seat(sit("saxony", "nordic")[0].match, ADA, BO)
    group.touch("use", "produce", "produce")
    assert group.played() == ["choose produce", "use produce", "produce 1 b7", "produce 1 b8"]
    group.click("Undo")
    assert group.played() == [] and group.position.goods == {}


def test_last_turns_section_and_an_unaffordable_action_say_why_not(seat):
    saxony, _nordic = sit("saxony", "nordic")
    group = seat(saxony.has(section="move", coins=0).match, ADA, BO)
    group.touch("section", "move")
    assert group.player.sees("You chose this section last turn.")
    group.touch("use", "trade", "popularity")
    assert group.player.sees("You cannot pay 1 coin.") and group.played() == []


def test_a_click_on_an_unlit_hex_says_what_is_wanted(seat):
    group = seat(sit("saxony", "nordic")[0].stock("b7", wood=3).match, ADA, BO)
    group.click_hex("e4")
    assert group.player.sees("Choose a section of your mat first.")
    group.touch("use", "bolster", "power")
    group.touch("bottom", "bolster")
    group.touch("structure", "mill")
    group.click_hex("e4")
    assert group.player.sees("Build on land that has no structure") and group.lit() == hexes("b7 b8")


def test_picking_up_a_unit_lights_all_it_can_reach_and_a_barred_hex_says_why(seat):
    saxony, _nordic = sit("saxony", "nordic")
    group = seat(saxony.put(speed="b8").match, ADA, BO)
    group.touch("section", "move")
    group.player.click_at(group.grip("character", "a8"))
    group.settle()
    assert group.lit() == hexes("b7 b8 c7")
    group.click_hex("c8")
    assert group.player.sees("out of this unit’s reach") and group.played() == ["choose move"]
    group.drag("worker", "b7", "b6")
    assert group.player.sees("A worker crosses a river only on a mech.")


def test_a_mech_with_speed_is_dragged_two_hexes_with_the_cargo_chosen(seat):
    saxony, _nordic = sit("saxony", "nordic")
    group = seat(saxony.put(speed="g3", workers="g3 g3 g3").stock("g3", food=2).match, ADA, BO)
    saxony = Side(group.match, 0)
    group.touch("use", "move", "move")
    group.drag("mech", "g3", "e4")
    group.click("Undo")
    assert saxony.where("mechs") == "g3" and group.played() == ["choose move", "use move"]
    group.drag("mech", "g3", "f7")
    group.touch("count", "workers", 2)
    group.touch("count", "food", 1)
    group.click("Go")
    assert (saxony.where("mechs"), saxony.where("workers")) == ("f7", "f7 f7 g3")
    assert (saxony.pile("f7"), saxony.pile("g3")) == ({"food": 1}, {"food": 1})


def test_traded_resources_land_where_the_player_says(seat):
    group = seat(sit("saxony", "nordic")[0].match, ADA, BO)
    group.touch("use", "trade", "resources")
    group.touch("resource", "wood")
    group.click_hex("b8")
    group.touch("resource", "oil")
    group.click_hex("b7")
    saxony = Side(group.match, 0)
    assert (saxony.pile("b7"), saxony.pile("b8")) == ({"oil": 1}, {"wood": 1})


def test_the_player_chooses_which_piles_pay(seat):
    saxony, _nordic = sit("saxony", "nordic")
    group = seat(saxony.stock("b7", wood=3).stock("b8", wood=2).match, ADA, BO)
    group.touch("section", "bolster")
    group.touch("bottom", "bolster")
    group.click_hex("b7")
    group.click("Pay it all")
    assert group.position.goods == {named("b8"): (0, 0, 2, 0)}


def test_a_village_asks_how_many_workers(seat):
    saxony, _nordic = sit("saxony", "nordic")
    group = seat(saxony.put(workers="c7 c7 b7").match, ADA, BO)
    group.touch("use", "produce", "produce")
    group.player.click_on(*group.buttons("1"))
    assert Side(group.match, 0).where("workers") == "b7 c7 c7 c7" and group.position.goods == {
        named("b7"): (0, 1, 0, 0)
    }


def test_ending_with_an_affordable_bottom_action_unused_warns_first(seat):
    saxony, _nordic = sit("saxony", "nordic")
    group = seat(saxony.stock("b7", wood=3).match, ADA, BO)
    group.touch("use", "bolster", "power")
    group.click("End turn")
    assert group.player.sees("You can afford Build") and group.match.to_act() == (0,)
    group.click("End it anyway")
    assert group.match.to_act() == (1,)


def test_a_neighbours_recruit_bonus_is_taken_and_shown_or_asked_about_by_the_setting(seat):
    for asks in (False, True):
        saxony, nordic = sit("saxony", "nordic")
        nordic.has(recruits="build")
        group = seat(saxony.stock("b7", wood=3).put(workers="b7").match, ADA, BO)
        app = group.player.app
        app.change_settings(switches=app.settings.now.switched("scythe", "recruit-bonuses", not asks))
        group.touch("use", "bolster", "power")
        group.touch("bottom", "bolster")
        group.touch("structure", "mine")
        assert group.player.sees("Your recruit offers") == asks
        if asks:
            group.click("Take 1")
        assert Side(group.match, 1).popularity == nordic.popularity + 1
        group.player.click_on(entries(group.player)[-1])
        group.settle()
        assert group.player.sees("gains 1 popularity from a recruit.")
        group.player.window.close()


def test_part_of_a_gain_can_be_declined_when_the_setting_asks(seat):
    group = seat(sit("saxony", "nordic")[0].match, ADA, BO)
    app = group.player.app
    app.change_settings(switches=app.settings.now.switched("scythe", "gains", False))
    group.touch("use", "bolster", "power")
    group.click("Take 1")
    assert Side(group.match, 0).power == 2


def test_an_encounter_warns_of_a_gain_that_cannot_be_received(seat):
    saxony, _nordic = sit("saxony", "nordic")
    group = seat(saxony.put(character="b7", mill="c7").will_meet(1).match, ADA, BO)
    group.touch("use", "move", "move")
    group.drag("character", "b7", "c7")
    group.click("Done moving")
    assert group.player.sees("You cannot receive a structure.")
    group.touch("answer", 2)
    assert Side(group.match, 0).pile("c7") == {"food": 4}


def test_a_beaten_nordic_mech_takes_workers_to_the_lake_that_is_clicked(seat):
    saxony, nordic = sit("saxony", "nordic")
    nordic.put(seaworthy="f5", workers="f5 f5").has(power=0)
    group = seat(saxony.put(speed="f4").match, ADA, BO)
    group.touch("use", "move", "move")
    group.drag("mech", "f4", "f5")
    group.click("Done moving")
    group.press("0", "return", "0", "return")
    group.click("Go on")
    assert group.lit() == hexes("i1 g4 e5 f6 f5")
    group.click_hex("e5")
    group.player.click_on(*group.buttons("1"))
    assert (Side(group.match, 1).where("mechs"), Side(group.match, 1).where("workers")) == ("e5", "e5 i1")


def test_any_players_mats_are_one_click_away_and_the_score_is_an_option(seat):
    group = seat(sit("saxony", "nordic")[0].match, ADA, COMPUTER)
    assert not group.player.sees("Artillery") and not group.player.sees("Σ")
    group.touch("player", 1)
    assert group.player.sees("Artillery") and group.player.sees("Mechanical")
    group.click("Back to the game")
    app = group.player.app
    app.change_settings(switches=app.settings.now.switched("scythe", "score", True))
    group.table.refresh()
    group.settle()
    assert group.player.sees("Disarm") and group.player.sees("Σ")


def test_a_factory_card_stays_put_when_the_pawn_lands_on_it(seat):
    saxony, _nordic = sit("saxony", "nordic")
    card = next(card.id for card in saxony.position.level.factory_cards.values() if card.title == "Street Lamps")
    group = seat(saxony.has(factory_card=card, power=3).match, ADA, COMPUTER)

    def icons():
        return [part.rect for part in group.table.find(("mat", 4)).walk() if isinstance(part, CostIcon)]

    before = icons()
    group.touch("use", "factory", "popularity")
    assert group.position.players[saxony.seat].section == "factory" and icons() == before != []
