"""Where everything goes on the screen. Each panel is rebuilt only when what it shows has changed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from tabletop.core.i18n import _, pgettext
from tabletop.scythe.rules.position import Position
from tabletop.scythe.rules.queries import scoring
from tabletop.scythe.rules.queries.control import stock
from tabletop.scythe.view.overview import star_progress
from tabletop.scythe.view.panels import faction_mat, player_mat, standings
from tabletop.scythe.view.panels.clickable_parts import Offers
from tabletop.table import standard_parts
from tabletop.table.rebuild_queue import Content, RebuildQueue, group
from tabletop.table.table_interface import Host
from tabletop.ui.brush import BOTTOM_LEFT, BOTTOM_RIGHT, TOP_RIGHT
from tabletop.ui.scene.scene import Scene
from tabletop.ui.theme import SMALL
from tabletop.ui.widgets.controls import Button, Tabs
from tabletop.ui.widgets.layout import Anchored, Box, Column, Pad, Part, Row, Stack, Wrapper
from tabletop.ui.widgets.panels import Frame, Panel, Still
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

_LEFT = 304


@dataclass(frozen=True)
class ScreenLayout:
    host: Host
    parts: RebuildQueue
    scene: Scene
    position: Position
    seat: int
    """Whose mats are on show."""
    offers: Offers
    lines: Sequence[standings.Line]
    look_at: Callable[[int], object]
    log: Callable[[bool], Content]
    """With or without its heading."""
    open_overview: Callable[[], object]
    held: Content
    """That seat's combat cards and objectives, or their backs."""
    can_reveal: bool
    """An objective can be revealed. It is never true in company, where that is a secret."""
    card: Content | None
    """An encounter or the factory cards, which take the place of the stars and the log."""
    combat: Content | None
    discards: Content
    """They lie on the map during a combat."""
    prompt: Content
    buttons: Part
    give: Callable[[bool], Widget] | None
    """Builds the button for gifts, with or without words, where there can be any."""

    def arranged(self, cramped: bool, must_fold: bool) -> Widget:
        prompt = self._part("slip", self.prompt)
        if must_fold or (cramped and self.card):
            return self._folded(prompt)
        return self._packed(prompt) if cramped else self._spread(prompt)

    def for_review(self, cramped: bool, must_fold: bool, with_cards: bool) -> Widget:
        """The mat stands upright beside the map, since height is what the map is short of."""
        if self.card:
            return Pad(self._card_in_review(self.card, must_fold), (4, 4, 0, 6))
        combat = self.position.combat
        fighting = (self.position.active, combat.defender) if combat else ()
        # Only a few rows are in sight, so those that the decision turns on come first.
        lines = sorted(self.lines, key=lambda line: (line.seat != self.seat, line.seat not in fighting))
        numbers = _stacked(self._players(lines), self._stores(), self._stars())
        pages = {_("Players"): self._part("players in review", numbers, _scrolling, 1)}
        if with_cards:
            pages[_("Cards")] = self._part("held", self.held, _scrolling, 1)
        panels = Tabs(pages, key="review pages") if must_fold else Row(list(pages.values()), 4, None)
        foot = Box(panels, height=236, growth=0.4, exact=True)
        middle = Column([self._map_with([] if cramped else self._plaques()), foot], 4, weight=1)
        if cramped:
            return Pad(middle, (4, 4, 0, 6))
        mat = player_mat.mat(self.position, self.seat, self.offers, self.parts, upright=True)
        return Pad(Row([Box(Scroll(mat, key="upright mat scroll"), 318, growth=0.7), middle], 4, None), (4, 4, 0, 6))

    def _card_in_review(self, card: Content, must_fold: bool) -> Widget:
        paper = self._part("paper", card, _paper, 1)
        if must_fold:
            return Column([self._map_with([]), paper], 4)
        own = self._part("own numbers", _stacked(self._players(self._own_line()), self._stores()), _panel)
        return Row([Box(paper, 400, growth=0.2), Column([self._map_with([]), own], 4, weight=1)], 4, None)

    def _stores(self) -> Content:
        made_from = self.seat, stock(self.position, self.seat)
        return Content(partial(standings.stores, self.position, self.seat), made_from)

    def _spread(self, prompt: Part) -> Widget:
        foot = self._foot()  # first in the queue, since most choices are made there
        # Six or seven rows would leave a card too little room.
        lines = self._own_line() if self.card and self.position.is_large() else self.lines
        players = self._part("players", self._players(lines), _scrolling)
        if self.card:
            reading = [self._part("paper", self.card, _paper, 1)]
        else:
            track = self._part("stars", self._stars(), _panel)
            reading = [track, self._part("news", self._log(), weight=1)]
        faction = self._part("faction", self._faction_mat(), lambda mat: _panel(Scroll(mat, least=200)))
        held = self._part("held", self.held, _scrolling, 1)
        plaques = self._plaques()

        def middle() -> Widget:
            left = Pad(Box(Column([faction, held], 4), _LEFT, growth=0.8), (4, 0, 0, 0))
            return Row([left, self._map_with(plaques)], 4, None)

        side = [players, *reading, prompt, self.buttons]
        return standard_parts.table_layout(
            self._bar(),
            group("middle", [faction, held, *plaques], middle),
            group("right", side, lambda: Column([Column([players, *reading], 6, weight=1), prompt, self.buttons], 6)),
            foot,
        )

    def _packed(self, prompt: Part) -> Widget:
        """For large text: the mat takes the whole width, and the panels lose their headings."""
        foot = self._foot()
        players = self._part("players and stars", _stacked(self._players(self.lines), self._stars()), _scrolling)
        faction = self._part("short faction", self._faction_mat(with_effects=False), _scrolling)
        held = self._part("held", self.held, _scrolling, 1)
        log = self._part("short news", self._log(with_heading=False), weight=1)
        plaques = self._plaques()

        def middle() -> Widget:
            left = Pad(Box(Column([faction, held], 4), _LEFT, growth=0.5), (6, 0, 0, 0))
            return Row([left, self._map_with(plaques)], 4, None)

        def right_side() -> Widget:
            # The other panels get what the prompt leaves, since choices may lie under it.
            return Column([Column([players, log], 4, weight=1), prompt, self.buttons], 4)

        side = [players, log, prompt, self.buttons]
        left = Column([self._bar(), group("packed middle", [faction, held, *plaques], middle, 1)], 0, weight=1)
        right = group("packed right", side, right_side)
        upper = Row([left, Box(Pad(right, (4, 6, 6, 0)), standard_parts.SIDE, growth=0.6)], 0, None, weight=1)
        return Column([upper, Pad(foot, (6, 0, 6, 6))], 4)

    def _folded(self, prompt: Widget) -> Widget:
        """For the largest text, or a card in large text: the panels become tabs, or give way to the card."""
        if self.card:
            own = self._players(self._own_line())
            reading: list[Widget] = [self._part("own line", own, _panel), self._part("paper", self.card, _paper, 1)]
        else:
            reading = [self._tabs()]
        log = Button(_("Log"), self.host.open_log) if self.card else None
        buttons = Row([log, Wrapper(self.buttons, weight=1)], 6)
        side = Box(Pad(Column([*reading, prompt, buttons], 6), 6), standard_parts.SIDE, growth=0.85)
        board = self._map_with([self._part("discards", self.discards, _slip)] if self.combat else [])
        upper = Row([Column([self._bar(named=False), board], 0, weight=1), side], 0, None, weight=1)
        if self.card:
            return upper
        # As high for a combat as for the mat, or the buttons above would move.
        return Column([upper, Pad(Box(self._foot(), height=player_mat.HEIGHT, growth=0.14), (6, 0, 6, 6))], 2)

    def _tabs(self) -> Widget:
        faction, players, held = _("Faction"), _("Players"), _("Cards")
        pages = {
            players: _stacked(self._players(self.lines), self._stars(), self._tile(), self._tiers()),
            faction: self._faction_mat(brief=True),
            held: self.held,
        }
        wanted = faction if any(map(faction_mat.holds, self.offers.open)) else held if self.can_reveal else players
        built = {title: self._part(("page", title), page, _scrolling) for title, page in pages.items()}
        log = self._part(("page", "log"), self._log(with_heading=False))
        return Tabs({**built, _("Log"): log}, wanted, key="side", weight=1)

    def _part(
        self, key: object, content: Content, frame: Callable[[Widget], Widget] = lambda bare: bare, weight: float = 0
    ) -> Part:
        return self.parts.part(key, lambda: frame(content.build()), content.made_from, weight)

    def _bar(self, named: bool = True) -> Widget:
        # Translators: for the largest text, with room for about eight letters or four kanji.
        words = _("Round {round}") if named else pgettext("in little room", "Round {round}")
        subtitle = words.format(round=self.position.round())

        def bar() -> Widget:
            stores = standings.stores(self.position, self.seat, is_tight=not named)
            give = self.give(named) if self.give else None
            return standard_parts.title_bar(self.host, [stores, give], subtitle=subtitle, named=named)

        made_from = subtitle, self.seat, stock(self.position, self.seat), bool(self.give)
        return self._part(("bar", named), Content(bar, made_from))

    def _map(self) -> Widget:
        def framed() -> Widget:
            fit = Button(_("Fit"), self.scene.camera.fit, style=SMALL, tooltip=_("Show the whole map (0)"), key="fit")
            return Stack([Frame(self.scene), Pad(Anchored(fit, TOP_RIGHT), (34, 18))])

        return Part(framed, self.scene, key="board", weight=1)

    def _plaques(self) -> list[Part]:
        key, right = ("discards", self.discards) if self.combat else ("tiers", self._tiers())
        return [self._part(key, right, _slip), self._part("tile", self._tile(), _slip)]

    def _map_with(self, plaques: Sequence[Part]) -> Widget:
        """They lie in the lower corners, which have no base."""
        corners = zip(plaques, (BOTTOM_RIGHT, BOTTOM_LEFT), strict=False)
        return Stack([self._map(), *(Pad(Anchored(plaque, corner), 10) for plaque, corner in corners)], weight=1)

    def _own_line(self) -> list[standings.Line]:
        return [line for line in self.lines if line.is_active]

    def _foot(self) -> Widget:
        if self.combat:
            return self._part("combat", self.combat)
        return player_mat.mat(self.position, self.seat, self.offers, self.parts)

    def _players(self, lines: Sequence[standings.Line]) -> Content:
        return Content(partial(standings.players, lines, self.look_at, self.open_overview), lines)

    def _log(self, with_heading: bool = True) -> Content:
        return self.log(with_heading)

    def _faction_mat(self, brief: bool = False, with_effects: bool = True) -> Content:
        made_from = faction_mat.made_from(self.position, self.seat), self.offers.looks(faction_mat.holds)
        mat = partial(faction_mat.faction_mat, self.position, self.seat, self.offers, brief, with_effects)
        return Content(mat, made_from)

    def _stars(self) -> Content:
        made_from = star_progress.made_from(self.position, self.seat)
        return Content(partial(star_progress.track, self.position, self.seat), made_from)

    def _tile(self) -> Content:
        made_from = self.seat, self.position.players[self.seat].structures
        return Content(partial(standings.bonus_tile, self.position, self.seat), made_from)

    def _tiers(self) -> Content:
        popularity = self.position.players[self.seat].popularity
        return Content(partial(standings.tiers, popularity), scoring.tier_of(popularity))


def _stacked(*contents: Content) -> Content:
    return Content(lambda: Column([one.build() for one in contents], 6), [one.made_from for one in contents])


def _panel(child: Widget) -> Widget:
    return Panel(child, curls=False, padding=(14, 12))


def _scrolling(child: Widget) -> Widget:
    return _panel(Scroll(child))


def _paper(child: Widget) -> Widget:
    return Panel(Scroll(Pad(child, 2), key="card"), paper=True, padding=(20, 16))


def _slip(child: Widget) -> Widget:
    return Still(Panel(child, curls=False, padding=(12, 9)))
