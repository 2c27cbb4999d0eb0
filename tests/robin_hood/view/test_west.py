"""The table on a board that runs west of 0,0."""

import pygame
import pytest

from tabletop.robin_hood.rules.schema.lengths import MM
from tabletop.robin_hood.rules.schema.map import Tile
from tabletop.robin_hood.view.board import tile_pictures
from tabletop.robin_hood.view.board.aiming import Aiming
from tabletop.robin_hood.view.board.reach_picture import picture_of
from tabletop.ui.scene.camera import Camera
from tabletop.ui.scene.scene import Scene
from tests.robin_hood.rules.dale import Dale
from tests.robin_hood.rules.glade import ROBIN
from tests.robin_hood.view.at_the_table import Outlaw
from tests.robin_hood.view.test_moving import around


def test_the_camera_covers_the_west_and_a_click_there_moves_the_outlaw():
    dale = Dale().turn(ROBIN)
    player = Outlaw.sits_down_to(dale.match, size=(1280, 720))
    assert player.scene.camera.world == (-240, 0, 1200, 520)
    player.click_place((-170, 170))
    assert [tenths / MM for tenths in player.view.position.outlaws[ROBIN].at] == pytest.approx([-170, 170], abs=1.5)


def test_the_western_ground_shown_as_reachable_is_the_ground_that_chains_reach():
    aiming = Aiming(Dale().turn(ROBIN).match.view(), ROBIN)
    wash = picture_of(aiming.reach)
    pixels = {at: (at[0] // MM - wash.area[0], at[1] // MM - wash.area[1]) for at in around(aiming)}
    shown = {at for at, xy in pixels.items() if wash.picture.get_rect().collidepoint(xy) and wash.picture.get_at(xy).a}
    reached = {at for at in pixels if aiming.reach.to(at)}
    assert len(shown & reached) / len(shown | reached) > 0.9


def test_a_western_tiles_door_is_cut_from_the_ground_under_it():
    board = pygame.Surface((400, 100))
    board.fill("red", (30, 30, 40, 40))
    scene = Scene(Camera((-100, 0, 400, 100)), board)
    patch = scene.backdrop_under(tile_pictures.cardboard(Tile("door", 1, (-50, 50), (24, 24))))
    assert pygame.transform.average_color(patch)[:3] == (255, 0, 0)
