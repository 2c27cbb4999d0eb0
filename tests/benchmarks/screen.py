"""Frames and the idle table: in the middle of a four-outlaw adventure, and late in Scythe for five."""

import math
import statistics
import time

import pygame

from tabletop.core.company import Seat
from tabletop.core.simulation import choose
from tabletop.robin_hood.rules.sight import Question
from tabletop.ui.clock import Clock
from tests.benchmarks.timing import Row, bare_blit, percentile, seconds
from tests.robin_hood.view.at_the_table import SECOND, Outlaw, played_until
from tests.scythe.view.at_the_table import Group, late_game

FRAMES = 400


def mid_game():
    def is_time(view):
        return view.position.round == 2 and view.asking()[0] is Question.MOVE

    return played_until(is_time, players=4, adventure=SECOND)


def frames():
    for size in ((1920, 1080), (3840, 2160)):
        yield from frames_of("Robin Hood", size, lambda size: Outlaw.sits_down_to(mid_game(), size=size), aiming)
        yield from frames_of("Scythe", size, late_in_scythe, dragging)


def late_in_scythe(size):
    player = Outlaw.opens_the_app(size=size)
    player.group = Group(player, late_game(), *[Seat()] * 5)
    return player


def frames_of(game, size, sit_down, pointing):
    blit, player, turning_points = bare_blit(size), sit_down(size), []
    gestures = {gesture.__name__: gesture(player) for gesture in (pointing, panning, zooming)}
    for name, gesture in (gestures | {"animating": animating(player, turning_points)}).items():
        player.settle()
        player.wait(0.3)
        times = list(gesture)
        yield Row(f"{game} at {size[1]}p, {name}: median", statistics.median(times), blit, 5)
        yield Row(f"{game} at {size[1]}p, {name}: 99th percentile", percentile(times, 0.99), blit, 12)
    yield Row(f"{game} at {size[1]}p, at a decision: 99th percentile", percentile(turning_points, 0.99), blit, None)
    player.app.close()


def frame(player, kind=None, **details):
    if kind:
        pygame.event.post(pygame.Event(kind, details))
    player.window.clock.sleep(1 / 60)
    return seconds(player.window.frame)


def circling(player):
    rect = player.scene.rect
    for step in range(FRAMES):
        radius = rect.height * (0.2 + 0.15 * math.sin(step / 23))
        yield pygame.Vector2(rect.center) + pygame.Vector2(radius, 0).rotate(3 * step)


def aiming(player):
    """The chain of figures is dragged after the pointer."""
    for pixel in circling(player):
        yield frame(player, pygame.MOUSEMOTION, pos=pixel)


def dragging(player):
    """A mech is carried about over its lit hexes, and put back."""
    group = player.group
    group.touch("use", "move", "move")
    position = group.position
    start = group.grip("mech", max(position.players[position.active].units[1:5]))
    player.move(start)
    player.send(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
    for pixel in circling(player):
        yield frame(player, pygame.MOUSEMOTION, pos=pixel)
    player.move(start)
    player.send(pygame.MOUSEBUTTONUP, pos=start, button=1)
    group.click("Undo")


def panning(player):
    if player.scene.camera.zoom == 1:  # the whole board has nowhere to go
        player.wheel(player.scene.rect.center, 3)
        player.settle()
    player.send(pygame.MOUSEBUTTONDOWN, pos=player.scene.rect.center, button=1)
    for pixel in circling(player):
        yield frame(player, pygame.MOUSEMOTION, pos=pixel)
    player.send(pygame.MOUSEBUTTONUP, pos=player.scene.rect.center, button=1)


def zooming(player):
    player.move(player.scene.rect.center)
    for step in range(FRAMES):
        notch = 1 if step // 20 % 2 else -1
        yield frame(player, pygame.MOUSEWHEEL, precise_x=0, precise_y=notch) if step % 4 == 0 else frame(player)


def animating(player, turning_points):
    """Two rounds played out as the computer would.

    The frame that answers a decision and the one that asks the next are not part of the animation between them.
    """
    player.send(pygame.WINDOWLEAVE)
    sitting, last_round = player.app.sitting, player.match.state.rounds() + 1
    while player.match.to_act() and player.match.state.rounds() <= last_round:
        if player.controls("Go on"):
            player.click("Go on")
        seat = player.match.to_act()[0]
        sitting.act(seat, choose(player.match, seat, "easy"))
        was_playing = False
        while True:
            took, playing = frame(player), player.table.busy
            if playing != was_playing:
                turning_points.append(took)
            elif not player.window.idle:
                yield took
            was_playing = playing
            if not player.window.moving:
                break


def idle():
    player = Outlaw.sits_down_to(mid_game())
    player.move(player.scene.rect.center)
    player.wait(5)
    player.window.clock = Clock()
    wall, work = time.perf_counter(), time.process_time()
    player.wait(10)
    yield Row("idle table: processor time", time.process_time() - work, time.perf_counter() - wall, 0.01)
    player.app.close()
