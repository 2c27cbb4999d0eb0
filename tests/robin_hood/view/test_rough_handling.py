"""The table under a hand that does not wait."""

import random

import numpy as np
import pygame
import pytest

from tabletop.core.simulation import choose
from tests.robin_hood.view.at_the_table import SECOND, Outlaw, played_until

KEYS = ["space", "space", "space", "1", "2", "e", "s", "l", "b", "j", "c", "0", "+", "tab", "left", "ctrl+z"]


@pytest.mark.parametrize("seed", [1, 2])
def test_random_input_during_animations_neither_breaks_the_table_nor_leaves_it_stale(seed):
    dice = random.Random(seed)
    match = played_until(lambda view: view.position.round == 2, seed=seed, players=3, adventure=SECOND)
    player = Outlaw.sits_down_to(match, size=(1280, 720), text_size=seed)
    began = furthest = match.played()
    for gesture in range(500):
        pixel = dice.randrange(20, 800), dice.randrange(60, 640)
        match dice.randrange(8):
            case 0 | 1 if player.window.top is player.table:
                player.click_at(pixel, dice.choice([1, 1, 1, 3]))
            case 2:
                player.wheel(pixel, dice.choice([-1, 1]))
            case 3 if to_act := player.match.to_act():
                player.app.host.act(to_act[0], choose(player.match, to_act[0], "normal"))
            case 4 if player.controls("Take it back"):
                player.click("Take it back")
            case _:
                player.press(dice.choice(KEYS) if player.window.top is player.table else "escape")
        player.window.clock.sleep(dice.random() / 4)
        player.window.frame()
        if player.app.host is None:
            break
        furthest = max(furthest, player.match.played())
        if gesture % 50 == 49:
            player.settle()
            painted_bit_by_bit = np.frombuffer(player.pixels(), np.uint8).astype(int)
            player.table.widgets.clear()
            player.table._by_identity.clear()  # so that no part is kept
            player.table.refresh()
            player.send(pygame.WINDOWEXPOSED)
            # A smooth line rounds its shades a little differently where it is clipped.
            assert abs(np.frombuffer(player.pixels(), np.uint8) - painted_bit_by_bit).max() <= 2
    assert furthest > began + 20
