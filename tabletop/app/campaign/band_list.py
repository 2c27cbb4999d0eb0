"""The list of bands, and founding a new one."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from tabletop.app.campaign.chronicle import name_of, usual_name
from tabletop.app.campaign.commands import CampaignCommands
from tabletop.app.lobby.option_rows import pick_one, section
from tabletop.app.saves.saved_games import WARNING
from tabletop.core.campaign.band import FORMAT, Band
from tabletop.core.errors import LoadError
from tabletop.core.game import Option, Pick
from tabletop.core.i18n import _, pgettext
from tabletop.core.options import fitted
from tabletop.core.storage.files import shortened
from tabletop.ui.screen import Confirmation, Dialog, Notice
from tabletop.ui.theme import ITALIC, SMALL, STRONG
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Label, Paragraph
from tabletop.ui.widgets.layout import Column, Row
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.text_field import TextField
from tabletop.ui.widgets.widget import Widget

LONGEST_NAME = 80


@dataclass(frozen=True)
class Listed:
    id: str
    name: str
    progress: str | None = None
    """How far the band has come, or None when it cannot be opened."""
    problem: str | None = None
    campaign_under_way: str | None = None


class Bands(Dialog):
    width = 960

    def __init__(self, commands: CampaignCommands) -> None:
        super().__init__()
        self.commands = commands
        self.bands = [self._look_at(id) for id in commands.bands.ids()]

    def look_at_levels(self) -> None:
        self.bands = [self._look_at(id) for id in self.commands.bands.ids()]
        self.refresh()

    def on_language_changed(self) -> None:
        self.look_at_levels()

    def lead_to(self, campaign: str) -> None:
        """Offers a new band for it, unless one in the list is on its way through it."""
        if all(band.campaign_under_way != campaign for band in self.bands):
            self._new_band(campaign)

    def content(self) -> Widget:
        welcome = _("In a campaign, one band plays a story chapter by chapter, and what it does is remembered.")
        rows = [self._row(band) for band in self.bands] or [Label(welcome, ITALIC, align=0.5)]
        new = Button(_("New band"), self._new_band, primary=not self.bands, shortcut="" if self.bands else "return")
        return self.form(_("Campaigns"), Column(rows), [Button(_("Close"), self.close), new])

    def _look_at(self, id: str) -> Listed:
        store, name = self.commands.bands, self.commands.bands.path(id).name
        try:
            band, notice = store.read(id)
            name = name_of(band)
            store.catch_up(id)
            journey = store.journey(id)
        except LoadError as error:
            return Listed(id, name, problem=str(error))
        stop, count = journey.road.next, len(journey.road.stops)
        progress = pgettext("a campaign", "Finished")
        if stop:
            progress = _("Chapter {n} of {count}").format(n=stop.number, count=count)
        return Listed(id, name, f"{journey.campaign.title} · {progress}", notice, band.campaign if stop else None)

    def _row(self, band: Listed) -> Widget:
        about = [Label(band.name, STRONG, shorten=True), Label(band.progress, ITALIC) if band.progress else None]
        latest = band is self.bands[0]
        show = Button(
            _("Open"), partial(self.commands.show_band, band.id), primary=latest, shortcut="return" if latest else ""
        )
        delete = Button(_("Delete"), partial(self._ask_to_delete, band))
        line = Row([Column(about, 0, weight=1), show if band.progress else None, delete])
        return Plate(
            Column([line, Paragraph(band.problem, SMALL, WARNING) if band.problem else None], 4), padding=(16, 10)
        )

    def _new_band(self, campaign: str = "") -> None:
        with self.commands.attempt(_("The campaigns cannot be opened")):
            self.window.open(NewBand(self.commands, campaign))

    def _ask_to_delete(self, band: Listed) -> None:
        def message() -> str:
            words = _("“{name}” and all that it has done will be gone for good. Its saved games can be played alone.")
            return words.format(name=next((one.name for one in self.bands if one.id == band.id), band.name))

        delete = partial(self._delete, band)
        self.window.open(Confirmation(lambda: _("Delete this band?"), message, lambda: _("Delete"), delete))

    def _delete(self, band: Listed) -> None:
        try:
            self.commands.bands.delete(band.id)
        except OSError as error:
            cause = f"{self.commands.bands.path(band.id)}: {error.strerror}"
            self.window.open(Notice(lambda: _("It cannot be deleted"), cause))
            return
        self.bands = [one for one in self.bands if one.id != band.id]
        self.refresh()


class NewBand(Dialog):
    width = 960

    def __init__(self, commands: CampaignCommands, campaign: str = "") -> None:
        super().__init__()
        self.commands, self.name = commands, ""
        self.terms: dict[str, Any] = {}
        self._list_campaigns(campaign)

    def _list_campaigns(self, chosen: str) -> None:
        games = [game for game in self.commands.bands.games.values() if game.campaigns]
        self.campaigns = [(game, campaign) for game in games for campaign in game.campaign_rules().campaigns()]
        if not self.campaigns:
            raise LoadError(_("There is no campaign file."))
        self.chosen = next((number for number, (_game, one) in enumerate(self.campaigns) if one.id == chosen), 0)

    def look_at_levels(self) -> None:
        self._list_campaigns(self.campaigns[self.chosen][1].id)
        self.refresh()

    def on_language_changed(self) -> None:
        self.look_at_levels()

    def content(self) -> Widget:
        _game, campaign = self.campaigns[self.chosen]
        picks = tuple(
            Pick(number, shortened(one.title, 120), one.blurb, author=one.author)
            for number, (_game, one) in enumerate(self.campaigns)
        )
        chapters = [chapter for slot in campaign.slots for chapter in slot.chapters]
        problem = next((one.problem for one in chapters if one.problem), campaign.problem)
        terms = fitted(self.terms, campaign.offer)
        body = [
            section(_("The band’s name"), TextField(self.name, self._name, usual_name(), LONGEST_NAME, key="name")),
            pick_one(Option("campaign", _("Campaign"), picks), self.chosen, self._pick_campaign),
            Paragraph(problem, SMALL, WARNING) if problem else None,
            *(pick_one(option, terms[option.key], partial(self._pick, option.key)) for option in campaign.offer),
        ]
        found = Button(_("Gather the band"), self._found, primary=True, shortcut="return", disabled=campaign.problem)
        return self.form(_("New band"), Column(body, 22), [Button(_("Cancel"), self.close), found])

    def _name(self, name: str) -> None:
        self.name = name

    def _pick_campaign(self, number: int) -> None:
        self.chosen = number
        self.refresh()

    def _pick(self, key: str, value: Any) -> None:
        self.terms[key] = value
        self.refresh()

    def _found(self) -> None:
        game, campaign = self.campaigns[self.chosen]
        name, terms = self.name.strip(), fitted(self.terms, campaign.offer)
        self.commands.show_band(self.commands.bands.found(Band(FORMAT, name, game.id, campaign.id, terms, (), ())))
