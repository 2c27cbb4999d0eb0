"""Hasha's table: who is asked what, and how their answers reach the rules without being seen."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from tabletop.core.game import Event
from tabletop.core.words import _
from tabletop.hasha.bots import reasons
from tabletop.hasha.rules import events
from tabletop.hasha.rules.actions import Action, parse
from tabletop.hasha.rules.sight import SIDES, Sight, Stage
from tabletop.hasha.view import endings, look, pieces, private, side, suggestion
from tabletop.hasha.view.director import Director
from tabletop.ui import chrome, pictures
from tabletop.ui.camera import Camera
from tabletop.ui.controls import Button, Tabs
from tabletop.ui.layout import Column, Flow, Part, Stack
from tabletop.ui.panels import Panel
from tabletop.ui.scene import Scene, Spot
from tabletop.ui.scroll import Scroll
from tabletop.ui.secrets import CoverScreen, HiddenEntry, WhoLooks
from tabletop.ui.table import Host, Table
from tabletop.ui.widget import Widget

_BETWEEN_COMPUTER_MOVES = 0.5


def open_table(host: Host) -> Table:
    return HashaTable(host)


class HashaTable(Table):
    palette = look.PALETTE

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.scene = Scene(Camera(pieces.WORLD, closest=2), pictures.read("hasha/board.jpg"), on_click=self._click)
        self.entry: HiddenEntry[int] = HiddenEntry()
        self.is_laid = False
        self.suggested: tuple[int, Action] | None = None

    def jump(self, view: Sight) -> None:
        self.view = view
        # A game that was left as a round began may not have had its private looks.
        fresh_round = not self.is_laid and self.host.continued and view.stage is Stage.STAKE and not view.duels
        if not self.is_laid:
            self.is_laid, self.director = True, Director(view, self.steps, self._redraw)
        self.entry.take()
        self._ask_in_secret()
        self.director.arrive(view, 0)
        if fresh_round:
            self._offer_looks()

    def show(self, view: Sight, happened: Sequence[Event]) -> None:
        self.view = view
        self._ask_in_secret()
        self.director.play(view, happened)
        if not self.host.people_to_act():
            self.steps.pause(_BETWEEN_COMPUTER_MOVES)
        if any(isinstance(event, events.RoundBegan) for event in happened):
            self._offer_looks()

    def on_idle(self) -> None:
        self._redraw(0.2)

    def on_key(self, key: str) -> bool:
        if not self.steps.busy and self._press(key):
            return True
        if key in ("1", "2", "3", "4", "5", "6") and (calling := self._clickable()):
            first_open = min(side for side, _card in calling if side not in self.director.staging.calling)
            if (first_open, int(key)) in calling:
                self._pick(first_open, int(key))
            return True
        return super().on_key(key)

    def seats_to_hint(self) -> Sequence[int]:
        if self.hegemon_decides:  # the rules ask the Hegemon only once the states' cards are in
            self._hand_in()
        return super().seats_to_hint()

    def suggest(self, seat: int, actions: Sequence[str]) -> None:
        self.suggested = (seat, parse(actions[0])) if actions else None
        self._redraw(0)

    def in_words(self, seat: int, actions: Sequence[str]) -> str:
        return _(", then ").join(reasons.phrase(parse(action)) for action in actions)

    # Who is at the table

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.host.seats) if not seat.computer]

    @property
    def in_company(self) -> bool:
        return len(self.people) > 1

    @property
    def choosing(self) -> tuple[int, ...]:
        """The people who are to choose a card or a chip."""
        return self.host.people_to_act() if self.view.stage in (Stage.CARDS, Stage.CHIP) else ()

    @property
    def all_are_set(self) -> bool:
        return bool(self.choosing) and all(self.entry.is_set(seat) for seat in self.host.to_act())

    @property
    def hegemon_decides(self) -> bool:
        """A person is Hegemon and may intervene now. Until they decide, the states may still change their cards."""
        view = self.view
        if view.hegemon not in self.people or any(duel.replaced is not None for duel in view.duels):
            return False
        return view.stage is Stage.DECIDE or self.all_are_set

    # The screen

    def build(self) -> Widget:
        host, shown = self.host, self.director.shown
        words = _("Deciding round · turn {turn} of 5") if shown.deciding else _("Round {round} · turn {turn} of 5")
        subtitle = words.format(round=shown.round, turn=min(5, len(shown.duels) + (self.director.round_end is None)))
        subtitle += " · " + _("a reconstruction") if shown.keikoku else ""
        bar = Part(lambda: chrome.title_bar(host, subtitle=subtitle), subtitle, key="bar")
        words = self.director.news if self.steps.busy else self._prompt()
        board = chrome.board(self.scene, chrome.prompt_line(words) if words else None, fit_button=False)
        return Stack([chrome.table_layout(bar, board, self._side()), self._ending()])

    def _side(self) -> Widget:
        host, shown, cramped = self.host, self.director.shown, self.cramped

        def panel(
            title: str, content: Callable[[], Widget], made_from: object, least: int, paper: bool = False
        ) -> Part:
            def build() -> Widget:
                return Panel(Scroll(content(), least=0 if cramped else least), "" if cramped else title, paper)

            return Part(build, (made_from, cramped), key=title, weight=0 if least else 1)

        title = _("The stakes") if shown.keikoku else _("The Hegemon’s decree")
        decree = panel(title, partial(side.decree, shown), (shown.stake, shown.call), 200, paper=True)
        castles = panel(
            _("Castles won"), partial(side.castles, shown, host.seats), (shown.castles, shown.states, host.seats), 120
        )
        duels = panel(_("This round"), partial(side.duels, shown), shown.duels, 0)
        buttons = Scroll(Flow(self._buttons(), 8), key="buttons", least=170)
        peek = Button(_("Peek"), self._ask_who_peeks, shortcut="p", weight=1) if self.in_company else None
        always = Flow([chrome.undo_button(host, 1), Button(_("Log"), host.open_log, weight=1), peek])
        if cramped:
            tabs = Tabs({_("Castles"): castles, _("This round"): duels}, key="side", weight=1)
            return Column([decree, tabs, buttons, always])
        return Column([decree, castles, duels, buttons, always])

    def _prompt(self) -> str:
        view, seats = self.view, self.host.seats
        hegemon = "" if view.hegemon is None else seats[view.hegemon].name
        if view.stage is Stage.OVER or self.host.is_review:
            return ""
        if not self.host.people_to_act():
            return _("The computer is thinking…")
        if self.hegemon_decides:
            return _("{name}, the Hegemon: show the cards, or intervene?").format(name=hegemon)
        if view.stage is Stage.STAKE:
            return _("{name}, the Hegemon: stake a pair of chips.").format(name=hegemon)
        if view.stage is Stage.CALL:
            return _("{name}, the Hegemon: click a different card in each court to call it.").format(name=hegemon)
        if not self.in_company:
            return (
                _("Stake one of your chips.") if view.stage is Stage.CHIP else _("Click one of your cards to set it.")
            )
        unset = [
            _("{name}: {keys}").format(name=seats[seat].name, keys=private.keys_named(view, view.states.index(seat)))
            for seat in sorted(self.choosing, key=view.states.index)
            if not self.entry.is_set(seat)
        ]
        if not unset:
            return _("All is set. You may still change your minds.")
        if view.keikoku:
            ask = _("Cover your keys and press one: the chips 2 to 6, in order.")
            ask = ask if view.stage is Stage.CHIP else _("Cover your keys and press one: the cards 1 to 6, in order.")
        else:
            ask = _("Cover your keys and press one to set a card. Peek shows which is which.")
        return ask + "\n" + "  ·  ".join(unset)

    def _buttons(self) -> list[Widget]:
        view, to_act = self.view, () if self.steps.busy else self.host.people_to_act()
        buttons: list[Widget] = []
        if to_act and view.stage is Stage.STAKE:
            stakes = sorted({stake for pair in view.pairs for stake in (pair, pair[::-1])})
            words = _("Red {red} · Blue {blue}")
            buttons += [
                Button(
                    words.format(red=red, blue=blue),
                    partial(self._do, to_act[0], f"stake {red} {blue}"),
                    shortcut=str(red),
                    weight=1,
                )
                for red, blue in stakes
            ]
        elif to_act and view.stage is Stage.CHIP and not self.in_company:
            mine = view.states.index(to_act[0])
            buttons += [
                Button(str(chip), partial(self._do, to_act[0], f"chip {chip}"), shortcut=str(chip), weight=1)
                for chip in view.chips[mine]
            ]
        elif to_act and self.hegemon_decides:
            for name, colour in zip(look.SIDE_NAMES, look.SIDE_IDS, strict=True):
                words = _("Replace {side}’s").format(side=name)
                buttons.append(Button(words, partial(self._decide, f"intervene {colour}"), weight=1))
            buttons.append(
                Button(_("Show the cards"), partial(self._decide, "reveal"), primary=True, shortcut="space", weight=1)
            )
        elif to_act and self.all_are_set:
            words = _("Show the chips") if view.stage is Stage.CHIP else _("Show the cards")
            buttons.append(Button(words, self._hand_in, primary=True, shortcut="space", weight=1))
        return buttons

    def _ending(self) -> Widget | None:
        host, director = self.host, self.director
        if director.round_end:
            words = _("See the result") if self.view.stage is Stage.OVER else _("Next round")
            go_on = Button(words, self._next_round, primary=True, shortcut="space")
            return endings.round_end(director.shown, host.seats, director.round_end, [go_on])
        if director.shown.stage is Stage.OVER and not host.is_review:
            rematch = Button(_("Rematch"), host.rematch, primary=True, shortcut="return")
            buttons = [Button(_("Leave the table"), host.leave), chrome.review_button(host), rematch]
            return endings.game_end(director.shown, host.seats, [button for button in buttons if button])
        return None

    def _redraw(self, seconds: float) -> None:
        shown, staging = self.director.shown, self.director.staging
        if shown.stage in (Stage.CARDS, Stage.CHIP) and not self.steps.playing:
            red, blue = (shown.has_set[one] or self.entry.is_set(shown.states[one]) for one in SIDES)
            staging = self.director.staging = replace(staging, is_set=(red, blue))
        names = [seat.name for seat in self.host.seats]
        marks = suggestion.marks(shown, *self.suggested) if self.suggested and not self.steps.busy else []
        self.scene.show([*pieces.pieces_of(shown, staging, names, self._clickable()), *marks], seconds)
        self.refresh()

    # Open decisions

    def _do(self, seat: int, notation: str) -> None:
        if refusal := self.host.act(seat, notation):
            self.window.toast(refusal)

    def _clickable(self) -> list[tuple[int, int]]:
        """The court cards that a click would call or set."""
        view, to_act = self.view, () if self.steps.busy else self.host.people_to_act()
        if to_act and view.stage is Stage.CALL:
            return [(one, card) for one in SIDES for card in range(1, 7)]
        if to_act and view.stage is Stage.CARDS and not self.in_company:
            return [(view.states.index(to_act[0]), card) for card in view.hand or ()]
        return []

    def _click(self, spot: Spot) -> None:
        if isinstance(spot.piece, tuple) and spot.piece in self._clickable():
            self._pick(*spot.piece)
        elif self.in_company and self.choosing:
            self.window.toast(_("Everyone would see a click. Press a key, or use Peek to choose behind the cover."))

    def _pick(self, court: int, card: int) -> None:
        seat, calling = self.host.people_to_act()[0], self.director.staging.calling
        if self.view.stage is Stage.CARDS:
            self._do(seat, f"card {card}")
        elif 1 - court in calling:
            call = calling | {court: card}
            self._do(seat, f"call {call[0]} {call[1]}")
        else:
            calling[court] = card
            self._redraw(0.15)

    def _next_round(self) -> None:
        self.director.round_end = None
        self.refresh()

    # Secret decisions

    def _ask_in_secret(self) -> None:
        seats = self.choosing if self.in_company else ()
        self.entry.ask({seat: private.key_row(self.host.private_view(seat)) for seat in seats})

    def _press(self, key: str) -> bool:
        if (seat := self.entry.press(key)) is None:
            return False
        if not self.entry.is_set(seat):
            self.window.toast(_("{name}: that one is used up. Choose again.").format(name=self.host.seats[seat].name))
        self._redraw(0.2)
        return True

    def _hand_in(self) -> None:
        verb = "chip" if self.view.stage is Stage.CHIP else "card"
        for seat, number in self.entry.take():
            self._do(seat, f"{verb} {number}")

    def _decide(self, notation: str) -> None:
        hegemon = self.view.hegemon
        self._hand_in()
        if hegemon is not None:
            self._do(hegemon, notation)

    def _offer_looks(self) -> None:
        if self.in_company and not self.view.keikoku:
            self.steps.do(partial(self._look, self.people))

    def _look(self, seats: Sequence[int]) -> None:
        """Hand the screen to each of these people in turn."""
        if not seats:
            return
        seat = seats[0]

        def press(key: str) -> bool:
            cover.refresh()
            return seat in self.choosing and key in private.key_row(self.host.private_view(seat)) and self._press(key)

        def page() -> Widget:
            may_choose = press if seat in self.choosing else None
            return private.page(self.host.private_view(seat), self.entry.key_chosen_by(seat), may_choose, self.cramped)

        cover = CoverScreen(
            self.host.seats[seat].name, page, look.sprite("screen"), partial(self._look, seats[1:]), press
        )
        self.window.open(cover)

    def _ask_who_peeks(self) -> None:
        if not self.steps.busy and self.view.stage is not Stage.OVER:
            self.window.open(
                WhoLooks([(self.host.seats[seat].name, partial(self._look, [seat])) for seat in self.people])
            )
