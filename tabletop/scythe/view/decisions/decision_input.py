"""Who is asked what, and how their answers reach the rules."""

from collections.abc import Callable, Collection
from functools import partial

from tabletop.core.i18n import _
from tabletop.scythe.rules.actions import END, SKIP, Action, Bid
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.imagine import imagine
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.view.decisions import (
    auto_answers,
    bidding,
    discarding,
    map_targets,
    mat_targets,
    private_pages,
)
from tabletop.scythe.view.decisions.targets import Ask, Draft, Key
from tabletop.table.table import Table
from tabletop.ui.screen import Confirmation

_ASKING: dict[str, Callable[[Ask], None]] = {
    "section": mat_targets.section,
    "top": mat_targets.top,
    "bottom": mat_targets.bottom,
    "end": mat_targets.end,
    "gain": mat_targets.gain,
    "encounter": mat_targets.encounter,
    "bid": mat_targets.bid,
    "factory": mat_targets.factory,
    "discard": discarding.as_a_cost,
    **dict.fromkeys(("upgrade", "deploy", "build", "enlist"), mat_targets.growth),
    "move": map_targets.move,
    "cargo": map_targets.cargo,
    "produce": map_targets.produce,
    "resources": map_targets.resources,
    "pay": map_targets.pay,
    "fights": map_targets.fights,
    "artillery": map_targets.artillery,
    "retreat": map_targets.retreat,
}


class DecisionInput:
    view: PlayerView
    """The game as it is now. The director's `shown` catches up with it."""

    def __init__(
        self, table: Table[PlayerView], changed: Callable[[], object], open_cover: Callable[[int], object]
    ) -> None:
        self.table, self.host, self.changed, self.open_cover = table, table.host, changed, open_cover
        self.draft = Draft()
        self.ask: Ask | None = None
        """None while events play, or while the computer decides."""
        self.is_sending = False
        self.advised: Collection[Hex] = ()

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.host.seats) if not seat.computer]

    @property
    def asked(self) -> int | None:
        """The seat that is to decide, if a person plays it. In a combat the attacker comes first."""
        people = self.host.people_to_act()
        return min(people, key=lambda seat: seat != self.view.position.active, default=None)

    @property
    def bidder(self) -> int | None:
        return self.asked if self.waits_for("bid") else None

    @property
    def can_reveal(self) -> bool:
        """In company the view is the onlooker's, so this never gives an objective away."""
        return any(private_pages.way_to_reveal(self.view, objective) for objective in self.view.objectives)

    def waits_for(self, kind: str) -> bool:
        return self.ask is not None and self.view.position.tasks[0].kind == kind

    def clear(self) -> None:
        self.draft, self.ask = Draft(), None

    def send(self, *actions: Action) -> None:
        self.is_sending = True
        for index, action in enumerate(actions):
            if self.asked is not None and (refusal := self.host.act(self.asked, action, unasked=index > 0)):
                again = "\n" + _("Nothing was committed. Start again.") if isinstance(action, Bid) else ""
                self.table.window.toast(refusal + again)
                self.draft = Draft()
                break
        while (seat := self.asked) is not None and not self.table.steps.busy:
            choices = [choice for choice in self.host.legal_actions(seat) if isinstance(choice, Action)]
            answer = auto_answers.answer(self.host, self.view.position, choices)
            if answer is None or self.host.act(seat, answer, unasked=True):
                break
        self.is_sending = False
        self.reconsider()

    def reconsider(self) -> None:
        self.ask = None
        if self.asked is not None and not self.table.steps.busy:
            self.ask = Ask(self, imagine(self.view))
            if asking := _ASKING.get(self.ask.task.kind):
                asking(self.ask)
        self.changed()

    def press(self, key: Key) -> None:
        if self.ask and key in self.ask.parts:
            self.ask.parts[key]()

    def end_turn(self) -> None:
        at_bottom, position = self.waits_for("bottom"), self.view.position
        player, unused = position.players[position.active], []
        if at_bottom and player.section != "factory":
            action = position.mat_of(player).under(player.section or "").bottom
            unused.append(_("You can afford {action}, and have not used it.").format(action=names.ACTIONS[action]))
        elif at_bottom:
            unused.append(_("Your factory card can still move a unit."))
        if self.can_reveal:
            unused.append(_("You could reveal an objective for a star. Cancel, and use the button on its card."))
        end = partial(self.send, *([SKIP, END] if at_bottom else [END]))
        if unused:
            self.table.window.open(Confirmation(_("End the turn?"), "\n\n".join(unused), _("End it anyway"), end))
        else:
            end()

    def commit(self) -> None:
        """A bid that is refused is forgotten, since its maker cannot see it."""
        if reason := bidding.unready(self.draft):
            self.table.window.toast(reason)
            return
        bid, self.draft = bidding.bid_of(self.draft), Draft()
        self.send(bid)

    def undo(self) -> None:
        """Half a decision goes before a whole one."""
        if self.draft.is_begun():
            self.draft = Draft()
            self.reconsider()
        else:
            self.host.undo()
