"""The trainer's engine agrees with the real rules and inputs. Otherwise the network would learn another game."""

import shutil
import sys

import numpy as np
import pytest

import tabletop
from tabletop.core import simulation
from tabletop.scythe.bots.network import inputs, network
from tabletop.scythe.bots.network.layout import OWN, PUBLIC
from tabletop.scythe.rules.content.hexes import NOWHERE
from tabletop.scythe.rules.content.terms import WORKERS
from tabletop.scythe.rules.queries import control, legal_steps, scoring
from tests.scythe.bots.training import box, engine

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("gcc"), reason="the trainer needs Linux and gcc"
)


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return engine.compiled(tmp_path_factory.mktemp("engine"), ["-O0"])


def turn_starts(players, seed):
    match = tabletop.new_game("scythe", seed, players=players, invaders=True)
    while seats := match.to_act():
        if match.state.play.position.tasks[0].kind == "section":
            yield match.state.play
        match.play(seats[0], simulation.choose(match, seats[0], "easy"))


def test_the_engine_sees_a_position_as_the_game_does(library):
    engine.set_network(library, network.weights())
    for play in (play for seed, players in enumerate((2, 7)) for play in turn_starts(players, seed)):
        position, game = play.position, engine.game_of(play)
        place, is_midway = position.turn * 5 % game.count, position.turn % 3 == 0
        seat, sample = position.order[place], np.zeros(1, engine.SAMPLE)
        knowledge = inputs.Knowledge(seat, play.secrets.hands[seat], play.secrets.objectives[seat])
        rows = inputs.rows_of(position, knowledge, position.turn, is_midway)
        library.write_inputs(game, place, is_midway, engine.ffi.from_buffer("Sample[]", sample))
        theirs = zip(OWN, rows.own, sample["own"][0].tolist(), strict=False)
        assert [(one.name, ours, its) for one, ours, its in theirs if min(ours, one.most) != its] == []
        rivals = [np.minimum(list(row), network.MOST[: len(PUBLIC)]).tolist() for row in rows.rivals]
        assert sorted(rivals) == sorted(sample["rivals"][0, : len(rivals), : len(PUBLIC)].tolist())
        value = library.value_of(game, place, is_midway)
        assert (value.win, value.lead) == pytest.approx(network.values([rows])[0][:2], abs=0.05)
        assert library.score_of(game, place) == scoring.score(position, seat).total()
        _steps_agree(library, position, game)


def _steps_agree(library, position, game):
    seat = position.active
    for unit, hex in enumerate(position.players[seat].units):
        if hex != NOWHERE:
            rivals = control.rival_hexes(position, seat)
            walks = unit in WORKERS
            steps = (
                legal_steps.on_foot(position, seat, hex, rivals)
                if walks
                else legal_steps.under_arms(position, seat, hex)
            )
            assert library.steps_of(game, unit, box.spot(hex)) == box.spots(steps)
