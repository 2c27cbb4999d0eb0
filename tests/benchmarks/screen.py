"""Frames while pointing, dragging, panning and zooming, and the idle table, in each game."""

import math
import statistics

import pygame

import tabletop
from tabletop.robin_hood.rules.queries.player_view import Question
from tabletop.ui.clock import Clock
from tests.benchmarks.sound import mixer_memory, processor_time, switch_sound_on
from tests.benchmarks.timing import Row, bare_blit, seconds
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
    while text := next((text for text in ("Go on", "Done", "Next round", "Begin") if player.controls(text)), None):
        player.wait(0.6)
        player.click(text)


def gestures():
    for size, target in (((1920, 1080), 10), ((3840, 2160), 4)):
        for name, match, pointing in tables():
            yield from gestures_at(f"{name} at {size[1]}p", sit_down(match, size), pointing, target)


def gestures_at(table, player, pointing, target):
    size = player.window.rect.size
    for gesture in (pointing, panning, zooming):
        player.settle()
        player.wait(0.3)
        before, times = bare_blit(size), list(gesture(player))
        blit = (before + bare_blit(size)) / 2  # the machine's speed drifts
        assert player.window.top is player.table, "a dialog has taken the input"
        yield Row(f"{table}, {gesture.__name__}: median", statistics.median(times), blit, target)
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


def idle():
    """With the music off. Robin Hood's ambience plays."""
    for name, match, _pointing in tables():
        player = sit_down(match)
        switch_sound_on(player, music_volume=0)
        player.move(player.scene.rect.center)
        player.wait(5)
        player.window.clock = Clock()
        player.wait(10)  # until the fades are over, or a silent device has closed
        yield Row(f"{name}, idle: processor time", *processor_time(player, 20), 0.01)
        player.app.change_settings(music_volume=75)
        player.wait(3)
        yield Row(f"{name}, idle with music: processor time", *processor_time(player, 20), 0.02)
        yield Row(f"{name}, the mixer's process: peak memory, to the limit", mixer_memory(), 450, None, "MB")
        player.app.close()
