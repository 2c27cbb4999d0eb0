"""Nothing that the coach says, draws or charges depends on a riddle's answer."""

import dataclasses

import pytest
from msgspec.structs import replace

from tabletop.robin_hood.bots import coach
from tabletop.robin_hood.rules.actions import parse
from tabletop.robin_hood.rules.play import tiles_and_figures
from tabletop.robin_hood.rules.queries.player_view import Question
from tabletop.robin_hood.rules.routing.moves import reach_of
from tabletop.robin_hood.rules.routing.standing import places_touching
from tabletop.robin_hood.rules.schema.lengths import MM, distance, point
from tests.robin_hood.view.at_the_table import played_until


def riddle_of(view):
    return next((clue.lead for clue in view.position.journal if clue.open and clue.lead.riddle), None)


@pytest.fixture(scope="module", params=["the-millers-flour", "the-stranger-at-the-ford"])
def match(request):
    return played_until(lambda view: riddle_of(view) and view.asking()[0] is Question.MOVE, adventure=request.param)


def with_the_answer(view, tile):
    """As if the riddle had been another, whose lead names only its answer."""
    position = view.position.copy()
    position.journal = tuple(
        replace(clue, lead=replace(clue.lead, id=tile, tiles=(tile,))) if clue.lead.riddle else clue
        for clue in position.journal
    )
    return dataclasses.replace(view, position=position)


def test_hints_verdicts_and_the_forecast_are_the_same_whatever_the_answer(match):
    view = match.view(seat := match.to_act()[0])
    guesses, reach = riddle_of(view).tiles, reach_of(view, seat)
    moves = ["stay", *(str(reach.towards(point(view.open_level.tiles[tile].at))) for tile in guesses)]

    def all_said(view):
        return coach.hint(view, 0), coach.prospects(view), [coach.judge(view, [move], 0) for move in moves]

    said = all_said(view)
    assert all(all_said(with_the_answer(view, tile)) == said for tile in guesses)
    for verdict in filter(None, said[2][1:]):
        assert distance(parse(verdict.played_actions[0]).stand, parse(verdict.better_actions[0]).stand) < 70 * MM


def test_a_right_guess_and_a_wrong_one_are_both_left_unjudged_and_unhinted(match):
    seat, guesses = match.to_act()[0], riddle_of(match.view()).tiles
    for tile in guesses:
        trial = match.copy()
        at = places_touching(trial.view().collisions(seat), tile)[0].tolist()
        tiles_and_figures.put(trial.state.play, seat, tuple(at), "led")
        trial.play(seat, "stay")
        view = trial.view(seat)
        assert f"explore {tile}" in map(str, trial.legal_actions(seat))
        assert coach.judge(view, [f"explore {tile}"], 0) is None
        assert f"explore {tile}" not in (*coach.hint(view, 0).actions, *coach.judge(view, ["done"], 0).better_actions)
