"""The forecast's good sense. `trial` measures its calibration, which takes hundreds of games."""

import dataclasses

import pytest

from tabletop.robin_hood.bots import coach
from tabletop.robin_hood.bots.coaching import forecast
from tabletop.robin_hood.rules.loading import levels
from tabletop.robin_hood.rules.queries.player_view import Question
from tests.robin_hood.coaching import fit_forecast, record_games
from tests.robin_hood.view.at_the_table import asks, played_until


@pytest.fixture(scope="module")
def view():
    return played_until(asks(Question.MOVE), adventure="quarter-day").view()


def changed(view, **changes):
    position = view.position.copy()
    for name, value in changes.items():
        setattr(position, name, value)
    return dataclasses.replace(view, position=position)


def test_every_shipped_story_has_been_fitted_with_the_leads_that_it_has_now():
    stories = forecast.weights().shipped.stories
    for path in levels.shipped_adventures().values():
        adventure = levels.read_adventure(path)
        assert {f"{adventure.title} {variant}" for variant in adventure.variants()} <= set(stories)
        fitted = {name.split()[1] for name in stories[f"{adventure.title} 1"] if name.startswith("lead ")}
        assert fitted <= {lead.id for lead in adventure.leads}


@pytest.mark.parametrize("title", ["Quarter Day", "An Author’s Own"])
@pytest.mark.parametrize("supply", ["hourglasses", "hope", "white_cubes"])
def test_more_of_a_good_thing_is_better(view, title, supply):
    chances = [forecast.chance(changed(view, title=title, **{supply: count})) for count in (1, 3, 5, 9)]
    assert chances == sorted(chances) and chances[0] < chances[-1]


def test_a_finished_game_is_certain(view):
    assert coach.prospects(changed(view, ending="victory")) == (1, 1)
    assert coach.prospects(changed(view, ending="defeat")) == (0, 0)


@pytest.mark.parametrize("hourglasses", [1, 4, 30])
def test_no_delay_costs_more_than_the_chance_there_was(view, hourglasses):
    view = changed(view, hourglasses=hourglasses)
    costs = [forecast.cost_of(view, turns) for turns in (0, 1, 5, 1000)]
    assert costs == sorted(costs) and costs[0] == 0 and costs[-1] <= forecast.chance(view)


def test_an_authors_own_adventure_gets_verdicts_but_no_forecast(view):
    own = changed(view, title="An Author’s Own")
    assert coach.prospects(view) and not coach.prospects(own)
    assert 0 < coach.judge(own, ["stay"], 0).cost < 0.3


def test_the_fitting_tools_still_run():
    rows = list(fit_forecast.read_signs([record_games.record(0)]))
    sample = fit_forecast.Sample(rows)
    _band, _stories, needed = sample.fit_rounds(sample.seeds >= 0, sample.stories)
    assert needed[0] > needed[-1]
