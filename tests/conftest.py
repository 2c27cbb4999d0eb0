"""Every test runs without a display or sound, in English, and with a home folder of its own."""

import gc
import os
import tempfile
import threading
from pathlib import Path

import pytest

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1", LANGUAGE="en")


def pytest_configure():
    from tabletop.ui import garbage

    garbage.postpone()  # as the program does


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol():
    """Hide from the garbage collector what earlier tests have cached: each new table would have it look at all that."""
    gc.collect()
    gc.freeze()
    return (yield)


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    """Apart from pytest's numbered folders, all of which it lists to make the next."""
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def home(homes, monkeypatch):
    folder = Path(tempfile.mkdtemp(prefix="home", dir=homes))
    monkeypatch.setenv("TABLETOP_HOME", str(folder))
    return folder


@pytest.fixture(scope="session", autouse=True)
def art_decoded_once():
    """Every table and launcher reads its pictures anew. Those that are shipped never change, so they get copies."""
    from tabletop.core.folders import ART
    from tabletop.ui import pictures

    decoded, lock = pictures._decoded, threading.Lock()
    kept = pictures.kept(megapixels=70)(decoded)

    def copied(file):
        if not ((ART / file).is_relative_to(ART) and (ART / file).is_file()):
            return decoded(file)
        with lock:
            return kept(file).copy()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pictures, "_decoded", copied)
        yield


@pytest.fixture(autouse=True)
def in_english():
    from tabletop.core import i18n
    from tests import pseudo_language

    yield
    pseudo_language.typed.clear()
    i18n.set_language("en")


@pytest.fixture(autouse=True)
def with_a_pcs_keys(monkeypatch):
    """On a Mac too, unless a test asks for a Mac's."""
    monkeypatch.setattr("tabletop.ui.input.keyboard.IS_MAC", False)


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    """Whatever turns phones on, nothing listens on a real network."""
    monkeypatch.setattr("tabletop.phones.addresses.own_addresses", lambda: ["127.0.0.1"])
    monkeypatch.setattr("tabletop.phones.addresses.USUAL_PORT", 0)


@pytest.fixture(autouse=True)
def voices(monkeypatch):
    """In place of the system's, so that no test speaks."""
    from tabletop.ui.speech.narrator import narrator
    from tests.voices import PretendedVoices

    engine = PretendedVoices()
    monkeypatch.setattr(narrator, "open_engine", engine.open)
    yield engine
    narrator.turn(False)
    narrator.close()
    narrator.voices = None


@pytest.fixture(autouse=True)
def no_painter(monkeypatch):
    """The workshop paints no map in the background, unless a test shortens the pause."""
    monkeypatch.setattr("tabletop.robin_hood.workshop.preview.painter.PAUSE", 3600)


@pytest.fixture(autouse=True)
def no_window_left():
    """One that was left to the garbage collector would take the focus and the pointer from a later test's window."""
    from tests.player import Player

    before = len(Player.windows)
    yield
    while len(Player.windows) > before:
        Player.windows.pop().destroy()


@pytest.fixture
def heard(monkeypatch):
    """The sounds that are played from now on, by name."""
    from tabletop.ui.audio.sounds import speaker

    played = []
    monkeypatch.setattr(speaker, "play", lambda sound: played.append(sound.value))
    return played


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


@pytest.fixture
def launch(sit):
    """`launch()` starts the app at its launcher, with bots in this process and saves written at once.

    The player's `app` is the app."""
    from tabletop.app.app import App
    from tabletop.games import GAMES
    from tabletop.session.bot_worker import BotWorker

    apps = []

    def launch(games=None, bot_worker=None, size=(1920, 1080), text_size=None, saves_in_background=False):
        player = sit(size=size)
        player.app = App(
            player.window,
            {game.id: game for game in games or GAMES.values()},
            bot_worker or BotWorker(),
            saves_in_background,
        )
        apps.append(player.app)
        if text_size:
            player.app.change_settings(text_size=round(text_size * 100))
        player.app.show_launcher()
        player.window.step()
        player.window.step()  # the saves are read after the first frame
        return player

    yield launch
    for app in apps:
        if app.workshop:
            app.workshop.close()
        app.phones.close()
        app.bot_worker.close()
        if app.host:
            app.host.session.finish_saving()
