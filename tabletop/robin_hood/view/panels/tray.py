"""The prompt over the board, and at its foot what is held up and the buttons."""

from dataclasses import dataclass

from tabletop.core.i18n import _, run_on, said
from tabletop.robin_hood.rules.queries.player_view import PlayerView, Question
from tabletop.robin_hood.view.board.pointing import Pointing
from tabletop.robin_hood.view.decision_input import DecisionInput
from tabletop.robin_hood.view.director import Director
from tabletop.robin_hood.view.panels import action_buttons, prompt, spotlight, trade
from tabletop.robin_hood.view.panels.fight_scene import FightScene
from tabletop.robin_hood.view.panels.open_page import OpenPage
from tabletop.table.ending_buttons import ending_buttons
from tabletop.table.table_interface import Host
from tabletop.ui.widgets.layout import Box, Column, Flow, Spacer
from tabletop.ui.widgets.widget import Widget


@dataclass
class Tray:
    host: Host
    director: Director
    pointing: Pointing
    reading: OpenPage
    answers: DecisionInput
    fight: FightScene

    @property
    def is_behind_a_page(self) -> bool:
        return self.page_is_open() and not self.reading.is_put_aside and self.pointing.sending.seat is None

    def prompt(self, view: PlayerView) -> str:
        director, sent = self.director, self.pointing.sending.seat
        if sent is not None:
            return _("Click where {name} is to go.").format(name=view.name(sent))
        if director.steps.busy:
            return director.headline
        if self.host.is_review or self.is_behind_a_page:
            return ""
        if interlude := self.host.interlude():
            return interlude
        if (aiming := self.pointing.aiming) and aiming.by_hand:
            name = prompt.outlaw_and_player(view, self.host.seats, aiming.seat)
            return _("{name}: lay your figures end to end, the standing one last.").format(name=name)
        question = prompt.worded(view, self.answers.decision, self.host.seats, self.pointing.unfolded)
        # Nobody has a turn after the violet disc, so its news would be gone before everyone had looked up.
        lingers = view.asking()[0] is Question.DRAW and view.position.mill_wheel[-1:] == ("violet",)
        return run_on([said(director.last_news), question]) if lingers else question

    def laid_out(self, view: PlayerView, seat: int | None) -> Widget | None:
        """`seat` is the one for which a person can decide now."""
        held_up, buttons = spotlight.held_up(self.director.spotlight), self._buttons(view, seat)
        if held_up and not buttons:
            buttons = Box(Spacer(), height=56, growth=0.62)  # so that it lies on the board, above their shelf
        return Column([held_up, buttons], 10, 0.5) if held_up or buttons else None

    def _buttons(self, view: PlayerView, seat: int | None) -> Widget | None:
        pointing, aiming = self.pointing, self.pointing.aiming
        if pointing.sending.seat is not None:
            return pointing.sending.buttons(view, self.host.seats)
        if self.page_is_open():
            return self.reading.back_button() if self.reading.is_put_aside else None
        # It stays while an item changes hands, so that the next click need not wait.
        if self.host.people_to_act() and view.asking()[0] is self.director.shown.asking()[0] is Question.TRADE:
            return trade.counter(view, self.answers)
        if self.fight.is_on_show:
            return None
        # An author's choice may end the game with no page to carry these.
        if view.position.ending and not (view.position.page or self.host.is_review or self.director.steps.busy):
            return Flow(ending_buttons(self.host), 8, 0.5)
        if seat is None or view.position.page:
            return self.fight.back_button()
        buttons: list[Widget] = []
        if not (aiming and aiming.by_hand):
            buttons += action_buttons.choice_buttons(pointing, seat, self.host.seats)
        if aiming and not pointing.unfolded:
            buttons += action_buttons.laying_buttons(aiming, pointing.update)
        return Flow([*buttons, self.fight.back_button()], 8, 0.5)

    def page_is_open(self) -> bool:
        """Whether the showing of events has got as far as the page."""
        page = self.director.shown.position.page
        return page is not None and page is self.pointing.view.position.page
