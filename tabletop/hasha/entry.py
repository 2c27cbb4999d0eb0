"""Hasha and Keikoku, as the list of games has them. They share all but their set-up."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from tabletop.core.game_entry import Game
from tabletop.core.i18n import N_

if TYPE_CHECKING:
    from tabletop.core.coach import Coach
    from tabletop.core.decision import Describer
    from tabletop.core.game import Bot, Migrations, Rules
    from tabletop.core.phone_page import PageMaker
    from tabletop.core.puzzle import Puzzles
    from tabletop.table.table_interface import Screens


def _rules() -> Rules:
    from tabletop.hasha.rules import game

    return game


def _keikoku_rules() -> Rules:
    from tabletop.hasha.rules import keikoku

    return keikoku


def _migrations() -> Migrations:
    from tabletop.hasha.rules import migrations

    return migrations.KeikokuMigrations()


def _describer() -> Describer:
    from tabletop.hasha.decisions.describing import describe

    return describe


def _phone_page() -> PageMaker:
    from tabletop.hasha.decisions.phone_page import phone_page

    return phone_page


def _bots() -> Mapping[str, Bot]:
    from tabletop.hasha.bots import BOTS

    return BOTS


def _coach() -> Coach:
    from tabletop.hasha.bots import coach

    return coach


def _puzzles() -> Puzzles:
    from tabletop.hasha.bots.coaching import puzzles

    return puzzles


def _screens() -> Screens:
    from tabletop.hasha.view import manual, table
    from tabletop.table.table_interface import Screens

    return Screens(table.HashaTable, manual.pages, start_reading=table.start_reading)


HASHA = Game(
    id="hasha",
    english_title=N_("Hasha"),
    english_blurb=N_("Two states at war, and a Hegemon who wins if neither does. A game of bluff for three."),
    players=range(3, 4),
    minutes=(15, 30),
    rules=_rules,
    describer=_describer,
    phone_page=_phone_page,
    bots=_bots,
    coach=_coach,
    puzzles=_puzzles,
    screens=_screens,
)
KEIKOKU = Game(
    id="keikoku",
    english_title=N_("Keikoku"),
    english_blurb=N_("The duel for two behind Hasha. These rules are a reconstruction."),
    players=range(2, 3),
    minutes=(10, 20),
    rules=_keikoku_rules,
    describer=_describer,
    phone_page=_phone_page,
    bots=_bots,
    coach=_coach,
    screens=_screens,
    migrations=_migrations,
)
