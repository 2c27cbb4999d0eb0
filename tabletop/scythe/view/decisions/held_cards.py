"""The panel of a player's combat cards and objectives: their faces for someone alone, and otherwise their backs."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from tabletop.core.decision import Choice
from tabletop.core.i18n import _
from tabletop.scythe.decisions import objective_progress
from tabletop.scythe.rules.play import objectives
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.view import places, shortcuts
from tabletop.scythe.view.decisions.targets import Send, Targets
from tabletop.scythe.view.panels import cards
from tabletop.table.rebuild_queue import Content
from tabletop.ui.theme import ITALIC
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Column
from tabletop.ui.widgets.widget import Widget


def faces(view: PlayerView, targets: Targets | None) -> Content:
    position, seat = view.position, view.seat
    assert seat is not None
    reveals = places.by_card(targets.choices if targets else (), "reveal")

    def panel() -> Widget:
        held = objective_cards(view, reveals, targets.send if targets else None)
        return Column([cards.hand(view.hand, 50), *held, *cards.revealed(position, seat)], 6)

    progress = [
        (one, objective_progress.tallies(position, seat, one), objectives.is_met(position, seat, one))
        for one in view.objectives
    ]
    return Content(panel, (seat, view.hand, position.players[seat].revealed, progress, reveals))


def backs(
    view: PlayerView,
    seat: int,
    people: Sequence[int],
    by_phone: Sequence[int],
    look: Callable[[int], object],
    peek: Callable[[], object],
) -> Content:
    """In company there are buttons to `look` at this seat's cards behind the cover, and to let anyone `peek`."""
    position, player = view.position, view.position.players[seat]

    def panel() -> Widget:
        parts: list[Widget] = [cards.backs(position, seat)]
        if len(people) > 1 and seat in by_phone:
            parts.append(Label(_("They are on the player’s phone."), ITALIC, align=0.5))
        elif len(people) > 1:
            reason = None if seat in people else _("The computer keeps its cards to itself.")
            about = _(
                "See your objectives and combat cards behind the cover, and reveal an objective that is met ({o})."
            ).format(o=shortcuts.label("o"))
            parts.append(Button(_("Objectives"), partial(look, seat), disabled=reason, tooltip=about))
        if len(people) > max(1, len(by_phone)):
            anyone = _("Anyone may look at their own cards ({p}).").format(p=shortcuts.label("p"))
            parts.append(Button(_("Peek"), peek, tooltip=anyone))
        return Column([*parts, *cards.revealed(position, seat)], 6)

    return Content(panel, (seat, player.cards, player.objectives, player.revealed, people, by_phone))


def objective_cards(view: PlayerView, reveals: Mapping[int, Choice], send: Send | None) -> list[Widget]:
    """For their holder's eyes only. Each of the `reveals` is a button on its card."""
    seat, shown = view.seat, []
    assert seat is not None
    # A met one comes first, so that its button is not scrolled out of sight.
    for objective in sorted(view.objectives, key=lambda one: not objectives.is_met(view.position, seat, one)):
        button = None
        if send and (choice := reveals.get(objective)):
            is_at_once = len(choice.actions) == 1
            words = _("Reveal") if is_at_once else _("Skip the rest and reveal")
            button = Button(words, partial(send, choice.actions), primary=is_at_once, key=("reveal", objective))
        shown.append(cards.objective(view.position, seat, objective, button))
    return shown
