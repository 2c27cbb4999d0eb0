"""A controller's pad can get to every control."""

import pytest

from tabletop.games import GAMES
from tabletop.ui.input.controller_router import DIRECTIONS
from tabletop.ui.input.focus import next_by_pad, pad_stops
from tests.app.boxes import open_box
from tests.player import words_in


def out_of_reach(player):
    player.settle()
    screen = player.window.top
    stops = pad_stops(screen)
    reached = stops[:1]
    for stop in reached:
        screen.bring_into_sight(stop)
        ahead = {next_by_pad(screen, stop, direction) for direction in DIRECTIONS.values()}
        reached += [one for one in ahead if one and one not in reached]
    return [(stop.key, words_in(stop), stop.rect) for stop in stops if stop not in reached]


@pytest.mark.parametrize("text_size", [1, 2])
@pytest.mark.parametrize("game", GAMES)
def test_from_the_launcher_to_the_table(launch, game, text_size, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 4)
    player = launch(size=(1280, 720), text_size=text_size)
    player.app.change_settings(pace=4.0, reduced_motion=True)
    assert out_of_reach(player) == []
    open_box(player, GAMES[game].title)
    assert out_of_reach(player) == []
    player.click("Start the game")
    assert out_of_reach(player) == []
    player.app.open_settings()
    assert out_of_reach(player) == []
