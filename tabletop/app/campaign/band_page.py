"""A band's page: the road so far, what the band is remembered for, and the way on."""

from collections.abc import Callable
from functools import partial

from tabletop.app.campaign.band_road import NEXT, road_picture
from tabletop.app.campaign.commands import CampaignCommands
from tabletop.app.campaign.setting_out import Fork, LastPage, SettingOut
from tabletop.app.saves.saved_games import WARNING
from tabletop.core.campaign.band import Stop
from tabletop.core.campaign.chapters import Chapter
from tabletop.core.folders import ART
from tabletop.core.i18n import _
from tabletop.core.options import fitted
from tabletop.session import saved_game_list
from tabletop.session.band_store import save_of
from tabletop.ui.screen import Screen
from tabletop.ui.theme import BODY, HEADING, ITALIC, SMALL, TITLE, Style
from tabletop.ui.widgets.controls import Button, Tabs
from tabletop.ui.widgets.labels import Heading, Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Pad, Row, Spacer, Stack
from tabletop.ui.widgets.panels import Frame, Panel
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

MEMORY = Style(22, "Italic")
WAY_ON = Style(26, leading=1.5)
PACKED_WIDTH = 1200
"""The least room, in units of text, in which the road still fits beside the rest."""


class BandPage(Screen):
    def __init__(self, commands: CampaignCommands, band: str) -> None:
        """Raises LoadError."""
        super().__init__()
        self.commands = commands
        commands.bands.try_again()
        commands.bands.catch_up(band)
        self.journey = commands.bands.journey(band)
        texts = self.journey.game.campaign_rules().memory_texts()
        self.memories = [texts[memory] for memory in self.journey.road.memories if memory in texts]
        self.stop = self.journey.road.next
        under_way = self.stop.under_way if self.stop else None
        self.save = save_of(under_way) if under_way and saved_game_list.is_there(save_of(under_way)) else None
        self.is_save_gone = under_way is not None and self.save is None
        self._has_scrolled = False

    def build(self) -> Widget:
        cover = ART / self.journey.game.id / "cover.jpg"
        backdrop = Stack([Picture(cover, fill=True) if cover.is_file() else None, Frame(Spacer())])
        if not self.cramped:
            return Stack([backdrop, Pad(self._spread(), (70, 44))])
        return Stack([backdrop, Pad(self._packed() if self.room[0] >= PACKED_WIDTH else self._folded(), 20)])

    def tick(self, seconds: float) -> bool:
        if not self._has_scrolled and (row := self.find(NEXT)):
            self._has_scrolled = True
            self.bring_into_sight(row)
        return super().tick(seconds)

    def _spread(self) -> Widget:
        road = Column([Heading(self.journey.campaign.title, TITLE), Scroll(self._road(), weight=1)], 16)
        side = [
            Panel(Column([self._name(), Label(self._terms(), ITALIC, align=0.5)], 4), padding=(36, 24)),
            Panel(Column([Scroll(self._next()), *self._ways_on(WAY_ON)], 12), padding=(36, 24)),
            Panel(Scroll(self._memories()), _("Remembered for"), padding=(36, 24)),
            Spacer(),
            self._back(),
        ]
        row = [Panel(road, paper=True, padding=(40, 28), weight=1), Box(Column(side, 16), 600, growth=0.5)]
        return Anchored(Box(Row(row, 24, None), 1780, 992, growth=0))

    def _packed(self) -> Widget:
        road = Panel(Scroll(self._road(), key="road"), paper=True, weight=3)
        side = Column([self._next_on_terms(), Heading(_("Remembered for")), self._memories()], 12)
        return self._under_the_name(Row([road, Box(Scroll(side, key="side"), weight=2)], 24, None, weight=1))

    def _folded(self) -> Widget:
        pages = {
            _("The way on"): Scroll(self._next_on_terms()),
            _("The road"): Panel(Scroll(self._road()), paper=True),
            _("Remembered for"): Scroll(self._memories()),
        }
        return self._under_the_name(Tabs(pages, weight=1))

    def _under_the_name(self, body: Widget) -> Widget:
        buttons = Flow([self._back(), *reversed(self._ways_on(BODY))], align=0.5)
        return Panel(Column([self._name(), body, buttons], 12), padding=(36, 22))

    def _next_on_terms(self) -> Widget:
        return Column([self._next(), Label(self._terms(), ITALIC, align=0.5)])

    def _name(self) -> Widget:
        return Label(self.journey.band.name, TITLE, align=0.5, shorten=True)

    def _terms(self) -> str:
        band, offer = self.journey.band, self.journey.campaign.offer
        terms = fitted(band.terms, offer)
        chosen = [f"{one.title}: {pick.title}" for one in offer for pick in one.picks if pick.value == terms[one.key]]
        names = ", ".join(seat.name for seat in self.commands.with_new_names(band.seats) if seat.name)
        return " · ".join(filter(None, [names, *chosen]))

    def _road(self) -> Widget:
        return road_picture(self.journey.road, self.palette, self.cramped, self._set_out)

    def _memories(self) -> Widget:
        if not self.memories:
            return Label(_("Nothing yet. What you do will be written here."), ITALIC, align=0.5)
        return Column([Label(text, MEMORY, align=0.5) for text in self.memories], 12)

    def _next(self) -> Widget:
        stop, campaign, warnings = self.stop, self.journey.campaign, [self.journey.notice]
        if stop is None:
            above, title, about = _("The End"), campaign.closing.title, _("Every chapter is won.")
        else:
            above = _("Chapter {n} of {count}").format(n=stop.number, count=len(campaign.slots))
            title = stop.chapter.title if stop.chapter else stop.slot.fork.title
            about = stop.chapter.blurb if stop.chapter else _("The road forks here, and you can take only one way.")
            warnings += [chapter.problem for chapter in ([stop.chapter] if stop.chapter else stop.slot.chapters)]
        if self.is_save_gone:
            warnings.append(_("The saved game of this chapter is gone, so the chapter starts afresh."))
        picture = stop and stop.chapter and stop.chapter.picture
        lines = [
            Heading(above),
            Picture(picture, 84) if picture else None,
            Label(title, HEADING, align=0.5),
            Label(about, ITALIC, align=0.5),
        ]
        return Column([*lines, *(Paragraph(warning, SMALL, WARNING) for warning in warnings if warning)], 6)

    def _ways_on(self, style: Style) -> list[Widget]:
        """The buttons that lead on from the page, the obvious one first."""

        def obvious(words: str, on_click: Callable[[], object], disabled: str | None = None) -> Widget:
            return Button(words, on_click, primary=True, style=style, shortcut="return", disabled=disabled)

        if (stop := self.stop) is None:
            last_page = LastPage(self.journey.campaign.closing, self.memories)
            return [obvious(_("Read the last page"), partial(self.window.open, last_page))]
        if (chapter := stop.chapter) is None:
            return [obvious(_("Choose a road"), partial(self.window.open, Fork(stop, partial(self._set_out, stop))))]
        start = partial(self._set_out, stop, chapter)
        if self.save:
            afresh = Button(_("Start it afresh"), start, disabled=chapter.problem)
            return [obvious(_("Continue the chapter"), partial(self.commands.resume, self.save)), afresh]
        return [obvious(_("Try again") if stop.losses else _("Play the chapter"), start, chapter.problem)]

    def _back(self) -> Widget:
        return Button(_("Back"), self.commands.show_launcher, shortcut="escape")

    def _set_out(self, stop: Stop, chapter: Chapter) -> None:
        with self.commands.attempt(_("A game cannot be set up")):
            self.window.open(SettingOut(self.commands, self.journey, stop, chapter))
