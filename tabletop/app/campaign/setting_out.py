"""The dialogs of a band's page: a passage to read aloud, and who sets out on a chapter."""

import copy
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from tabletop.app.campaign.chronicle import Entry, retold
from tabletop.app.campaign.commands import CampaignCommands
from tabletop.app.campaign.illustration import Illustration
from tabletop.app.lobby.choices import Choices
from tabletop.app.lobby.option_rows import pick_one, story
from tabletop.app.lobby.pictures import WidePicture
from tabletop.app.lobby.seats_screen import SeatsScreen
from tabletop.core.campaign.band import Stop
from tabletop.core.campaign.chapters import Chapter, ChapterSlot, StoryPage
from tabletop.core.game import Option
from tabletop.core.i18n import _
from tabletop.core.level_parts.emphasis import marked
from tabletop.session.band_link import Departure, due_variant
from tabletop.session.band_store import Journey
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import BOOK, CAPITALS, STRONG, TITLE, Style
from tabletop.ui.widgets.controls import Button, Clickable
from tabletop.ui.widgets.labels import Heading, Label, Paragraph
from tabletop.ui.widgets.layout import Anchored, Column, Flow, Row
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

CHOICE = Style(24)


class Page(Dialog):
    width = 1240
    paper = True

    def page(self, reading: StoryPage, below: Sequence[Widget], buttons: Sequence[Widget]) -> Widget:
        text = Scroll(Column([Paragraph(marked(reading.text), BOOK), *below], 14))
        return Column([Heading(reading.title, TITLE), text, *buttons], 14)


class Fork(Page):
    def __init__(self, slot: Callable[[], ChapterSlot], on_choice: Callable[[Chapter], object]) -> None:
        super().__init__()
        self.slot, self.on_choice = slot, on_choice

    def content(self) -> Widget:
        roads = Row([self._road(number, chapter) for number, chapter in enumerate(self.slot().chapters, 1)], 24, None)
        return self.page(self.slot().fork, [], [roads, Flow([Button(_("Not yet"), self.close)], align=0.5)])

    def _road(self, number: int, chapter: Chapter) -> Widget:
        picture = Anchored(Illustration((chapter.opening(1),), 230 if self.cramped else 400))
        words = Row([Label(str(number), CAPITALS), Label(marked(chapter.choice), CHOICE, align=0.5)], 14)
        card = Plate(Column([picture, Anchored(words, weight=1)], 8), self.palette.metal, 14)
        choose = self.then(partial(self.on_choice, chapter))
        return Clickable(card, choose, shortcut=str(number), disabled=chapter.problem, weight=1)


class LastPage(Page):
    width = 1500

    def __init__(self, closing: Callable[[], StoryPage], chapters: Callable[[], Sequence[Entry]]) -> None:
        super().__init__()
        self.closing, self.chapters = closing, chapters

    def content(self) -> Widget:
        frieze = Flow([Illustration(entry.pictures, 142) for entry in self.chapters()], align=0.5)
        told = Column(
            [Label(marked(entry.summary), Style(24, "Italic", "soft"), align=0.5) for entry in self.chapters()], 6
        )
        below = [frieze, Plate(told, padding=(20, 14)), Heading(_("The End"))]
        return self.page(self.closing(), below, [Flow([self.close_button()], align=0.5)])


class SettingOut(SeatsScreen):
    """It opens with last time's seats and terms. For a chapter that is won already, nothing chosen here is kept."""

    def __init__(self, commands: CampaignCommands, journey: Journey, stop: Stop, chapter: Chapter) -> None:
        seats = journey.band.seats or commands.last_seats(journey.game)
        choices = Choices(journey.game, chapter.offer, journey.band.terms, seats)
        super().__init__(commands.lobby(), choices, lambda: self.journey.campaign.title, lambda: _("Set out"))
        self.commands, self.journey, self.stop, self.chapter = commands, journey, stop, chapter
        self.variant = 1
        self._take_terms(choices.chosen)

    def on_language_changed(self) -> None:
        self.journey = retold(self.journey)
        self.stop = self.journey.road.stops[self.stop.number - 1]
        self.chapter = next(one for one in self.stop.slot.chapters if one.id == self.chapter.id)
        self.choices.take_offer(self.chapter.offer)
        with self.commands.attempt(_("A game cannot be set up")):
            self._take_terms(self.choices.chosen)

    def side(self) -> Sequence[Widget | None]:
        chapter = self.chapter
        picture = WidePicture(chapter.scene) if chapter.scene else None
        return [story(chapter.title, chapter.author, chapter.blurb, picture), self._variant(), *self.option_rows()]

    def choose(self, key: str, value: Any) -> None:
        with self.commands.attempt(_("A game cannot be set up")):
            self._take_terms({**self.choices.chosen, key: value})
            super().choose(key, value)

    def start(self) -> None:
        seats, terms = self.choices.seated(), copy.deepcopy(self.choices.chosen)
        with self.commands.attempt(_("The game cannot start")):
            if not self.stop.win:
                self.commands.bands.change(
                    self.journey.id, lambda band: replace(band, terms=band.terms | terms, seats=seats)
                )
            self.commands.set_out(Departure(self.journey, self.stop, self.chapter, terms, self.variant), seats)

    def _variant(self) -> Widget | None:
        if not self.stop.win:
            blurb = self.variants[self.variant - 1].blurb
            return Label(blurb, STRONG) if blurb else None
        picks = pick_one(Option("variant", _("Variant"), self.variants), self.variant, self._pick_variant)
        return Column([Label(_("You have won this chapter. Playing it again changes nothing."), STRONG), picks], 18)

    def _take_terms(self, terms: dict[str, Any]) -> None:
        self.variants = tuple(self.journey.game.campaign_rules().variants(self.chapter.id, terms))
        if self.stop.win:
            self.variant = min(self.variant, len(self.variants))
        else:
            self.variant = due_variant(self.journey, self.stop, self.chapter, terms)

    def _pick_variant(self, variant: int) -> None:
        self.variant = variant
        self.refresh()
