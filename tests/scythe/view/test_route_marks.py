import pygame

from tabletop.scythe.paint.layout import centre
from tabletop.scythe.view.board.route_marks import RouteMarks
from tabletop.ui.brush import Brush
from tests.scythe.rules.europa import alone, hexes
from tests.scythe.view.at_the_table import ADA, COMPUTER


def test_marks_stay_within_the_areas_that_are_repainted_for_them(seat):
    player = seat(alone().match, ADA, COMPUTER).player
    camera, way = player.scene.camera, hexes("b7 c7 d6 g3")
    marks = RouteMarks(centre(way[0]), way, {way[1]: "riverwalk"}, way[2:])
    brush = Brush(pygame.Surface(player.window.surface.size, pygame.SRCALPHA))
    brush.theme = player.scene.theme
    marks.paint(brush, camera)
    assert brush.surface.get_bounding_rect()
    for area in marks.areas():
        brush.surface.fill((0, 0, 0, 0), camera.to_rect(area).inflate(4, 4))
    assert not brush.surface.get_bounding_rect()
