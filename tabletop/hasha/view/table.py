"""Hasha's table: it joins the decisions, the director and the scene, and lays out the screen."""

from collections.abc import Sequence
from functools import partial

from tabletop.core.game import Event
from tabletop.core.i18n import _, language, listed
from tabletop.hasha.bots.coaching import phrases
from tabletop.hasha.rules import events
from tabletop.hasha.rules.actions import Action, Card, Chip, parse
from tabletop.hasha.rules.player_view import TURNS, PlayerView, Stage
from tabletop.hasha.view import assets, comparison, endings, keys, music, pieces, prompts, side_column, suggestion
from tabletop.hasha.view.decision_input import DecisionInput
from tabletop.hasha.view.director import Director
from tabletop.hasha.view.looks import Looks
from tabletop.table import standard_parts
from tabletop.table.devices import OWN_COVER, Device
from tabletop.table.table_interface import Host, Table
from tabletop.ui import pictures
from tabletop.ui.audio.soundscape import Soundscape
from tabletop.ui.input import keyboard
from tabletop.ui.scene.camera import Camera
from tabletop.ui.scene.scene import Scene, Spot
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.layout import Column, Flow, Pad, Stack
from tabletop.ui.widgets.widget import Widget

_BETWEEN_COMPUTER_MOVES = 0.5
_BOARD = "hasha/board.jpg"


def start_reading() -> None:
    pictures.start_reading(_BOARD)
    pictures.start_reading_all(assets.SPRITES)


class HashaTable(Table[PlayerView]):
    palette = assets.PALETTE

    def __init__(self, host: Host, view: PlayerView) -> None:
        super().__init__(host, view)
        pictures.start_reading_all(assets.SPRITES)
        self.scene = Scene(Camera(pieces.WORLD, closest=2), pictures.read(_BOARD), on_click=self._click)
        self.director = Director(host, self.steps, view, self._redraw)
        self.decisions = DecisionInput(self, view, partial(self._redraw, 0.2))
        self.looks = Looks(self.decisions)
        self.suggested: tuple[int, Action] | None = None
        self._compared: comparison.Moves | None = None
        self._lettered_for: tuple[float, keyboard.Layout, str] | None = None
        """The text size, keyboard layout and language that the pieces were last lettered for."""

    @property
    def keys(self) -> Sequence[tuple[str, str]]:
        return keys.with_meanings()

    def begin(self, view: PlayerView, opening: Sequence[Event]) -> None:
        super().begin(view, opening)
        self.scene.prepare(pieces.likely_soon(self.window.text_size))
        # A game that was left as a round began may not have had its private looks.
        if self.host.continued and view.stage is Stage.STAKE and not view.duels:
            self.looks.owe(seat for seat in self.decisions.people if not self.host.has_looked(seat))

    def soundscape(self) -> Soundscape:
        return music.soundscape(self.director.shown)

    def jump(self, view: PlayerView) -> None:
        self.decisions.meet(view)
        self.looks.follow_jump()
        self.parts.hurry()
        self.director.jump(view)

    def show(self, view: PlayerView, happened: Sequence[Event]) -> None:
        if any(isinstance(event, events.Fought | events.ChipsShown) for event in happened):
            self.covers.withdraw()
        self.decisions.meet(view)
        self.director.play(view, happened)
        if not self.host.people_to_act():
            self.steps.pause(_BETWEEN_COMPUTER_MOVES)
        if any(isinstance(event, events.RoundBegan) for event in happened):
            self.looks.owe(self.decisions.people)

    def on_idle(self) -> None:
        self._redraw(0.2)

    def on_device_change(self) -> None:
        super().on_device_change()
        self.decisions.hear_phones()
        self.looks.offer_next()
        self._redraw(0.2)

    def tick(self, seconds: float) -> bool:
        is_moving = super().tick(seconds)
        self.looks.offer_next()
        return is_moving or self.window.top.stale

    def on_seat_button(self, seat: int, button: str) -> bool:
        if self.device_of(seat) is not Device.CONTROLLER or seat not in self._people_who_peek:
            return False
        if button != OWN_COVER:
            return self.decisions.press_button(seat, button)
        if self._may_peek:
            self.looks.look(seat)
        return True

    def on_key(self, key: str) -> bool:
        return self.decisions.on_key(key) or super().on_key(key)

    def seats_to_hint(self) -> Sequence[int]:
        hegemon = self.decisions.view.hegemon
        if hegemon is not None and self.decisions.hegemon_decides and self.device_of(hegemon) is not Device.PHONE:
            self.decisions.show_pending()  # the rules ask the Hegemon only once the states' cards are in
        return super().seats_to_hint()

    def suggest(self, seat: int, actions: Sequence[str]) -> None:
        self.suggested = (seat, parse(actions[0])) if actions else None
        self._compared = None
        self._redraw(0)

    def compare(self, seat: int, played: Sequence[str], better: Sequence[str]) -> None:
        firsts = (parse(actions[0]) if actions else None for actions in (played, better))
        self.suggested, self._compared = None, comparison.Moves(seat, *firsts)
        self._redraw(0)

    def colour_of(self, seat: int) -> str:
        view = self.decisions.view
        return assets.COLOURS[view.states.index(seat)] if view.keikoku else assets.SEAT_COLOURS[seat]

    def in_words(self, seat: int, actions: Sequence[str]) -> str:
        words = listed((phrases.move(parse(action)) for action in actions), "plain")
        device = self.device_of(seat)
        match parse(actions[0]) if actions and self.decisions.in_company and device is not Device.PHONE else None:
            case Card(number) | Chip(number):  # among rivals, a hint lies behind the cover
                row = keys.row(self.host.private_view(seat), device)
                place = next(place for place in row if row[place] == number)
                named = _("{move} (key {key})") if device is Device.KEYBOARD else _("{move} (button {key})")
                return named.format(move=words, key=keys.label(place))
        return words

    def build(self) -> Widget:
        self._follow_the_text()
        host, director, parts, subtitle = self.host, self.director, self.parts, self._subtitle()
        by_controller = self.window.has_controller_in_use or bool(self.decisions.choosing_by(Device.CONTROLLER))
        ends = director.round_end, director.shown.stage is Stage.OVER, host.seats, by_controller
        ending = parts.part(
            "ending", lambda: endings.notice(host, director, self.window.text_size, by_controller), ends
        )
        words = director.headline if self.steps.busy else prompts.prompt(self.decisions)
        rows = [] if self.steps.busy else prompts.controller_rows(self.decisions)
        prompt = parts.part("prompt", lambda: prompts.prompt_slip(words, rows) if words else None, (words, rows))
        board = standard_parts.board(self.scene, prompt, fit_button=False)
        standing = parts.part("standing", self._standing_buttons, (host.why_no_undo(), bool(self._people_who_peek)))
        choices = prompts.buttons(self.decisions, by_controller)
        column = side_column.column(parts, director.shown, host.seats, choices, standing, self.must_fold)
        bar = parts.part("bar", lambda: standard_parts.title_bar(host, subtitle=subtitle), subtitle)
        return Stack([standard_parts.table_layout(bar, board, column), ending])

    def build_for_review(self) -> Widget:
        self._follow_the_text()
        board = standard_parts.board(self.scene, fit_button=False)
        foot = side_column.for_review(self.parts, self.director.shown, self.host.seats)
        return Pad(Column([board, foot], 4), (4, 4, 0, 6))

    def _follow_the_text(self) -> None:
        if self._lettered_for != (self.window.text_size, keyboard.layout(), language()):
            self._lay_pieces(0)
            self.parts.hurry()

    def _standing_buttons(self) -> Widget:
        host = self.host
        peek = Button(_("Peek"), self._peek, shortcut=keys.peek(), mark=keyboard.label(keys.peek()), weight=1)
        undo, log = standard_parts.undo_button(host, 1), Button(_("Log"), host.open_log, weight=1)
        return Flow([undo, log, peek if self._people_who_peek else None], 8)

    def _subtitle(self) -> str:
        shown = self.director.shown
        if shown.keikoku:
            words = _("Round {round} · turn {turn} of 5 · a reconstruction")
        else:
            words = _("Deciding round · turn {turn} of 5") if shown.deciding else _("Round {round} · turn {turn} of 5")
        is_over = self.director.round_end is not None or shown.stage is Stage.OVER
        return words.format(round=shown.round, turn=min(TURNS, len(shown.duels) + (not is_over)))

    def _redraw(self, seconds: float) -> None:
        self._lay_pieces(seconds)
        self.refresh()

    def _lay_pieces(self, seconds: float) -> None:
        director, decisions, shown = self.director, self.decisions, self.director.shown
        size = self.window.text_size
        self._lettered_for = size, keyboard.layout(), language()
        if shown.stage in (Stage.CARDS, Stage.CHIP) and not self.steps.busy:
            red, blue = map(decisions.is_set, shown.states)
            director.stage(is_set=(red or shown.has_set[0], blue or shown.has_set[1]))
        is_secret = decisions.can_answer and decisions.open_stage is None
        labels = [
            keys.labels(side, self.device_of(seat)) if is_secret else [] for side, seat in enumerate(shown.states)
        ]
        asked = pieces.Asked(decisions.open_stage, decisions.calling, labels)
        laid = pieces.Laying(shown, director.staging, asked, [seat.name for seat in self.host.seats], size).pieces()
        marks = suggestion.marks(shown, *self.suggested, size) if self.suggested and not self.steps.busy else []
        if self._compared and not self.steps.busy:
            marks = comparison.marks(shown, self._compared, size)
        self.scene.show([*laid, *marks], seconds)

    def _click(self, spot: Spot) -> None:
        decisions = self.decisions
        match spot.piece:
            case pieces.CourtCard(court, number) if decisions.open_stage:
                decisions.pick(court, number)
            case pieces.MarchChip(number=number) if decisions.open_stage:
                decisions.stake(number)
            case ("suggested", *_place) if self.suggested and decisions.can_answer:
                decisions.send(self.suggested[1])
            case _ if decisions.choosing_by(Device.KEYBOARD, Device.CONTROLLER) and not self.host.can_show_pending():
                self.window.toast(_("Everyone would see a click. Press a key, or use Peek to choose behind the cover."))

    @property
    def _people_who_peek(self) -> list[int]:
        people = self.decisions.people if self.decisions.in_company and not self.host.is_review else []
        return [seat for seat in people if not self.host.has_phone(seat)]

    @property
    def _may_peek(self) -> bool:
        return not self.steps.busy and self.decisions.view.stage is not Stage.OVER

    def _peek(self) -> None:
        if self._may_peek:
            self.covers.ask_who_looks({seat: self.name_of(seat) for seat in self.decisions.people}, self.looks.look)
