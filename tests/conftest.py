"""Every test runs without a display or sound, and with a home folder of its own."""

import os

import pytest

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TABLETOP_HOME", str(folder))
    return folder


@pytest.fixture
def sit():
    """`sit(screen)` shows a screen in a headless window and gives the player in front of it."""
    from tests.player import Player

    players = []

    def sit(screen=None, **options):
        players.append(Player.at(screen, **options))
        return players[-1]

    yield sit
    for player in players:
        player.window.close()
