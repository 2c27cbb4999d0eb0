"""The screens around the games, with awkward names. Each game has a tour of its own table."""

import pygame

import tabletop
from tabletop.app import crash
from tabletop.app.progress_screen import ProgressScreen
from tabletop.core import folders
from tabletop.core.seating import Seat, Seating
from tabletop.core.simulation import choose
from tabletop.ui.screen import Notice
from tabletop.ui.speech.narrator import narrator
from tests import pseudo_language
from tests.every_size import check_at_every_size
from tests.player import AWKWARD_NAMES
from tests.voices import wait_for


def look(player, name, *clicks):
    for text in clicks:
        player.click(text)
        player.settle()
    player.send(pygame.WINDOWLEAVE)
    check_at_every_size(player, name)


def type_into(player, key, text):
    player.click_on(player.window.top.find(key))
    player.send(pygame.TEXTINPUT, text=text)
    player.press("return")


def test_practice(launch):
    look(launch(size=(1280, 720)), "practice", "Practice")


def test_the_rules(launch):
    look(launch(size=(1280, 720)), "rules", "Rules")


def test_the_settings(launch, voices):
    pseudo_language.typed.update(["English", "Deutsch", *voices.installed])
    player = launch(size=(1280, 720))
    player.app.change_settings(narrator=True)
    player.click("Settings")
    wait_for(lambda: narrator.voices, player.window.step)
    look(player, "settings")


def test_the_launcher_and_its_dialogs(launch):
    pseudo_language.typed.add(f"{folders.saves()} logs/crash.log")
    player = launch(size=(1280, 720))
    look(player, "launcher")
    player.press("f3")
    look(player, "keys-away-from-a-table")
    player.window.open(Notice(crash.title, lambda: crash.report(ValueError("a trial"), None)))
    look(player, "fault")
    player.window.show(ProgressScreen(lambda report: report(0.4), lambda outcome: None, lambda: None))
    look(player, "preparing")


def test_a_band_from_its_founding_to_setting_out(launch):
    player = launch(size=(1280, 720))
    look(player, "no-bands", "Campaigns")
    player.click("New band")
    type_into(player, "name", " ".join(AWKWARD_NAMES))
    look(player, "new-band")
    look(player, "band", "Gather the band")
    player.press("return")
    type_into(player, ("name", 0), AWKWARD_NAMES[1])
    look(player, "setting-out")
    look(player, "bands", "Cancel", "Back", "Campaigns")


def test_saved_games_and_the_menus_of_a_table(launch):
    pseudo_language.typed.update([str(folders.saves() / "damaged.json"), "Maximilian Featherstone"])
    match = tabletop.new_game("scythe", 1, players=7)
    for _action in range(30):
        match.apply(match.to_act()[0], choose(match, match.to_act()[0], "easy"))
    match.seating = Seating(tuple(map(Seat, [*AWKWARD_NAMES, "Maximilian Featherstone", ""])))
    match.save(folders.saves() / "scythe.json")
    (folders.saves() / "damaged.json").write_text("{", encoding="utf-8")
    player = launch(size=(1280, 720))
    look(player, "continue")
    look(player, "saved-games", "Saved games")
    look(player, "delete", "Delete")
    look(player, "menu", "Cancel", "Load", "Menu")
    look(player, "seats", "Seats")
    look(player, "log", "Close", "Menu", "The log")
    look(player, "keys", "Close", "Menu", "Keys")
