from dataclasses import replace
from unittest import mock

import pytest

from tabletop.app.launcher import Launcher, LauncherCommands
from tabletop.app.shelf import box_art
from tabletop.core.storage import save_file
from tabletop.games import GAMES
from tests.app.saves.stored import finish, store
from tests.player import words_in
from tests.toy import RACE


def launcher(sit, games=GAMES, **options):
    commands = mock.Mock(spec=list(LauncherCommands.__annotations__))
    return sit(Launcher(games, commands, is_first_screen=True), **options), commands


def test_each_box_has_its_art_players_and_length_and_opens_its_game(sit):
    player, commands = launcher(sit, size=(1280, 720))
    assert words_in(player.control("Scythe")) == ["Scythe", "2–7 players", "90–120 min"]
    assert words_in(player.control("Hasha")) == ["Hasha", "3 players", "15–30 min"]
    for game in GAMES.values():
        player.click(game.title)
        assert commands.new_game.call_args.args[0] is game and box_art.of(game).name == "box.jpg"


def test_campaigns_open_over_the_cover_of_a_game_that_has_them(sit):
    player, _commands = launcher(sit, size=(1280, 720))
    player.click("Scythe")
    player.click("Campaigns")
    assert player.window.top.featured is GAMES["robin-hood"]


def test_every_box_and_button_is_reached_by_the_arrows(sit):
    player, commands = launcher(sit, size=(1280, 720))
    player.press("tab", "right", "right", "return")
    assert commands.new_game.call_args.args[0] is GAMES["keikoku"]
    reached, waiting, screen = set(), [player.window.top.focus], player.window.top
    while waiting:
        reached.add(start := waiting.pop())
        for arrow in ("left", "right", "up", "down"):
            screen.focus = start
            player.press(arrow)
            waiting += [] if screen.focus in {*reached, *waiting} else [screen.focus]
    assert reached == {control.identity for control in player.controls()}
    for words in ("Campaigns", "Practice", "Saved games", "People", "Phones", "Rules", "Settings", "Quit"):
        screen.focus = player.control(words).identity
        player.press("return")
        getattr(commands, words.lower().replace(" ", "_")).assert_called_once()


@pytest.mark.parametrize("count", [1, 5, 7])
@pytest.mark.parametrize("text_size", [1, 1.3, 1.5, 2])
def test_games_without_art_or_length_have_boxes_too(sit, count, text_size):
    store("game", "begin")
    games = [
        RACE,
        *GAMES.values(),
        replace(RACE, id="a", english_title="Another"),
        replace(RACE, id="b", english_title="Last"),
    ][:count]
    player, commands = launcher(sit, {game.id: game for game in games}, size=(1280, 720), text_size=text_size)
    player.settle()
    assert words_in(player.control(RACE.title)) == [RACE.title, "2–4 players"] and player.faults() == []
    player.click(games[-1].title)
    assert commands.new_game.call_args.args[0] is games[-1]


@pytest.mark.parametrize("count", [1, 30])
def test_the_launcher_is_drawn_before_any_save_is_read(sit, monkeypatch, count):
    for age in range(count):
        store(str(age), "begin", stones=20 + age, age=age)
    monkeypatch.setattr(save_file, "read", read := mock.Mock(wraps=save_file.read))
    player, _commands = launcher(sit, {"race": RACE})
    places = [player.control(words).rect.copy() for words in (RACE.title, "Quit")]
    assert not read.called
    finish(player)
    assert player.sees("20 stones") and [player.control(words).rect for words in (RACE.title, "Quit")] == places
