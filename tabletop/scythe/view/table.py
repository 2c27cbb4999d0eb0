"""Scythe's table: who is asked what, and how their answers reach the rules."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from tabletop.core.game import Event
from tabletop.core.words import _
from tabletop.scythe.paint import layout
from tabletop.scythe.paint.board import board_picture, painted_board
from tabletop.scythe.rules import names
from tabletop.scythe.rules.actions import END, SKIP, Action, Keep
from tabletop.scythe.rules.control import rival_at
from tabletop.scythe.rules.imagine import imagine
from tabletop.scythe.rules.movement import fresh_unit
from tabletop.scythe.rules.sight import Sight
from tabletop.scythe.rules.terms import PIECES
from tabletop.scythe.view import (
    asking_on_map,
    asking_on_mat,
    bidding,
    cards,
    look,
    marching,
    private,
    reckoning,
    routine,
    standings,
)
from tabletop.scythe.view.ask import Ask, Draft
from tabletop.scythe.view.board import Board
from tabletop.scythe.view.director import Director
from tabletop.scythe.view.furniture import Furniture
from tabletop.scythe.view.pieces import Staging, Unit
from tabletop.scythe.view.tiles import Offers
from tabletop.ui import chrome
from tabletop.ui.controls import Button
from tabletop.ui.labels import Label, Picture
from tabletop.ui.layout import Box, Column, Flow, Row, Stack
from tabletop.ui.panels import Panel
from tabletop.ui.scene import Spot
from tabletop.ui.screen import Question
from tabletop.ui.scroll import Scroll
from tabletop.ui.secrets import CoverScreen, WhoLooks
from tabletop.ui.table import Host, Report, Switch, Table
from tabletop.ui.theme import Style
from tabletop.ui.widget import Widget

SHOW_SCORE = Switch("score", _("Show each score if the game ended now"))
_PROMPT = Style(20, leading=1.2)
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
    switches = (SHOW_SCORE, routine.TAKE_RECRUIT_BONUSES, routine.TAKE_GAINS)
    view: Sight
    """The game as it is now. The director's `shown` catches up with it."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.is_laid = self.is_sending = False
        self.draft = Draft()
        self.ask: Ask | None = None
        self.inspected: int | None = None
        self.in_hand: Hashable = None
        self.stand_ins: dict[Unit, Unit] = {}
        self.counted: int | None = None
        """How far the final count has got, while it is on show."""

    def preparation(self, view: Sight) -> Callable[[Report], object] | None:
        board = view.position.level.map
        return None if painted_board(board) else partial(board_picture, board)

    def jump(self, view: Sight) -> None:
        if not self.is_laid:
            picture = board_picture(view.position.level.map, lambda _share: None)
            self.board = Board(view.position, picture, self._click, self._drop)
            self.is_laid, self.director = True, Director(view, self.board, self.steps, self._redraw)
        self._take_up(view)
        self.director.jump(view, self.host.log())
        self.counted = None if view.position.tasks else len(reckoning.sources(view.position))
        self.steps.pause(0)
        self._redraw(0.3)

    def show(self, view: Sight, happened: Sequence[Event]) -> None:
        self._take_up(view)
        self.director.play(view, happened, self.host.log(), self.people, by_hand=self.is_sending)
        if not view.position.tasks:
            self.steps.pause(1.2)
            for counted in range(len(reckoning.sources(view.position)) + 1):
                self.steps.do(partial(self._count, counted), 1.1)

    def on_idle(self) -> None:
        self.send()

    def tick(self, seconds: float) -> bool:
        if self.board.scene.held != self.in_hand:
            self._light_the_way()
        announcing = self.board.tick(seconds * self.pace)
        return super().tick(seconds) or announcing

    def on_key(self, key: str) -> bool:
        if self.bidder is None:
            return super().on_key(key)
        if key == "return" and self.focus is None:
            self._commit()
        elif not bidding.press(self.draft, key):
            return super().on_key(key)
        self.refresh()
        return True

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

    def name_of(self, seat: int) -> str:
        return standings.name_of(self.view.position, self.host.seats, seat)

    def _waits_for(self, kind: str) -> bool:
        return self.ask is not None and self.view.position.tasks[0].kind == kind

    # Answering

    def send(self, *actions: Action) -> None:
        self.is_sending = True
        for index, action in enumerate(actions):
            if self.asked is not None and (refusal := self.host.act(self.asked, action, unasked=index > 0)):
                self.window.toast(refusal)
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
        # In company the view is the onlooker's, so this warning never gives an objective away.
        if any(private.way_to_reveal(view, objective) for objective in view.objectives):
            unused.append(_("You could reveal an objective for a star."))
        end = partial(self.send, *([SKIP, END] if at_bottom else [END]))
        if unused:
            self.window.open(Question(_("End the turn?"), "\n\n".join(unused), _("End it anyway"), end))
        else:
            end()

    def _commit(self) -> None:
        """A bid that is refused is forgotten, since its maker cannot see it."""
        bid, self.draft = bidding.bid_of(self.draft), Draft()
        self.send(bid)

    def _take_up(self, view: Sight) -> None:
        if (
            not self.is_sending
            and self.ask
            and self._waits_for("bid")
            and view.position.tasks[:1] == self.view.position.tasks[:1]
        ):
            self.view = view  # the computer has committed, and a person is in the middle of their own bid
            return
        if self.is_sending:
            self.inspected = None
        self.view = view
        self.draft, self.ask = Draft(), None

    def _count(self, counted: int | None) -> None:
        self.counted = counted
        self.refresh()

    # The map

    def _redraw(self, seconds: float) -> None:
        position, draft = self.director.shown.position, self.draft
        movable = [(position.active, unit) for unit in self.ask.units] if self.ask else []
        lifted = {(position.active, draft.unit): draft.hex} if draft.unit is not None and draft.hex is not None else {}
        self.board.remarks = self.ask.remarks if self.ask else {}
        self.board.show(position, Staging(movable, self.stand_ins, lifted), seconds)
        self._light_the_way()
        self.refresh()

    def _light_the_way(self) -> None:
        position, self.in_hand = self.director.shown.position, self.board.scene.held
        lit = {trip.to: look.ALARM for trip in position.attacks}
        if position.combat:
            lit[position.combat.at] = look.ALARM
        if self.ask and (unit := self._unit(self.in_hand)) is not None:
            for hex in marching.routes(self.ask.state, unit):
                lit[hex] = look.GOLD if rival_at(position, position.active, hex) is None else look.ALARM
        self.board.light(lit | dict.fromkeys(self.ask.hexes if self.ask else (), look.GOLD))

    def _unit(self, piece: Hashable) -> int | None:
        """The movable unit that a sprite stands for."""
        seat = self.view.position.active
        units = self.ask.units if self.ask else ()
        return next((unit for unit in units if self.stand_ins.get((seat, unit), (seat, unit)) == piece), None)

    def _click(self, spot: Spot) -> None:
        hex = layout.hex_at(spot.at)
        if self.ask and hex in self.ask.hexes:
            self.ask.hexes[hex]()
        elif self.ask and self.ask.elsewhere and spot.piece is None and hex in self.view.position.level.map.beside:
            self.window.toast(self.ask.elsewhere)

    def _drop(self, spot: Spot) -> None:
        ask, unit, to = self.ask, self._unit(spot.held), layout.hex_at(spot.at)
        if not ask or unit is None or to == ask.player.units[unit]:
            return
        seat, trip = ask.task.seat, ask.position.trip
        going = (
            unit if trip and trip.unit == unit else fresh_unit(ask.position, seat, PIECES[unit], ask.player.units[unit])
        )
        assert going is not None
        dragged, other = (seat, unit), (seat, going)
        self.stand_ins |= {dragged: self.stand_ins.get(other, other), other: self.stand_ins.get(dragged, dragged)}
        if refusal := asking_on_map.send_unit(ask, going, to):
            self.window.toast(refusal)

    # Secrets

    def _look(self, seat: int) -> None:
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

    def _ask_who_peeks(self) -> None:
        self.window.open(WhoLooks([(self.name_of(seat), partial(self._look, seat)) for seat in self.people]))

    # The screen

    def build(self) -> Widget:
        host, director = self.host, self.director
        position, seat = director.shown.position, self._on_show()
        offers = Offers()
        if self.ask and seat == position.active:
            offers = Offers(frozenset(self.ask.parts), self.ask.closed, self.draft.picked, self._press)
        furniture = Furniture(
            host,
            self.board.scene,
            position,
            seat,
            offers,
            standings.lines(position, host.seats, director.changes, host.switch(SHOW_SCORE)),
            self._inspect,
            director.log,
            held=self._held(seat),
            card=self._card(offers),
            combat=self._combat() if self.inspected is None else None,
            prompt=self._prompt(),
            buttons=Flow([chrome.undo_button(host), *self._buttons()], 6),
        )
        return Stack([furniture.arranged(self.cramped), self._ending()])

    def _on_show(self) -> int:
        """Whose mats are shown. Someone alone keeps their own in sight while the computer plays."""
        if self.inspected is not None:
            return self.inspected
        active = self.director.shown.position.active
        return active if self.host.viewer is None else self.host.viewer

    def _inspect(self, seat: int | None) -> None:
        again, self.inspected = seat == self.inspected, None
        self.inspected = None if again or seat == self._on_show() else seat
        self.refresh()

    def _press(self, key: Hashable) -> None:
        if self.ask and key in self.ask.parts:
            self.ask.parts[key]()

    def _held(self, seat: int) -> Widget:
        shown = self.director.shown
        parts: list[Widget] = [cards.backs(shown.position, seat)]
        if seat == shown.seat:
            send = (lambda actions: self.send(*actions)) if self.ask else None
            parts = [cards.hand(shown.hand, 56), *private.held_objectives(shown, send)]
        elif len(self.people) > 1:
            reason = None if seat in self.people else _("The computer keeps its cards to itself.")
            tooltip = _("See your objectives and combat cards behind the cover, and reveal an objective that is met.")
            parts.append(
                Button(_("Objectives"), partial(self._look, seat), disabled=reason, tooltip=tooltip, shortcut="o")
            )
            parts.append(
                Button(
                    _("Peek"), self._ask_who_peeks, tooltip=_("Anyone may look at their own cards (P)."), shortcut="p"
                )
            )
        return Column([*parts, *cards.revealed(shown.position, seat)], 6)

    def _card(self, offers: Offers) -> Widget | None:
        shown = self.director.shown
        if any(task.kind == "encounter" for task in shown.position.tasks[:1]):
            return cards.encounter(shown.position, offers, self.director.answering, not self.cramped)
        if shown.factory_pile and self.ask:
            return cards.factory_cards(shown.position, shown.factory_pile, lambda card: self.send(Keep(card)))
        return None

    def _combat(self) -> Widget | None:
        position, bidder, entry = self.director.shown.position, self.bidder, None
        if not position.combat or not position.tasks or position.tasks[0].kind not in ("artillery", "bid"):
            return None
        if bidder is not None:
            alone = bidder == self.view.seat
            entry = bidder, bidding.chooser(self.view, self.draft, self.refresh) if alone else bidding.keys_help()
        return bidding.panel(position, self.name_of, self.director.fought, entry)

    def _prompt(self) -> Widget:
        position, seat = self.director.shown.position, self.asked if self.ask else None
        if self.director.fought:
            words = _("{name} wins the combat.").format(name=self.name_of(self.director.fought.winner))
        elif not position.tasks:
            words = _("The sixth star is placed, and the game is over.")
        elif self.inspected is not None:
            words = _("These are the mats of {name}.").format(name=self.name_of(self.inspected))
        elif seat is None or not self.ask:
            words = "\n".join(self.director.news[-3:]) or _("{name} is thinking…").format(
                name=self.name_of(position.active)
            )
        else:
            secret = {"bid": _("set your dial and cards, then commit."), "factory": _("keep one of the factory cards.")}
            words = _("{name}: {prompt}").format(
                name=self.name_of(seat), prompt=secret.get(self.ask.task.kind, self.ask.prompt)
            )
        about = next(one for one in (self.inspected, seat, position.active) if one is not None)
        emblem = None if self.cramped else Picture(look.of(position.players[about].faction, "emblem"), 44, 0)
        tray = self.ask.tray if self.ask and self.inspected is None else None
        body = Column(
            [Box(Row([emblem, Label(words, _PROMPT, weight=1)], 10), height=0 if self.cramped or tray else 96), tray], 6
        )
        return Panel(
            Scroll(body, least=110 if self.cramped else 300, key="prompt"), paper=True, curls=False, padding=(16, 12)
        )

    def _buttons(self) -> list[Widget]:
        buttons: list[Widget] = []
        if self.director.fought:
            buttons = [Button(_("Go on"), self._carry_on, primary=True, shortcut="space")]
        elif self.inspected is not None:
            buttons = [Button(_("Back to the game"), partial(self._inspect, None), primary=True, shortcut="space")]
        elif not self.view.position.tasks and not self.steps.busy:
            buttons = [
                Button(_("The score"), partial(self._count, len(reckoning.sources(self.view.position))), primary=True)
            ]
        elif self.ask and (seat := self.asked) is not None:
            buttons = list(self.ask.buttons)
            if self.ask.task.kind in ("bid", "factory") and seat != self.view.seat:
                buttons.append(
                    Button(
                        _("Look"),
                        partial(self._look, seat),
                        primary=self.bidder is None,
                        tooltip=_("Choose behind the cover"),
                    )
                )
            if self.bidder is not None:
                buttons.append(Button(_("Commit"), self._commit, primary=True))
        for button in buttons:
            button.weight = 1
        return buttons

    def _carry_on(self) -> None:
        self.director.carry_on()
        self.skip()

    def _ending(self) -> Widget | None:
        if self.counted is None:
            return None
        buttons = [
            Button(_("See the map"), partial(self._count, None)),
            Button(_("Leave the table"), self.host.leave),
            Button(_("Rematch"), self.host.rematch, primary=True),
        ]
        return reckoning.sheet(self.view.position, self.name_of, self.counted, [] if self.steps.busy else buttons)
