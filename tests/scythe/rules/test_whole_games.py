"""What holds all through a game."""

import pytest

from tabletop.core import undo
from tabletop.scythe.rules.content.hexes import named
from tests.scythe.rules import invariants
from tests.scythe.rules.europa import FIVE_STARS, Side, alone, sit
from tests.scythe.rules.random_games import moments


@pytest.mark.parametrize("players", range(2, 8))
@pytest.mark.parametrize("crowded", [False, True])
def test_random_game_is_sound_after_every_decision_and_ends_at_six_stars(players, crowded):
    for match in moments(players, crowded):
        invariants.check(match)
        match.rules.restore(match.setup, match.state.snapshot())
    assert match.result()


@pytest.mark.parametrize(
    "spoil",
    [
        lambda us: us.has(power=17),
        lambda us: us.has(stars=(*FIVE_STARS, "combat")),
        lambda us: us.put(character="h2"),
        lambda us: us.put(workers="g4"),
        lambda us: us.stock("g4", oil=1),
        lambda us: setattr(us.position, "discards", (2,)),
        lambda us: us.place((5, 6), -1),
        lambda us: us.place((1,), named("f5")),
        lambda us: us.planted("f5"),
        lambda us: us.laid(coins="f5"),
    ],
)
def test_invariants_notice_a_spoilt_table(spoil):
    spoil(us := alone())
    with pytest.raises(AssertionError):
        invariants.check(us.match)


def test_undo_takes_back_half_a_move_with_its_cargo_and_play_goes_on():
    match = next(match for match in moments(2) if match.state.play.position.tasks[0].kind == "cargo")
    earlier = match
    while (us := Side(earlier, earlier.to_act()[0])).asked() != "section":
        earlier = undo.carry_out(earlier, undo.plan(earlier, None))
    assert earlier.state.snapshot() == moments(2)[earlier.played()].state.snapshot()
    assert us.passes().asked() is None and earlier.to_act()


def test_game_has_no_limit_on_its_turns():
    us, them = sit("saxony", "nordic")
    for _round in range(150):
        us.passes()
        them.passes()
    assert us.asked() == "section" and us.position.round() == 151
