"""Scythe's auction and its gifts of coins, by taps."""

from tests.phones.browser.test_games import all_seated, arranged, played
from tests.scythe.rules.europa import sit
from tests.scythe.rules.play.test_auction import three


def test_each_phone_bids_and_then_shows_the_pair_that_it_won(player, pick_up):
    match, *bidders = three()
    first, second, third = all_seated(player, pick_up, match, bidders)
    first.sees("No pair yet").pick("The pairs", "Rusviet").pick("Your bid", "4").check("scythe-auction")
    first.tap("Bid", ".dock").sees("Rusviet with the Agricultural mat", "header").check("scythe-auction-held")
    second.sees("holds it at 4").open("Mats").check("scythe-auction-mats").open("Auction")
    second.pick("The pairs", "Saxony").pick("Your bid", "0").tap("Bid", ".dock")
    third.pick("The pairs", "Nordic").pick("Your bid", "1").tap("Bid", ".dock")
    first.go_on_to("Your objectives").sees("Rusviet · Agricultural", "header")
    assert played(player) == ["claim rusviet 4", "claim saxony 0", "claim nordic 1"]
    assert "Give" not in first.text("nav")


def test_a_phone_gives_coins_to_a_person_when_it_is_asked(player, pick_up):
    saxony, *_others = sit("saxony", "nordic", "crimea")
    ada, bo = all_seated(player, pick_up, arranged(saxony.has(coins=9)), [0, 1])
    player.app.host.session.hand_over(2, "easy")
    bo.open("Give").sees("whenever it is your decision")
    ada.until(lambda: "Crimea" not in ada.open("Give").text("main"))
    ada.pick("Give coins to", "Nordic").pick("How many", "3").check("scythe-give").tap("Give", ".dock")
    assert ada.until(lambda: played(player)) == ["give 3 nordic"]
