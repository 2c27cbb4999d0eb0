"""The Adventures of Robin Hood, as the list of games has it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from tabletop.core.game_entry import Game
from tabletop.core.i18n import N_

if TYPE_CHECKING:
    from tabletop.core.campaign.chapters import CampaignRules
    from tabletop.core.coach import Coach
    from tabletop.core.decision import Describer
    from tabletop.core.game import Bot, Migrations, Rules
    from tabletop.core.level_parts.own_levels import OwnLevelRules
    from tabletop.core.packs.pack_rules import PackRules
    from tabletop.core.phone_page import PageMaker
    from tabletop.core.puzzle import Puzzles
    from tabletop.table.table_interface import Screens
    from tabletop.table.workshop_interface import Workshop


def _title_of_save(title: str, players: int, level_files: Sequence[str]) -> str:
    from tabletop.robin_hood.save_titles import title_of_save

    return title_of_save(title, level_files)


def _rules() -> Rules:
    from tabletop.robin_hood.rules import game

    return game


def _migrations() -> Migrations:
    from tabletop.robin_hood.rules import migrations

    return migrations.RobinHoodMigrations()


def _campaigns() -> CampaignRules:
    from tabletop.robin_hood.rules import game

    return game


def _own_levels() -> OwnLevelRules:
    from tabletop.robin_hood.rules import game

    return game


def _packs() -> PackRules:
    from tabletop.robin_hood.packs import rules

    return rules


def _describer() -> Describer:
    from tabletop.robin_hood.decisions.describing import describe

    return describe


def _phone_page() -> PageMaker:
    from tabletop.robin_hood.decisions.phone_page import phone_page

    return phone_page


def _bots() -> Mapping[str, Bot]:
    from tabletop.robin_hood.bots import BOTS

    return BOTS


def _coach() -> Coach:
    from tabletop.robin_hood.bots import coach

    return coach


def _puzzles() -> Puzzles:
    from tabletop.robin_hood.bots.coaching import puzzles

    return puzzles


def _screens() -> Screens:
    from tabletop.robin_hood.view import manual, table
    from tabletop.table.table_interface import Screens

    return Screens(table.RobinHoodTable, manual.pages, table.warm_up, table.preparation)


def _workshop() -> Workshop:
    from tabletop.robin_hood.workshop.adventure_list import AdventureList
    from tabletop.robin_hood.workshop.workshop_screen import WorkshopScreen
    from tabletop.table.workshop_interface import Workshop

    return Workshop(AdventureList, WorkshopScreen)


ROBIN_HOOD = Game(
    id="robin-hood",
    english_title=N_("The Adventures of Robin Hood"),
    english_blurb=N_("A story in Sherwood on a board without spaces. You win or lose together."),
    players=range(2, 5),
    minutes=(60, 90),
    cooperative=True,
    title_of_save=_title_of_save,
    rules=_rules,
    describer=_describer,
    phone_page=_phone_page,
    bots=_bots,
    coach=_coach,
    puzzles=_puzzles,
    screens=_screens,
    migrations=_migrations,
    campaigns=_campaigns,
    own_levels=_own_levels,
    packs=_packs,
    workshop=_workshop,
)
