"""Where everything on the table's screen goes. Each panel is a `Part`, so an event repaints only what it changed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tabletop.core.i18n import _
from tabletop.robin_hood.rules.queries.player_view import PlayerView, Question
from tabletop.robin_hood.rules.schema.map import WATCHMEN
from tabletop.robin_hood.view.board.map_scene import MapScene
from tabletop.robin_hood.view.panels import side_column, strips
from tabletop.table import standard_parts
from tabletop.table.rebuild_queue import RebuildQueue
from tabletop.table.table_interface import Host
from tabletop.ui.brush import BOTTOM
from tabletop.ui.input import keyboard
from tabletop.ui.widgets.controls import Button, Tabs
from tabletop.ui.widgets.layout import Anchored, Column, Flow, Pad, Part, Stack
from tabletop.ui.widgets.panels import Panel
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget


@dataclass
class ScreenLayout:
    host: Host
    shown: PlayerView
    board: MapScene
    parts: RebuildQueue
    prompt: str
    tray: Widget | None
    """What is held up, and the buttons."""
    log: Sequence[str]
    draw: Callable[[], object] | None
    open_journal: Callable[[], object]
    send: Callable[[], object] | None

    def arranged(self, cramped: bool, must_fold: bool, lines_of_room: float) -> Widget:
        shown, position = self.shown, self.shown.position
        bar = self.parts.part(
            "bar",
            lambda: standard_parts.title_bar(
                self.host,
                [strips.crest(position), None if must_fold else strips.seals(shown)],
                _("Robin Hood"),
                named=not cramped,
            ),
            (position.recesses, position.crest, position.posters, cramped, must_fold),
        )
        foot = self.parts.part(
            "foot", lambda: strips.foot(shown, cramped), (position.hope, position.hourglasses, cramped)
        )
        board = standard_parts.board(self.board.scene, standard_parts.prompt_line(self.prompt) if self.prompt else None)
        if must_fold:
            return standard_parts.table_layout(bar, board, self._in_tabs(), foot)
        over = Pad(Anchored(self.tray, BOTTOM), (130, 110, 130, 14)) if self.tray else None
        with_log = len(position.outlaws) < 4 and lines_of_room > 1000
        side = self._in_a_column(with_log, cramped)
        return standard_parts.table_layout(bar, Stack([board, over], weight=1), side, foot)

    def _in_a_column(self, with_log: bool, cramped: bool) -> Widget:
        position, show = self.shown.position, self.board.look_at_tiles
        heading = _("The bag · round {n}").format(n=position.round)
        band_heading = "" if cramped else _("The outlaws")
        return Column(
            [
                self.parts.part(
                    "goal",
                    lambda: side_column.goal_and_leads(position, show, cramped),
                    (position.goal, position.journal, position.tallies, position.ending, cramped),
                    weight=2,
                ),
                self.parts.part(
                    "the bag",
                    lambda: Panel(side_column.bag(self.shown, self.draw), heading),
                    (heading, self._in_the_bag()),
                ),
                self.parts.part(
                    "band",
                    lambda: Panel(Scroll(self._band(), least=240 if with_log else 60), band_heading, padding=(18, 18)),
                    (self._in_the_band(), with_log, band_heading),
                ),
                standard_parts.log_panel(self.host, self.log) if with_log else None,
                self._buttons(with_log_button=not with_log),
            ]
        )

    def _in_tabs(self) -> Widget:
        """The tray would hide too much of the board, so it moves beside it. Other pages fill a page's spare room."""
        shown, position, show = self.shown, self.shown.position, self.board.look_at_tiles

        def page(key: str, content: Callable[[], Widget], made_from: object) -> Widget:
            return Part(lambda: Panel(Scroll(content()), curls=False), made_from, key=("tab", key))

        def bag() -> Widget:
            return side_column.bag(shown, self.draw)

        pages = {
            _("Leads"): page(
                "leads",
                lambda: Column([side_column.leads(position, show=show), self._band(), bag()], 16),
                (position.journal, position.ending, self._in_the_band(), self._in_the_bag()),
            ),
            _("Bag"): page(
                "bag",
                lambda: Column([bag(), strips.seals(shown), self._band()]),
                (self._in_the_bag(), position.recesses, self._in_the_band()),
            ),
            _("Band"): page("band", self._band, self._in_the_band()),
            _("Log"): standard_parts.log_panel(self.host, self.log),
        }
        goal = Part(lambda: side_column.goal_alone(position), (position.goal, position.tallies), key="short goal")
        if shown.asking()[0] is Question.TRADE and self.tray:  # the counter needs the room, and scrolls by itself
            middle: list[Widget | None] = [Anchored(self.tray, BOTTOM, weight=1)]
        else:
            tabs = Tabs(pages, _tab_at_hand(shown), key="side", weight=1)
            middle = [tabs, Scroll(self.tray, key="tray", least=150) if self.tray else None]
        return Column([goal, *middle, self._buttons(with_log_button=False)])

    def _buttons(self, with_log_button: bool) -> Widget:
        def row() -> Widget:
            journal = Button(_("Journal"), self.open_journal, shortcut="j", weight=1)
            log = Button(_("Log"), self.host.open_log, weight=1) if with_log_button else None
            tooltip = _("Send a computer companion somewhere ({key})").format(key=keyboard.label("g"))
            send = Button(_("Send"), self.send, shortcut="g", tooltip=tooltip, weight=1) if self.send else None
            return Flow([standard_parts.undo_button(self.host, 1), journal, log, send], 6)

        return Part(row, (self.host.why_no_undo(), with_log_button, self.send), key="buttons")

    def _band(self) -> Widget:
        return side_column.outlaws(self.shown, self.host.seats, self.board.look_at_outlaw)

    def _in_the_bag(self) -> object:
        position = self.shown.position
        return (
            position.discs,
            position.mill_wheel,
            position.white_cubes,
            position.violet_cubes,
            position.red_cubes,
            self.draw,
        )

    def _in_the_band(self) -> object:
        position = self.shown.position
        active = position.turn and position.turn.seat
        return position.outlaws, active, self.shown.enemies(*WATCHMEN), self.host.seats


def _tab_at_hand(shown: PlayerView) -> str:
    if shown.asking()[0] in (Question.HAND_OUT, Question.DISCARD, Question.LOSE_FIGURE, Question.TRADE):
        return _("Band")
    return _("Leads") if shown.position.turn and not shown.position.fight else _("Bag")
