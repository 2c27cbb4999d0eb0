"""A share as the reader's language writes it."""

from tabletop.core.i18n import _


def percent(share: float) -> str:
    return _("{n}%").format(n=round(share * 100))
