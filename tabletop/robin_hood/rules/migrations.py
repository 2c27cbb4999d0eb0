"""Carries stored adventures across the corrections made since release 1.0.

Captures and rides need nothing here, since a replay takes them from the record.
"""

import dataclasses
from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from tabletop.core.game import Event, Migrations, Setup
from tabletop.robin_hood.rules.schema.book import QuestItem
from tabletop.robin_hood.rules.state import State

# A save carries its adventure's text. Each pair is a stretch of that text, and what it should have been.
_LEVEL_CORRECTIONS = (
    # Quarter Day and the Song: turning the crest gave an hourglass.
    (' The repacking has won you an hourglass."\ndo = { hourglasses = 1 }\n', '"\n'),
    (
        ' The repacking has won you an hourglass."\n\n[passages.do]\nset = ["planted", "has-buttons"]\n'
        'take = ["buttons"]\nhourglasses = 1\n',
        '"\n\n[passages.do]\nset = ["planted", "has-buttons"]\ntake = ["buttons"]\n',
    ),
    (
        '[[passages]]\nid = "moved"\nplus = "add"\nwhen = { not_flags = ["cart-delayed", "alan-free"] }\n'
        'text = "In all the coming and going, nobody has remembered to tell the prison cart."\n'
        'rule = "You gain one hourglass."\ndo = { set = ["cart-delayed"], hourglasses = 1 }\n\n',
        "",
    ),
    # The Ledger: the way in and the way out gave hope every time.
    (
        'do = { set = ["gown-inside"], move_to = "courtyard", hope = 2, close_leads = ["go-in"] }\n',
        'when = { not_flags = ["announced"] }\n'
        'do = { set = ["gown-inside", "announced"], move_to = "courtyard", hope = 2, close_leads = ["go-in"] }\n\n'
        '[[passages]]\nid = "announced"\ntitle = "His Majesty’s Auditor"\n'
        'text = "“Another auditor!” cries the beggar. Captain Bellow opens the wicket, and tries to stand behind his '
        'own boots."\nrule = "You are in the courtyard."\ndo = { set = ["gown-inside"], move_to = "courtyard" }\n',
    ),
    (
        'do = { move_to = "church_yard", hope = 1, close_leads = ["conduit"], leads = ["to-church"] }\n',
        'when = { not_flags = ["swum"] }\n'
        'do = { set = ["swum"], move_to = "church_yard", hope = 1, close_leads = ["conduit"], leads = ["to-church"] }'
        '\n\n[[passages]]\nid = "conduit"\ntitle = "Under the Wall"\n'
        'text = "The water is no warmer than it was. You find the bucket, and squelch back to the churchyard."\n'
        'do = { move_to = "church_yard" }\n',
    ),
)


class RobinHoodMigrations(Migrations):
    def corrected_setup(self, setup: Setup) -> Setup:
        return replace(setup, level={name: _corrected(text) for name, text in setup.level.items()})

    def replay_format_1(self, state: State, seat: int, action: Any, recorded: Sequence[Event]) -> Sequence[Event]:
        """A heavy item could go up a ladder then, so each action is replayed as if nothing were heavy."""
        play, level = state.play, state.play.level
        if not any(item.heavy for item in level.adventure.items):
            return state.apply(seat, action, recorded)
        items = {item.id: item for item in level.adventure.items}
        play.level = dataclasses.replace(level, adventure=replace(level.adventure, items=_weightless(items.values())))
        play.position.quest_items = _weightless(play.position.quest_items)
        try:
            return state.apply(seat, action, recorded)
        finally:
            play.level = level
            play.position.quest_items = tuple(items.get(item.id, item) for item in play.position.quest_items)


def _corrected(text: str) -> str:
    for old, new in _LEVEL_CORRECTIONS:
        text = text.replace(old, new)
    return text


def _weightless(items: Iterable[QuestItem]) -> tuple[QuestItem, ...]:
    return tuple(replace(item, heavy=False) for item in items)
