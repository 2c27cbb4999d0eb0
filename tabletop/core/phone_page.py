"""What a game shows on one seat's phone, as plain data."""

from collections.abc import Sequence
from typing import Any, Protocol

import msgspec

from tabletop.core.decision import Decision


class PhonePage(msgspec.Struct, frozen=True, omit_defaults=True):
    prompt: str = ""


class PageMaker(Protocol):
    def __call__(self, view: Any, decision: Decision | None, pending: str | None, names: Sequence[str]) -> PhonePage:
        """From one seat's view, its decision and its own pending answer alone, so it can give no secret away."""


def plain_page(view: Any, decision: Decision | None, pending: str | None, names: Sequence[str]) -> PhonePage:
    """For a game that has no page of its own."""
    return PhonePage(decision.prompt if decision else "")
