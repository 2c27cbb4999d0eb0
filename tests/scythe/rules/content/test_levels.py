"""The files in levels/scythe, and what `tabletop check` says of broken ones."""

import codecs
from collections import Counter

import pytest

from tabletop.cli import main
from tabletop.scythe.rules.content.hexes import name_of
from tabletop.scythe.rules.content.levels import FOLDER, level_of, shipped

TEXTS = shipped()


def checked(tmp_path, capsys, name, content):
    (path := tmp_path / "scythe" / name).parent.mkdir()
    path.write_bytes(content)
    return main(["check", str(path)]), capsys.readouterr().err


def test_shipped_files_are_sound_and_hold_the_whole_box(capsys):
    assert main(["check", str(FOLDER)]) == 0 and "11 files checked" in capsys.readouterr().out
    level = level_of(TEXTS)
    terrains = {"farm": 7, "forest": 7, "mountain": 8, "tundra": 8, "village": 9, "lake": 7, "factory": 1}
    assert Counter(level.map.terrain.values()) == terrains and len(level.map.rivers) == 32
    assert list(map(len, (level.encounters, level.factory_cards, level.objectives, level.tiles))) == [28, 12, 23, 6]


@pytest.mark.parametrize(
    ("faction", "peninsula"),
    [
        ("nordic", "h2 h3 i2"),
        ("rusviet", "h5 i4 i5"),
        ("crimea", "d8 d9 e8"),
        ("saxony", "b7 b8 c7"),
        ("polania", "c5 d4 d5"),
    ],
)
def test_rivers_and_lakes_shut_each_faction_in_with_three_territories(faction, peninsula):
    board = level_of(TEXTS).map
    reached = {board.homes[faction]}
    for _step in range(4):
        reached = {to for hex in reached for to in board.by_land[hex]}
    assert sorted(map(name_of, reached)) == peninsula.split()


@pytest.mark.parametrize("name", TEXTS)
def test_file_saved_by_a_windows_editor_is_read(name, tmp_path, capsys):
    content = codecs.BOM_UTF8 + TEXTS[name].replace("\n", "\r\n").encode()
    assert checked(tmp_path, capsys, name, content) == (0, "")


@pytest.mark.parametrize(
    ("name", "sound", "broken", "words"),
    [
        ("map.toml", 'tunnels = ["g3"', 'tunnels = ["z3"', "tunnels[0] z3"),
        ("map.toml", 'tunnels = ["g3"', 'tunnels = ["g4"', "tunnels g4 land"),
        ("map.toml", '["g2", "h2"]', '["g2", "i2"]', "rivers[0] not neighbours"),
        ("map.toml", 'factory = ["f5"]', "factory = []", "territories.factory exactly one"),
        ("map.toml", 'farm = ["f2"', 'farm = ["e2"', "territories e2"),
        ("map.toml", ', faction = "saxony"', "", "bases saxony none"),
        ("map.toml", ', ["j3", "j4"]', "", "bases j4 exactly two"),
        ("map.toml", 'at = "i1"', 'at = "a7"', "bases a7 a8 share b7"),
        ("map.toml", 'encounters = ["g2"', 'encounters = ["f5"', "encounters Factory"),
        ("map.toml", "[territories]", "[territories", "line"),
        ("mats.toml", "power = 4", "power = 40", "factions.nordic.power from 0 to 8"),
        ("mats.toml", '"artillery"', '"speed"', "factions.nordic.mechs speed"),
        ("mats.toml", "cost = 3, slots = 1", "cost = 3, slots = 2", "mats.industrial.sections add up to 6"),
        ("mats.toml", 'top = "bolster"', 'top = "move"', "mats.industrial.sections each top action"),
        ("mats.toml", "number = 2", "number = 1", "number 1"),
        ("mats.toml", '= "2a"', '= "two"', "mats.militant.number"),
        ("mats.toml", '"exalt"', '"maifuku"', "factions ability maifuku"),
        ("encounters.toml", "food = 4", "grain = 4", "cards[0].options[1].gain grain"),
        ("encounters.toml", "gain = { coins = 2", "cost = { power = 1 }, gain = { coins = 2", "cards[0] must be free"),
        ("encounters.toml", "id = 2\n", "id = 1\n", "cards id 1"),
        ("factory.toml", "{ produce = 2 }", "{ oil = 2 }", "cards[0].gains cannot give oil"),
        ("factory.toml", "title =", "titel =", "cards[0] titel"),
        ("objectives.toml", '"mountains"', '"hills"', "cards[0].needs[0].count hills"),
        ("objectives.toml", "at_least = 3", "at_least = 3, at_most = 2", "cards[0].needs[0] never be met"),
        ("bonus-tiles.toml", "[0, 2, 4, 6, 6]", "[]", 'tiles[3] "on-tunnels" coins'),
    ],
)
def test_broken_file_is_named_with_the_place_and_the_cause(name, sound, broken, words, tmp_path, capsys):
    assert sound in TEXTS[name]
    status, message = checked(tmp_path, capsys, name, TEXTS[name].replace(sound, broken, 1).encode())
    assert status == 1 and all(word in message for word in [name, *words.split()]), message


def test_stray_file_is_told_which_names_there_are(tmp_path, capsys):
    status, message = checked(tmp_path, capsys, "maps.toml", b"")
    assert status == 1 and "map.toml, mats.toml" in message
