"""Scythe's table: who is asked what, and how their answers reach the rules."""

from collections.abc import Callable, Sequence
from functools import partial

from tabletop.core.game import Event
from tabletop.core.words import _
from tabletop.scythe.bots import phrases
from tabletop.scythe.paint.board import board_picture, painted_board
from tabletop.scythe.rules import names
from tabletop.scythe.rules.actions import END, SKIP, Action, Bid, parse
from tabletop.scythe.rules.events import Committed
from tabletop.scythe.rules.imagine import imagine
from tabletop.scythe.rules.sight import Sight
from tabletop.scythe.view import (
    asking_on_map,
    asking_on_mat,
    bidding,
    look,
    panels,
    private,
    reckoning,
    routine,
    standings,
    suggestion,
)
from tabletop.scythe.view.ask import Ask, Draft, Key
from tabletop.scythe.view.board import Board
from tabletop.scythe.view.director import Director
from tabletop.scythe.view.hand import Hand
from tabletop.ui.screen import Question
from tabletop.ui.secrets import CoverScreen, WhoLooks
from tabletop.ui.table import Host, Report, Table
from tabletop.ui.widget import Widget

_ASKING: dict[str, Callable[[Ask], None]] = {
    "section": asking_on_mat.section,
    "top": asking_on_mat.top,
    "bottom": asking_on_mat.bottom,
    "end": asking_on_mat.end,
    "gain": asking_on_mat.gain,
    "encounter": asking_on_mat.encounter,
    **dict.fromkeys(("upgrade", "deploy", "build", "enlist"), asking_on_mat.growth),
    "move": asking_on_map.move,
    "cargo": asking_on_map.cargo,
    "produce": asking_on_map.produce,
    "resources": asking_on_map.resources,
    "pay": asking_on_map.pay,
    "fights": asking_on_map.fights,
    "artillery": asking_on_map.artillery,
    "retreat": asking_on_map.retreat,
}


def open_table(host: Host) -> Table:
    return ScytheTable(host)


class ScytheTable(Table):
    palette = look.PALETTE
    switches = (standings.SHOW_SCORE, routine.TAKE_RECRUIT_BONUSES, routine.TAKE_GAINS)
    view: Sight
    """The game as it is now. The director's `shown` catches up with it."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.is_laid = self.is_sending = False
        self.draft = Draft()
        self.ask: Ask | None = None
        self.inspected: int | None = None
        self.suggested = suggestion.Suggestion()
        self.counted: int | None = None
        """How far the final count has got, while it is on show."""

    def preparation(self, view: Sight) -> Callable[[Report], object] | None:
        board = view.position.level.map
        return None if painted_board(board) else partial(board_picture, board)

    def jump(self, view: Sight) -> None:
        if not self.is_laid:
            picture = board_picture(view.position.level.map, lambda _share: None)
            self.board = Board(view.position, picture)
            self.hand = Hand(self.board, self.window.toast)
            self.is_laid, self.director = True, Director(view, self.board, self.steps, self._redraw)
        self.view, self.draft, self.ask = view, Draft(), None
        self.director.jump(view, self.host.log())
        self.counted = None if view.position.tasks or self.host.is_review else len(reckoning.sources(view.position))
        self.steps.pause(0)
        self._redraw(0.3)

    def show(self, view: Sight, happened: Sequence[Event]) -> None:
        self.view = view
        if self.is_sending:
            self.inspected = None
        # The computer may commit while a person is in the middle of their own bid.
        if self.is_sending or [type(event) for event in happened] != [Committed]:
            self.draft, self.ask = Draft(), None
        self.director.play(view, happened, self.host.log(), self.people, by_hand=self.is_sending)
        if not view.position.tasks:
            self.steps.pause(1.2)
            for counted in range(len(reckoning.sources(view.position)) + 1):
                self.steps.do(partial(self.count, counted), 1.1)

    def on_idle(self) -> None:
        self.send()

    def tick(self, seconds: float) -> bool:
        self.hand.tick()
        announcing = self.board.tick(seconds * self.pace)
        return super().tick(seconds) or announcing

    def on_key(self, key: str) -> bool:
        if key == "ctrl+z":
            self.undo()
            return True
        if self.bidder is None or self.inspected is not None:
            return super().on_key(key)
        if key == "return" and self.focus is None:
            self.commit()
        elif not bidding.press(self.draft, key):
            return super().on_key(key)
        self.refresh()
        return True

    def on_spare_key(self, key: str) -> bool:
        if key == "o" and len(self.people) > 1 and self.on_show in self.people:
            self.look(self.on_show)
        elif key == "p" and len(self.people) > 1:
            self.ask_who_peeks()
        else:
            return super().on_spare_key(key)
        return True

    def seats_to_hint(self) -> Sequence[int]:
        return [] if self.asked is None else [self.asked]

    def suggest(self, seat: int, actions: Sequence[str]) -> None:
        self.suggested = suggestion.drawn(self.view.position, seat, [parse(action) for action in actions])
        self.board.suggest(self.suggested.steps, self.suggested.hexes)
        self.refresh()

    def in_words(self, seat: int, actions: Sequence[str]) -> str:
        return phrases.summary(self.view.position, [parse(action) for action in actions])

    # Who is at the table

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
        return self.asked if self._waits_for("bid") else None

    @property
    def can_reveal(self) -> bool:
        """In company the view is the onlooker's, so this never gives an objective away."""
        return any(private.way_to_reveal(self.view, objective) for objective in self.view.objectives)

    def part_of(self, seat: int) -> str:
        return names.FACTIONS[self.view.position.players[seat].faction]

    def name_of(self, seat: int) -> str:
        return standings.name_of(self.view.position, self.host.seats, seat)

    def _waits_for(self, kind: str) -> bool:
        return self.ask is not None and self.view.position.tasks[0].kind == kind

    # Answering

    def send(self, *actions: Action) -> None:
        self.is_sending = True
        for index, action in enumerate(actions):
            if self.asked is not None and (refusal := self.host.act(self.asked, action, unasked=index > 0)):
                again = "\n" + _("Nothing was committed. Start again.") if isinstance(action, Bid) else ""
                self.window.toast(refusal + again)
                break
        while (seat := self.asked) is not None and not self.steps.busy:
            choices = [choice for choice in self.host.legal_actions(seat) if isinstance(choice, Action)]
            answer = routine.answer(self.host, self.view.position, choices)
            if answer is None or self.host.act(seat, answer, unasked=True):
                break
        self.is_sending = False
        self.reconsider()

    def reconsider(self) -> None:
        self.ask = None
        if self.asked is not None and not self.steps.busy:
            self.ask = Ask(self, imagine(self.view))
            if asking := _ASKING.get(self.ask.task.kind):
                asking(self.ask)
        self._redraw(0.35)

    def end_turn(self) -> None:
        at_bottom, view = self._waits_for("bottom"), self.view
        unused = []
        if at_bottom and self.ask and self.ask.player.section != "factory":
            action = view.position.mat_of(self.ask.player).under(self.ask.player.section or "").bottom
            unused.append(_("You can afford {action}, and have not used it.").format(action=names.ACTIONS[action]))
        elif at_bottom:
            unused.append(_("Your factory card can still move a unit."))
        if self.can_reveal:
            unused.append(_("You could reveal an objective for a star."))
        end = partial(self.send, *([SKIP, END] if at_bottom else [END]))
        if unused:
            self.window.open(Question(_("End the turn?"), "\n\n".join(unused), _("End it anyway"), end))
        else:
            end()

    def commit(self) -> None:
        """A bid that is refused is forgotten, since its maker cannot see it."""
        if reason := bidding.unready(self.draft):
            self.window.toast(reason)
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

    def count(self, counted: int | None) -> None:
        self.counted = counted
        self.refresh()

    # Secrets

    def look(self, seat: int) -> None:
        """Hand the screen to one person."""

        def send(actions: Sequence[Action]) -> None:
            cover.close()
            self.send(*actions)

        def page() -> Widget:
            return private.page(
                self.host.private_view(seat), send, self.draft if seat == self.bidder else None, cover.refresh
            )

        picture = look.of(self.view.position.players[seat].faction, "character")
        cover = CoverScreen(self.name_of(seat), page, picture, self.refresh, lambda key: False)
        self.window.open(cover)

    def ask_who_peeks(self) -> None:
        self.window.open(WhoLooks([(self.name_of(seat), partial(self.look, seat)) for seat in self.people]))

    # The screen

    def build(self) -> Widget:
        return panels.build(self)

    @property
    def on_show(self) -> int:
        """Whose mats are shown. Someone alone keeps their own in sight while the computer plays."""
        if self.inspected is not None:
            return self.inspected
        if self.host.viewer is not None:
            return self.host.viewer
        return self.director.shown.position.active if self.bidder is None else self.bidder

    def inspect(self, seat: int | None) -> None:
        again, self.inspected = seat == self.inspected, None
        self.inspected = None if again or seat == self.on_show else seat
        self.refresh()

    def press(self, key: Key) -> None:
        if self.ask and key in self.ask.parts:
            self.ask.parts[key]()

    def carry_on(self) -> None:
        self.director.carry_on()
        self.skip()

    def _redraw(self, seconds: float) -> None:
        self.hand.follow(self.director.shown.position, self.ask, seconds)
        self.refresh()
