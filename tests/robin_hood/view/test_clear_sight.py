"""The view is still under the pointer, and nothing hides what is to be clicked."""

import random
from itertools import pairwise

import pytest
from pygame import FRect

import tabletop
from tabletop.core.seating import Seat, Seating
from tabletop.core.simulation import choose
from tabletop.robin_hood.rules.queries.player_view import Question
from tabletop.robin_hood.rules.routing.standing import places_touching
from tabletop.robin_hood.rules.schema.lengths import millimetres
from tabletop.robin_hood.view.board import standing_room
from tabletop.robin_hood.view.board.pieces import PieceMaker
from tabletop.ui import pictures
from tests.robin_hood.rules.glade import MARIAN, ROBIN
from tests.robin_hood.view.at_the_table import FIRST, Outlaw, Sherwood, asks, played_until


@pytest.mark.parametrize(("adventure", "players"), [(FIRST, 2), ("the-friar-of-fountain-dale", 2)])
def test_the_view_is_still_whenever_a_person_may_click(adventure, players, monkeypatch):
    match = tabletop.new_game("robin-hood", seed=4, players=players, adventure=adventure)
    match.seating = Seating((Seat("Ada"),) * players)
    player = Outlaw.sits_down_to(match, size=(1280, 720))
    table, camera, dice, views = player.table, player.scene.camera, random.Random(1), set()
    player.app.host.session.autosave = None
    # Painting takes most of the time, and moves nothing.
    monkeypatch.setattr(player.scene, "_polish", lambda backdrop: False)
    monkeypatch.setattr(table.director, "_prepare_page", lambda view: None)
    monkeypatch.setattr("tabletop.robin_hood.view.board.surveying.picture_of", lambda *asked: None)
    monkeypatch.setattr(player.scene, "overlay", lambda overlays: None)
    while to_act := match.to_act():
        while table.seat is None:
            table.skip() if dice.random() < 0.03 else table.tick(0.12)
        views.add(still := (camera.origin, camera.scale))
        assert not camera.gliding
        table.lay_out()
        table.tick(1)
        assert (camera.origin, camera.scale) == still, match.last
        player.app.host.act(to_act[0], choose(match, to_act[0], "normal"))
    assert len(views) > 10


def test_a_hint_does_not_move_the_board():
    player = Outlaw.sits_down_to(played_until(asks(Question.MOVE)), size=(1280, 720))
    camera = player.scene.camera
    still, height = (camera.origin, camera.scale), camera.view.height
    player.press("f2")
    player.settle()
    assert player.controls("Close") and camera.view.height == height and (camera.origin, camera.scale) == still
    player.click("Close")
    player.settle()
    assert camera.view.height == height and (camera.origin, camera.scale) == still


@pytest.mark.parametrize("text_size", [1, 2])
def test_the_card_hides_neither_the_pointer_nor_the_chain_nor_an_enemy(text_size):
    band = Sherwood().place(MARIAN, 210, 424).place_guy(190, 370).turn(MARIAN).read_on()
    player = Outlaw.sits_down_to(band.match, size=(1280, 720), text_size=text_size)
    scene, aiming, cards = player.scene, player.table.pointing.aiming, 0
    enemies = [scene.camera.to_rect(area) for area in player.table.board.enemies()]
    for pixel in (player.pixel_of((x, y)) for x in range(70, 340, 18) for y in range(340, 500, 20)):
        scene.on_point(pixel)
        scene.tick(0)
        if (card := scene.card_rect) and scene.rect.collidepoint(pixel):
            aim, cards = player.table.board._aim, cards + 1
            ends = [aiming.origin, *(leg.end for leg in aim.legs), aim.stand or aiming.origin]
            joints = [player.pixel_of(millimetres(end)) for end in ends]
            assert not card.collidepoint(pixel) and card.collidelist(enemies) < 0, pixel
            assert not any(card.clipline(*leg) for leg in pairwise(joints)), pixel
    assert cards > 80


def painted(piece):
    """The part of the board that a piece's picture really fills."""
    picture, (width, height) = pictures.load(piece.picture), piece.size
    x, y, wide, tall = picture.get_bounding_rect(128)
    left, top = piece.at[0] - width * piece.anchor[0], piece.at[1] - height * piece.anchor[1]
    across, down = width / picture.width, height / picture.height
    return FRect(left + x * across, top + y * down, wide * across, tall * down)


@pytest.mark.parametrize("adventure", ["a-song-for-the-sheriff", "a-friar-for-bait"])
def test_no_figure_or_badge_hides_a_tile_from_whichever_side_it_is_touched(adventure):
    band, maker, worst = Sherwood(adventure, players=2), PieceMaker(), (0,)
    band.equip(ROBIN, *["tuck"] * (adventure == "a-friar-for-bait"))
    view = band.match.view()
    collisions, clear = view.collisions(ROBIN), standing_room.tiles_to_keep_clear(view)
    for tile in [tile for tile, face in view.position.faces.items() if face.question or face.enemy]:
        around = [
            at for at in map(tuple, places_touching(collisions, tile).tolist()) if not collisions.under_standing(at)
        ]
        for at in around[:: len(around) // 5 + 1]:
            band.place(ROBIN, *millimetres(at)).place_guy(*millimetres(at))
            for piece in maker.pieces_of(band.match.view(), (), 1):
                if piece.id in ("robin", "guy") or piece.id[-1] in ("emblem", "follower", "lead"):
                    cover = painted(piece)
                    for area in cover.collideobjectsall(clear):
                        part = cover.clip(area)
                        worst = max(worst, (part.w * part.h / (area.w * area.h), tile, str(piece.id)))
    assert worst[0] < 0.15, worst
