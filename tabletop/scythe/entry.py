"""Scythe, as the list of games has it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from tabletop.core.game_entry import Game
from tabletop.core.i18n import N_, ngettext

if TYPE_CHECKING:
    from tabletop.core.coach import Coach
    from tabletop.core.decision import Describer
    from tabletop.core.drill import Drills
    from tabletop.core.game import Bot, Migrations, Rules
    from tabletop.core.phone_page import PageMaker
    from tabletop.core.puzzle import Puzzles
    from tabletop.table.table_interface import Screens


def _rules() -> Rules:
    from tabletop.scythe.rules import game

    return game


def _migrations() -> Migrations:
    from tabletop.scythe.rules import migrations

    return migrations.ScytheMigrations()


def _describer() -> Describer:
    from tabletop.scythe.decisions.describing import describe

    return describe


def _phone_page() -> PageMaker:
    from tabletop.scythe.decisions.phone.page import phone_page

    return phone_page


def _bots() -> Mapping[str, Bot]:
    from tabletop.scythe.bots import BOTS

    return BOTS


def _coach() -> Coach:
    from tabletop.scythe.bots.coaching import coach

    return coach


def _puzzles() -> Puzzles:
    from tabletop.scythe.practice import puzzles

    return puzzles


def _drills() -> Drills:
    from tabletop.scythe.practice import drills

    return drills


def _title_of_save(title: str, players: int, level_files: Sequence[str]) -> str:
    return ngettext("{n} faction", "{n} factions", players).format(n=players)


def _screens() -> Screens:
    from tabletop.scythe.view import manual, table
    from tabletop.table.table_interface import Screens

    return Screens(table.ScytheTable, manual.pages, table.warm_up, table.preparation)


SCYTHE = Game(
    id="scythe",
    english_title=N_("Scythe"),
    english_blurb=N_("Farms, mechs and a Factory in a 1920s that never was. The richest faction wins."),
    players=range(2, 8),
    minutes=(90, 120),
    title_of_save=_title_of_save,
    rules=_rules,
    describer=_describer,
    phone_page=_phone_page,
    bots=_bots,
    coach=_coach,
    screens=_screens,
    migrations=_migrations,
    puzzles=_puzzles,
    drills=_drills,
)
