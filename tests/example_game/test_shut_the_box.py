"""What is particular to the example game: its rules, its bots, and its table in the app."""

import pytest

from example_game.entry import SHUT_THE_BOX
from tabletop.core import simulation
from tabletop.core.errors import IllegalAction, LoadError
from tabletop.core.match import Match
from tabletop.core.seating import Seat

RULES = SHUT_THE_BOX.rules()
SETUP = RULES.set_up(1, {})


def state_with(**fields):
    return RULES.restore(SETUP, {"tiles": 9, "boxes": [[1, 2, 3, 4], [9]], "waiting": [0, 1], **fields})


def test_only_open_tiles_that_add_up_to_the_roll_may_be_shut():
    state = state_with(dice=[2, 3])
    assert list(map(str, state.legal_actions(0))) == ["shut 1 4", "shut 2 3"]
    for wrong in ("shut 5", "shut 1 2", "shut 1 2 2", "roll"):
        with pytest.raises(IllegalAction, match="add up to 5"):
            state.apply(0, RULES.parse(wrong))


def test_the_game_ends_when_all_are_out_and_the_highest_total_wins():
    state = state_with(dice=[5, 5], waiting=[0])
    state.apply(0, RULES.parse("shut 4 3 2 1"))
    assert (state.result().winners, state.result().scores) == ((0,), (45, 36))


@pytest.mark.parametrize(
    "fields",
    [{"tiles": 12}, {"boxes": [[2, 1], [9]]}, {"waiting": [0, 0]}, {"waiting": [2]}, {"dice": [6, 6]}, {"dice": [3]}],
)
def test_a_state_that_no_game_leads_to_is_refused_by_its_field(fields):
    with pytest.raises(LoadError, match=f"state.{next(iter(fields))}"):
        state_with(**fields)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_that_thinks_outscores_one_that_does_not(level):
    games = [simulation.play_one(SHUT_THE_BOX, {}, ["easy", level], seed) for seed in range(200)]
    assert sum(game.scores[1] - game.scores[0] for game in games) > 2 * len(games)


def test_the_coach_charges_for_a_poor_choice_and_not_for_its_own():
    match, coach = Match(SHUT_THE_BOX, SETUP), SHUT_THE_BOX.coach()
    match.state = state_with(boxes=[list(range(1, 10))] * 2, dice=[4, 5])
    view = match.view(0)
    assert coach.hint(view, 0).actions == ("shut 9",) and coach.judge(view, ["shut 9"], 0).cost == 0
    assert 0 < coach.judge(view, ["shut 1 2 6"], 0).cost < 1


@pytest.mark.parametrize("text_size", [1, 2])
def test_a_person_plays_it_to_the_end_in_the_app_with_a_hint_and_a_review(launch, monkeypatch, text_size):
    monkeypatch.setattr("tabletop.app.app.fresh_seed", lambda: 1)
    player = launch([SHUT_THE_BOX], size=(1280, 720), text_size=text_size)
    player.app.start(SHUT_THE_BOX, {"players": 2}, [Seat("Ada"), Seat(bot="hard")])
    player.settle()
    player.click("Hint")
    player.settle()
    assert any("points on average" in text for text in player.texts())
    while not player.app.host.result():
        player.click(player.app.host.decision(0).choices[-1].label)
        player.settle()
        assert player.faults() == []
    assert player.sees("The game goes to") and player.controls("Rematch")
    player.click("Review")
    player.settle()
    assert player.app.host.is_review and player.app.host.review.verdicts
