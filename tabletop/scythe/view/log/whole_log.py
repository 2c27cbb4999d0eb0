"""The whole game's turns, a few rounds to a page. It stands beside the map, so that they can be seen there."""

from collections.abc import Callable
from functools import partial

from tabletop.core.i18n import _, pgettext
from tabletop.scythe.view.log import turn_list
from tabletop.scythe.view.log.replay import Replay
from tabletop.scythe.view.log.turns import Turn, Turns
from tabletop.scythe.view.log.wording import Wording
from tabletop.table import standard_parts
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import HEADING, ITALIC
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Heading, Label
from tabletop.ui.widgets.layout import Box, Column, Flow, Pad, Row, Spacer, Wrapper
from tabletop.ui.widgets.panels import Panel, Veil
from tabletop.ui.widgets.widget import Widget

_TURNS_TO_A_PAGE = 28


class WholeLog(Dialog):
    def __init__(
        self, turns: Turns, wording: Callable[[], Wording], replay: Replay, play: Callable[[Turn], object]
    ) -> None:
        super().__init__()
        self.turns, self.wording, self.replay, self.play = turns, wording, replay, play
        self.pages_back = 0
        self._latest = turns.latest(1)
        self.unfolded = next((turn.number for turn in self._latest if turn.seat is None), None)
        """The auction's bids, while they are all that there is."""
        self.first_focus = next((turn_list.key_of(turn.number) for turn in self._latest), None)

    def tick(self, seconds: float) -> bool:
        if (latest := self.turns.latest(1)) != self._latest:  # someone has played by phone
            self._latest = latest
            self.refresh()
        return super().tick(seconds)

    def skip(self) -> bool:
        return self.replay.stop()

    def build(self) -> Widget:
        panel = Panel(self.content(), curls=False, padding=(14, 14))
        side = Box(Pad(panel, 6), standard_parts.SIDE + 20, growth=0.7)
        return _ClearVeil(Row([Spacer(), side], 0, None), 0)

    def content(self) -> Widget:
        wording, latest = self.wording(), self._latest
        span = _TURNS_TO_A_PAGE // len(wording.seats)
        last = (latest[0].round if latest else 1) - self.pages_back * span
        turns = self.turns.of_rounds(range(last - span + 1, last + 1))
        nothing = None if turns else Label(_("Nothing has happened yet."), ITALIC, align=0.5)
        page = turn_list.turn_list(turns, wording, self.unfolded, self._toggle, f"page {self.pages_back}", nothing)
        is_first = not self.turns.of_rounds(range(last - span + 1))
        buttons = [
            self._page_button(
                pgettext("page of the log", "Earlier"),
                1,
                "left",
                _("This is where the log begins.") if is_first else None,
            ),
            self._page_button(
                pgettext("page of the log", "Later"),
                -1,
                "right",
                None if self.pages_back else _("These are the latest turns."),
            ),
            self.close_button(),
        ]
        return Column([Heading(_("The log"), HEADING), Wrapper(page, weight=1), Flow(buttons, 6, 0.5)], 8)

    def on_key(self, key: str) -> bool:
        return self.replay.stop_at_key(key) or super().on_key(key)

    def on_controller_button(self, button: str) -> bool:
        return self.replay.stop_at_button(button)

    def closed(self) -> None:
        self.replay.stop()

    def _page_button(self, words: str, back: int, shortcut: str, disabled: str | None) -> Button:
        return Button(words, partial(self._turn_page, back), shortcut=shortcut, disabled=disabled, key=shortcut)

    def _turn_page(self, back: int) -> None:
        self.replay.stop()
        self.pages_back, self.unfolded = self.pages_back + back, None
        self.refresh()

    def _toggle(self, turn: Turn) -> None:
        self.replay.stop()
        self.unfolded = None if turn.number == self.unfolded else turn.number
        if self.unfolded is not None:
            self.play(turn)
        self.refresh()

    def leave(self) -> None:
        """For a click on the table: back from a replay, or else out of the log."""
        if not self.replay.stop():
            self.close()


class _ClearVeil(Veil):
    look = Veil.look

    def on_press(self, pixel: tuple[int, int], button: int) -> bool:
        if is_outside := self.under(pixel) == [self]:
            assert isinstance(self.screen, WholeLog)
            self.screen.leave()
        return is_outside
