"""Robin Hood's table: puts the parts together, and turns what the players do into actions."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from tabletop.core.game import Event
from tabletop.core.words import _
from tabletop.robin_hood.bots import intentions
from tabletop.robin_hood.bots.briefing import briefed
from tabletop.robin_hood.paint.board import board_picture, painted_board
from tabletop.robin_hood.rules.actions import Action, Deed, Verb, parse
from tabletop.robin_hood.rules.deeds import deeds
from tabletop.robin_hood.rules.lengths import Point, point
from tabletop.robin_hood.rules.sight import Question, Sight
from tabletop.robin_hood.rules.waypoints import routes_of
from tabletop.robin_hood.view import aim_card, book_page, captions, choices, look, spotlight, suggestion
from tabletop.robin_hood.view.aiming import Aim, Aiming
from tabletop.robin_hood.view.board import Board
from tabletop.robin_hood.view.director import Director
from tabletop.robin_hood.view.furniture import Furniture
from tabletop.robin_hood.view.journal import Journal, Recap
from tabletop.robin_hood.view.pieces import where_seen
from tabletop.robin_hood.view.sending import Sending, companions
from tabletop.ui import chrome, pictures
from tabletop.ui.controls import Button
from tabletop.ui.layout import Box, Column, Flow, Spacer, Stack
from tabletop.ui.scene import Spot
from tabletop.ui.table import Host, Report, Switch, Table
from tabletop.ui.widget import Widget

DRAW_BY_ITSELF = Switch("draw-automatically", _("Draw discs and cubes from the bag automatically"))
_READING_SECONDS, _SPEAKING_SECONDS = 6, 1.8
_ON_TILES = (Verb.EXPLORE, Verb.OVERPOWER, Verb.RAVEN)
_ON_FIGURES = (Verb.NEXT, Verb.HAND, Verb.HORN, Verb.TRADE)


def open_table(host: Host) -> Table:
    return RobinHoodTable(host)


def warm_up(view: Sight) -> None:
    if picture := painted_board(view.land.map):
        pictures.read_ahead(picture)
    look.load_sprites(view.position)
    routes_of(view.ground())


class RobinHoodTable(Table):
    switches = (DRAW_BY_ITSELF,)

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.is_laid = False
        self.aiming: Aiming | None = None
        self.card_lines: tuple[aim_card.Line, ...] = ()
        self.unfolded: Verb | None = None
        self.offered = ""
        self.log: Sequence[str] = ()
        """It waits while events are played, so that it tells nothing early."""
        self.page_put_aside = False
        self.sending = Sending(self._laying_changed)

    def preparation(self, view: Sight) -> Callable[[Report], object] | None:
        return None if painted_board(view.land.map) else partial(board_picture, view.land.map)

    def jump(self, view: Sight) -> None:
        self._take_up(view)
        if self.is_laid:
            self._jump(view)
            self._let_the_page_be_read()
        else:
            self._lay_the_table(view)

    def show(self, view: Sight, events: Sequence[Event]) -> None:
        if view.history == tuple(events):  # the opening is on the table already
            return
        self._take_up(view)
        self.director.play(view, events)
        self._say_what_is_intended()
        self._let_the_page_be_read()
        if self.host.switch(DRAW_BY_ITSELF):
            self.steps.do(self._draw)

    def on_idle(self) -> None:
        question, _seat = self.view.asking()
        if question is Question.MOVE and self.seat is not None and not self.aiming:
            self.aiming = Aiming(self.view, self.seat)
            self.board.begin_aiming(self.aiming)
            self._hover(self.board.scene.spot)
        self.board.show(self.director.shown, glowing=self._clickable_tiles())

    def on_key(self, key: str) -> bool:
        if key == "c":
            self.board.toggle_shapes()
            return True
        return super().on_key(key)

    @property
    def busy(self) -> bool:
        return self.steps.busy or self.sending.seat is not None

    def briefed(self, view: Sight) -> Sight:
        return briefed(view, self.sending.orders) if companions(self.host.seats) else view

    def suggest(self, seat: int, actions: Sequence[str]) -> None:
        self.board.suggest(suggestion.arrows(self.view, parse(actions[0])) if actions else [])
        self.refresh()

    def in_words(self, seat: int, actions: Sequence[str]) -> str:
        return suggestion.in_words(self.view, seat, parse(actions[0])) if actions else ""

    @property
    def seat(self) -> int | None:
        """The seat for which a person can decide now."""
        people = () if self.steps.busy else self.host.people_to_act()
        return people[0] if people else None

    def do(self, action: Action) -> None:
        people = self.host.people_to_act()
        if people and (refusal := self.host.act(people[0], action)):
            self.window.toast(refusal)

    # The screen

    def build(self) -> Widget:
        director, host = self.director, self.host
        self.board.label_size = 1 + 0.5 * (self.window.text_size - 1)
        if not director.is_playing:
            self.log = host.log()
        parts = [spotlight.held_up(director.spotlight, director.shown.position), self._buttons()]
        if parts[0] and not parts[1] and self.director.shown.position.fight:
            parts[1] = Box(Spacer(), height=42, growth=0.62)  # the cubes keep their place while the buttons are away
        furniture = Furniture(
            host,
            director.shown,
            self.board.scene,
            prompt=self._prompt(),
            tray=Column(parts, 10, 0.5) if any(parts) else None,
            log=self.log,
            draw=self._draw if self.seat is not None and self._drawing() else None,
            look_at=self._look_at_outlaw,
            open_journal=self._open_journal,
            send=self._begin_sending if companions(host.seats) and not host.is_review else None,
        )
        return Stack([furniture.arranged(self.cramped, self.room[1]), self._page()])

    def _prompt(self) -> str:
        if self.sending.seat is not None:
            return _("Click where {name} is to go.").format(name=self.view.name(self.sending.seat))
        if self.steps.busy:
            return self.director.spotlight.news
        return "" if self.host.is_review else captions.prompt(self.view, self.host.seats, self.unfolded)

    def _buttons(self) -> Widget | None:
        if self.sending.seat is not None:
            return self.sending.buttons(self.view, self.host.seats)
        buttons: list[Widget] = []
        if self.page_put_aside:
            buttons = [
                Button(_("Back to the page"), partial(self._put_page_aside, False), primary=True, shortcut="space")
            ]
        elif self.seat is not None and not self.view.position.page:
            if not (self.aiming and self.aiming.by_hand):
                buttons = choices.deed_buttons(self.view, self.seat, self.unfolded, self.do, self._unfold)
            if self.aiming and not self.unfolded:
                buttons += choices.laying_buttons(self.aiming, self._laying_changed)
        return Flow(buttons, 8, 0.5) if buttons else None

    def _page(self) -> Widget | None:
        page, host = self.director.shown.position.page, self.host
        if page is None or self.page_put_aside or page is not self.view.position.page or self.sending.seat is not None:
            return None
        buttons = [Button(_("See the board"), partial(self._put_page_aside, True), shortcut="b")]
        if self.view.position.ending and not host.is_review:
            buttons += [*filter(None, [chrome.review_button(host)]), *self._ending_buttons()]
        reader = book_page.Reader(self.do if host.people_to_act() else None, self._offer, self.offered, buttons)
        return book_page.page_of(self.view, page, reader, self.cramped)

    def _ending_buttons(self) -> list[Button]:
        host, way_on = self.host, self.host.way_on()
        if way_on is None:
            return [Button(_("Play again"), host.rematch), Button(_("Leave the table"), host.leave, primary=True)]
        buttons = [Button(_("Back to the band’s page"), way_on.to_band, primary=not way_on.try_again)]
        if way_on.try_again:
            words = _("Turn the crest and try again") if way_on.variant_changes else _("Try again")
            buttons.append(Button(words, way_on.try_again, primary=True))
        return buttons

    # Following the game

    def _take_up(self, view: Sight) -> None:
        self.view: Sight = view
        self.sending.follow(view)
        self.unfolded, self.page_put_aside = None, False
        if self.is_laid:
            self._stop_aiming()

    def _say_what_is_intended(self) -> None:
        view, (question, seat) = self.view, self.view.asking()
        if question is not Question.MOVE or seat is None or not self.host.seats[seat].computer:
            return

        def say() -> None:
            words = intentions.announced(self.briefed(view), seat)
            self.director.spotlight.news = _("{name}: “{words}”").format(name=view.name(seat), words=words)
            self.refresh()

        self.steps.do(say, _SPEAKING_SECONDS)

    def _let_the_page_be_read(self) -> None:
        if self.view.position.page and not self.host.people_to_act() and not self.host.is_review:
            self.steps.pause(_READING_SECONDS)

    def _lay_the_table(self, view: Sight) -> None:
        self.is_laid = True
        picture = board_picture(view.land.map, lambda _share: None)
        self.board = Board(view, picture, self._hover, self._click, self._right_click)
        self.director = Director(self.board, self.steps, self.refresh)
        self._jump(view)
        # The routes take a moment to work out, which nobody notices while there is something to read.
        self.steps.pause(0.05)
        self.steps.do(lambda: routes_of(view.ground()))
        if self.host.continued and not view.position.ending:
            self.window.open(Recap(view))

    def _jump(self, view: Sight) -> None:
        self.director.jump(view)
        turn = view.position.turn
        self.steps.do(partial(self._look_at_outlaw, turn.seat if turn else 0))

    def _look_at_outlaw(self, seat: int) -> None:
        shown = self.director.shown
        self.board.look_at(where_seen(shown, shown.position.outlaws[seat]))

    def _drawing(self) -> Deed | None:
        """What a click on the bag would do now."""
        return next((deed for deed in deeds(self.view) if deed.verb in (Verb.DRAW, Verb.CUBE)), None)

    def _draw(self) -> None:
        if deed := self._drawing():
            self.do(deed)

    # The pointer

    def _hover(self, spot: Spot | None) -> None:
        aiming = None if self.unfolded or self.sending.seat is not None else self.aiming
        aim = aiming.aim(point(spot.at)) if aiming and spot else None
        self.board.aim(aim)
        lines = aim_card.lines_for(aiming, aim) if aiming and aim else ()
        if lines != self.card_lines:
            self.card_lines = lines
            self.board.scene.card(aim_card.card(lines) if lines else None)

    def _click(self, spot: Spot) -> None:
        if self.sending.seat is not None:
            self.window.toast(self.sending.send(self.view, self._tile_at(point(spot.at)) or point(spot.at)))
        elif self.aiming and not self.unfolded:
            self._move(self.aiming, self.aiming.aim(point(spot.at)))
        elif self.seat is not None:
            self._act_on(spot.piece, self._tile_at(point(spot.at)))

    def _right_click(self, spot: Spot) -> None:
        if self.aiming and self.aiming.by_hand:
            self.aiming.pick_up()
            self._laying_changed()

    def _move(self, aiming: Aiming, aim: Aim) -> None:
        if aim.blocked:
            self.window.toast(aim.blocked.reason)
        elif aim.chain:
            self.do(aim.chain)
        elif aim.legs:
            aiming.put_down(aim)
            self._laying_changed()
        elif not aim.falls_short:
            self.do(Deed(Verb.STAY))

    def _act_on(self, figure: Hashable, tile: str | None) -> None:
        for deed in choices.on_offer(self.view, self.unfolded):
            if (deed.verb in _ON_FIGURES and figure in (deed.what, deed.other)) or (
                deed.verb in _ON_TILES and deed.what == tile
            ):
                self.do(deed)
                return
        face = self.view.position.faces.get(tile or "")
        if tile and face and (face.question or face.enemy) and self.view.asking()[0] is Question.ACT:
            self.do(Deed(Verb.EXPLORE if face.question else Verb.OVERPOWER, tile))

    def _tile_at(self, at: Point) -> str | None:
        terrain = self.view.ground().terrain
        return next((tile for tile in terrain.outlines if terrain.nearest_on_tile(tile, at).distance <= 0), None)

    def _clickable_tiles(self) -> list[str]:
        offered = choices.on_offer(self.view, self.unfolded) if self.seat is not None else []
        return [deed.what for deed in offered if deed.verb in _ON_TILES]

    def _stop_aiming(self) -> None:
        self.aiming = None
        self.board.begin_aiming(None)
        self._hover(None)

    # Buttons

    def _laying_changed(self) -> None:
        self._hover(self.board.scene.spot)
        self.board.scene.repaint()
        self.refresh()

    def _unfold(self, verb: Verb | None) -> None:
        self.unfolded = verb
        if verb is Verb.RAVEN:
            self.board.step_back()
        self.on_idle()
        self.refresh()

    def _begin_sending(self) -> None:
        self.sending.pick(companions(self.host.seats)[0])

    def _offer(self, item: str) -> None:
        self.offered = item
        self.refresh()

    def _put_page_aside(self, aside: bool) -> None:
        self.page_put_aside = aside
        self.director.catch_up()
        self.refresh()

    def _open_journal(self) -> None:
        self.window.open(Journal(self.view))
