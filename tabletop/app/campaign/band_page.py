"""A band's page: its chronicle, open at one chapter, and the way on."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from tabletop.app.campaign.chronicle import Entry, entries_of, name_of, retold
from tabletop.app.campaign.commands import CampaignCommands
from tabletop.app.campaign.contents import contents, row_key
from tabletop.app.campaign.illustration import Illustration
from tabletop.app.campaign.setting_out import Fork, LastPage, SettingOut
from tabletop.core.campaign.band import Stop
from tabletop.core.campaign.chapters import Chapter
from tabletop.core.errors import LoadError
from tabletop.core.i18n import _, listed, pgettext, run_on
from tabletop.core.level_parts.emphasis import marked
from tabletop.core.options import fitted
from tabletop.session import saved_game_list
from tabletop.session.band_store import Journey, save_of
from tabletop.ui.brush import TOP
from tabletop.ui.screen import Screen
from tabletop.ui.theme import BODY, ITALIC, STRONG, Style
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Heading, Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Pad, Row, Spacer
from tabletop.ui.widgets.leaf import Leaf
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

TITLE = Style(40, tone="gilt", leading=1.2)
STORY = Style(28, leading=1.22)
MEMORY = Style(22, "Italic")
WAY_ON = Style(26, leading=1.4)
TWO_PAGES = 1200
"""The least room, in units of text, in which the contents fit beside a chapter."""


class BandPage(Screen):
    def __init__(self, commands: CampaignCommands, band: str) -> None:
        """Raises LoadError."""
        super().__init__()
        self.commands = commands
        commands.bands.try_again()
        commands.bands.catch_up(band)
        self._write_up(commands.bands.journey(band))
        self.bookmark = self.shown = next(index for index, entry in enumerate(self.entries) if entry.stop is self.stop)
        under_way = self.stop.under_way if self.stop else None
        self.save = save_of(under_way) if under_way and saved_game_list.is_there(save_of(under_way)) else None
        self.is_save_gone = under_way is not None and self.save is None
        self.is_at_the_contents = False
        """Only where there is room for one page."""
        self._has_scrolled = False

    def _write_up(self, journey: Journey) -> None:
        stored = saved_game_list.stored_saves(self.commands.bands.games)
        self.journey, self.stop = journey, journey.road.next
        self.entries = entries_of(journey, {one.path: one.with_names(self.commands.names_today) for one in stored})

    def on_language_changed(self) -> None:
        journey = retold(self.journey)
        with suppress(LoadError):
            journey = replace(journey, notice=self.commands.bands.read(journey.id)[1])
        self._write_up(journey)

    def build(self) -> Widget:
        has_two_pages = self.room[0] >= TWO_PAGES
        leaf = Leaf(self._two_pages() if has_two_pages else self._one_page(), has_two_pages)
        return Pad(Anchored(Box(leaf, 1880, 1052, growth=0, exact=True)), 14)

    def tick(self, seconds: float) -> bool:
        if not self._has_scrolled and (row := self.find(row_key(self.shown))):
            self._has_scrolled = True
            self.bring_into_sight(row)
        return super().tick(seconds)

    def _two_pages(self) -> Widget:
        entry = self.entries[self.shown]
        terms = Label(self._terms(), ITALIC, align=1, shorten=True, weight=1)
        left = [self._name(), self._contents(), Row([self._back(), terms], 20)]
        right = [
            self._title(entry),
            Illustration(entry.pictures, 630, least=330, key="picture"),
            Scroll(self._text(entry), key=("text", self.shown), least=240),
            Spacer(),
            Flow(self._ways_on(BODY if self.cramped else WAY_ON), align=0.5),
        ]
        return Row([Column(left, 8, weight=1), Column(right, 10, weight=1)], 92, None)

    def _one_page(self) -> Widget:
        entry = self.entries[self.shown]
        if self.is_at_the_contents:
            body = self._contents()
        else:
            text = Column([self._title(entry), self._text(entry), Label(self._terms(), ITALIC, align=0.5)], 12)
            picture = Anchored(Illustration(entry.pictures, 540, key="picture"), TOP)
            body = Row([picture, Scroll(text, key=("text", self.shown), weight=1)], 30, None, weight=1)
        turn = Button(_("All chapters"), self._turn_over, selected=self.is_at_the_contents)
        buttons = Flow([self._back(), turn, Spacer(), *self._ways_on(BODY)], align=1)
        return Column([self._name(), body, buttons], 12)

    def _name(self) -> Widget:
        name = Label(name_of(self.journey.band), TITLE, align=0.5, shorten=True)
        return Column([Heading(self.journey.campaign.title), name], 0)

    def _contents(self) -> Widget:
        rows = contents(self.entries, self.shown, self.palette, self.cramped, self._turn_to)
        return Scroll(rows, key="contents", weight=1)

    def _terms(self) -> str:
        band, offer = self.journey.band, self.journey.campaign.offer
        terms = fitted(band.terms, offer)
        taken = [(one, pick) for one in offer for pick in one.picks if pick.value == terms[one.key]]
        chosen = [_("{label}: {value}").format(label=one.title, value=pick.title) for one, pick in taken]
        names = listed((seat.name for seat in self.commands.with_new_names(band.seats) if seat.name), "plain")
        return " · ".join(filter(None, [names, *chosen]))

    def _title(self, entry: Entry) -> Widget:
        place = _("The End")
        if entry.stop:
            place = _("Chapter {n} of {count}").format(n=entry.stop.number, count=len(self.journey.road.stops))
        emblem = Picture(entry.emblem, 46, 0) if entry.emblem else None
        title = Anchored(Row([emblem, Label(entry.title, TITLE, align=0.5)], 14))
        return Column([Heading(" · ".join(filter(None, [place, entry.season]))), title], 0)

    def _text(self, entry: Entry) -> Widget:
        memories = Column([Label(text, MEMORY, align=0.5) for text in entry.memories], 2)
        parts = [
            *(Paragraph(warning, STRONG, self.palette.accent) for warning in self._warnings()),
            Label(marked(entry.story), STORY, align=0.5),
            Plate(memories, padding=(16, 7)) if entry.memories else None,
            Label(run_on(entry.record), ITALIC, align=0.5) if entry.record else None,
        ]
        return Column(parts, 8)

    def _warnings(self) -> list[str]:
        stop, warnings = self.entries[self.shown].stop, [self.journey.notice]
        if stop:
            warnings += [chapter.problem for chapter in ([stop.chapter] if stop.chapter else stop.slot.chapters)]
        if self.is_save_gone and stop is self.stop:
            warnings.append(_("The saved game of this chapter is gone, so the chapter starts afresh."))
        return [warning for warning in warnings if warning]

    def _ways_on(self, style: Style) -> list[Widget]:
        """The buttons that lead on from the chapter on show, the obvious one last."""

        def obvious(words: str, on_click: Callable[[], object], disabled: str | None = None) -> Widget:
            return Button(words, on_click, primary=True, style=style, shortcut="return", disabled=disabled)

        if (stop := self.entries[self.shown].stop) is None:
            last_page = LastPage(lambda: self.journey.campaign.closing, lambda: self.entries[:-1])
            return [obvious(_("Read the last page"), partial(self.window.open, last_page))]
        if (chapter := stop.chapter) is None:
            fork = Fork(lambda: self._today(stop).slot, partial(self._set_out, stop))
            return [obvious(_("Choose a road"), partial(self.window.open, fork))]
        start = partial(self._set_out, stop, chapter)
        if stop.win:
            onwards = _("Turn to chapter {n}").format(n=self.stop.number) if self.stop else _("Turn to the end")
            replay = Button(pgettext("play a chapter again", "Replay"), start, disabled=chapter.problem)
            return [replay, obvious(onwards, partial(self._turn_to, self.bookmark))]
        if self.save:
            afresh = Button(_("Start it afresh"), start, disabled=chapter.problem)
            return [afresh, obvious(_("Continue the chapter"), partial(self.commands.resume, self.save))]
        return [obvious(_("Try again") if stop.losses else _("Play the chapter"), start, chapter.problem)]

    def _back(self) -> Widget:
        return Button(_("Back"), self.commands.show_launcher, shortcut="escape")

    def _turn_to(self, index: int) -> None:
        self.shown, self.is_at_the_contents, self._has_scrolled = index, False, False
        self.refresh()

    def _turn_over(self) -> None:
        self.is_at_the_contents, self._has_scrolled = not self.is_at_the_contents, False
        self.refresh()

    def _today(self, stop: Stop) -> Stop:
        """The same stop, after any change of language."""
        return self.journey.road.stops[stop.number - 1]

    def _set_out(self, stop: Stop, chapter: Chapter) -> None:
        with self.commands.attempt(_("A game cannot be set up")):
            self.window.open(SettingOut(self.commands, self.journey, self._today(stop), chapter))
