"""Gestures and past games for the tests of the lobby and of people."""

import pygame

import tabletop
from tabletop.core.coaching import results
from tabletop.core.seating import Seat, Seating
from tabletop.core.simulation import choose

SMALL = (1280, 720)


def click(player, *targets):
    """Each target is a control's text, or a widget's key."""
    for target in targets:
        player.click(target) if isinstance(target, str) else player.click_on(player.window.top.find(target))
    return player


def write(player, key, text):
    player.click_on(player.window.top.find(key))
    player.press("end", "ctrl+backspace")
    player.send(pygame.TEXTINPUT, text=text)
    player.press("return")
    return player


def seat(player, *names):
    for number, name in enumerate(names):
        write(player, ("name", number), name)
    return player


def started(player):
    return click(player, "Start the game").app.host.match


def play_out(match):
    while seats := match.to_act():
        match.apply(seats[0], choose(match, seats[0], "random"))
    return match


def record_a_win(winner, loser):
    """Of Keikoku, between people who are known only by name."""
    match = play_out(tabletop.new_game("keikoku", 1))
    match.seating = Seating(tuple(Seat(winner if n in match.result().winners else loser) for n in range(2)))
    results.enter(match)
