"""Coins given to another player."""

import pytest

import tabletop
from tabletop.scythe.rules.actions import Give
from tests.scythe.rules.europa import sit


def test_a_gift_moves_coins_and_leaves_the_decision_open():
    saxony, nordic = sit("saxony", "nordic")
    saxony.has(coins=5), nordic.has(coins=1)
    offered = saxony.offered()
    saxony.play("give 3 nordic, give 1 nordic")
    assert (saxony.coins, nordic.coins, saxony.offered()) == (1, 5, offered)
    assert not any(action.startswith("give") for action in map(str, saxony.match.legal_actions(saxony.seat)))
    assert saxony.match.rules.tell(saxony.match.last.events[0], saxony.match.view()) == "Saxony gives 1 coin to Nordic."


def test_an_action_that_can_no_longer_be_paid_for_is_passed_over():
    saxony, _nordic = sit("saxony", "nordic")
    saxony.has(coins=1).play("choose bolster, give 1 nordic")
    assert saxony.offered() == ["end"]
    assert "no coins" in saxony.refusal("give 1 nordic")


@pytest.mark.parametrize(
    "gift", ["give 0 nordic", "give 6 nordic", "give 1 saxony", "give 1 crimea", Give(0.5, "nordic")]
)
def test_only_coins_that_one_has_go_to_someone_else_at_the_table(gift):
    saxony, _nordic = sit("saxony", "nordic")
    before = saxony.has(coins=5).match.state.snapshot()
    with pytest.raises(tabletop.IllegalAction, match=r"your 5|another faction"):
        saxony.match.apply(saxony.seat, gift)
    assert saxony.match.state.snapshot() == before


def test_nobody_gives_out_of_turn_or_once_an_attacker_has_moved_in():
    saxony, polania = sit("saxony", "polania")
    polania.put(character="f5")
    assert "nothing to decide" in polania.refusal("give 1 saxony")
    saxony.put(character="f4").moves("move character f4 f5")
    assert "combat" in saxony.refusal("give 1 polania")
    saxony.play("skip")
    assert "combat" in polania.refusal("give 1 saxony")


def test_a_tournament_game_has_no_gifts():
    match = tabletop.new_game("scythe", seed=1, auction=True, factions=["saxony", "nordic"])
    for claim in ("claim saxony 0", "claim nordic 0", None):
        with pytest.raises(tabletop.IllegalAction, match="tournament"):
            match.apply(match.to_act()[0], "give 1 nordic")
        if claim:
            match.apply(match.to_act()[0], claim)
