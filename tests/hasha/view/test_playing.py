"""Whole games through input events, with the text checked at every step."""

import random

import pytest
from pygame import FRect

from tabletop.core.seating import Seat
from tabletop.hasha.view import assets, manual
from tabletop.hasha.view.pieces import CourtCard, MarchChip
from tests.hasha.view.around_the_table import SOLO, THREE, Group

LONG_NAMES = Seat("Wolfeschlegelsteinhausen"), Seat("さくら"), Seat(bot="easy")


@pytest.mark.parametrize(
    ("seats", "text_size"),
    [(THREE, 1), (SOLO, 2), (LONG_NAMES, 2), (THREE[:2], 2), (SOLO[:2], 1.25)],
    ids=["three", "solo", "two and the computer", "keikoku", "keikoku solo"],
)
def test_a_whole_game_and_a_rematch(launch, seats, text_size):
    group, dice = Group(launch, seats, text_size=text_size), random.Random(5)
    player = group.player
    for _step in range(200):
        assert player.faults() == []
        if player.controls("Rematch"):
            break
        if player.controls("Done"):
            group.click("Show until I hide it")
            assert player.faults() == []
        group.take_a_step(dice)
    [winner] = group.match.result().winners
    assert player.sees(f"{player.app.host.seats[winner].name}") and player.sees("the game")
    group.click("Rematch")
    assert group.match.result() is None and group.view.round == 1


def test_the_cards_flip_before_the_army_marches_step_by_step(launch):
    group = Group(launch)
    group.look_in_turn()
    group.decree()
    group.press("t", "j")
    group.player.click("Show the cards")
    director, seen = group.player.app.host.table.director, []
    while group.player.app.host.table.busy:
        seen.append((director.staging.face_up is not None, sum(director.shown.armies)))
        group.player.wait(0.05)
    march = group.view.duels[0].march
    assert march > 1
    assert list(dict.fromkeys(seen))[: march + 2] == [(False, 20), *((True, 20 + step) for step in range(march + 1))]


def test_the_end_of_a_round_shows_what_was_hidden(launch):
    group, dice = Group(launch), random.Random(1)
    group.look_in_turn()
    group.decree()
    group.press("q", "h")
    group.click("Replace Blue’s")
    while not group.player.controls("Next round"):
        group.take_a_step(dice)
    assert {"Taken from Red", "Taken from Blue", "Blue had set"} <= set(group.player.texts())


def test_a_clicked_chip_goes_to_red_and_flags_show_where_each_win_would_lead(launch):
    group = Group(launch)
    group.look_in_turn()
    group.click_chip(6)
    group.press("5", "2")
    pieces = group.pieces()
    assert group.view.stake == (6, 2)
    for side, bonus, stone in ((0, 0, 16), (0, 1, 17), (1, 0, 12), (1, 1, 13)):
        assert pieces["landing", side, bonus].at[0] == pieces["stone", side, stone].at[0]


def test_lettering_on_the_table_follows_the_text_size(launch):
    group = Group(launch, SOLO)
    small = group.pieces()
    group.player.app.change_settings(text_size=200)
    group.player.settle()
    large = group.pieces()
    assert large["name", assets.COLOURS[0]].size[1] > 1.5 * small["name", assets.COLOURS[0]].size[1]
    assert large[CourtCard(0, 1)].picture is not small[CourtCard(0, 1)].picture


def test_keikokus_twelve_chips_lie_clear_of_the_cards_and_of_each_other(launch):
    group = Group(launch, SOLO[:2])
    shown = {name: piece for name, piece in group.pieces().items() if isinstance(name, CourtCard | MarchChip)}
    rects = [FRect((0, 0), piece.size).move_to(center=piece.at) for piece in shown.values()]
    assert len(rects) == 24 and all(len(rect.collidelistall(rects)) == 1 for rect in rects)
    group.click_chip(1)
    assert group.view.stake[0] == 1


def test_the_rules_credit_keikokus_designer_and_give_its_chips():
    page = dict(manual.pages())["Keikoku"]
    assert "RYO of Happy Games" in page and "chips 1 to 6" in page
