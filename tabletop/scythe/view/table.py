"""Scythe's table. It joins the desk, which asks, to the director, who shows what comes of the answers."""

from collections.abc import Callable, Sequence
from functools import partial

from tabletop.core.game import Event
from tabletop.core.i18n import _
from tabletop.scythe.bots.coaching import phrases
from tabletop.scythe.paint.board import BOARDS
from tabletop.scythe.rules.actions import Action, parse
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.events import Committed
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.view import assets, shortcuts
from tabletop.scythe.view.board import suggestion
from tabletop.scythe.view.board.map_scene import MapScene
from tabletop.scythe.view.decisions import auto_answers, bidding, private_pages
from tabletop.scythe.view.decisions.decision_input import DecisionInput
from tabletop.scythe.view.decisions.unit_dragging import UnitDragging
from tabletop.scythe.view.director import Director
from tabletop.scythe.view.panels import contents, final_score, standings
from tabletop.scythe.view.panels.rebuild_queue import RebuildQueue
from tabletop.table.private_screens import CoverScreen, WhoLooks
from tabletop.table.table import Host, Report, Table
from tabletop.ui.widgets.widget import Widget


def preparation(view: PlayerView) -> Callable[[Report], object] | None:
    board = view.position.level.map
    return None if BOARDS.find(board) else partial(BOARDS.fetch, board)


class ScytheTable(Table[PlayerView]):
    palette = assets.PALETTE
    switches = (standings.SHOW_SCORE, auto_answers.TAKE_RECRUIT_BONUSES, auto_answers.TAKE_GAINS)
    keys = (
        (_("K"), _("Mark each choice with the key that makes it, or stop")),
        (_("Space"), _("The red button, or Done moving")),
        (_("M"), _("See the next player’s mats")),
        (_("O"), _("Your objectives and cards, behind a cover")),
        (_("P"), _("Let anyone peek at their own")),
        (_("0 to 7"), _("In a combat: set the dial")),
        ("[w] [e] [r] [t]", _("Add a card worth 2, 3, 4 or 5")),
        (_("Backspace, Enter"), _("Start the bid again, or commit it")),
    )

    def __init__(self, host: Host, view: PlayerView) -> None:
        super().__init__(host, view)
        self.board = MapScene(view.position, BOARDS.fetch(view.position.level.map, lambda _share: None))
        self.hand = UnitDragging(self.board, self.toast)
        self.director = Director(host, self.steps, view, self._redraw, self.board)
        self.decision_input = DecisionInput(self, partial(self._redraw, 0.35), self.look)
        self.parts = RebuildQueue()
        self.shows_keys = False
        self.inspected: int | None = None
        self.suggested = suggestion.Suggestion()
        self.counted: int | None = None
        """How far the final count has got, while it is on show."""

    # The game goes on

    def jump(self, view: PlayerView) -> None:
        self.decision_input.view = view
        self.decision_input.clear()
        self.counted = None if view.position.tasks or self.host.is_review else len(final_score.sources(view.position))
        self.steps.pause(0)
        self.parts.hurry()
        self.director.jump(view)

    def show(self, view: PlayerView, happened: Sequence[Event]) -> None:
        decision_input = self.decision_input
        decision_input.view = view
        if decision_input.is_sending:
            self.inspected = None
        # The computer may commit while a person is in the middle of their own bid.
        if decision_input.is_sending or [type(event) for event in happened] != [Committed]:
            decision_input.clear()
        self.director.play(view, happened, by_hand=decision_input.is_sending)
        if not view.position.tasks:
            self.steps.pause(1.2)
            for counted in range(len(final_score.sources(view.position)) + 1):
                self.steps.do(partial(self.count, counted), 1.1)

    def on_idle(self) -> None:
        self.decision_input.send()

    def tick(self, seconds: float) -> bool:
        if catching_up := self.parts.next_frame(seconds * self.pace):
            self.refresh()
        self.hand.tick()
        announcing = self.board.tick(seconds * self.pace)
        return super().tick(seconds) or announcing or catching_up or self.stale

    def carry_on(self) -> None:
        self.director.carry_on()
        self.skip()

    def count(self, counted: int | None) -> None:
        self.counted = counted
        self.refresh()

    # Keys

    def on_key(self, key: str) -> bool:
        if key == "ctrl+z":
            self.decision_input.undo()
        elif self.decision_input.bidder is None or self.inspected is not None:
            return super().on_key(key)
        elif key == "return" and self.focus is None:
            self.decision_input.commit()
        elif not bidding.press(self.decision_input.draft, key):
            return super().on_key(key)
        self.refresh()
        return True

    def on_spare_key(self, key: str) -> bool:
        people, order = self.decision_input.people, self.decision_input.view.position.order
        if key == shortcuts.key("o") and len(people) > 1 and self.on_show in people:
            self.look(self.on_show)
        elif key == shortcuts.key("p") and len(people) > 1:
            self.ask_who_peeks()
        elif key == shortcuts.key("m"):
            self.inspect(order[(order.index(self.on_show) + 1) % len(order)])
        elif key == shortcuts.key("k"):
            self.shows_keys = not self.shows_keys
            self.refresh()
        else:
            return super().on_spare_key(key)
        return True

    # The coach

    def seats_to_hint(self) -> Sequence[int]:
        return [] if self.decision_input.asked is None else [self.decision_input.asked]

    def suggest(self, seat: int, actions: Sequence[str]) -> None:
        self.suggested = suggestion.drawn(
            self.decision_input.view.position, seat, [parse(action) for action in actions]
        )
        self.decision_input.advised = [to for _origin, to in self.suggested.steps]
        self.board.suggest(self.suggested.steps, self.suggested.hexes)
        self.refresh()

    def in_words(self, seat: int, actions: Sequence[str]) -> str:
        return phrases.summary(self.decision_input.view.position, [parse(action) for action in actions])

    # Who is at the table

    def part_of(self, seat: int) -> str:
        return names.FACTIONS[self.decision_input.view.position.players[seat].faction]

    def name_of(self, seat: int) -> str:
        return standings.name_of(self.decision_input.view.position, self.host.seats, seat)

    @property
    def on_show(self) -> int:
        """Whose mats are shown."""
        return self._in_front if self.inspected is None else self.inspected

    @property
    def _in_front(self) -> int:
        """Someone alone keeps their own mats in sight while the computer plays."""
        if self.host.viewer is not None:
            return self.host.viewer
        asked = self.decision_input.asked if self.decision_input.ask else None
        return self.director.shown.position.active if asked is None else asked

    def inspect(self, seat: int | None) -> None:
        self.inspected = None if seat in (self.inspected, self._in_front) else seat
        self.parts.hurry()
        self.refresh()

    def look(self, seat: int) -> None:
        """Hand the screen to one person."""
        draft = self.decision_input.draft if seat == self.decision_input.bidder else None

        def send(actions: Sequence[Action]) -> None:
            cover.close()
            self.decision_input.send(*actions)

        def page() -> Widget:
            return private_pages.page(self.host.private_view(seat), send, draft, cover.refresh)

        def press(key: str) -> bool:
            cover.refresh()
            return draft is not None and bidding.press(draft, key)

        picture = assets.of(self.decision_input.view.position.players[seat].faction, "character")
        cover = CoverScreen(self.name_of(seat), page, picture, self.refresh, press)
        self.window.open(cover)

    def ask_who_peeks(self) -> None:
        self.window.open(WhoLooks({seat: self.name_of(seat) for seat in self.decision_input.people}, self.look))

    # The screen

    def build(self) -> Widget:
        if self.decision_input.ask:
            self.parts.hurry()
        return contents.build(self)

    def _redraw(self, seconds: float) -> None:
        self.hand.follow(self.director.shown.position, self.decision_input.ask, seconds)
        self.parts.rest()
        self.refresh()
