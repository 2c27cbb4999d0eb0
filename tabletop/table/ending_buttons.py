"""The ways on from a finished game. None has a key, or one Enter too many would sweep the result away."""

from tabletop.core.i18n import _
from tabletop.table.table_interface import Host, WayOn
from tabletop.ui.widgets.controls import Button


def ending_buttons(host: Host) -> list[Button]:
    """The likeliest choice comes last: rivals want a rematch, while friends have reached the end of a story."""
    if not host.has_rematch:
        return []
    review = [Button(_("Review"), host.open_review)] if host.has_hints else []
    if way_on := host.way_on():
        return [*review, *_for_a_band(way_on)]
    leave = Button(_("Leave the table"), host.leave, primary=host.is_cooperative)
    if host.is_cooperative:
        return [*review, Button(_("Play again"), host.rematch), leave]
    return [leave, *review, Button(_("Rematch"), host.rematch, primary=True)]


def _for_a_band(way_on: WayOn) -> list[Button]:
    back = Button(_("Back to the band’s page"), way_on.to_band, primary=not way_on.try_again)
    if way_on.try_again is None:
        return [back]
    words = _("Turn the crest and try again") if way_on.variant_changes else _("Try again")
    return [back, Button(words, way_on.try_again, primary=True)]
