"""A small game with bots that go wrong on purpose, to try the app on: a race along twelve stones."""

from dataclasses import replace
from importlib import import_module

from tabletop.core.decision import Choice, Decision
from tabletop.core.game_entry import Game


def _rules():
    return import_module("tests.toy.rules.game")


def _describe(view):
    actions = ["begin"] if view.turn is None else ["step", "roll"]
    return Decision("move", "Go on.", tuple(Choice(action.title(), (action,)) for action in actions))


def _describer():
    return _describe


def _bots():
    return import_module("tests.toy.bots").BOTS


def _no_coach():
    raise NotImplementedError


def _screens():
    from tabletop.table.table_interface import Screens
    from tests.toy.view import manual, table

    return Screens(table.RaceTable, manual.pages, getattr(table, "warm_up", None), getattr(table, "preparation", None))


RACE = Game(
    id="race",
    english_title="The Stepping Stones",
    english_blurb="Cross the brook together.",
    players=range(2, 5),
    cooperative=True,
    rules=_rules,
    describer=_describer,
    bots=_bots,
    coach=_no_coach,
    screens=_screens,
)
DUEL = replace(
    RACE,
    id="duel",
    english_title="The Duel",
    english_blurb="Cross the brook first.",
    players=range(2, 3),
    cooperative=False,
)
