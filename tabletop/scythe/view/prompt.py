"""The slip that says who must do what, and the buttons under it."""

from collections.abc import Callable
from dataclasses import dataclass

from tabletop.core.i18n import _
from tabletop.scythe.rules.content import names
from tabletop.scythe.view import assets, shortcuts
from tabletop.scythe.view.decisions.decision_input import DecisionInput
from tabletop.scythe.view.decisions.targets import Targets
from tabletop.scythe.view.director import Director
from tabletop.scythe.view.panels import standings
from tabletop.scythe.view.panels.clickable_parts import Offers
from tabletop.table import standard_parts
from tabletop.table.devices import OWN_COVER, Device, button_label
from tabletop.table.rebuild_queue import Content
from tabletop.ui.theme import Style
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Box, Column, Flow, Part, Row
from tabletop.ui.widgets.panels import Panel
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

_WORDS = Style(20, leading=1.2)
_LINES_OF_NEWS = 2


@dataclass(frozen=True)
class Prompt:
    director: Director
    decision_input: DecisionInput
    on_show: int
    """Whose mats are shown."""
    is_inspecting: bool
    """Those mats were asked for, in place of the ones that the game would show."""
    cramped: bool
    is_folded: bool

    def slip(self, offers: Offers) -> Content:
        (about, words), targets, cramped = self._said(), self.decision_input.targets, self.cramped
        faction, name = self.director.shown.position.players[about].faction, self._name_of(about)
        tray = targets.tray if targets and not self.is_inspecting else None

        def build() -> Widget:
            emblem = None if cramped else Picture(assets.of(faction, "emblem"), 44, 0, tooltip=name)
            line = Box(Row([emblem, Label(words, _WORDS, weight=1)], 10), height=0 if cramped or tray else 96)
            body = Scroll(Column([line, tray and tray(offers)], 6), least=110 if cramped else 300, key="prompt")
            return Panel(body, paper=True, curls=False, padding=(16, 12))

        return Content(build, (about, words, cramped, tray and (tray, offers)))

    def buttons(
        self, go_on: Callable[[], object], stop_inspecting: Callable[[], object], show_score: Callable[[], object]
    ) -> Part:
        """These bypass the rebuild queue, since a stale one could be pressed."""
        decision_input, targets = self.decision_input, self.decision_input.targets
        if self.director.fought:
            own = [Button(_("Go on"), go_on, primary=True, shortcut="space")]
        elif self.is_inspecting:
            own = [Button(_("Back to the game"), stop_inspecting, primary=True, shortcut="space")]
        elif not decision_input.view.position.tasks and not self.director.steps.busy:
            own = [Button(_("The score"), show_score, primary=True, shortcut="space")]
        else:
            own = targets.buttons if targets else []
        for button in own:
            button.weight = 1
        is_begun = decision_input.draft.is_begun()
        undo = (
            Button(_("Undo"), decision_input.undo, key="undo")
            if is_begun
            else standard_parts.undo_button(decision_input.host)
        )
        assert isinstance(undo, Button)
        made_from = targets, is_begun, undo.disabled, [button.text for button in own]
        return Part(lambda: Flow([undo, *own], 6), made_from, key="buttons")

    def _said(self) -> tuple[int, str]:
        """The seat that the slip is about, and its words."""
        director, host, position = self.director, self.director.host, self.director.shown.position
        if fought := director.fought:
            return fought.winner, _("{name} wins the combat.").format(name=self._name_of(fought.winner))
        if self.is_inspecting:
            return self.on_show, _("These are the mats of {name}.").format(name=self._name_of(self.on_show))
        if not position.tasks:
            return position.active, _("The sixth star is placed, and the game is over.")
        if host.is_review:
            seat = host.to_act()[0]
            return seat, _("{name} is to decide.").format(name=self._name_of(seat))
        if not director.steps.busy and (interlude := host.interlude()):
            return self.on_show, interlude
        if targets := self.decision_input.targets:
            return targets.seat, self._question(targets)
        # The news is repeated here only while the log is out of sight.
        has_log = not self.is_folded and position.encounter is None
        news = "" if has_log else "\n".join(director.news[-_LINES_OF_NEWS:])
        return position.active, news or _("{name} is playing…").format(name=self._in_full(position.active))

    def _question(self, targets: Targets) -> str:
        device, bidders = self.decision_input.table.device_of(targets.seat), self.decision_input.bidders_by(*Device)
        if len(bidders) > 1 and self.decision_input.bidders_by(Device.CONTROLLER, Device.PHONE):
            both = names.listed([self._name_of(seat) for seat in bidders])
            return _("{names}: set your dials and cards, both at once, then commit.").format(names=both)
        after_colon = targets.prompt[0].lower() + targets.prompt[1:]
        sentences = [_("{name}: {prompt}").format(name=self._in_full(targets.seat), prompt=after_colon)]
        sentences += filter(None, [targets.instruction, targets.aside])
        holds_objectives = targets.view.position.players[targets.seat].objectives
        if self.decision_input.can_reveal:
            sentences.append(_("An objective of yours is met."))
        elif len(self.decision_input.people) > 1 and targets.kind == "end" and holds_objectives:
            key = button_label(OWN_COVER) if device is Device.CONTROLLER else shortcuts.label("o")
            look = _("Is an objective met? Press {o} to look.").format(o=key)
            sentences.append(_("Is an objective met? Your phone shows it.") if device is Device.PHONE else look)
        return " ".join(sentences)

    def _name_of(self, seat: int) -> str:
        return standings.name_of(self.director.shown.position, self.director.host.seats, seat)

    def _in_full(self, seat: int) -> str:
        """The log goes by factions, so the prompt gives the player's name and the faction's."""
        name, faction = self._name_of(seat), names.FACTIONS[self.director.shown.position.players[seat].faction]
        return name if name == faction else _("{name} ({faction})").format(name=name, faction=faction)
