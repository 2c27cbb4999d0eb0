import random
from dataclasses import replace

import pygame
import pytest

from tabletop.table import standard_parts
from tabletop.ui import pictures
from tabletop.ui.audio.sounds import Sound, speaker
from tabletop.ui.scene.backdrop import Overlay
from tabletop.ui.scene.camera import Camera
from tabletop.ui.scene.pieces import Change, Piece
from tabletop.ui.scene.scene import Scene
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Pad
from tabletop.ui.widgets.panels import slip
from tests.ui.screens import Showing, is_up_to_date

GRASS, RED, BLUE = (0, 128, 0), (255, 0, 0), (0, 0, 255)


def disc(colour):
    picture = pictures.clear((64, 64))
    pygame.draw.circle(picture, colour, (32, 32), 32)
    return picture


PAWN = Piece("pawn", disc(RED), (100, 100), (20, 20), draggable=True, tooltip="A pawn")
TILE = Piece("tile", disc(BLUE), (300, 100), (20, 20), clickable=True)


@pytest.fixture
def player(sit):
    backdrop = pictures.opaque((1600, 900))
    backdrop.fill(GRASS)
    backdrop.fill("white", (800, 0, 800, 200))
    scene = Scene(Camera((0, 0, 400, 225)), backdrop)
    scene.show([PAWN, TILE])
    player = sit(Showing(lambda: Pad(standard_parts.board(scene), 30)), size=(1280, 720))
    player.settle()
    player.heard = []
    for name in ("click", "right_click", "drop"):
        setattr(scene, f"on_{name}", lambda spot, name=name: player.heard.append((name, spot)))
    return player


def colour_at(player, point):
    return pytest.approx(tuple(player.window.surface.get_at(player.pixel_of(point)))[:3], abs=6)


def heard(player):
    return [(name, spot.piece, spot.held) for name, spot in player.heard]


def test_clicks_name_the_place_and_the_piece_by_its_shape(player):
    player.click_at(player.pixel_of((300, 100)))
    player.right_click_at(player.pixel_of((309, 109)))
    assert heard(player) == [("click", "tile", None), ("right_click", None, None)]
    assert player.heard[1][1].at == pytest.approx((309, 109), abs=0.5)


def test_drag_and_click_click_mean_the_same(player):
    pawn, tile = player.pixel_of(PAWN.at), player.pixel_of(TILE.at)
    player.drag(pawn, tile)
    player.settle()
    assert colour_at(player, PAWN.at) == RED, "the game did not move it, so it glides back"
    player.click_at(pawn)
    player.click_at(tile)
    assert [call for call in heard(player) if call[0] == "drop"] == [("drop", "tile", "pawn")] * 2


@pytest.mark.parametrize("how", ["escape", "right click", "click again", "the piece goes"])
def test_a_piece_can_be_put_down_again(player, how):
    player.click_at(player.pixel_of(PAWN.at))
    assert player.scene.held == "pawn"
    {
        "escape": lambda: player.press("escape"),
        "right click": lambda: player.right_click_at((600, 500)),
        "click again": lambda: player.click_at(player.pixel_of(PAWN.at)),
        "the piece goes": lambda: player.scene.show([TILE]),
    }[how]()
    assert player.scene.held is None and heard(player) == [("click", "pawn", None)]


def test_the_wheel_zooms_about_the_pointer_and_fit_undoes_it(player):
    pointer = player.pixel_of(TILE.at)
    player.wheel(pointer, 5)
    player.settle()
    assert player.scene.camera.zoom == pytest.approx(1.2**5)
    assert player.pixel_of(TILE.at) == pytest.approx(pointer, abs=3)
    assert colour_at(player, TILE.at) == BLUE
    player.click("Fit")
    player.settle()
    assert player.pixel_of(TILE.at) == pointer


def test_a_drag_or_two_fingers_pan_but_not_past_the_edge(player):
    player.press("+", "+")
    player.settle()
    x, y = player.pixel_of((200, 112))
    player.drag((600, 500), (650, 470))
    assert player.pixel_of((200, 112)) == (x + 50, y - 30) and heard(player) == []
    player.wheel((600, 500), 100.5, right=-100.5)
    assert player.pixel_of((0, 0)) == player.scene.rect.topleft


def test_the_backdrop_lies_where_the_world_says_at_every_zoom(player):
    for zoom in (1, 1.3, 2, 4):
        player.scene.camera.glide_to((200, 50), zoom, seconds=0)
        for _zooming_then_at_rest in range(2):
            player.window.step()
            assert colour_at(player, (201, 49)) == (255, 255, 255)
            assert colour_at(player, (199, 49)) == GRASS and colour_at(player, (201, 51)) == GRASS
            player.settle()


def test_a_gliding_camera_tells_where_it_will_rest_and_glides_on(player):
    camera = player.scene.camera
    camera.glide_to((390, 10), 2, 1)
    foreseen = camera.at_rest().to_screen((350, 40))
    assert camera.gliding and camera.to_screen((350, 40)) != foreseen
    player.settle()
    assert camera.to_screen((350, 40)) == foreseen


def test_reveal_moves_only_for_what_is_out_of_sight(player):
    camera = player.scene.camera
    camera.frame((0, 0, 100, 50), seconds=0)
    camera.reveal((50, 30))
    assert not camera.gliding
    camera.reveal((390, 220))
    player.settle()
    assert player.scene.rect.collidepoint(player.pixel_of((390, 220)))


def test_the_keyboard_points_and_clicks(player):
    player.press(*["right"] * 3, "shift+down", "return")
    [(name, spot)] = player.heard
    centre = player.scene.rect.center
    assert name == "click" and player.pixel_of(spot.at) == (centre[0] + 48, centre[1] + 2)


def test_a_piece_glides_along_its_waypoints(player):
    player.scene.show([replace(PAWN, at=(200, 100))], seconds=2, via={"pawn": [(150, 180)]})
    player.wait(1)
    assert colour_at(player, (150, 178)) == RED and player.scene.busy
    player.settle()
    assert colour_at(player, (200, 100)) == RED
    assert colour_at(player, PAWN.at) == GRASS and colour_at(player, TILE.at) == GRASS


@pytest.mark.parametrize(("change", "uncovers"), [(Change.DOOR, True), (Change.FLIP, False)])
def test_a_door_uncovers_the_new_picture_while_a_card_narrows(player, change, uncovers):
    player.scene.show([replace(PAWN, picture=TILE.picture, change=change)], seconds=2)
    player.wait(0.9)
    assert (colour_at(player, (104, 100)) == BLUE) is uncovers
    assert (colour_at(player, (93, 100)) == GRASS) is not uncovers
    player.settle()
    assert colour_at(player, (93, 100)) == BLUE


def test_an_overlay_comes_off_without_a_trace(player):
    before = player.pixels()
    player.scene.overlay([Overlay(disc(BLUE), (150, 120, 80, 80)), Overlay(disc(RED), (-20, 200, 50, 50))])
    player.wait(0.1)
    assert colour_at(player, (190, 160)) == BLUE
    player.scene.overlay([])
    player.settle()
    assert player.pixels() == before


def test_a_piece_has_a_tooltip_and_a_card_follows_the_pointer(player):
    player.move(player.pixel_of(PAWN.at))
    player.wait(1)
    assert player.sees("A pawn")
    player.scene.on_hover = lambda spot: player.scene.card(spot and slip(Label(f"at {spot.at[0]:.0f}")))
    player.move(player.pixel_of((398, 222)))
    assert player.sees("at 398") and player.faults() == []
    player.move((2, 2))
    assert not player.sees("at 398")


def test_repainting_only_the_damage_leaves_no_stale_pixel(player):
    chance, scene = random.Random(1), player.scene
    scene.on_hover = lambda spot: scene.card(spot and slip(Label("near" * (int(spot.at[0]) % 4))))

    def anywhere():
        return chance.randrange(1280), chance.randrange(720)

    def shuffle():
        looks = {
            "glow": [None, "#ffffff"],
            "turn": [0, 30],
            "change": list(Change),
            "picture": [PAWN.picture, TILE.picture],
        }
        scene.show(
            replace(PAWN, id=name, at=(chance.randrange(400), 100), **{k: chance.choice(v) for k, v in looks.items()})
            for name in chance.sample(range(9), 6)
        )

    gestures = [
        shuffle,
        shuffle,
        lambda: player.move(anywhere()),
        lambda: player.drag(player.pixel_of((chance.randrange(400), 100)), anywhere()),
        lambda: player.click_at(player.pixel_of((chance.randrange(400), 100))),
        lambda: player.press(chance.choice(["left", "tab", "return", "escape"])),
        lambda: (player.wheel(anywhere(), chance.choice([-2, 1])), player.settle()),
    ]
    for number in range(120):
        chance.choice(gestures)()
        player.wait(chance.choice([0.01, 0.15]))
        if scene.camera.gliding:
            player.settle()
        assert is_up_to_date(player.window), number


def test_a_piece_is_heard_once_as_it_lands_but_not_when_it_is_only_put_right(player, monkeypatch):
    played = []
    monkeypatch.setattr(speaker, "play", played.append)
    player.scene.show([replace(PAWN, at=(200, 100), sound=Sound.PIECE)], 0)
    player.scene.show([replace(PAWN, at=(300, 100), sound=Sound.PIECE)], 1)
    player.wait(0.5)
    assert not played
    player.settle()
    assert played == [Sound.PIECE]


def test_with_reduced_motion_pieces_and_camera_arrive_at_once(player):
    player.window.reduced_motion = True
    player.scene.show([replace(PAWN, at=(200, 100))], 1)
    player.scene.camera.glide_to((200, 100), 2, 1)
    player.window.step()
    assert not player.scene.busy and player.scene.camera.zoom == 2 and colour_at(player, (200, 100)) == RED


def test_a_release_that_never_comes_does_not_deafen_the_board(player):
    player.send(pygame.MOUSEBUTTONDOWN, pos=player.pixel_of((200, 150)), button=pygame.BUTTON_RIGHT)
    player.click_at(player.pixel_of(TILE.at))
    assert heard(player) == [("click", "tile", None)]


def test_a_picture_that_slid_along_is_the_one_that_would_be_painted(player):
    scene, dice = player.scene, random.Random(1)
    scene.camera.slack = 0.3
    scene.camera.glide_to((200, 100), 1.5, 0)
    player.settle()
    for _pan in range(40):
        scene.camera.pan(dice.randint(-60, 60), dice.randint(-60, 90))
        scene.show([replace(PAWN, at=(dice.randint(100, 300), dice.randint(0, 200))), TILE], 0.1)
        player.window.step()
        assert is_up_to_date(player.window)
    assert scene.covered() != scene.rect


def test_a_very_large_view_is_coarse_only_while_it_zooms_and_keeps_its_pieces_in_place(player):
    player.resize((3841, 2161))
    player.settle()
    player.wheel(player.pixel_of(PAWN.at), 1)
    assert not is_up_to_date(player.window) and colour_at(player, PAWN.at) == RED
    player.settle()
    assert is_up_to_date(player.window)
