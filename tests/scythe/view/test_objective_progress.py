"""An objective's progress counts what its words count."""

from typing import get_args

import pytest

from tabletop.scythe.decisions.objective_progress import NAMES, Progress, tallies
from tabletop.scythe.rules.content.cards import Measure
from tests.scythe.rules.europa import alone
from tests.scythe.rules.play.test_objectives import ALL_KINDS, SCENES, holding
from tests.scythe.view.at_the_table import ADA, COMPUTER

AT_THE_START = {
    1: "Mountains 1/3",
    2: "Tunnels 0/3",
    3: "Farms 0/3",
    4: "Tundras 1/3",
    5: "Factory 0/1; Power 1/4",
    6: "Workers sent home 0/1; Power 1/7",
    7: "Factory cards 0/1; Mechs 0/1; Workers 2 (at most 3)",
    8: "Coins 5 (at most 2); Workers 2/4; Popularity 2/7",
    9: "Resources 0/9; Kinds of resource 0/4",
    10: "Forests 0/3",
    11: "Villages 0/3",
    12: "Coins 5/20",
    13: "Pieces together 1/6",
    14: "Upgrades 0/1; Mechs 0/1; Structures 0/1; Recruits 0/1; Kinds of resource 0/4",
    15: "Recruits 0 (exactly 2)",
    16: "Character 0/1; Mechs there 0 (exactly 1); Workers there 0 (exactly 1); Resources there 0/5",
    17: "Factory cards 0 (at most 0); Territories 0/2",
    18: "Power 1 (at most 0); Popularity 2/13; Workers 2/5",
    19: "Territories at one lake 1/5",
    20: "Structures 0/3; Popularity 2/7; Mechs 0 (at most 0)",
    21: "Resources of one kind 0/9",
    22: "Factory cards 0/1; Upgrades 0 (at most 0)",
    23: "Combat cards 4/8; Combat stars 0/1",
}
"""For Saxony, with a worker on a mountain and one on a tundra, against Nordic's 4 power."""


def progress(us, card):
    return "; ".join(tally.in_words() for tally in tallies(us.position, us.seat, card))


def test_every_objective_at_the_start_of_a_game():
    us = alone()
    assert {card: progress(us, card) for card in us.position.level.objectives} == AT_THE_START


@pytest.mark.parametrize("card", SCENES)
def test_every_count_is_met_just_when_the_objective_is(card):
    met, misses = SCENES[card]
    for scene in [met, *(met | miss for miss in misses)]:
        us = holding(card, scene)
        assert all(tally.is_met for tally in tallies(us.position, us.seat, card)) == (scene is met), scene


@pytest.mark.parametrize(
    ("card", "scene", "words"),
    [
        (9, {"b7": {"oil": 8}}, "Resources 8/9; Kinds of resource 1/4"),
        (9, {"b7": {"oil": 12}, "b8": ALL_KINDS | {"oil": 5}}, "Resources 8/9; Kinds of resource 4/4"),
        (
            16,
            {"character": "b7", "workers": "b7 b7", "b7": {"oil": 4}},
            "Character 1/1; Mechs there 0 (exactly 1); Workers there 2 (exactly 1); Resources there 4/5",
        ),
        (17, {"workers": "f4"}, "Factory cards 0 (at most 0); Territories 1/2"),
    ],
)
def test_a_part_counts_before_the_others_are_met(card, scene, words):
    assert progress(holding(card, scene), card) == words


def test_an_edited_card_can_count_anything_between_any_bounds():
    assert set(NAMES) == set(get_args(Measure))
    assert Progress("Mechs", 1, 2, 3).in_words() == "Mechs 1 (2 to 3)"


def test_the_card_shows_its_counts_and_follows_the_game(seat):
    us = alone().put(workers="e4 b7").has(objectives=(17, 10))
    group = seat(us.match, ADA, COMPUTER)
    assert group.player.sees("Territories 0/2") and "1/2" not in group.player.texts() and "0/3" in group.player.texts()
    group.touch("use", "move", "move")
    group.drag("worker", "e4", "f4")
    assert group.player.sees("Territories 1/2") and "1/3" in group.player.texts() and group.player.faults() == []


def test_a_met_objective_can_be_revealed_without_scrolling_past_a_long_one(seat):
    us = alone().has(objectives=(14, 22), factory_card=6)
    group = seat(us.match, ADA, COMPUTER)
    button = group.player.control("Reveal")
    assert button in group.table.root.under(button.rect.center)
