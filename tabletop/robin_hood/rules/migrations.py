"""Carries stored adventures across the corrections made since release 1.0.

Captures and rides need nothing here, since a replay takes them from the record.
"""

import dataclasses
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from tabletop.core.game import Event, Migrations, Setup
from tabletop.robin_hood.rules.events import Moved
from tabletop.robin_hood.rules.play.play_context import Play
from tabletop.robin_hood.rules.schema.book import QuestItem
from tabletop.robin_hood.rules.state import State, play_on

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
        with _nothing_heavy(state.play):
            state.apply(seat, action, recorded)
            _forfeit_the_swap(state.play)
        # Release 1.0 did not record a disguise.
        return [replace(one, disguised=False) if isinstance(one, Moved) else one for one in state.play.happened]

    def snapshot_in_format_1(self, state: State) -> Any:
        snapshot = state.snapshot()
        position = snapshot["position"]
        _drop(position, "season", "hour", "marks")
        if position["page"]:
            _drop(position["page"], "picture", "mood", "is_reopened")
        return snapshot


@contextmanager
def _nothing_heavy(play: Play) -> Iterator[None]:
    """In release 1.0 a heavy item could go up a ladder."""
    level = play.level
    if not any(item.heavy for item in level.adventure.items):
        yield
        return
    items = {item.id: item for item in level.adventure.items}
    play.level = dataclasses.replace(level, adventure=replace(level.adventure, items=_weightless(items.values())))
    play.position.quest_items = _weightless(play.position.quest_items)
    try:
        yield
    finally:
        play.level = level
        play.position.quest_items = tuple(items.get(item.id, item) for item in play.position.quest_items)


def _forfeit_the_swap(play: Play) -> None:
    """In release 1.0 a question cost the swap, so a merchant's page stayed shut after his last answer."""
    page, reading = play.position.page, play.secrets.reading
    if not (page and reading and reading.again):
        return
    if all(offer.tried for offer in page.offers):
        play.position.page = play.secrets.reading = None
        play_on(play)
    else:
        play.position.page = replace(page, may_swap=False)


def _drop(table: dict[str, Any], *keys: str) -> None:
    for key in keys:
        del table[key]


def _corrected(text: str) -> str:
    for old, new in _LEVEL_CORRECTIONS:
        text = text.replace(old, new)
    return text


def _weightless(items: Iterable[QuestItem]) -> tuple[QuestItem, ...]:
    return tuple(replace(item, heavy=False) for item in items)
