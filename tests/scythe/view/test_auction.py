"""The auction on the big screen."""

import pytest

import tabletop
from tabletop.core.seating import Seat
from tests.controllers import Controller
from tests.every_size import PACKED, check_at_every_size
from tests.scythe.rules.play.test_auction import bid, three
from tests.scythe.view.at_the_table import ADA, BO, COMPUTER
from tests.table.pretend_phones import PretendPhones

CY = Seat("Cy")


def in_order(seat, *seats):
    """The seats are given in their order of bidding."""
    match, *bidders = three()
    return seat(match, *(seats[bidders.index(number)] for number in range(3))), *bidders


def test_three_people_bid_by_mouse_and_keys_and_begin_with_the_pairs_that_they_won(seat):
    group, ada, bo, cy = in_order(seat, ADA, BO, CY)
    player = group.player
    assert player.sees("Ada: pick the pair") and player.control("Bid").disabled
    group.press("return")
    assert player.sees("Pick a pair first") and group.played() == []
    place = player.control("Bid").rect
    group.touch("pair", "rusviet"), group.click("+5"), group.click("−1")
    check_at_every_size(player, "scythe-auction", PACKED)
    assert player.control("Bid").rect == place
    group.click("Bid")
    group.press("right", "right", "3", "return")
    assert player.sees("Bid from 5 to 50") and group.played() == ["claim rusviet 4"]
    group.press("left", "left", "right", "right", "1", "2", "down", "return")
    assert player.sees("Bo bid 11 for Rusviet, outbidding Ada")
    group.press("right", "return", "right", "left", "space")
    assert group.played()[1:] == ["claim rusviet 11", "claim nordic 0", "claim saxony 0"]
    assert player.sees("Every pair has a holder")
    group.click("Go on")
    assert [group.table.part_of(one) for one in (ada, bo, cy)] == ["Saxony", "Rusviet", "Nordic"]
    assert not player.sees("Every pair has a holder") and not player.controls("Give")


@pytest.mark.parametrize("players", [2, 5, 7])
def test_every_pair_is_readable(seat, players):
    match = tabletop.new_game("scythe", seed=2, players=players, invaders=True, auction=True)
    faction = match.view().position.players[0].faction
    people = [Seat(name) for name in ("Ada", "Bartholomew Longname", "Cy", "Di", "Ed", "Flo", "Gus")]
    group = seat(bid(match, f"{faction} 12"), *people[:players])
    check_at_every_size(group.player, f"scythe-auction-{players}", PACKED)
    group.press("m")
    assert group.player.sees("Structure bonus")
    check_at_every_size(group.player, f"scythe-auction-map-{players}")


def test_alone_a_hint_sets_the_bid_and_undo_goes_back_into_the_auction(seat):
    group, ada, *_others = in_order(seat, ADA, COMPUTER, COMPUTER)
    group.press("f2")
    assert group.table.auction.draft.faction and not group.player.control("Bid").disabled
    for faction in ("nordic", "saxony"):
        group.touch("pair", faction), group.press("4", "0", "return")
        group.click("Go on")
        while group.player.window.top is not group.table:
            group.press("return")
        assert group.table.part_of(ada).lower() == faction
        assert group.player.sees("Swim" if faction == "nordic" else "Dominate")
        group.press("ctrl+z")
        assert group.played() == [] and group.player.sees("pick the pair")


def test_a_controller_and_phones_bid(seat):
    group, ada, bo, cy = in_order(seat, ADA, BO, CY)
    phones, controller = PretendPhones(group.player, bo, cy), Controller(group.player, ada)
    controller.click_on(group.table.find(("pair", "saxony")))
    controller.click("+1")
    controller.press("y")
    group.settle()
    assert group.played() == ["claim saxony 1"]
    phones.answer(bo, "claim rusviet 9")
    group.settle()
    assert group.player.sees("Bo bid 9 for Rusviet") and group.player.sees("Cy: pick")


def test_the_review_steps_through_the_bids(seat):
    group, *_bidders = in_order(seat, ADA, BO, CY)
    for faction in ("rusviet", "saxony"):
        group.touch("pair", faction), group.click("Bid")
    group.click("Menu"), group.click("Review")
    group.click("The first turn")
    assert group.player.sees("Bidders") and group.table.host.match.played() == 0 and not group.player.controls("Bid")
    check_at_every_size(group.player, "scythe-auction-review")


def test_the_log_can_be_read_during_the_auction(seat):
    group, *_bidders = in_order(seat, ADA, BO, CY)
    group.touch("pair", "rusviet"), group.click("Bid")
    group.click("Menu"), group.click("The log")
    assert group.player.sees("Ada bids 0 for Rusviet.")
    group.click("Close")
    assert group.player.sees("Bo: pick the pair") and not group.table.busy
