import multiprocessing
import threading
from concurrent.futures import Future

import pytest

import tabletop
from tabletop.app import main
from tabletop.app.saves import save_pictures
from tabletop.app.saves.saved_games import SavedGames
from tabletop.core import folders
from tabletop.core.match import Past
from tabletop.core.seating import Seat, Seating
from tabletop.core.storage.settings import SettingsFile
from tabletop.core.tuples import without
from tabletop.games import GAMES
from tabletop.session import save_sharing
from tabletop.session.bot_worker import BotWorker
from tabletop.ui.screen import Screen
from tabletop.ui.widgets.layout import Spacer
from tests.app.saves.stored import finish, from_release_1, listed, store
from tests.toy import RACE


class Blank(Screen):
    def build(self):
        return Spacer()


def open_list(sit, games, draw):
    player = sit(Blank(), size=(1280, 720))
    player.window.open(SavedGames(games, print, print, print, draw))
    finish(player)
    return player, player.window.top.pictures


def test_another_process_draws_each_picture_and_ends_with_the_list(sit):
    from_release_1("hasha")  # one person, who is to set a card
    store("race", "begin")  # the other process has no such game, so it fails
    others = set(multiprocessing.active_children())
    player, pictures = open_list(sit, {**GAMES, "race": RACE}, main.draw_save)
    assert {save.game.id: pictures.of(save) and pictures.of(save).size for save in listed()} == {
        "hasha": save_pictures.SIZE,
        "race": None,
    }
    player.click("Close")
    for thread in threading.enumerate():
        if thread.name == "save_pictures":
            thread.join()
    assert set(multiprocessing.active_children()) <= others


@pytest.fixture
def drawn(monkeypatch):
    """The saves that are drawn, here in this process."""
    paths = []

    def draw(path, size):
        paths.append(path.stem)
        return (folders.ART / "hasha" / "box.jpg").read_bytes()

    monkeypatch.setattr(save_pictures, "BotProcess", BotWorker)
    monkeypatch.setattr(save_pictures.os, "setpriority", lambda *priority: None, raising=False)
    monkeypatch.setattr(save_pictures.gc, "collect", lambda *generation: None)
    return paths, draw


def test_only_rows_in_sight_are_drawn_and_only_once_for_each_position(sit, drawn):
    paths, draw = drawn
    for age in range(8):
        store(str(age), "begin", stones=20 + age, age=age)
    player, _pictures = open_list(sit, {"race": RACE}, draw)
    assert paths[:3] == ["0", "1", "2"] and "7" not in paths
    player.press("end")
    finish(player)
    assert paths == list("01234567")
    save_sharing.rename(listed()[0].path, "Ours")
    store("1", "begin", "step", stones=21, age=1)
    save_pictures._cached(save_pictures._key_of(listed()[2])).write_text("damaged")
    open_list(sit, {"race": RACE}, draw)
    assert paths[8:] == ["1", "2"]


def test_the_launcher_shows_the_picture_of_the_game_to_continue(launch, drawn, monkeypatch):
    paths, draw = drawn
    store("older", "begin", stones=5, age=5), store("latest", "begin")
    player = launch([RACE], size=(1280, 720))
    finish(player)
    without = player.pixels()
    player.app.draw_save = draw
    player.app.show_launcher()
    finish(player)
    assert paths == ["latest"] and player.pixels() != without


def test_leaving_the_launcher_ends_the_drawing(launch, monkeypatch):
    ended = threading.Event()

    class Slow(BotWorker):
        close = staticmethod(ended.set)

        def think(self, question, *about):
            return Future()

    monkeypatch.setattr(save_pictures, "BotProcess", Slow)
    store("game", "begin")
    player = launch([RACE])
    player.app.draw_save = main.draw_save
    player.app.show_launcher()
    player.window.step()
    player.click("Continue")
    assert ended.wait(30) and player.app.host


def test_the_picture_of_a_solo_game_has_no_secrets(tmp_path):
    def picture(secrets):
        match = tabletop.new_game("scythe", 1, players=2)
        match.seating = Seating((Seat("Ada"), Seat(bot="easy")))
        secrets(match.state.play.secrets)
        match._past = Past.only(match.state.snapshot())  # or the save would begin with the secrets as dealt
        match.save(tmp_path / "solo.json")
        views.append(tabletop.load(tmp_path / "solo.json").view(0).to_dict())
        return main.draw_save(tmp_path / "solo.json", (1280, 720))

    def swap(secrets):
        secrets.objectives = secrets.objectives[::-1]
        (own, *rest), *others = secrets.hands
        other = next(card for card in secrets.deck if card != own)
        secrets.hands = (tuple(sorted((other, *rest))), *others)
        secrets.deck = tuple(sorted((own, *without(secrets.deck, other))))

    views = []
    first = picture(lambda secrets: None)
    SettingsFile().change(text_size=200)
    assert picture(swap) == first and views[0] != views[1]
