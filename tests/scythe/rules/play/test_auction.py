"""The tournament auction."""

import json
import random

import pytest

import tabletop
from tabletop.core import undo
from tabletop.core.seating import Seat, Seating
from tabletop.scythe.rules.play import auction
from tabletop.scythe.rules.queries import scoring
from tests.scythe.rules import invariants

PAIRS = {"factions": ["saxony", "nordic", "rusviet"], "mats": ["patriotic", "industrial", "agricultural"]}


def three(**options):
    """The match, and its seats in their order of bidding."""
    match = tabletop.new_game("scythe", **{"seed": 1, "auction": True, **PAIRS, **options})
    return match, *match.view(None).to_dict()["auction"]["bidders"]


def position_of(match):
    return match.state.play.position


def bid(match, *claims):
    for claim in claims:
        match.apply(match.to_act()[0], f"claim {claim}")
    return match


def test_holders_are_passed_over_and_whoever_is_outbid_bids_again_in_turn():
    match, first, second, third = three()
    bid(match, "rusviet 2", "rusviet 3", "saxony 0", "rusviet 7", "nordic 1")
    assert [step.seat for step in match.steps()] == [first, second, third, first, second]
    players = match.view(None).to_dict()["players"]
    won = [(players[seat]["faction"], players[seat]["mat"], players[seat]["price"]) for seat in (first, second, third)]
    assert won == [("rusviet", "agricultural", 7), ("nordic", "industrial", 1), ("saxony", "patriotic", 0)]
    assert position_of(match).order == (second, first, third) and match.to_act() == (second,)
    assert "Player 1" in " ".join(filter(None, (match.rules.tell(one, match.view()) for one in match.history(None))))


def test_a_bid_must_beat_the_last_and_keep_to_the_highest_price():
    match, _first, second, third = three()
    bid(match, "rusviet 4")
    refused = {"rusviet 4": "from 5 to 50", "nordic 51": "from 0 to 50", "crimea 0": "one of the pairs"}
    for claim, reason in refused.items():
        with pytest.raises(tabletop.IllegalAction, match=reason):
            match.apply(second, f"claim {claim}")
    assert len(match.legal_actions(second)) == 2 * 51 + 46
    with pytest.raises(tabletop.IllegalAction, match="highest bid"):
        bid(match, "rusviet 50", "rusviet 50")
    assert not any("rusviet" in str(action) for action in match.legal_actions(third))


def test_the_price_comes_off_the_score_and_not_the_coins():
    dear, first, *_others = three()
    free = bid(dear.copy(), "saxony 0", "nordic 0", "rusviet 0")
    bid(dear, "saxony 40", "nordic 0", "rusviet 0")
    assert position_of(dear).players[first].coins == position_of(free).players[first].coins
    paid, unpaid = (scoring.result(position_of(match)).scores[first] for match in (dear, free))
    assert paid == unpaid - 40 < 0


def test_no_card_is_dealt_until_the_last_bid_and_then_each_seat_gets_its_factions():
    match, *seats = three()
    for claim in ("saxony 1", "nordic 0", "rusviet 0"):
        assert all((view.hand, view.objectives) == ((), ()) for view in map(match.view, seats))
        bid(match, claim)
    assert [(len(view.hand), len(view.objectives)) for view in map(match.view, seats)] == [(4, 2), (1, 2), (2, 2)]


def test_among_people_a_bid_can_be_taken_back_but_not_the_last_which_deals_the_cards():
    match, *_seats = three()
    match.seating = Seating((Seat(),) * 3)
    assert undo.plan(bid(match, "saxony 1", "nordic 0"), None).keep == 1
    with pytest.raises(undo.CannotUndo, match="hidden"):
        undo.plan(bid(match, "rusviet 0"), None)


@pytest.mark.parametrize(("players", "invaders"), [(2, False), (3, True), (4, False), (5, False), (6, True), (7, True)])
def test_random_bids_share_out_the_dealt_pairs_and_every_moment_can_be_saved(players, invaders, tmp_path):
    options, chance = {"seed": players, "players": players, "invaders": invaders}, random.Random(players)
    match, dealt = tabletop.new_game("scythe", auction=True, **options), tabletop.new_game("scythe", **options)
    for _decision in range(80):
        seat = match.to_act()[0]
        match.apply(seat, chance.choice(match.legal_actions(seat)))
        invariants.check(match)
        match.rules.restore(match.setup, json.loads(json.dumps(match.state.snapshot())))
    won, drawn = (
        [(one.players[seat].faction, one.players[seat].mat) for seat in one.order]
        for one in map(position_of, (match, dealt))
    )
    assert won == drawn and not auction.is_open(position_of(match))
    match.save(tmp_path / "game.json")
    loaded = tabletop.load(tmp_path / "game.json")
    assert loaded.view(0).to_dict() == match.view(0).to_dict() and auction.is_open(position_of(loaded.rewound(1)))


def test_the_order_of_bidding_is_left_to_chance():
    assert len({tuple(three(seed=seed)[1:]) for seed in range(12)}) > 3


def test_the_option_is_true_or_false():
    with pytest.raises(ValueError, match="auction"):
        tabletop.new_game("scythe", auction="yes")
