import pytest

import tabletop
from tabletop.core.simulation import choose
from tabletop.hasha.bots import castles


@pytest.mark.parametrize("first", [1, 2])
@pytest.mark.parametrize("seed", range(4))
def test_another_first_hegemon_is_the_same_game_from_other_seats(seed, first, tmp_path):
    usual, turned = tabletop.new_game("hasha", seed), tabletop.new_game("hasha", seed, first_hegemon=first)
    while seats := usual.to_act():
        action, seat = choose(usual, seats[0], "random"), (seats[0] + first) % 3
        assert castles.at_stake(turned.view(seat))[seat] == pytest.approx(castles.at_stake(usual.view(0))[seats[0]])
        usual.apply(seats[0], action)
        turned.apply(seat, action)
    turned.save(tmp_path / "game.json")
    assert tabletop.load(tmp_path / "game.json").result().winners == ((usual.result().winners[0] + first) % 3,)


@pytest.mark.parametrize(
    ("game", "seat"), [("hasha", 3), ("hasha", -1), ("hasha", True), ("hasha", "1"), ("keikoku", 0)]
)
def test_the_first_hegemon_must_be_one_of_hashas_seats(game, seat):
    with pytest.raises(ValueError, match="first_hegemon"):
        tabletop.new_game(game, first_hegemon=seat)
