"""The dialogs of a band's page: a passage to read aloud, and who sets out on a chapter."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from tabletop.app.campaign.commands import CampaignCommands
from tabletop.app.new_game import pick_each, pick_one, seat_row, section, trimmed, usual_seats
from tabletop.core.campaign.band import Stop
from tabletop.core.campaign.chapters import Chapter, StoryPage
from tabletop.core.game import Option
from tabletop.core.i18n import _
from tabletop.core.options import fitted
from tabletop.session.band_link import Departure, due_variant
from tabletop.session.band_store import Journey
from tabletop.ui.brush import TOP
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import BOOK, ITALIC, STRONG, TITLE, Style
from tabletop.ui.widgets.controls import Button, PickOne
from tabletop.ui.widgets.labels import Heading, Label, Paragraph
from tabletop.ui.widgets.layout import Column, Flow
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

CHOICE = Style(26)


class Page(Dialog):
    width = 1100
    paper = True

    def page(self, reading: StoryPage, below: Sequence[Widget], buttons: Sequence[Widget]) -> Widget:
        text = Scroll(Column([Paragraph(reading.text, BOOK), *below], 14))
        return Column([Heading(reading.title, TITLE), text, *buttons], 14)


class Fork(Page):
    def __init__(self, stop: Stop, on_choice: Callable[[Chapter], object]) -> None:
        super().__init__()
        self.slot, self.on_choice = stop.slot, on_choice

    def content(self) -> Widget:
        roads = [
            Button(
                chapter.choice,
                self.then(partial(self.on_choice, chapter)),
                icon=chapter.picture,
                mark=str(number),
                shortcut=str(number),
                style=CHOICE,
                align=0,
                disabled=chapter.problem,
            )
            for number, chapter in enumerate(self.slot.chapters, 1)
        ]
        return self.page(self.slot.fork, [], [*roads, Flow([Button(_("Not yet"), self.close)], align=0.5)])


class LastPage(Page):
    def __init__(self, closing: StoryPage, memories: Sequence[str]) -> None:
        super().__init__()
        self.closing, self.memories = closing, memories

    def content(self) -> Widget:
        memories = Column([Label(text, Style(24, "Italic", "soft"), align=0.5) for text in self.memories], 6)
        below = [Plate(memories, padding=(20, 14))] if self.memories else []
        return self.page(self.closing, [*below, Heading(_("The End"))], [Flow([self.close_button()], align=0.5)])


class SettingOut(Dialog):
    """It opens with last time's seats and terms. For a chapter that is won already, nothing chosen here is kept."""

    width = 1160
    anchor = TOP

    def __init__(self, commands: CampaignCommands, journey: Journey, stop: Stop, chapter: Chapter) -> None:
        super().__init__()
        self.commands, self.journey, self.stop, self.chapter = commands, journey, stop, chapter
        game, band = journey.game, journey.band
        self.players = len(band.seats) if len(band.seats) in game.players else game.players[0]
        self.seats = [*band.seats, *usual_seats(game)[len(band.seats) :]]
        self.terms = fitted(band.terms, chapter.offer)
        self.variant = 1
        self._take_terms(self.terms)

    def content(self) -> Widget:
        game = self.journey.game
        roles = game.rules().roles({**self.terms, "players": self.players})
        rows = [seat_row(roles[number], self.seats, number, self.refresh) for number in range(self.players)]
        counts = PickOne([(count, str(count)) for count in game.players], self.players, self._pick_players)
        body = [
            Paragraph(self.chapter.blurb, ITALIC) if self.chapter.blurb else None,
            self._variant(),
            section(_("Seats"), counts, *(Plate(row, padding=(16, 8)) for row in rows)),
            *pick_each(self.chapter.offer, self.terms, self._pick),
        ]
        buttons = [Button(_("Cancel"), self.close), Button(_("Set out"), self._start, primary=True, shortcut="return")]
        return self.form(self.chapter.title, Column(body, 22), buttons)

    def _variant(self) -> Widget | None:
        if not self.stop.win:
            blurb = self.variants[self.variant - 1].blurb
            return Label(blurb, STRONG) if blurb else None
        picks = pick_one(Option("variant", _("Variant"), self.variants), self.variant, self._pick_variant)
        return Column([Label(_("You have won this chapter. Playing it again changes nothing."), STRONG), picks], 22)

    def _take_terms(self, terms: dict[str, Any]) -> None:
        self.variants = tuple(self.journey.game.campaign_rules().variants(self.chapter.id, terms))
        self.terms = terms
        if self.stop.win:
            self.variant = min(self.variant, len(self.variants))
        else:
            self.variant = due_variant(self.journey, self.stop, self.chapter, terms)
        self.refresh()

    def _pick(self, key: str, value: Any) -> None:
        with self.commands.attempt(_("A game cannot be set up")):
            self._take_terms({**self.terms, key: value})

    def _pick_variant(self, variant: int) -> None:
        self.variant = variant
        self.refresh()

    def _pick_players(self, count: int) -> None:
        self.players = count
        self.refresh()

    def _start(self) -> None:
        seats = trimmed(self.seats[: self.players])
        with self.commands.attempt(_("The game cannot start")):
            if not self.stop.win:
                self.commands.bands.change(
                    self.journey.id, lambda band: replace(band, terms=band.terms | self.terms, seats=seats)
                )
            self.commands.set_out(Departure(self.journey, self.stop, self.chapter, self.terms, self.variant), seats)
