"""Saves for the tests, and waiting for the work that the app does on them in real time."""

import shutil
import time
from unittest import mock

from tabletop.core import folders
from tabletop.core.match import Match
from tabletop.core.seating import Seating
from tabletop.core.storage import save_file
from tabletop.games import GAMES
from tabletop.session import saved_game_list
from tests import pseudo_language
from tests.fixtures import FORMAT_1
from tests.toy import RACE
from tests.toy.rules import game as rules


def store(name, *actions, stones=12, age=0, folder=None, seats=None):
    match, path = Match(RACE, rules.set_up(1, {"stones": stones})), (folder or folders.saves()) / f"{name}.json"
    match.seating = Seating(seats) if seats else match.seating
    with mock.patch.object(save_file, "now", lambda: 10**12 - 1000 * age):
        for action in actions:
            match.apply(match.to_act()[0], action)
            match.save(path)
    return path


def from_release_1(name, folder=None):
    (folder := folder or folders.saves()).mkdir(parents=True, exist_ok=True)
    return shutil.copy2(FORMAT_1 / "saves" / f"{name}.json", folder / f"{name}.json")


def listed():
    return saved_game_list.stored_saves({**GAMES, "race": RACE})


def finish(player):
    player.window.step()
    while player.window.moving:
        time.sleep(0.005)
        player.window.step()


def leave_untranslated(*names):
    """For the audit: the toy game's words, and the names of files."""
    toy = "The Stepping Stones; Cross the brook together; 12 stones; Tortoise to play; Hare reaches stone; Step; Roll"
    pseudo_language.typed.update([toy, str(folders.saves()), str(folders.exports()), ".tabletop-save", ".json", *names])
