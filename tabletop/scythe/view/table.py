"""Scythe's table. It joins the input, which takes answers, to the director, which shows what comes of them."""

from collections.abc import Callable, Sequence
from functools import partial

from tabletop.core.game import Event
from tabletop.core.i18n import _
from tabletop.scythe.bots.coaching import phrases
from tabletop.scythe.decisions.flags_and_traps import with_own_traps
from tabletop.scythe.paint.board import BOARDS
from tabletop.scythe.rules.actions import parse
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.events import Committed, Fought
from tabletop.scythe.rules.play import auction
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.view import assets, music, shortcuts
from tabletop.scythe.view.auction.auction_screen import AuctionScreen
from tabletop.scythe.view.board import suggestion
from tabletop.scythe.view.board.map_scene import MapScene
from tabletop.scythe.view.decisions import bidding, discoveries, giving, held_cards, private_pages
from tabletop.scythe.view.decisions.decision_input import TAKE_GAINS, TAKE_RECRUIT_BONUSES, DecisionInput
from tabletop.scythe.view.decisions.first_look import FirstLooks
from tabletop.scythe.view.decisions.key_marks import KeyMarks
from tabletop.scythe.view.decisions.unit_dragging import UnitDragging
from tabletop.scythe.view.director import Director
from tabletop.scythe.view.log.wording import Wording
from tabletop.scythe.view.overview import combat_cards
from tabletop.scythe.view.overview.dialog import Overview
from tabletop.scythe.view.panels import final_score, standings
from tabletop.scythe.view.panels.clickable_parts import Offers
from tabletop.scythe.view.prompt import Prompt
from tabletop.scythe.view.screen_layout import ScreenLayout
from tabletop.scythe.view.table_log import TableLog
from tabletop.table.devices import OWN_COVER, Device
from tabletop.table.ending_buttons import ending_buttons
from tabletop.table.rebuild_queue import Content
from tabletop.table.table_interface import Host, Report, ShownSeat, Table
from tabletop.ui import pictures
from tabletop.ui.audio.soundscape import Soundscape
from tabletop.ui.screen import Dialog
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.layout import Stack
from tabletop.ui.widgets.widget import Widget


def warm_up(view: PlayerView) -> None:
    if picture := BOARDS.find(view.position.level.map):
        pictures.read_ahead(picture)


def preparation(view: PlayerView) -> Callable[[Report], object] | None:
    board = view.position.level.map
    return None if BOARDS.find(board) else partial(BOARDS.fetch, board)


class ScytheTable(Table[PlayerView]):
    palette = assets.PALETTE
    guards_double_clicks = True
    switches = (standings.SHOW_SCORE, TAKE_RECRUIT_BONUSES, TAKE_GAINS)

    def __init__(self, host: Host, view: PlayerView) -> None:
        super().__init__(host, view)
        pictures.start_reading_all(assets.SPRITES)
        self.board = MapScene(view.position, BOARDS.fetch(view.position.level.map, lambda _share: None))
        self.dragging = UnitDragging(self.board, self.toast)
        self.director = Director(host, self.steps, view, self._redraw, self.board)
        self.decision_input = DecisionInput(self, view, partial(self._redraw, 0.35), self.look)
        self.log = TableLog(self, self.director, partial(self.count, None))
        self.first_looks = FirstLooks(self)
        self.auction = AuctionScreen(self.director, self.decision_input, self.board.scene)
        self.shows_keys = False
        self.inspected: int | None = None
        """A seat whose mats someone has asked to see, in place of those that the game would show."""
        self.suggested = suggestion.Suggestion()
        self._advice = 0, Offers()
        """A seat and the marks on its mats, for a review, in which nothing is on offer."""
        self.counted: int | None = None
        """How far the final count has got, while it is on show."""

    # The game goes on

    def soundscape(self) -> Soundscape:
        return music.soundscape(self.director.shown.position)

    def jump(self, view: PlayerView) -> None:
        self.decision_input.view = view
        self.decision_input.clear()
        self.counted = None if view.position.tasks or self.host.is_review else len(final_score.sources(view.position))
        self.inspected = None if self.host.is_review else self.inspected
        self.log.fold()
        self.first_looks.forget()
        self.auction.jump()
        self.steps.pause(0)
        self.parts.hurry()
        self.director.jump(view)

    def show(self, view: PlayerView, happened: Sequence[Event]) -> None:
        decision_input = self.decision_input
        decision_input.view = view
        self.log.game_goes_on(decision_input.is_sending)
        is_for_all = not view.position.tasks or any(isinstance(event, Fought) for event in happened)
        if decision_input.is_sending or (is_for_all and len(decision_input.people) > 1):
            self.inspected = None
        if is_for_all:
            self.covers.withdraw()
        # One side of a combat may commit while the other is in the middle of its bid.
        if [type(event) for event in happened] != [Committed]:
            decision_input.clear()
        self.first_looks.follow(view, happened)
        self.director.play(view, happened, by_hand=decision_input.is_sending)
        self.auction.show(happened)
        if not view.position.tasks:
            self.steps.pause(1.2)
            for counted in range(len(final_score.sources(view.position)) + 1):
                self.steps.do(partial(self.count, counted), 1.1)

    def on_idle(self) -> None:
        self.decision_input.ask_next()
        self.covers.refresh()

    def on_device_change(self) -> None:
        self.decision_input.follow_devices()
        super().on_device_change()

    def on_language_changed(self) -> None:
        super().on_language_changed()
        self.board.reword()
        if self.decision_input.targets:
            self.decision_input.lay_out()

    def tick(self, seconds: float) -> bool:
        self.dragging.tick()
        announcing = self.board.tick(seconds * self.pace)
        replaying = self.log.tick(seconds * min(self.pace, 1))  # it was asked for, and its captions must be read
        is_moving = super().tick(seconds)
        self.first_looks.offer_next()
        return is_moving or announcing or replaying

    @property
    def busy(self) -> bool:
        return super().busy or self.log.replay.turn is not None

    @staticmethod
    def tell(event: Event, view: PlayerView, seats: Sequence[ShownSeat]) -> str | None:
        return Wording(view, seats).tell(event)

    def whole_log(self) -> Dialog:
        return self.log.whole()

    def skip(self) -> bool:
        return self.log.replay.stop() or super().skip()

    def carry_on(self) -> None:
        self.director.carry_on()
        self.skip()

    def count(self, counted: int | None) -> None:
        self.counted = counted
        self.refresh()

    # Keys

    @property
    def keys(self) -> Sequence[tuple[str, str]]:
        return (
            ("K", _("Mark each choice with the key that makes it, or stop")),
            (_("Right-click"), _("Move the selected mech there, and drop a worker just before")),
            (_("Space"), _("The red button, or Done moving")),
            ("G", _("Give coins to another person")),
            ("L", _("The whole log, in which Enter unfolds a turn and replays it")),
            ("V", _("The overview of all players and the combat cards")),
            ("M", _("See the next player’s mats")),
            ("O", _("Your objectives and cards, behind a cover")),
            ("P", _("Let anyone peek at their own")),
            (_("0 to 7"), _("In a combat: set the dial")),
            ("[w] [e] [r] [t]", _("Add a card worth 2, 3, 4 or 5")),
            (_("Backspace, Enter"), _("Start the bid again, or commit it")),
            (_("Arrows, digits"), _("In the auction: pick a pair, and set your price")),
        )

    def on_key(self, key: str) -> bool:
        if self.log.replay.stop_at_key(key):
            return True
        if self.auction.is_on_show:
            return self.auction.on_key(key) or super().on_key(key)
        if key == "ctrl+z":
            self.decision_input.undo()
        elif (bidder := self.decision_input.bidder) is None or self.inspected is not None:
            return super().on_key(key)
        elif key == "return" and self.focus is None:
            self.decision_input.commit()
        elif not self.decision_input.bids[bidder].press(key):
            return super().on_key(key)
        self.refresh()
        return True

    def on_seat_button(self, seat: int, button: str) -> bool:
        if self.auction.is_on_show:
            return False
        is_private = self.device_of(seat) is Device.CONTROLLER and seat in self.decision_input.people
        if button == OWN_COVER and is_private and not self.host.is_review:
            self.look(seat)
            return True
        return self.decision_input.press_button(seat, button)

    def on_controller_button(self, button: str) -> bool:
        return self.log.replay.stop_at_button(button)

    def on_spare_key(self, key: str) -> bool:
        if self.auction.is_on_show:
            return super().on_spare_key(key)
        people = [] if self.host.is_review else self.decision_input.people
        order = self.decision_input.view.position.order
        if key == shortcuts.key("o") and len(people) > 1 and self.on_show in people:
            self.look(self.on_show)
        elif key == shortcuts.key("p") and len(people) > 1:
            self.ask_who_peeks()
        elif key == shortcuts.key("m"):
            self.inspect(order[(order.index(self.on_show) + 1) % len(order)])
        elif key == shortcuts.key("l"):
            self.log.open_by_key()
        elif key == shortcuts.key("v"):
            self.open_overview()
        elif key == shortcuts.key("g") and giving.is_offered(self.decision_input):
            giving.open_dialog(self.decision_input)
        elif key == shortcuts.key("k"):
            self.shows_keys = not self.shows_keys
            self.refresh()
        else:
            return super().on_spare_key(key)
        return True

    # The coach

    def seats_to_hint(self) -> Sequence[int]:
        decision_input = self.decision_input
        if decision_input.bidders_by(Device.CONTROLLER):  # then both sides bid at once
            return decision_input.bidders_by(*Device)
        return [] if decision_input.asked is None else [decision_input.asked]

    def suggest(self, seat: int, actions: Sequence[str]) -> None:
        self.suggested = suggestion.drawn(
            self.decision_input.view.position, seat, [parse(action) for action in actions]
        )
        self.auction.suggest([parse(action) for action in actions])
        self.decision_input.advised = [to for _origin, to in self.suggested.steps]
        self.board.suggest(self.suggested)
        self._advice = seat, Offers(suggested=self.suggested.parts)
        self.refresh()

    def compare(self, seat: int, played: Sequence[str], better: Sequence[str]) -> None:
        lines = [[parse(action) for action in actions] for actions in (played, better)]
        made, best = (suggestion.drawn(self.decision_input.view.position, seat, line) for line in lines)
        self.suggested, self._advice = suggestion.Suggestion(), (seat, Offers(played=made.parts, better=best.parts))
        self.auction.suggest(lines[1])
        self.board.compare(made, best)
        self.refresh()

    def colour_of(self, seat: int) -> str:
        return assets.TEXT_COLOURS[self.decision_input.view.position.players[seat].faction]

    def in_words(self, seat: int, actions: Sequence[str]) -> str:
        return phrases.summary(self.decision_input.view.position, [parse(action) for action in actions])

    # Who is at the table

    def part_of(self, seat: int) -> str:
        position = self.decision_input.view.position
        if position.auction and seat not in position.auction.holders:
            return super().part_of(seat)
        return names.FACTIONS[position.players[seat].faction]

    def name_of(self, seat: int) -> str:
        position = self.decision_input.view.position
        return (
            super().name_of(seat) if auction.is_open(position) else standings.name_of(position, self.host.seats, seat)
        )

    @property
    def on_show(self) -> int:
        """Whose mats are shown."""
        return self._in_front if self.inspected is None else self.inspected

    @property
    def _in_front(self) -> int:
        """Someone alone keeps their own mats in sight while the computer plays."""
        if self.host.viewer is not None:
            return self.host.viewer
        targets = self.decision_input.targets
        return targets.seat if targets else self.director.shown.position.active

    def inspect(self, seat: int | None) -> None:
        self.inspected = None if seat in (self.inspected, self._in_front) else seat
        self.parts.hurry()
        self.refresh()

    def open_overview(self) -> None:
        self.covers.open(Overview(lambda: self.director.shown, self.name_of))

    def look(self, seat: int) -> None:
        """Hand the screen to one person."""
        if self.host.has_phone(seat):
            self.toast(_("{name}: your cards are on your phone.").format(name=self.name_of(seat)))
        else:
            self.covers.open(private_pages.cover(self.decision_input, seat))

    def ask_who_peeks(self) -> None:
        self.covers.ask_who_looks({seat: self.name_of(seat) for seat in self.decision_input.people}, self.look)

    # The screen

    def build(self) -> Widget:
        if self.auction.is_on_show:
            self.parts.forget()  # they go by seat, and a seat may end up with another pair
            return self.auction.build()
        targets = self.decision_input.targets
        # The keys of a bid are secret, and must not be mistaken for any others.
        has_marks = self.shows_keys and self.decision_input.bidder is None and self.inspected is None
        marks = KeyMarks(targets, self.dragging) if targets and has_marks and not self.log.replay.turn else None
        return Stack(
            [self._screen_layout().arranged(self.cramped, self.must_fold), marks, self._ending(), self.log.frame()]
        )

    def build_for_review(self) -> Widget:
        if self.auction.is_on_show:
            self.parts.forget()
            return self.auction.build_for_review()
        layout = self._screen_layout().for_review(self.cramped, self.must_fold, self.on_show == self.host.viewer)
        return Stack([layout, self.log.frame()])

    def _screen_layout(self) -> ScreenLayout:
        host, director, decision_input, seat = self.host, self.director, self.decision_input, self.on_show
        shown, position, targets = director.shown, with_own_traps(director.shown), decision_input.targets
        offers, is_inspecting = decision_input.offers(seat, self.suggested.parts), self.inspected is not None
        if host.is_review and not targets and seat == self._advice[0]:
            offers = self._advice[1]
        prompt = Prompt(director, decision_input, seat, is_inspecting, self.cramped, self.must_fold)
        show_score = partial(self.count, len(final_score.sources(position)))
        by_phone = [one for one in decision_input.people if host.has_phone(one)]
        return ScreenLayout(
            host,
            self.parts,
            self.board.scene,
            position,
            seat,
            offers,
            standings.lines(position, host.seats, director.changes, host.switch(standings.SHOW_SCORE)),
            self.inspect,
            self.log.panel,
            self.open_overview,
            held=held_cards.faces(shown, targets)
            if seat == shown.seat
            else held_cards.backs(shown, seat, decision_input.people, by_phone, self.look, self.ask_who_peeks),
            can_reveal=decision_input.can_reveal,
            card=discoveries.pile_in_review(shown, offers)
            if host.is_review and not targets and shown.factory_pile
            else discoveries.panel(position, targets, offers, director.answering, self.cramped),
            combat=None
            if is_inspecting
            else bidding.panel(shown, director.fought, decision_input, self.name_of, offers),
            discards=Content(partial(combat_cards.in_brief, shown), (position.discards, shown.hand, position.combat)),
            prompt=prompt.slip(offers),
            buttons=prompt.buttons(self.carry_on, partial(self.inspect, None), show_score),
            give=partial(giving.button, decision_input) if giving.is_offered(decision_input) else None,
        )

    def _ending(self) -> Widget | None:
        if self.counted is None:
            return None
        buttons = [Button(_("See the map"), partial(self.count, None)), *ending_buttons(self.host)]
        position = self.decision_input.view.position
        return final_score.sheet(position, self.name_of, self.counted, [] if self.steps.busy else buttons)

    def _redraw(self, seconds: float) -> None:
        self.dragging.follow(with_own_traps(self.director.shown), self.decision_input.targets, seconds)
        self.refresh()
