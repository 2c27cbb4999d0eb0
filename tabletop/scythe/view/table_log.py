"""The log as the table uses it: its panel, the turn that is unfolded, the replay and the hexes that are pointed at."""

from collections.abc import Callable
from functools import partial

from tabletop.core.i18n import _
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.view.director import Director
from tabletop.scythe.view.log import pointing, turn_list
from tabletop.scythe.view.log.replay import Replay
from tabletop.scythe.view.log.replay_frame import ReplayFrame
from tabletop.scythe.view.log.turns import Turn
from tabletop.scythe.view.log.whole_log import WholeLog
from tabletop.table.rebuild_queue import Content
from tabletop.table.table_interface import Table
from tabletop.ui.brush import Pixel
from tabletop.ui.theme import Style
from tabletop.ui.widgets.controls import Clickable
from tabletop.ui.widgets.labels import Heading, Label
from tabletop.ui.widgets.layout import Column, Pad, Wrapper
from tabletop.ui.widgets.panels import Panel
from tabletop.ui.widgets.widget import Widget

_PANEL = "turn log"
_TURNS_IN_THE_PANEL = 14
_LINK = Style(18, "Italic", "gilt")


class TableLog:
    def __init__(self, table: Table[PlayerView], director: Director, uncover_map: Callable[[], object]) -> None:
        self.table, self.director, self.uncover_map = table, director, uncover_map
        self.replay = Replay(table.host, director.board, table.refresh)
        self.unfolded: int | None = None
        self._clicked_at: Pixel | None = None

    def panel(self, with_heading: bool) -> Content:
        turns = self.director.turns.latest(_TURNS_IN_THE_PANEL)
        if turns:  # a round's heading stands over the whole of it
            turns = self.director.turns.of_rounds(range(turns[0].round, turns[-1].round + 1))
        if all(turn.number != self.unfolded for turn in turns):  # it has gone off the top
            self.unfolded = None
        return Content(partial(self._panel, turns, self.unfolded, with_heading), (turns, self.unfolded))

    def frame(self) -> Widget | None:
        """To lay over the whole table."""
        if (turn := self.replay.turn) is None or turn.seat is None:
            return None
        wording = self.director.wording
        title = _("Replay of round {round}: {name}").format(round=turn.round, name=wording.in_full(turn.seat))
        faction, scene = wording.faction_of(turn.seat), self.director.board.scene
        return ReplayFrame(scene, _PANEL, faction, title, self.replay.caption, self.replay.stop)

    def whole(self) -> WholeLog:
        self.fold()
        return WholeLog(self.director.turns, lambda: self.director.wording, self.replay, self._play)

    def open_by_key(self) -> None:
        self.table.window.open(whole := self.whole())
        whole.focus = whole.first_focus

    def fold(self) -> None:
        """So that the log follows the game again."""
        self.replay.stop()
        self.unfolded = None
        self.table.refresh()

    def game_goes_on(self, by_hand: bool) -> None:
        """A turn stays unfolded while the computer plays on, to be read, until a person decides something."""
        if by_hand:
            self.fold()
        else:
            self.replay.stop()

    def tick(self, seconds: float) -> bool:
        top, board = self.table.window.top, self.director.board
        if top is self.table or isinstance(top, WholeLog):
            hexes, trails = pointing.pointed_at(top, self.director.shown.position)
            # The turn that was clicked is still pointed at, and its marks would run ahead of its replay.
            is_idle = self.replay.turn and (trails is not None or top.window.pointer == self._clicked_at)
            board.point_at(*(([], None) if is_idle else (hexes, trails)))
        else:
            board.point_at([], None)
            self.replay.stop()
        return self.replay.tick(seconds)

    def _panel(self, turns: list[Turn], unfolded: int | None, with_heading: bool) -> Widget:
        link = partial(Clickable, on_click=self.table.host.open_log, tooltip=_("Open the whole log"))
        has_more = bool(turns) and turns[0].number > 0
        earlier = link(Label(_("Earlier turns…"), _LINK, align=0.5), key="earlier turns") if has_more else None
        least = 60 if with_heading else 24
        lines = turn_list.turn_list(turns, self.director.wording, unfolded, self._toggle, "log", earlier, least)
        heading = link(Pad(Heading(_("The log")), (12, 0)), key="whole log") if with_heading else None
        return Panel(Column([heading, Wrapper(lines, weight=1)], 3), curls=False, padding=(12, 11), key=_PANEL)

    def _toggle(self, turn: Turn) -> None:
        was_unfolded = turn.number == self.unfolded
        self.fold()
        if not was_unfolded:
            self._play(turn)
            self.unfolded = turn.number

    def _play(self, turn: Turn) -> None:
        if turn.seat is None or not turn.events:
            return
        self.replay.stop()
        self.table.skip()  # or the present would go on unseen
        self.uncover_map()
        self._clicked_at = self.table.window.pointer
        if not self.replay.start(turn):
            self.table.toast(_("This turn cannot be replayed, since its save was damaged."))
