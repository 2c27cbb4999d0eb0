"""Robin Hood's table: follows the game, and puts the parts of the screen together."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial

from tabletop.core.game import Event
from tabletop.core.i18n import N_, _, language
from tabletop.core.puzzle import Puzzle
from tabletop.robin_hood.bots import intentions
from tabletop.robin_hood.bots.briefing import briefed
from tabletop.robin_hood.bots.coaching import puzzles
from tabletop.robin_hood.rules.actions import parse
from tabletop.robin_hood.rules.geometry.chain import Chain
from tabletop.robin_hood.rules.queries.player_view import PlayerView, Question
from tabletop.robin_hood.rules.routing.waypoints import routes_of
from tabletop.robin_hood.view import assets, event_sounds, manual, puzzle_view, suggestion
from tabletop.robin_hood.view.board import board_picture, surveying
from tabletop.robin_hood.view.board.map_scene import MapScene
from tabletop.robin_hood.view.board.pointing import Pointing
from tabletop.robin_hood.view.board.sending import Sending, companions, said
from tabletop.robin_hood.view.board.two_moves import TwoMoves
from tabletop.robin_hood.view.book import book_page
from tabletop.robin_hood.view.book.last_page import last_page
from tabletop.robin_hood.view.book.narration import PageReading
from tabletop.robin_hood.view.book.rehearsal import queue_rehearsal
from tabletop.robin_hood.view.decision_input import DecisionInput
from tabletop.robin_hood.view.director import Director
from tabletop.robin_hood.view.fight import stage
from tabletop.robin_hood.view.music import MoodFollower
from tabletop.robin_hood.view.panels.fight_scene import FightScene
from tabletop.robin_hood.view.panels.journal import Journal, Recap
from tabletop.robin_hood.view.panels.open_page import OpenPage
from tabletop.robin_hood.view.panels.parchments import Parchments
from tabletop.robin_hood.view.panels.threat_note import threat_note
from tabletop.robin_hood.view.panels.tray import Tray
from tabletop.robin_hood.view.screen_layout import ScreenLayout, Squeeze, log_button_fits, squeeze_for
from tabletop.table.table_interface import Host, Report, Switch, Table
from tabletop.ui.audio.sounds import speaker
from tabletop.ui.audio.soundscape import Soundscape
from tabletop.ui.screen import Dialog, Notice
from tabletop.ui.speech.narrator import narrator
from tabletop.ui.widgets.layout import Stack
from tabletop.ui.widgets.widget import Widget

DRAW_BY_ITSELF = Switch("draw-automatically", N_("Draw discs and cubes from the bag automatically"))
COMPANIONS_DRAW = Switch("companions-draw", N_("Companions draw the discs and settle the order of turns"), default=True)
_READING_SECONDS, _SPEAKING_SECONDS, _NEWS_SECONDS = 6, 1.8, 1.2


def warm_up(view: PlayerView) -> None:
    board_picture.read_ahead(view)
    assets.load_sprites(view.position)
    routes_of(view.collisions())
    view.words(view.position.goal)  # reads the adventure's catalogue


def preparation(view: PlayerView) -> Callable[[Report], object] | None:
    return None if board_picture.is_painted(view) else partial(board_picture.fetch, view)


class RobinHoodTable(Table[PlayerView]):
    switches = (DRAW_BY_ITSELF, COMPANIONS_DRAW)
    routine_switch = COMPANIONS_DRAW

    def __init__(self, host: Host, view: PlayerView) -> None:
        super().__init__(host, view)
        self.board = MapScene(view)
        self.director = Director(
            host,
            self.steps,
            view,
            self.refresh,
            self.board,
            self._prepare_page,
            lambda fighters: stage.start_painting(fighters, self.theme),
        )
        self.sending = Sending(host, self.board, lambda: self.pointing.update(), self._say_again)
        self.answers = DecisionInput(host, self.toast)
        self.pointing = Pointing(self.board, self.sending, self.answers, self.toast, self.refresh)
        self.aloud = PageReading(self.toast, self.refresh)
        self.reading = OpenPage(host, self.director, self.answers, self.aloud, self.refresh, self._open_items)
        self.fight = FightScene(host, self.director, self.answers, self.skip, self.refresh)
        self.tray = Tray(host, self.director, self.pointing, self.reading, self.answers, self.fight)
        self._squeezed: tuple[object, Squeeze] = None, Squeeze.NOT_AT_ALL
        self._log_button: tuple[object, bool] = None, True
        self._page_on_show: Widget | None = None
        self._last_page: Widget | None = None
        self._music = MoodFollower(view)
        self._puzzle: Puzzle | None = None

    @property
    def view(self) -> PlayerView:
        return self.director.latest

    def begin(self, view: PlayerView, opening: Sequence[Event]) -> None:
        """The opening is a page that lies open in `view`, so its events are not played."""
        if view.position.page:  # its picture is framed while the table is laid out
            book_page.start_the_pictures(view, view.position.page, self.cramped, self.theme)
        self._show_at_once(view)
        self.steps.next_frame()  # so that the table is drawn first
        self.steps.do(assets.start_reading_sprites)
        self.steps.do(lambda: surveying.start_on_the_map(view.collisions()))
        if self.host.continued and not view.position.ending:
            self.window.open(Recap(view))

    def pose(self, puzzle: Puzzle) -> None:
        self._puzzle, self.pointing.seeks_shadow = puzzle, False
        self.board.mark_target(puzzles.target(puzzle))

    def whole_log(self) -> Dialog | None:
        return Notice(lambda: _("The log"), puzzle_view.no_log) if self._puzzle else None

    def soundscape(self) -> Soundscape:
        return self._music.soundscape(self.director.shown, self.view)

    def jump(self, view: PlayerView) -> None:
        self._show_at_once(view)
        self._let_the_page_be_read()

    def show(self, view: PlayerView, events: Sequence[Event]) -> None:
        if self._puzzle:
            view, events = puzzle_view.the_move_alone(self.view, view, events)
        given_up = self.sending.follow(self.view, events, view)
        if self.view.asking()[0] is Question.DRAW and self._people_draw():
            self.steps.do(self.director.put_the_threat_away)
        self._take_up(view)
        self.director.play(view, events)
        self._last_page = self._page_on_show if self.director.turns_straight_on else None
        if sound := event_sounds.as_the_page_opens(events):
            self.steps.do(partial(speaker.play, sound))
        for line in given_up:
            self.steps.do(partial(self.toast, line))
        self._say_what_is_intended()
        self._let_the_page_be_read()
        self._let_the_news_sink_in()
        if self.host.switch(DRAW_BY_ITSELF):
            self.steps.do(self._draw)

    def tick(self, seconds: float) -> bool:
        self.pointing.tick(seconds)
        is_moving = super().tick(seconds)
        if not self.host.is_review and self.window.top is self:
            self.aloud.follow(self.view, self.tray.page_is_open())
        # No step here waits for a person, only for the computer.
        return is_moving or self.steps.busy or self.pointing.is_behind or self.aloud.is_busy

    def skip(self) -> bool:
        self.director.is_skipping = True
        try:
            return super().skip()
        finally:
            self.director.is_skipping = False

    def toast(self, message: str) -> None:
        super().toast(message)
        narrator.say(message)

    def on_language_changed(self) -> None:
        super().on_language_changed()
        if self._puzzle:  # its goal and its lead are our own words
            self._show_at_once(self.view)
        self._last_page = self._page_on_show = None
        self.director.on_language_changed()
        self.sending.show(self.view)
        self.board.follow_the_language()
        self.pointing.update()
        self.aloud.begin_again()

    def on_idle(self) -> None:
        self.pointing.begin(self.seat)
        if self.cramped and self.pointing.aiming:  # in large text the note would hide too much of the way
            self.director.put_the_threat_away()

    def on_key(self, key: str) -> bool:
        if command := {"c": self.board.toggle_shapes, "i": self._open_items}.get(key):
            command()
            return True
        return super().on_key(key)

    def on_spare_key(self, key: str) -> bool:
        if self.tray.is_behind_a_page:
            used = key == "return" and self.reading.read_on()
        else:
            used = key in ("n", "p") and self.pointing.skip_to_a_place(1 if key == "n" else -1)
        return used or super().on_spare_key(key)

    @property
    def busy(self) -> bool:
        return self.steps.busy or self.sending.seat is not None

    def briefed(self, view: PlayerView) -> PlayerView:
        people = (number for number, seat in enumerate(self.host.seats) if not seat.computer)
        return briefed(view, self.sending.orders, people) if companions(self.host.seats) else view

    def suggest(self, seat: int, actions: Sequence[str]) -> None:
        action = parse(actions[0]) if actions else None
        self.pointing.hinted = action if isinstance(action, Chain) else None
        self.board.suggest(suggestion.arrows(self.view, action) if action else [])
        self.refresh()

    def compare(self, seat: int, played: Sequence[str], better: Sequence[str]) -> None:
        moves = TwoMoves(self.view, [*map(parse, played)], [*map(parse, better)])
        self.steps.do(partial(self.board.compare, moves))  # after a jump's own look at the board
        self.refresh()

    def colour_of(self, seat: int) -> str | None:
        return assets.COLOURS[self.view.position.outlaws[seat].name]

    @property
    def keys(self) -> Sequence[tuple[str, str]]:
        return manual.keys()

    def in_words(self, seat: int, actions: Sequence[str]) -> str:
        return suggestion.in_words(self.view, seat, parse(actions[0])) if actions else ""

    @property
    def seat(self) -> int | None:
        """The seat for which a person can decide now."""
        people = () if self.steps.busy else self.host.people_to_act()
        return people[0] if people else None

    def build(self) -> Widget:
        return self._under_the_page(self._screen_layout().arranged(self.cramped, self.must_fold, self._squeeze()))

    def build_for_review(self) -> Widget:
        return self._under_the_page(self._screen_layout().for_review(self.cramped))

    def _screen_layout(self) -> ScreenLayout:
        host, board = self.host, self.board
        board.follow_the_text(self.window.text_size)
        prompt, threat = self.tray.prompt(self.view), self.director.threat
        may_send = companions(host.seats) and host.has_hints
        return ScreenLayout(
            host,
            self.director.shown,
            board,
            self.parts,
            prompt=prompt,
            tray=self.tray.laid_out(self.view, self.seat),
            note=threat_note(threat, board, self.director.put_the_threat_away, self.cramped) if threat else None,
            fight=self.fight.over_the_board(prompt) if self.fight.is_on_show and self.sending.seat is None else None,
            log=[puzzle_view.no_log()] if self._puzzle else self.director.log,
            draw=self._draw if self.seat is not None and self.answers.at_the_bag else None,
            open_journal=self._open_journal,
            open_items=self._open_items,
            send=self._begin_sending if may_send else None,
            has_room_for_the_log=not may_send or self._log_button_fits(),
        )

    def _under_the_page(self, table: Widget) -> Widget:
        if self.tray.page_is_open() or not self.steps.busy:
            self._last_page = None
        page = self.reading.page(self.view, self.cramped or self.host.is_review) if self.tray.is_behind_a_page else None
        self._page_on_show, page = page, last_page(self._last_page) if self._last_page else page
        return Stack([table, page])

    def _squeeze(self) -> Squeeze:
        position = self.director.shown.position
        made_from = position.goal, position.journal, position.tallies, self.theme, self.room, language()
        if self._squeezed[0] != made_from:
            self._squeezed = made_from, squeeze_for(self.director.shown, self)
        return self._squeezed[1]

    def _log_button_fits(self) -> bool:
        if self._log_button[0] != (made_from := (self.theme, self.room, language())):
            self._log_button = made_from, log_button_fits(self)
        return self._log_button[1]

    def _show_at_once(self, view: PlayerView) -> None:
        if puzzle := self._puzzle:
            view = puzzle_view.without_story(view, puzzles.target(puzzle))
        self._last_page = None
        self._take_up(view)
        self.parts.hurry()
        self.director.jump(view)
        # A person may click as soon as this is done, so only a review glides.
        self.steps.do(partial(self.board.look_at_outlaw, _in_the_limelight(view), 0.6 if self.host.is_review else 0))
        if puzzle:
            area = puzzle_view.area_to_show(view, puzzle.seat, puzzles.target(puzzle))
            self.steps.do(partial(self.board.camera.frame, area, 0))
        if view.asking()[0] is Question.WHO_NEXT and self.host.people_to_act():
            self.steps.do(partial(self.board.keep_in_sight, view.position.waiting, 0))

    def _take_up(self, view: PlayerView) -> None:
        self.board.compare(None)
        self.sending.show(view)
        self.pointing.follow(view)
        self.reading.follow()
        self.fight.follow()

    def _prepare_page(self, view: PlayerView) -> None:
        assert view.position.page
        are_ready = book_page.start_the_pictures(view, view.position.page, self.cramped, self.theme)
        for piece in book_page.measuring(view.position.page, view.words, self.theme):
            self.steps.do(piece)
            self.steps.next_frame()
        shown = self.director.shown.position
        if (view.position.goal, view.position.journal) != (shown.goal, shown.journal):
            self.steps.do(partial(squeeze_for, view, self))  # measures the new words in a frame of their own
            self.steps.next_frame()
        self.steps.wait_until(lambda: are_ready() or self.director.is_skipping)
        queue_rehearsal(self.steps, self, lambda: self.reading.page(view, self.cramped))

    def _say_what_is_intended(self) -> None:
        view, (question, seat) = self.view, self.view.asking()
        if question is not Question.MOVE or seat is None or not (level := self.host.seats[seat].level):
            return

        asked: list[Future[str]] = []

        def say() -> None:
            if asked[0].done() and not asked[0].exception():  # a stuck computer is reported when its move fails
                self.director.announce(said(view, seat, asked[0].result()))
                self.refresh()

        # The plan is slow to work out here, but the computer has just made it for its move.
        self.steps.do(lambda: asked.append(self.host.work_out(intentions.announced, self.briefed(view), seat, level)))
        self.steps.wait_until(lambda: asked[0].done() or self.director.is_skipping)
        self.steps.do(say, _SPEAKING_SECONDS)

    def _say_again(self, seat: int) -> None:
        """An order that comes just before the companion's move changes what it has announced."""
        if self.view.asking() == (Question.MOVE, seat):
            self._say_what_is_intended()

    def _let_the_page_be_read(self) -> None:
        if self.view.position.page and not self.host.people_to_act() and not self.host.is_review:
            self.steps.pause(_READING_SECONDS)
            self.steps.wait_until(lambda: self.director.is_skipping or not narrator.is_speaking)

    def _let_the_news_sink_in(self) -> None:
        """Nobody has a turn after the violet disc, and a companion would draw the next at once."""
        is_drawn_for_us = self.view.asking()[0] is Question.DRAW and not self.host.people_to_act()
        if is_drawn_for_us and companions(self.host.seats) and self.view.position.mill_wheel[-1:] == ("violet",):
            self.steps.do(lambda: self.director.announce(self.director.last_news), _NEWS_SECONDS)

    def _people_draw(self) -> bool:
        """Otherwise the next disc comes too soon to count as having read what the last one did."""
        seats = self.host.seats
        by_companions = self.host.switch(COMPANIONS_DRAW) and companions(seats)
        return not (by_companions or self.host.switch(DRAW_BY_ITSELF) or all(seat.computer for seat in seats))

    def _draw(self) -> None:
        if choice := self.answers.at_the_bag:
            self.answers.choose(choice)

    def _begin_sending(self) -> None:
        self.sending.pick(companions(self.host.seats)[0])
        # What is still to be shown would move the view while the place is being picked.
        self.skip()
        self.skip()  # the first may stop at a fight's outcome

    def _open_journal(self) -> None:
        self.window.open(Journal(self.view))

    def _open_items(self) -> None:
        """With a page open, they show what it has given, as the page does."""
        is_reading = self.tray.page_is_open()
        self.window.open(Parchments(self.view, self.answers) if is_reading else Parchments(self.director.shown))


def _in_the_limelight(view: PlayerView) -> int:
    asked, turn = view.asking()[1], view.position.turn
    return asked if asked is not None else turn.seat if turn else 0
