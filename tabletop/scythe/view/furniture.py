"""Where everything goes on the screen. Each panel is rebuilt only when what it shows has changed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tabletop.core.words import _
from tabletop.scythe.rules import scoring, stars
from tabletop.scythe.rules.control import stock
from tabletop.scythe.rules.position import Position
from tabletop.scythe.view import faction_mat, mat, standings
from tabletop.scythe.view.tiles import Offers
from tabletop.ui import chrome
from tabletop.ui.brush import BOTTOM_RIGHT, TOP_LEFT, TOP_RIGHT
from tabletop.ui.controls import Button, Tabs
from tabletop.ui.layout import Anchored, Box, Column, Pad, Part, Row, Stack, Wrapper
from tabletop.ui.panels import Frame, Panel, Still
from tabletop.ui.scene import Scene
from tabletop.ui.scroll import Scroll
from tabletop.ui.table import Host
from tabletop.ui.theme import SMALL
from tabletop.ui.widget import Widget

_LEFT = 304


@dataclass(frozen=True)
class Furniture:
    host: Host
    scene: Scene
    position: Position
    seat: int
    """Whose mats are on show."""
    offers: Offers
    lines: Sequence[standings.Line]
    look_at: Callable[[int], object]
    log: Sequence[str]
    held: Widget
    """That seat's combat cards and objectives, or their backs."""
    can_reveal: bool
    """Only ever for someone who plays alone."""
    card: Widget | None
    """An encounter or the factory cards, which take the place of the stars and the log."""
    combat: Widget | None
    prompt: Widget
    buttons: Widget

    def arranged(self, cramped: bool) -> Widget:
        return self._folded() if cramped else self._spread()

    def _spread(self) -> Widget:
        faction = self._part("faction", lambda: _panel(Scroll(self._faction_mat(), least=200)), self._faction_is())
        left = Box(Column([faction, Wrapper(_panel(Scroll(self.held)), weight=1)], 4), _LEFT, growth=0.8)
        corners = [
            Anchored(self._part("tile", lambda: _slip(self._tile()), self._tile_is()), TOP_LEFT),
            Anchored(self._part("tiers", lambda: _slip(self._tiers()), self._tiers_are()), BOTTOM_RIGHT),
        ]
        middle = Row(
            [Pad(left, (4, 0, 0, 0)), Stack([self._map(), *(Pad(corner, 12) for corner in corners)], weight=1)], 4, None
        )
        track = self._part("stars", lambda: _panel(self._stars()), self._stars_are())
        reading = [Wrapper(self._card(), weight=1)] if self.card else [track, chrome.log_panel(self.host, self.log)]
        side = Column([self._players(), *reading, self.prompt, self.buttons], 6)
        return chrome.table_layout(self._bar(), middle, side, self._foot())

    def _folded(self) -> Widget:
        """For large text: the mat takes the whole width, and the panels become tabs."""
        faction, players, held, worth, log = _("Faction"), _("Players"), _("Cards"), _("Stars"), _("Log")
        pages: dict[str, Widget] = {
            players: _panel(Scroll(standings.players(self.lines, self.look_at))),
            faction: _panel(Scroll(self._faction_mat())),
            held: _panel(Scroll(self.held)),
            worth: _panel(Scroll(Column([self._stars(), self._tile(), self._tiers()]))),
        }
        wanted = any(map(faction_mat.holds, self.offers.open))
        tabs = Tabs(pages, faction if wanted else held if self.can_reveal else players, key="side", weight=1)
        buttons = Row([Button(log, self.host.open_log), Wrapper(self.buttons, weight=1)], 6)
        own = _panel(standings.players([line for line in self.lines if line.is_active], self.look_at))
        side = Column([*([own, Wrapper(self._card(), weight=1)] if self.card else [tabs]), self.prompt, buttons], 6)
        upper = Row(
            [Column([self._bar(named=False), self._map()], 0, weight=1), Box(Pad(side, 6), chrome.SIDE, growth=0.85)],
            0,
            None,
            weight=1,
        )
        return upper if self.card else Column([upper, Pad(self._foot(), (6, 0, 6, 6))], 2)

    def _part(self, key: str, build: Callable[[], Widget], made_from: object) -> Part:
        return Part(build, made_from, key=key)

    def _bar(self, named: bool = True) -> Widget:
        subtitle = _("Round {round}").format(round=self.position.round())
        made_from = subtitle, named, self.seat, stock(self.position, self.seat)
        stores = standings.stores(self.position, self.seat)
        return self._part(
            "bar", lambda: chrome.title_bar(self.host, [stores], subtitle=subtitle, named=named), made_from
        )

    def _map(self) -> Widget:
        def framed() -> Widget:
            fit = Button(_("Fit"), self.scene.camera.fit, style=SMALL, tooltip=_("Show the whole map (0)"), key="fit")
            return Stack([Frame(self.scene), Pad(Anchored(fit, TOP_RIGHT), (34, 18))])

        return Part(framed, self.scene, key="board", weight=1)

    def _foot(self) -> Widget:
        return self.combat or mat.mat(self.position, self.seat, self.offers)

    def _players(self) -> Widget:
        return self._part("players", lambda: _panel(standings.players(self.lines, self.look_at)), self.lines)

    def _card(self) -> Widget:
        assert self.card
        return Panel(Scroll(Pad(self.card, 2), key="card"), paper=True, padding=(20, 16))

    def _faction_mat(self) -> Widget:
        return faction_mat.faction_mat(self.position, self.seat, self.offers)

    def _faction_is(self) -> object:
        return faction_mat.made_from(self.position, self.seat), self.offers.looks(faction_mat.holds)

    def _stars(self) -> Widget:
        return standings.star_track(self.position, self.seat)

    def _stars_are(self) -> object:
        return [player.stars for player in self.position.players], stars.progress(self.position, self.seat)

    def _tile(self) -> Widget:
        return standings.bonus_tile(self.position, self.seat)

    def _tile_is(self) -> object:
        return self.seat, self.position.players[self.seat].structures

    def _tiers(self) -> Widget:
        return standings.tiers(self.position.players[self.seat].popularity)

    def _tiers_are(self) -> object:
        return scoring.tier_of(self.position.players[self.seat].popularity)


def _panel(child: Widget) -> Widget:
    return Panel(child, curls=False, padding=(14, 12))


def _slip(child: Widget) -> Widget:
    return Still(Panel(child, curls=False, padding=(12, 9)))
