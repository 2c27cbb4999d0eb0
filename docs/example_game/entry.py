"""The game as the list of games has it. Each part is imported only when it is needed."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from tabletop.core.coach import Coach
from tabletop.core.decision import Describer
from tabletop.core.game import Bot, Rules
from tabletop.core.game_entry import Game
from tabletop.core.i18n import N_

if TYPE_CHECKING:
    from tabletop.table.table_interface import Screens


def _rules() -> Rules:
    from example_game.rules import game

    return game


def _describer() -> Describer:
    from example_game.decisions import describe

    return describe


def _bots() -> Mapping[str, Bot]:
    from example_game.bots import players

    return {"easy": players.at_random, "normal": players.highest_first, "hard": players.by_the_odds}


def _coach() -> Coach:
    from example_game.bots import coach

    return coach


def _screens() -> Screens:
    from example_game.view import manual, table
    from tabletop.table.table_interface import Screens

    return Screens(table.BoxTable, manual.pages)


SHUT_THE_BOX = Game(
    id="shut-the-box",
    english_title=N_("Shut the Box"),
    english_blurb=N_("Roll two dice, and shut tiles that add up to them."),
    players=range(2, 5),
    rules=_rules,
    describer=_describer,
    bots=_bots,
    coach=_coach,
    screens=_screens,
)
