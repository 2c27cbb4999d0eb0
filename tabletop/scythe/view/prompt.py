"""The slip that says who must do what, and the buttons under it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tabletop.core.i18n import _, listed, run_on
from tabletop.scythe.rules.content import names
from tabletop.scythe.view import assets, shortcuts
from tabletop.scythe.view.decisions.decision_input import DecisionInput
from tabletop.scythe.view.decisions.targets import END_TURN, Targets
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
_DETAIL = Style(18, leading=1.15)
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
        details = targets.details if targets and not self.is_inspecting else []

        def build() -> Widget:
            emblem = None if cramped else Picture(assets.of(faction, "emblem"), 44, 0, tooltip=name)
            line = Box(Row([emblem, Label(words, _WORDS, weight=1)], 10), height=0 if cramped or tray else 96)
            said = Column([line, *(Label(detail, _DETAIL) for detail in details)], 4)
            # The slip grows upwards and the tray scrolls by itself, so that longer words move nothing in it.
            for_words, for_tray = (110, 76) if cramped else (300, 230)
            choices = tray and Scroll(tray(offers), least=for_tray, key="tray")
            body = Column([Scroll(said, least=for_words, key="prompt"), choices], 6)
            return Panel(body, paper=True, curls=False, padding=(16, 12))

        return Content(build, (about, words, details, cramped, tray and (tray, offers)))

    def buttons(
        self, go_on: Callable[[], object], stop_inspecting: Callable[[], object], show_score: Callable[[], object]
    ) -> Part:
        """These bypass the rebuild queue, since a stale one could be pressed.

        Undo and End turn keep the lowest row to themselves, so that neither ever takes another button's place.
        """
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
            Button(_("Undo"), decision_input.undo, key="undo", shortcut=self._escape(own))
            if is_begun
            else standard_parts.undo_button(decision_input.host)
        )
        assert isinstance(undo, Button)
        end_turn = next((button for button in own if button.key == END_TURN), None) or self._closed_end_turn()
        others = [button for button in own if button is not end_turn]
        made_from = targets, is_begun, undo.disabled, end_turn and end_turn.disabled, [button.text for button in own]
        rows = [Flow(others, 6) if others else None, Row([undo, end_turn], 6)]
        return Part(lambda: Column(rows, 6), made_from, key="buttons")

    def _escape(self, others: Sequence[Button]) -> str:
        """Esc puts a picked unit down, as Undo does."""
        is_free = all(button.shortcut != "escape" for button in others)
        return "escape" if is_free and self.decision_input.draft.unit is not None else ""

    def _closed_end_turn(self) -> Button | None:
        position, targets = self.decision_input.view.position, self.decision_input.targets
        if not position.tasks or self.director.host.is_review:
            return None
        is_own = targets and targets.seat == position.active
        reason = _("Finish or skip your actions first.") if is_own else _("Wait for your turn.")
        return Button(_("End turn"), lambda: None, disabled=reason, key=END_TURN, weight=1)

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
        news = "" if has_log else "\n".join(director.latest_news(_LINES_OF_NEWS))
        return position.active, news or _("{name} is playing…").format(name=self._in_full(position.active))

    def _question(self, targets: Targets) -> str:
        device, bidders = self.decision_input.table.device_of(targets.seat), self.decision_input.bidders_by(*Device)
        if len(bidders) > 1 and self.decision_input.bidders_by(Device.CONTROLLER, Device.PHONE):
            both = listed([self._name_of(seat) for seat in bidders])
            return _("{names}: set your dials and cards, both at once, then commit.").format(names=both)
        sentences = [_("{name}: {prompt}").format(name=self._in_full(targets.seat), prompt=targets.prompt)]
        sentences += filter(None, [targets.instruction, targets.aside])
        holds_objectives = targets.view.position.players[targets.seat].objectives
        if self.decision_input.can_reveal:
            sentences.append(_("An objective of yours is met."))
        elif len(self.decision_input.people) > 1 and targets.kind == "end" and holds_objectives:
            key = button_label(OWN_COVER) if device is Device.CONTROLLER else shortcuts.label("o")
            look = _("Is an objective met? Press {o} to look.").format(o=key)
            sentences.append(_("Is an objective met? Your phone shows it.") if device is Device.PHONE else look)
        return run_on(sentences)

    def _name_of(self, seat: int) -> str:
        return standings.name_of(self.director.shown.position, self.director.host.seats, seat)

    def _in_full(self, seat: int) -> str:
        """The log goes by factions, so the prompt gives the player's name and the faction's."""
        name, faction = self._name_of(seat), names.FACTIONS[self.director.shown.position.players[seat].faction]
        return name if name == faction else _("{name} ({faction})").format(name=name, faction=faction)
