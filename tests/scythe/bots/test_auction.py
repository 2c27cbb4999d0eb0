"""The computer and the coach in the auction."""

import pickle

import pytest

import tabletop
from tabletop.scythe.bots import auction as bidder
from tabletop.scythe.rules.play import auction
from tests.scythe.rules.europa import sit
from tests.scythe.rules.play.test_auction import bid, position_of, three

WORTHS = {"rusviet": 70, "saxony": 60, "nordic": 55}


def bids(match, worths=WORTHS):
    claims = [bidder.choose(match.view(match.to_act()[0]), seed, worths) for seed in range(30)]
    (faction,) = {claim.faction for claim in claims}
    return faction, min(claim.price for claim in claims), max(claim.price for claim in claims)


def test_it_bids_on_the_best_bargain_and_never_more_than_its_advantage():
    match, *_seats = three()
    assert bids(match) == ("rusviet", 6, 9)
    assert bids(bid(match.copy(), "rusviet 8")) == ("rusviet", 9, 9)
    assert bids(bid(match.copy(), "rusviet 9")) == ("saxony", 0, 0)
    assert bids(bid(match.copy(), "rusviet 30")) == ("saxony", 3, 4)


def test_it_keeps_to_the_highest_price_however_much_a_pair_is_worth():
    match, *_seats = three()
    assert bids(match, WORTHS | {"rusviet": 900})[2] <= auction.HIGHEST_PRICE
    assert bids(bid(match, "rusviet 50", "saxony 50"), WORTHS | {"rusviet": 900}) == ("nordic", 0, 0)


@pytest.mark.parametrize(("level", "players"), [("easy", 2), ("easy", 7), ("normal", 4), ("hard", 3)])
def test_computers_settle_an_auction_in_a_few_rounds_and_play_on(level, players):
    match = tabletop.new_game("scythe", seed=players, players=players, invaders=True, auction=True)
    while auction.is_open(position_of(match)):
        seat = match.to_act()[0]
        match.apply(seat, match.game.bot(level)(pickle.loads(pickle.dumps(match.view(seat))), match.bot_seed()))
    assert match.played() <= 12 * players
    assert match.suggest(match.to_act()[0], "easy") in match.legal_actions(match.to_act()[0])


def test_the_opening_has_every_pair_at_its_seat_unpaid_and_can_be_played():
    match, *_seats = three()
    view = bid(match, "rusviet 9").view(match.to_act()[0])
    state = bidder.opening(view, 3)
    players = state.play.position.players
    assert [player.faction for player in players] == [player.faction for player in view.position.players]
    assert {(player.price, player.objectives) for player in players} == {(0, 2)}
    assert match.rules.restore(match.setup, state.snapshot()).to_act() == (view.position.order[0],)
    assert max(player.price for player in view.position.players) == 9


def test_the_coach_hints_a_legal_bid_and_finds_fault_only_with_a_bad_one():
    match, first, *_others = three()
    coach, view = match.game.coach(), match.view(first)
    hint = coach.hint(view, 1)
    assert hint.actions[0] in map(str, match.legal_actions(first)) and hint.reason
    assert coach.judge(view, hint.actions, 1).cost == 0
    verdict = coach.judge(view, ["claim nordic 45"], 1)
    assert verdict.cost > 0.1 and verdict.played == "Bid 45 for Nordic"
    assert coach.prospects(match.view(None)) == pytest.approx([1 / 3] * 3, abs=0.3)
    chances = coach.prospects(bid(match, "nordic 45").view(None))
    assert sum(chances) == pytest.approx(1) and chances[first] == min(chances)


def test_the_coach_does_not_judge_a_gift_but_the_turn_around_it():
    saxony, _nordic = sit("saxony", "nordic")
    coach, view = saxony.match.game.coach(), saxony.match.view(saxony.seat)
    assert coach.judge(view, ["give 1 nordic", "choose move", "skip", "end"], 1) is None
    turn = ["choose move", "use coins", "take 1 coins", "end"]
    assert coach.judge(view, [turn[0], "give 1 nordic", *turn[1:]], 1) == coach.judge(view, turn, 1)
