"""Scythe's auction and its gifts of coins, by taps."""

from tests.phones.browser.test_games import all_seated, arranged, played
from tests.scythe.rules.europa import sit
from tests.scythe.rules.play.test_auction import three


def test_a_phone_bids_and_then_shows_the_pair_that_it_won(player, pick_up):
    match, first, second, third = three()
    (phone,) = all_seated(player, pick_up, match, [first])
    phone.sees("No pair yet").pick("The pairs", "Rusviet").pick("Your bid", "4").check("scythe-auction")
    phone.tap("Bid", ".dock").sees("holds it at 4").sees("Rusviet with the Agricultural mat", "header")
    player.app.host.session.act(second, "claim saxony 0")
    player.app.host.session.act(third, "claim nordic 1")
    player.settle()
    player.click("Go on")
    phone.sees("Your objectives").sees("Rusviet · Agricultural", "header")
    assert played(player)[0] == "claim rusviet 4" and "Give" not in phone.text("nav")


def test_a_phone_gives_coins_to_a_person_and_not_to_the_computer(player, pick_up):
    saxony, *_others = sit("saxony", "nordic", "crimea")
    (ada,) = all_seated(player, pick_up, arranged(saxony.has(coins=9)), [0])
    player.app.host.session.hand_over(2, "easy")
    ada.until(lambda: "Give coins to" in (page := ada.open("Give").text("main")) and "Crimea" not in page)
    ada.pick("Give coins to", "Nordic").pick("How many", "3").check("scythe-give").tap("Give", ".dock")
    assert ada.until(lambda: played(player)) == ["give 3 nordic"]
