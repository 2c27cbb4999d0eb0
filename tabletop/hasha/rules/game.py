"""Hasha's rules, under the names that `core.game.Rules` asks for. docs/players/hasha.md states them."""

from tabletop.core.game import Setup
from tabletop.core.i18n import N_, _
from tabletop.hasha.rules.actions import parse
from tabletop.hasha.rules.events import EVENTS
from tabletop.hasha.rules.log import tell
from tabletop.hasha.rules.set_up import Variant

__all__ = ["EVENTS", "check", "offer", "parse", "restore", "roles", "set_up", "start", "tell", "title"]

_GAME = Variant(N_("Hasha"), players=3, keikoku=False)
set_up, start, restore, roles, check = _GAME.set_up, _GAME.start, _GAME.restore, _GAME.roles, _GAME.check
offer = _GAME.offer


def title(setup: Setup) -> str:
    return _("Two states and the Hegemon")
