"""The table in each season, and as the hour changes."""

import dataclasses

import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from tabletop.robin_hood.rules.play.play_context import Reading
from tabletop.robin_hood.rules.play.story_effects import carry_out
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.board_look import BoardMark
from tabletop.robin_hood.rules.schema.book import Do
from tabletop.robin_hood.view import table
from tabletop.robin_hood.view.board import board_picture
from tabletop.robin_hood.view.board.pieces import PieceMaker
from tests.robin_hood.rules.glade import Glade
from tests.robin_hood.view.at_the_table import Outlaw, Sherwood

HART_LEA = 330, 440, 20, 20


def sherwood(season="summer", hour="day"):
    game = Sherwood()
    game.position.season, game.position.hour, game.position.marks = season, hour, ()
    return game


def on_screen(player, area):
    return np.array(pygame.transform.average_color(player.window.surface, player.scene.camera.to_rect(area))[:3])


def play(player, game, do):
    """Show the table what a page would do."""
    game.play.forget_events()
    carry_out(game.play, do, Reading("opening", 0))
    happened = list(game.play.happened)
    after = tuple(replace(game.position) for _event in happened)
    player.table.show(PlayerView(game.play.level.open_level, after[-1], positions_after=after), happened)


def test_night_falls_gently_and_an_undo_brings_back_the_day():
    game = sherwood("winter")
    player = Outlaw.sits_down_to(game.match, size=(1280, 720))
    player.scene.camera.fit(0)
    player.settle()
    reds = [(day := on_screen(player, HART_LEA))[0]]
    assert day.min() > 200, "snow"
    play(player, game, Do(hour="night"))
    while player.table.busy or player.scene.busy:
        player.window.clock.sleep(0.1)
        player.window.frame()
        reds.append(on_screen(player, HART_LEA)[0])
    assert reds[-1] < reds[0] - 60
    assert np.abs(np.diff(reds)).max() < 20
    fallen = pygame.surfarray.array2d(player.scene.backdrop)
    assert np.array_equal(fallen, pygame.surfarray.array2d(board_picture.read(game.match.view())))
    game.position.hour = "day"
    player.looks_again()
    player.scene.camera.fit(0)
    player.settle()
    assert on_screen(player, HART_LEA) == pytest.approx(day, abs=2)


def test_the_camera_goes_to_a_mark_as_it_is_laid():
    game = sherwood()
    level = game.play.level
    mark = BoardMark("far", "item-bell", at=(900, 60))
    game.play.level = dataclasses.replace(level, adventure=replace(level.adventure, marks=(mark,)))
    player = Outlaw.sits_down_to(game.match, size=(1280, 720))
    player.scene.camera.frame((0, 400, 100, 100), 0)
    play(player, game, Do(lay=("far",)))
    player.settle()
    assert player.scene.rect.collidepoint(player.pixel_of(mark.at))
    red, _green, blue = on_screen(player, (898, 58, 4, 4))
    assert red > blue + 80, "brass"


@pytest.mark.parametrize(("hour", "glows"), [("day", False), ("dusk", True), ("night", True)])
def test_a_campfire_glows_after_sunset(hour, glows):
    shown = PieceMaker().pieces_of(sherwood(hour=hour).match.view(), (), 1)
    assert any(piece.id == ("campfire", "firelight") for piece in shown) == glows


def test_an_own_map_is_painted_for_its_season_and_hour_behind_the_progress_bar():
    game = Glade(book_parts={"season": "autumn"}, hour="dusk")
    level = game.play.level.open_level
    small = replace(level, map=replace(level.map, size=(40, 30), scenery=(), clearings=(), platforms=(), crossings=()))
    view, shares = PlayerView(small, game.position), []
    table.preparation(view)(shares.append)
    assert (shares[0], shares[-1]) == (0, 1)
    assert table.preparation(view) is None
    assert table.preparation(PlayerView(small, replace(game.position, season="winter")))
