"""A stored state that was edited or damaged is refused, or else can be played to its end."""

import json

import msgspec
import pytest

import tabletop
from tabletop.core.match import Match, Past
from tabletop.core.simulation import play_out
from tests.edits import edits
from tests.hasha.rules.war import announce, both, keikoku_turn, log, rounds_won_by, worked_round

MOMENTS = {
    "deciding": lambda: both(announce(worked_round(3), (6, 2), (6, 4)), "card", (6, 3)),
    "intervened": lambda: worked_round(4),
    "third round": lambda: rounds_won_by([0, 1]),
    "over": lambda: rounds_won_by([0, 0, 1]),
    "keikoku": lambda: both(keikoku_turn(tabletop.new_game("keikoku", 0), (2, 3), (4, 5)), "chip", (4, 4)),
}
WRONG = [None, True, False, -1, 0, 1, 2, 3, 7, 99, [], [1, 1], "plain", "odd", "over", "chip", "cards", "decide"]


@pytest.mark.parametrize("moment", MOMENTS)
def test_edited_state_is_refused_or_plays_to_the_end(moment):
    match = MOMENTS[moment]()
    for state in filter(None, edits(json.loads(json.dumps(match.state.snapshot())), WRONG)):
        try:
            resumed = Match(match.game, match.setup, Past.only(state))
        except (tabletop.LoadError, msgspec.ValidationError):
            continue
        play_out(resumed, ["easy" if moment == "deciding" else "random"] * match.setup.players)
        assert resumed.result() and all(isinstance(line, str) for line in log(resumed))


def test_save_with_a_card_too_many_names_the_file_and_the_place(tmp_path):
    worked_round(1).save(path := tmp_path / "game.json")
    save = json.loads(path.read_bytes())
    save["state"]["hands"][0].append(4)
    save["steps"] = []  # or the state would be rebuilt from them
    path.write_text(json.dumps(save))
    with pytest.raises(tabletop.LoadError, match=r"game\.json: state\.hands: "):
        tabletop.load(path)


def test_state_of_the_other_game_is_refused():
    match = tabletop.new_game("hasha", 0)
    with pytest.raises(tabletop.LoadError, match="keikoku"):
        match.rules.restore(match.setup, tabletop.new_game("keikoku", 0).state.snapshot())
