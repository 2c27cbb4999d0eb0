"""Frames and the idle table, in each game."""

import math
import statistics
import time

import pygame

import tabletop
from tabletop.core.simulation import choose
from tabletop.robin_hood.rules.queries.player_view import Question
from tabletop.ui.clock import Clock
from tests.benchmarks.timing import Row, bare_blit, percentile, seconds
from tests.robin_hood.view.at_the_table import SECOND, Outlaw, played_until
from tests.scythe.view.at_the_table import late_game

FRAMES = 400


def sherwood(round):
    def is_time(view):
        return view.position.round == round and view.asking()[0] is Question.MOVE

    return played_until(is_time, players=4, adventure=SECOND)


def tables():
    """A person has every seat, so that nothing moves unasked."""
    yield "Robin Hood, round 1", sherwood(1), aiming
    yield "Robin Hood, round 4", sherwood(4), aiming
    yield "Hasha", tabletop.new_game("hasha", 1), aiming
    yield "Scythe for five, round 1", tabletop.new_game("scythe", 4, players=5), dragging
    yield "Scythe for five, round 20", late_game(), dragging


def sit_down(match, size=(1920, 1080)):
    player = Outlaw.sits_down_to(match, size=size)
    go_on(player)
    return player


def go_on(player):
    """Past whatever waits to be read."""
    while text := next((text for text in ("Go on", "Done", "Next round") if player.controls(text)), None):
        player.wait(0.6)
        player.click(text)


def frames():
    for size in ((1920, 1080), (3840, 2160)):
        for name, match, pointing in tables():
            yield from frames_of(name, size, match, pointing)


def frames_of(game, size, match, pointing):
    player, turning_points = sit_down(match, size), []
    gestures = {gesture.__name__: gesture(player) for gesture in (pointing, panning, zooming)}
    for name, gesture in (gestures | {"animating": animating(player, turning_points)}).items():
        player.settle()
        player.wait(0.3)
        before, times = bare_blit(size), list(gesture)
        blit = (before + bare_blit(size)) / 2  # the machine's speed drifts
        assert player.window.top is player.table or name == "animating", "a dialog has taken the input"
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
    """In Robin Hood, the chain of figures is dragged after the pointer."""
    for pixel in circling(player):
        yield frame(player, pygame.MOUSEMOTION, pos=pixel)


def dragging(player):
    """A unit is carried about over its lit hexes, and put back."""
    for notation in ("choose move", "move"):
        seat = player.match.to_act()[0]
        if notation in map(str, player.match.legal_actions(seat)):
            player.app.host.act(seat, notation)
        player.settle()
    scene = player.scene
    unit = [sprite for sprite in scene._sprite_layer.sprites.values() if sprite.piece.draggable][-1]
    start = unit.rect.move(scene.camera.origin).center
    player.move(start)
    player.send(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
    for pixel in circling(player):
        yield frame(player, pygame.MOUSEMOTION, pos=pixel)
    assert scene.held
    player.move(start)
    player.send(pygame.MOUSEBUTTONUP, pos=start, button=1)
    assert not scene.held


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
    host, last_round = player.app.host, player.match.state.rounds() + 1
    while player.match.to_act() and player.match.state.rounds() <= last_round:
        go_on(player)
        seat = player.match.to_act()[0]
        host.act(seat, choose(player.match, seat, "easy"))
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
    for name, match, _pointing in tables():
        player = sit_down(match)
        player.move(player.scene.rect.center)
        player.wait(5)
        player.window.clock = Clock()
        player.wait(1)
        wall, work = time.perf_counter(), time.process_time()
        player.wait(10)
        yield Row(f"{name}, idle: processor time", time.process_time() - work, time.perf_counter() - wall, 0.01)
        player.app.close()
