"""Where everything on the table's screen goes. Each panel is a `Part`, so an event repaints only what it changed."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum

from tabletop.core.i18n import _, pgettext
from tabletop.robin_hood.rules.queries.player_view import PlayerView, Question
from tabletop.robin_hood.rules.schema.map import WATCHMEN
from tabletop.robin_hood.view.board.map_scene import MapScene
from tabletop.robin_hood.view.book import leads
from tabletop.robin_hood.view.panels import side_column, strips
from tabletop.robin_hood.view.shortcuts import keyed
from tabletop.table import standard_parts
from tabletop.table.rebuild_queue import RebuildQueue
from tabletop.table.table_interface import Host
from tabletop.ui.brush import BOTTOM
from tabletop.ui.input import keyboard
from tabletop.ui.screen import Screen
from tabletop.ui.widgets.controls import Button, Tabs
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Pad, Part, Row, Spacer, Stack
from tabletop.ui.widgets.panels import Panel
from tabletop.ui.widgets.scroll import BAR, BAR_GAP, Scroll
from tabletop.ui.widgets.widget import Widget

_SHELF = 54
"""The height of the strip under the board, where one row of buttons hides nothing."""


class Squeeze(IntEnum):
    """How far the other panels of the side column have given way to the leads."""

    NOT_AT_ALL = 0
    NO_LOG = 1
    PLAIN_GOAL = 2
    SMALL_BAG = 3
    SMALL_BAND = 4
    DENSE = 5


def squeeze_for(view: PlayerView, screen: Screen) -> Squeeze:
    """The least that leaves the pressing leads in sight. The log also gives way to errands that can wait."""
    position = view.position
    px, outlaws = screen.theme.px, len(position.outlaws)

    @functools.cache
    def height(everything: bool, plain: bool) -> int:
        panel = leads.goal_and_leads(view, leads.in_order(position) if everything else pressing, None, plain)
        panel.attach(screen, screen.theme, "measured only")
        bar = 0 if everything or pressing == leads.in_order(position) else px(BAR + BAR_GAP)
        return panel.size(_side_width(screen) - bar)[1]

    def fits(taken: int, everything: bool = False, plain: bool = False) -> bool:
        return height(everything, plain) + taken <= screen.window.rect.height

    # The other panels' heights, with the gaps and the buttons. They are dear to measure, and hardly vary.
    band, bag, small_bag, log = px(158 + 62 * outlaws, 0.3), px(236, 0.3), px(86, 0.3), px(150, 1)
    small_band, pressing = px(172, 0.3), leads.pressing(position)
    if screen.cramped:  # the leads may not fit at all, and only a riddle is worth the attempt
        has_riddle = any(clue.lead.riddle for clue in pressing) and len(leads.to_puzzle_over(position)) > 1
        return Squeeze.DENSE if has_riddle else Squeeze.NO_LOG
    if outlaws < 4 and fits(band + bag + log, everything=True):
        return Squeeze.NOT_AT_ALL
    if fits(band + bag):
        return Squeeze.NO_LOG
    if fits(band + bag, plain=True):
        return Squeeze.PLAIN_GOAL
    if fits(band + small_bag, plain=True):
        return Squeeze.SMALL_BAG
    return Squeeze.SMALL_BAND if fits(small_band + small_bag, plain=True) else Squeeze.DENSE


def log_button_fits(screen: Screen) -> bool:
    """Beside the button that sends a companion. A second row would take the leads' room."""

    def height(*words: str) -> int:
        row = Flow([Button(one, screen.refresh) for one in words], 6)
        row.attach(screen, screen.theme, "measured only")
        return row.size(_side_width(screen))[1]

    others = _("Undo"), _("Journal"), pgettext("a companion", "Send")
    return screen.cramped or height(*others, _("Log")) == height(*others)


def _side_width(screen: Screen) -> int:
    return screen.theme.px(standard_parts.SIDE + 20, 0.6) - 2 * screen.theme.px(10)


@dataclass
class ScreenLayout:
    host: Host
    shown: PlayerView
    board: MapScene
    parts: RebuildQueue
    prompt: str
    tray: Widget | None
    """What is held up, and the buttons."""
    note: Widget | None
    """It finds its own place over the board."""
    fight: Widget | None
    log: Sequence[str]
    draw: Callable[[], object] | None
    open_journal: Callable[[], object]
    open_items: Callable[[], object]
    send: Callable[[], object] | None
    has_room_for_the_log: bool
    """Among the side column's buttons. If not, its button is in the title bar."""

    def arranged(self, cramped: bool, must_fold: bool, squeeze: Squeeze) -> Widget:
        shown, position = self.shown, self.shown.position
        log_in_the_bar = not (self.has_room_for_the_log or must_fold)
        bar = self.parts.part(
            "bar",
            lambda: standard_parts.title_bar(
                self.host,
                [
                    strips.crest(position),
                    None if must_fold else strips.seals(shown),
                    Button(_("Log"), self.host.open_log) if log_in_the_bar else None,
                ],
                _("Robin Hood"),
                named=not cramped,
            ),
            (position.recesses, position.crest, position.posters, cramped, must_fold, log_in_the_bar),
        )
        foot = self.parts.part(
            "foot", lambda: strips.foot(shown, cramped), (position.hope, position.hourglasses, cramped)
        )
        prompt = standard_parts.prompt_line(self.prompt) if self.prompt and not self.fight else None
        board = Stack([standard_parts.board(self.board.scene, prompt, fit_button=must_fold), self.note], weight=1)
        if must_fold:
            return Stack([standard_parts.table_layout(bar, board, self._in_tabs(), foot), self.fight])
        shelved = Column([board, Box(Spacer(), height=_SHELF, growth=0.5)], 0)
        middle = Stack([shelved, self._shelf(), self.fight], weight=1)
        return standard_parts.table_layout(bar, middle, self._in_a_column(squeeze, cramped), foot)

    def for_review(self, cramped: bool) -> Widget:
        shown, position = self.shown, self.shown.position

        def panel(key: str, content: Callable[[], Widget], made_from: object, weight: float) -> Widget:
            return self.parts.part(
                key, lambda: Panel(Scroll(content()), curls=False, padding=(14, 10)), made_from, weight
            )

        def goal() -> Widget:
            return leads.goal_and_leads(shown, leads.in_order(position), self.board.look_at_tiles, True, True)

        def band_and_bag() -> Widget:
            return Column(
                [side_column.small_band(shown, self.board.look_at_outlaw), side_column.small_bag(shown, None)], 6
            )

        panels = [
            self.parts.part("goal in review", goal, (position.goal, position.journal, position.tallies), 1.5),
            panel("band in review", band_and_bag, (self._in_the_band(), self._in_the_bag()), 1),
        ]
        track = self.parts.part(
            "foot in review", lambda: strips.foot(shown, True), (position.hope, position.hourglasses)
        )
        tray = Pad(Anchored(self.tray, BOTTOM), (120, 20)) if self.tray else None
        board = Stack([standard_parts.board(self.board.scene), tray], weight=1)
        foot = None if cramped else Box(Row(panels, 4, None), height=200, growth=0.5, exact=True)
        return Stack([Pad(Column([board, track, foot], 4), (4, 4, 0, 6)), self.fight])

    def _shelf(self) -> Widget:
        """What does not fit on it rises over the board."""
        tooltip = _("Show the whole board (0)")
        items = Part(self._items_button, keyboard.label("i"), key="items")
        fit = Part(lambda: Button(_("Fit"), self.board.camera.fit, tooltip=tooltip, key="fit"), None, key="fit part")
        ends = Anchored(items, BOTTOM), Box(Anchored(fit, BOTTOM), 118, growth=0.7)
        tray = Anchored(self.tray or Spacer(), BOTTOM, weight=1)
        return Pad(Row([ends[0], tray, ends[1]], 8, None), (6, 110, 2, 4))

    def _items_button(self) -> Widget:
        tooltip = _("The item parchments: what there is, and who has it ({key})").format(key=keyboard.label("i"))
        return keyed(_("Items"), self.open_items, "i", tooltip=tooltip, weight=1)

    def _in_a_column(self, squeeze: Squeeze, cramped: bool) -> Widget:
        shown, position, show = self.shown, self.shown.position, self.board.look_at_tiles
        with_log, plain = squeeze is Squeeze.NOT_AT_ALL, cramped or squeeze >= Squeeze.PLAIN_GOAL

        def bag() -> Widget:
            if squeeze >= Squeeze.SMALL_BAG:
                return Panel(side_column.small_bag(shown, self.draw), curls=False, padding=(16, 12))
            return Panel(side_column.bag(shown, self.draw), _("The bag · round {n}").format(n=position.round))

        def band() -> Widget:
            if squeeze >= Squeeze.SMALL_BAND:
                return Panel(side_column.small_band(shown, self.board.look_at_outlaw), curls=False, padding=(12, 10))
            rows = Scroll(self._band(), least=240 if with_log else 60)
            return Panel(rows, "" if cramped else _("The outlaws"), padding=(18, 18))

        return Column(
            [
                self.parts.part(
                    "goal",
                    lambda: leads.goal_and_leads(
                        shown, leads.in_order(position), show, plain, squeeze is Squeeze.DENSE
                    ),
                    (position.goal, position.journal, position.tallies, position.ending, plain, squeeze),
                    weight=1,
                ),
                self.parts.part("the bag", bag, (position.round, self._in_the_bag(), squeeze)),
                self.parts.part("band", band, (self._in_the_band(), squeeze, cramped)),
                Box(standard_parts.log_panel(self.host, self.log), height=140, exact=True) if with_log else None,
                # Log keeps its button beside its panel, or the others would move whenever the leads need the room.
                self._buttons(with_log_button=self.has_room_for_the_log),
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
                lambda: Column([leads.leads(shown, show=show), self._band(), bag()], 16),
                (position.journal, position.ending, self._in_the_band(), self._in_the_bag()),
            ),
            _("Bag"): page(
                "bag",
                lambda: Column([bag(), strips.seals(shown), self._band()]),
                (self._in_the_bag(), position.recesses, self._in_the_band()),
            ),
            pgettext("a tab beside the board", "Band"): page("band", self._band, self._in_the_band()),
            pgettext("a tab beside the board", "Log"): standard_parts.log_panel(self.host, self.log),
        }
        goal = Part(lambda: leads.goal_alone(shown), (position.goal, position.tallies), key="short goal")
        if shown.asking()[0] is Question.TRADE and self.tray:  # the counter needs the room, and scrolls by itself
            middle: list[Widget | None] = [Anchored(self.tray, BOTTOM, weight=1)]
        else:
            tabs = Tabs(pages, _tab_at_hand(shown), key="side", weight=1)
            middle = [tabs, Scroll(self.tray, key="tray", least=150) if self.tray else None]
        return Column([goal, *middle, self._buttons(with_log_button=False, with_items=True)])

    def _buttons(self, with_log_button: bool, with_items: bool = False) -> Widget:
        def row() -> Widget:
            journal = Button(_("Journal"), self.open_journal, shortcut="j", weight=1)
            log = Button(_("Log"), self.host.open_log, weight=1) if with_log_button else None
            tooltip = _("Send a computer companion somewhere ({key})").format(key=keyboard.label("g"))
            send = (
                Button(pgettext("a companion", "Send"), self.send, shortcut="g", tooltip=tooltip, weight=1)
                if self.send
                else None
            )
            items = self._items_button() if with_items else None
            return Flow([standard_parts.undo_button(self.host, 1), journal, items, log, send], 6)

        return Part(row, (self.host.why_no_undo(), with_log_button, with_items, self.send), key="buttons")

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
        return pgettext("a tab beside the board", "Band")
    return _("Leads") if shown.position.turn and not shown.position.fight else _("Bag")
