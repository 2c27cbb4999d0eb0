"""Frames and the idle table, in the middle of a four-outlaw adventure."""

import math
import statistics
import time

import pygame

from tabletop.core.simulation import choose
from tabletop.robin_hood.rules.sight import Question
from tabletop.ui.clock import Clock
from tests.benchmarks.timing import Row, bare_blit, percentile, seconds
from tests.robin_hood.view.at_the_table import SECOND, Outlaw, played_until

FRAMES = 400


def mid_game():
    def is_time(view):
        return view.position.round == 2 and view.asking()[0] is Question.MOVE

    return played_until(is_time, players=4, adventure=SECOND)


def frames():
    for size in ((1920, 1080), (3840, 2160)):
        blit = bare_blit(size)
        player = Outlaw.sits_down_to(mid_game(), size=size)
        turning_points = []
        gestures = {gesture.__name__: gesture(player) for gesture in (aiming, panning, zooming)}
        for name, gesture in (gestures | {"animating": animating(player, turning_points)}).items():
            player.settle()
            player.wait(0.3)
            times = list(gesture)
            yield Row(f"frame at {size[1]}p, {name}: median", statistics.median(times), blit, 5)
            yield Row(f"frame at {size[1]}p, {name}: 99th percentile", percentile(times, 0.99), blit, 12)
        yield Row(f"frame at {size[1]}p, at a decision: 99th percentile", percentile(turning_points, 0.99), blit, None)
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


def panning(player):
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
    """Two rounds played out, with dark events and Guy's ride.

    The frame that answers a decision and the one that asks the next are not part of the animation between them.
    """
    player.send(pygame.WINDOWLEAVE)
    sitting, last_round = player.app.sitting, player.view.position.round + 1
    while player.match.to_act() and player.view.position.round <= last_round:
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
