"""The Practice screen: the games at the side, and a tab for each way to practise."""

from collections.abc import Sequence
from functools import partial

from tabletop.app.people.emblems import GUEST, emblem_of, medal
from tabletop.app.practice.drills_page import DrillsPage
from tabletop.app.practice.lessons_page import LessonsPage
from tabletop.app.practice.page import Page, PracticeCommands
from tabletop.app.practice.puzzles_page import PuzzlesPage
from tabletop.app.practice.record_page import RecordPage
from tabletop.app.practice.who_practises import WhoPractises
from tabletop.app.shelf import box_art
from tabletop.core.game_entry import Game
from tabletop.core.i18n import N_, _
from tabletop.ui.screen import Screen
from tabletop.ui.theme import BODY, HEADING, ITALIC, SMALL, Style
from tabletop.ui.widgets.choice_cards import ChoiceCard, SmallButton
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import FittedLabel, Label, Picture
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Pad, Row, Spacer, Stack
from tabletop.ui.widgets.panels import Panel
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

PAGES: dict[type[Page], str] = {
    LessonsPage: N_("Lessons"),
    PuzzlesPage: N_("Puzzles"),
    DrillsPage: N_("Drills"),
    RecordPage: N_("Record"),
}
NAME = Style(48, tone="gilt", leading=1.15)
TAB = Style(24, leading=1.4)


class Practice(Screen):
    guards_double_clicks = True

    def __init__(self, games: Sequence[Game], game: Game, commands: PracticeCommands) -> None:
        super().__init__()
        self.games, self.game, self.commands = games, game, commands
        self.wanted = next(iter(PAGES))
        """The tab last chosen, which not every game has."""
        self._offered = {game.id: [kind for kind in PAGES if kind.is_offered(game)] for game in games}
        self._pages: dict[tuple[str, type[Page]], Page] = {}
        self._readings = commands.people.readings
        if not commands.progress.knows_who_practises:
            # Someone who always plays alone need not be asked.
            people = commands.people.roster.listed()
            if len(people) == 1:
                commands.progress.practise_as(people[0].id)

    def tick(self, seconds: float) -> bool:
        if self._readings != self.commands.people.readings:
            self._readings = self.commands.people.readings
            self.refresh()
        return super().tick(seconds)

    def build(self) -> Widget:
        offered = self._offered[self.game.id]
        shown = self.wanted if self.wanted in offered else offered[0]
        body = Scroll(Pad(self._page(self.game, shown).build(), 6), key=("page", self.game.id, PAGES[shown]), weight=1)
        back = Button(_("Back"), self.commands.leave, shortcut="escape", key="back")
        if self.cramped:
            games = [
                SmallButton(game.title, partial(self._pick, game), selected=game is self.game, key=game.id, weight=1)
                for game in self.games
            ]
            tabs = Row([*self._tabs(offered, shown), self._who(), back], 8)
            inside = Pad(Panel(Column([Flow(games, 8), tabs, body], 10), curls=False, padding=(20, 14)), 10)
        else:
            head = Row([Picture("icon.png", 60, 0), Label(_("Practice"), NAME), Spacer(), self._who(), back], 16)
            boxes = Scroll(Pad(Column([self._box(game) for game in self.games], 14), 4), key="games")
            sheet = Panel(Column([Row(self._tabs(offered, shown), 12), body], 16), padding=(32, 26), weight=1)
            whole = Column([head, Row([Box(boxes, 350, growth=0.3), sheet], 22, None, weight=1)], 16)
            inside = Pad(Anchored(Box(whole, 1840, 1030, growth=0, exact=True)), (36, 20, 36, 28))
        return Stack([Picture(box_art.WALL, fill=True), inside])

    def _page(self, game: Game, kind: type[Page]) -> Page:
        if (game.id, kind) not in self._pages:
            self._pages[game.id, kind] = kind(self, self.commands, game)
        self._pages[game.id, kind].catch_up()
        return self._pages[game.id, kind]

    def _tabs(self, offered: Sequence[type[Page]], shown: type[Page]) -> list[Widget]:
        # A controller's shoulders press these keys.
        keys = {offered.index(shown) - 1: ",", offered.index(shown) + 1: "."}
        return [
            Button(
                _(PAGES[kind]),
                partial(self._turn_to, kind),
                selected=kind is shown,
                style=BODY if self.cramped else TAB,
                shortcut=keys.get(index, ""),
                key=("tab", PAGES[kind]),
                weight=1,
            )
            for index, kind in enumerate(offered)
        ]

    def _box(self, game: Game) -> Widget:
        picture = box_art.cover(game)
        done = filter(None, (self._page(game, kind).summary() for kind in self._offered[game.id]))
        lines = [
            Box(Picture(picture, fill=True), height=120, growth=0, exact=True, weight=1) if picture else None,
            Pad(Column([FittedLabel(game.title, HEADING), Label(" · ".join(done) or " ", SMALL)], 0), (6, 0)),
        ]
        pick, weight = partial(self._pick, game), 1 if picture else 0
        return ChoiceCard(Column(lines, 6), pick, selected=game is self.game, key=game.id, weight=weight)

    def _who(self) -> Widget | None:
        people, progress = self.commands.people, self.commands.progress
        person = people.person(progress.person)
        if not person and not people.roster.listed():
            return None
        name = person.name if person else _("A guest")
        line = [
            Picture(medal(emblem_of(person) if person else GUEST), 40, 0.3),
            None if self.cramped else Label(_("Practising:"), ITALIC),
            None if self.cramped else Box(Label(name, shorten=True), widest=300),
        ]
        ask = partial(self.window.open, WhoPractises(people.roster, progress))
        tooltip = _("Progress is kept for {name}. Click to change.").format(name=name)
        return ChoiceCard(Row(line, 10), ask, padding=(14, 5), key="who", tooltip=tooltip)

    def _pick(self, game: Game) -> None:
        self.game = game
        self.refresh()

    def _turn_to(self, kind: type[Page]) -> None:
        self.wanted = kind
        self.refresh()
