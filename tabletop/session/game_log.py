"""The game so far, in words."""

from collections.abc import Iterable

from tabletop.core.game import Event, View
from tabletop.core.i18n import _
from tabletop.core.match import Match
from tabletop.core.seating import Handover


def whole_log(match: Match, viewer: int | None) -> list[str]:
    view, lines = match.view(viewer), []
    for played, events in enumerate([match.opening, *(step.events for step in match.steps())]):
        lines += told(match, view, (event for event in events if event.is_seen_by(viewer)))
        lines += [_handover(match, change) for change in match.seating.handovers if change.after == played]
    return lines


def told(match: Match, view: View, events: Iterable[Event]) -> list[str]:
    return [line for event in events if (line := match.rules.tell(event, view))]


def _handover(match: Match, change: Handover) -> str:
    role = match.rules.roles(match.setup.options)[change.seat]
    if change.to.bot:
        return _("The computer takes over {role}.").format(role=role)
    return _("{name} takes over {role}.").format(name=change.to.name or _("A person"), role=role)
