"""The table: everyone's box, the dice, and a button for each choice of the open decision."""

from collections.abc import Sequence
from functools import partial

from example_game.bots.coach import phrase
from example_game.rules.actions import parse
from example_game.rules.events import as_a_sum
from example_game.rules.position import PlayerView
from example_game.view.director import Director
from tabletop.core.decision import Choice
from tabletop.core.game import Event
from tabletop.core.i18n import _
from tabletop.table import standard_parts
from tabletop.table.ending_buttons import ending_buttons
from tabletop.table.table_interface import Host, Table
from tabletop.ui.theme import HEADING, STRONG, TITLE
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Box, Column, Flow, Pad
from tabletop.ui.widgets.panels import Panel, Plate
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget


class BoxTable(Table[PlayerView]):
    def __init__(self, host: Host, view: PlayerView) -> None:
        super().__init__(host, view)
        self.director = Director(host, self.steps, view, lambda _seconds: self.refresh())

    def jump(self, view: PlayerView) -> None:
        self.director.jump(view)

    def show(self, view: PlayerView, events: Sequence[Event]) -> None:
        self.director.play(view, events)

    def in_words(self, seat: int, actions: Sequence[str]) -> str:
        return phrase(parse(actions[0]))

    def build(self) -> Widget:
        host, (prompt, buttons) = self.host, self._prompt_and_buttons()
        boxes = Scroll(Column([self._box(seat) for seat in range(len(host.seats))], 18), key="boxes", weight=1)
        dice = Label(as_a_sum(self.director.dice), TITLE, align=0.5)
        middle = Column([Label(prompt, STRONG, align=0.5), dice, Flow(buttons, align=0.5), boxes], 18)
        side = Column([standard_parts.log_panel(host, self.director.log), standard_parts.undo_button(host)])
        return standard_parts.table_layout(standard_parts.title_bar(host), Pad(Panel(middle), 10), side)

    def _prompt_and_buttons(self) -> tuple[str, list[Button]]:
        host = self.host
        if self.busy:
            return self.director.headline, []
        if result := host.result():
            winners = ", ".join(host.seats[seat].name for seat in result.winners)
            return _("The game goes to {winners}.").format(winners=winners), ending_buttons(host)
        (seat,) = host.to_act()
        if (decision := host.decision(seat)) is None:
            return _("{name} is to play.").format(name=host.seats[seat].name), []
        prompt = _("{name}: {prompt}").format(name=host.seats[seat].name, prompt=decision.prompt)
        return prompt, [self._button(seat, choice) for choice in decision.choices]

    def _button(self, seat: int, choice: Choice) -> Button:
        shortcut = "return" if choice.is_usual else ""
        return Button(choice.label, partial(self._answer, seat, choice), primary=choice.is_usual, shortcut=shortcut)

    def _answer(self, seat: int, choice: Choice) -> None:
        if refusal := self.host.answer(seat, choice.actions):
            self.toast(refusal)

    def _box(self, seat: int) -> Widget:
        position = self.director.shown.position
        title = _("{name} · {score}").format(name=self.host.seats[seat].name, score=position.score(seat))
        numbers = (str(tile) if tile in position.boxes[seat] else "–" for tile in range(1, position.tiles + 1))
        tiles = [Plate(Box(Label(number, HEADING, align=0.5), 48)) for number in numbers]
        return Column([Label(title, shorten=True), Flow(tiles, 6)], 4)
