"""The three games, played by taps."""

import re

import pytest

import tabletop
from tabletop.core.folders import own_levels
from tabletop.core.match import Match, Past
from tabletop.core.simulation import choose
from tabletop.scythe.rules.events import Fought
from tests.phones.guests import open_table
from tests.robin_hood.example_level import PIG, STORY, rewrite, write_example
from tests.scythe.rules.europa import sit
from tests.scythe.view.test_flags_and_traps import about_to_lay

TWENTY_COINS, THREE_FARMS = 12, 3


def all_seated(player, pick_up, match, seats=None):
    link = open_table(player, match)
    return [pick_up(link).sit(seat) for seat in seats or range(match.setup.players)]


def arranged(side):
    """A scene that was arranged by hand has no record to replay."""
    return Match(side.match.game, side.match.setup, Past.only(side.match.state.snapshot()))


def played(player):
    return [str(step.action) for step in player.app.host.match.steps()]


def play_a_hasha_turn(match, phones, is_first):
    view, before = match.view(), match.played()
    hegemon, (red, blue) = phones[view.hegemon], (phones[seat] for seat in view.states)

    def check(phone, name):
        return phone.check(f"hasha-{name}") if is_first else phone

    check(hegemon.go_on_to("Stake a pair"), "stake").pick("The stakes", "")
    hegemon.pick("For Red", "Tyrant").pick("For Blue", "Beauty").sees("Tyrant (6) for Red · Beauty (1) for Blue")
    check(hegemon, "call").tap("Call", ".dock")
    check(red.sees("Told to play 6"), "hand")
    red.tap(within="main", index=0).sees("You have set")
    if is_first:
        first = dict(match.pending)
        red.tap(within="main", index=1).until(lambda: match.pending != first)
        red.check("hasha-set").open("Hide").check("hasha-hidden")
        assert "You have set" not in red.text() and not red.page.locator(".portrait").count()
        red.open("Show")
    blue.tap(within="main", index=-1)
    if any(duel.replaced is not None for duel in view.duels):
        red.tap("Show the cards", ".dock")
    else:
        check(hegemon.sees("Replace Red’s"), "decide").tap("Replace Red’s" if view.duels else "Show the cards", "main")
    red.until(lambda: match.played() >= before + 4)


def test_three_phones_play_a_whole_hasha(player, pick_up):
    match = tabletop.new_game("hasha", 1)
    phones = all_seated(player, pick_up, match)
    while match.result() is None:
        play_a_hasha_turn(match, phones, is_first=not match.played())
    (winner,) = match.result().winners
    phones[winner].go_on_to("You have won.").open("Round").check("hasha-over")
    phones[winner - 1].sees("The game goes to")
    assert "intervene red" in played(player)


def test_keikoku_shows_the_chips_when_both_are_staked(player, pick_up):
    ada, bo = all_seated(player, pick_up, tabletop.new_game("keikoku", 1))
    ada.pick("Your chips", "2").sees("You have staked chip 2.").check("keikoku-chip").sees("Waiting for Bo")
    bo.pick("Your chips", "5").tap("Show the chips")
    ada.sees("Red +7").check("keikoku-card")


def test_the_chips_stay_under_the_thumb_while_they_may_be_changed(player, pick_up):
    ada, bo = all_seated(player, pick_up, tabletop.new_game("keikoku", 1))
    chips = ada.sees("Your chips").check("keikoku-chips").page.locator('section[aria-label="Your chips"] .items')
    before = pytest.approx(chips.bounding_box(), abs=2)
    ada.pick("Your chips", "2").sees("You have staked")
    assert chips.bounding_box() == before
    bo.pick("Your chips", "5")
    ada.sees("Show the chips", ".dock")
    assert chips.bounding_box() == before


def test_both_sides_of_a_scythe_combat_bid_at_once_and_the_winner_takes_a_factory_card(player, pick_up):
    saxony, polania = sit("saxony", "polania")
    saxony.has(hand=()), polania.has(hand=())
    saxony.put(character="f4").has(coins=25, power=7, hand=(2, 2, 5), objectives=(TWENTY_COINS, THREE_FARMS))
    polania.put(character="f5").has(power=5, hand=(2, 3))
    ada, bo = all_seated(player, pick_up, arranged(saxony.moves("move character f4 f5")))
    ada.sees("Done moving", ".beside-pad").check("scythe-pad").tap("Done moving")
    ada.sees("Polania may dial up to 5").pick("The power", "4").pick("Add up to", "2").pick("Add up to", "5")
    bo.sees("You lose a tie").pick("The power", "3").pick("Add up to", "3").sees("6", ".total")
    ada.sees("9", ".total").check("scythe-bid").tap("Commit").sees("You have committed 9").check("scythe-committed")
    bo.tap("Commit")
    ada.go_on_to("Keep one factory card").pick("The Factory", "").check("scythe-factory").tap("Keep", ".dock")
    ada.sees("End turn", "main").open("Mats").check("scythe-mats")
    ada.open("Cards").sees("Farms 0/3").sees("Reveal", "main button").check("scythe-cards").tap("Reveal", "main")
    ada.until(lambda: f"reveal {TWENTY_COINS}" in played(player))
    match = player.app.host.match
    assert {"bid 4 5", "bid 3 3"} <= set(played(player))
    assert sum(isinstance(event, Fought) for event in match.history(0)) == 1
    assert match.view(0).position.players[0].factory_card is not None


def test_a_scythe_turn_with_a_hint_an_upgrade_and_a_card_for_coercion(player, pick_up):
    crimea, nordic = sit("crimea", "nordic")
    nordic.has(hand=())
    crimea.has(hand=(2, 4)).stock("d8", oil=2)
    (ada,) = all_seated(player, pick_up, arranged(crimea), [0])
    ada.tap("Hint").until(lambda: ada.page.locator(".suggested").count())
    ada.check("scythe-section").tap("Produce", ".mat").sees("Skip ahead").check("scythe-top").tap("Skip ahead")
    ada.pick("Pay a combat card", "4").check("scythe-pay").tap("Pay", ".dock")
    ada.until(lambda: "Pay it all" in ada.text() or "Gives more" in ada.text())
    if "Pay it all" in ada.text():
        ada.tap("Pay it all")
    ada.pick("Gives more", "one more power").pick("Costs one less", "Build").check("scythe-upgrade").tap(
        "Upgrade", ".dock"
    )
    ada.until(lambda: "upgrade power build" in played(player))
    assert player.app.host.match.view(0).hand == (2,)


def test_a_scythe_encounter_is_answered_on_the_phone(player, pick_up):
    saxony, _nordic = sit("saxony", "nordic")
    saxony.put(character="b7").will_meet(1).moves("move character b7 c7, skip")
    (ada,) = all_seated(player, pick_up, arranged(saxony), [0])
    ada.sees("Choose one option").check("scythe-encounter").tap(within="main")
    assert ada.until(lambda: played(player))[0] == "answer 1"


def test_a_trap_is_laid_on_the_phone_and_only_its_owners_map_names_it(player, pick_up):
    ada, bo = all_seated(player, pick_up, arranged(about_to_lay()[0]))
    ada.sees("Lay one of your 4 traps").pick("Your traps", "power trap").check("scythe-trap").tap("Lay it", ".dock")
    ada.until(lambda: "lay power" in played(player))
    for phone, words in ((ada, "The power trap, armed."), (bo, "An armed trap.")):
        phone.open("Map").until(lambda phone=phone: phone.page.locator('.chart [href*="trap-armed"]').count())
        phone.page.locator(".chart g", has_text="g6").tap()
        phone.sees(words, ".chart p").check("scythe-map")


def test_a_hint_rings_the_hexes_that_it_names_on_a_map_that_labels_them(player, pick_up):
    saxony, polania = sit("saxony", "polania")
    polania.put(workers="f5 f5")
    (ada,) = all_seated(player, pick_up, arranged(saxony.put(character="f4").moves()), [0])
    ada.tap("Hint").until(lambda: ada.page.locator(".chart .hinted").count())
    named = set(re.findall(r"\b[a-j][1-9]\b", ada.text(".advice").replace("the Factory", "f5")))
    assert ada.page.locator(".chart .hinted").count() == len(named) and named <= set(ada.text(".chart text").split())
    ada.check("scythe-hint-map").open("Map").sees("Attacking the Factory").check("scythe-attack")


def before_the_move_to(tile):
    """A match that bots have played up to the move that leads to exploring the tile."""
    match = tabletop.new_game("robin-hood", seed=1, players=2)
    while str(action := choose(match, seat := match.to_act()[0], "normal")) != f"explore {tile}":
        before = match.copy()
        match.apply(seat, action)
    return before


def test_a_waiting_outlaw_is_not_set_where_the_buttons_go(player, pick_up):
    match = before_the_move_to("woodcutter")
    (waiting,) = all_seated(player, pick_up, match, [1 - match.to_act()[0]])
    sections = waiting.sees("Waiting for").check("robin-waiting").page.locator("main > section").all()
    above, last = (section.bounding_box() for section in sections[-2:])
    assert last["y"] - above["y"] - above["height"] < 20


def test_a_robin_hood_turn_by_touch_pad_and_page(player, pick_up):
    match = before_the_move_to("washerwoman")
    (robin,) = all_seated(player, pick_up, match, match.to_act())
    before = match.played()
    robin.sees("choose where to go").sees("Drag to point").check("robin-pad")
    for tab in ("Outlaw", "Journal", "Bag"):
        robin.open(tab).check(f"robin-{tab.lower()}")
    robin.open("Pad").point_at(player.pixel_of(match.view().open_level.tiles["washerwoman"].at))
    robin.tap_pad()
    robin.sees("Explore", "main").check("robin-act").tap("Explore", "main")
    robin.sees("Continue", "main").check("robin-story").tap("Continue").sees("What do you do?")
    page = match.view().position.page
    robin.sees(page.title, ".story").check("robin-page").tap(page.offers[0].text, "main")
    robin.until(lambda: match.played() == before + 4)
    assert [action.split()[0] for action in played(player)[before:]] == ["move", "explore", "close", "choose"]


def test_emphasis_is_italic_or_dotted(player, pick_up):
    rewrite(write_example(own_levels()) / STORY, "has broken out", "*has broken* out *私の*豚")
    (phone,) = all_seated(player, pick_up, tabletop.new_game("robin-hood", seed=1, adventure=PIG), [0])
    phone.sees("has broken out 私の豚")
    assert phone.page.locator("main em").all_text_contents() == ["has broken ", "私の"]
    assert phone.page.locator("main em.dotted").all_text_contents() == ["私の"]
