"""The column beside the board. In large text the graph, and then the verdict, are left to their tabs."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from tabletop.app.percentages import percent
from tabletop.app.review.accuracy_table import accuracy_table
from tabletop.app.review.controller import Page, ReviewController
from tabletop.app.review.graph import Graph
from tabletop.app.review.learning import Learning
from tabletop.app.review.sides import Badge, Side
from tabletop.app.review.turn_browser import Listed
from tabletop.app.review.turn_list import TurnList, TurnRows
from tabletop.app.review.verdict_card import VerdictCard
from tabletop.app.review.wording import Wording, count_of
from tabletop.core.i18n import _, pgettext
from tabletop.ui.input import keyboard
from tabletop.ui.theme import HEADING, ITALIC, SMALL, TITLE
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import FittedLabel, Label, Progress
from tabletop.ui.widgets.layout import Box, Column, Flow, Pad, Part, Row, Spacer, Wrapper
from tabletop.ui.widgets.panels import Panel
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

_WIDTH, _CARD_HEIGHT = 630, 310
_LEGEND_LETTERS = 52
_BAND_COLOUR = "#2f7d3c"


@dataclass(eq=False, repr=False)
class _Keys(Wrapper):
    """Keys that have no button. They leave the arrows to a control or a board that has the focus."""

    commands: Mapping[str, Callable[[], object]]

    def on_shortcut(self, key: str) -> bool:
        if used := key in self.commands and self.screen.find(self.screen.focus) is None:
            self.commands[key]()
        return used


@dataclass(frozen=True)
class SidePanel:
    controller: ReviewController
    wording: Wording
    try_again: Callable[[], object]
    open_menu: Callable[[], object]
    close: Callable[[], object]

    def build(self) -> Widget:
        controller = self.controller
        parts = self._while_learning(controller.learning) if controller.learning else self._while_browsing()
        column = Column([self._head(), *parts], 6)
        return _Keys(Box(Pad(column, (4, 6, 8, 8)), _WIDTH, growth=0.5), self._keys())

    def _while_learning(self, learning: Learning) -> list[Widget | None]:
        if self.controller.table.cramped:
            return [self._card(1), self._learning(learning)]
        card = Box(self._card(), height=_CARD_HEIGHT + 60, growth=0.35, exact=True)
        return [card, _paper(self._learning(learning)), _paper(self._graph(1), 1)]

    def _while_browsing(self) -> list[Widget | None]:
        """The coach's answers come in for a minute or more, so what they leave alone is not built again."""
        controller, browser, table = self.controller, self.controller.browser, self.controller.table
        page, has_forecast, has_line = self._open_page, controller.review.has_forecast, controller.line is not None
        mistakes = len(browser.lists[Listed.MISTAKES])
        place = browser.stop.played, controller.followed, mistakes, controller.coach.has_judged_people
        graph = Part(lambda: _paper(self._graph()), (place, len(controller.review.forecasts)), key="graph panel")
        return [
            None if table.must_fold else Box(self._card(), height=_CARD_HEIGHT, growth=0.35, exact=True),
            Part(self._tabs, (page, browser.listed, has_forecast, table.room), key="review tabs"),
            _paper(self._page(), 1),
            None if table.cramped or page is Page.GRAPH else graph,
            Part(lambda: Column([self._steps(), self._ways_on()], 6), (place, has_line, table.room), key="review ways"),
        ]

    def _keys(self) -> dict[str, Callable[[], object]]:
        controller, browser = self.controller, self.controller.browser
        back, on = partial(controller.step, -1), partial(controller.step, 1)
        if controller.learning:
            return {"left": back, "right": on} if controller.line else {}
        first, last = (
            partial(controller.pick, (browser.rows or [browser.end])[0]),
            partial(controller.pick, browser.end),
        )
        return {"left": back, "up": back, "right": on, "down": on, "home": first, "end": last}

    def _head(self) -> Widget:
        controller, coach = self.controller, self.controller.coach
        progress: Widget = Spacer()
        if coach.progress < 1:
            words = _("Judging the computer: {percent}") if coach.has_judged_people else _("Judging: {percent}")
            label = FittedLabel(words.format(percent=percent(coach.progress)), SMALL)
            progress = Column([label, Progress(coach.progress)], 0, weight=1)
        is_nested = controller.line or controller.tried or controller.learning
        close = Button(_("Close"), self.close, shortcut="" if is_nested else "escape", key="close review")
        title = None if controller.table.must_fold and coach.progress < 1 else Label(_("Review"), TITLE)
        menu = Button(_("Menu"), self.open_menu, key="review menu")
        return Box(Row([title and Pad(title, (10, 0)), progress, menu, close], 8), height=48, growth=0.7)

    def _card(self, weight: float = 0) -> Widget:
        return _paper(VerdictCard(self.controller, self.wording).build(), weight)

    # The tabs

    @property
    def _open_page(self) -> Page:
        page = self.controller.page
        return Page.TURNS if page is Page.VERDICT and not self.controller.table.must_fold else page

    def _tabs(self) -> Widget:
        controller, browser, table = self.controller, self.controller.browser, self.controller.table

        def tab(words: str, page: Page, listed: Listed | None = None) -> Widget:
            is_open = page is self._open_page and listed in (None, browser.listed)
            turn = partial(controller.open_page, page, listed)
            return Button(words, turn, selected=is_open, style=SMALL, weight=1, key=("review tab", page, listed))

        has_mistakes_tab = controller.review.judged_seats and not table.must_fold  # it would take a second line
        tabs = [
            tab(_("Verdict"), Page.VERDICT) if table.must_fold else None,
            tab(_("Accuracy"), Page.ACCURACY),
            tab(_("Graph"), Page.GRAPH) if controller.review.has_forecast or table.cramped else None,
            tab(pgettext("the list of your turns", "Yours"), Page.TURNS, Listed.PEOPLE)
            if browser.has_own_list
            else None,
            tab(_("All turns"), Page.TURNS, Listed.EVERYONE),
            tab(_("Mistakes"), Page.TURNS, Listed.MISTAKES) if has_mistakes_tab else None,
        ]
        return Flow(tabs, 4)

    def _page(self) -> Widget:
        controller, browser = self.controller, self.controller.browser
        match self._open_page:
            case Page.VERDICT:
                return VerdictCard(controller, self.wording).build()
            case Page.GRAPH:
                return self._graph(1)
            case Page.ACCURACY:
                table = partial(accuracy_table, controller.review, self.wording.sides, controller.followed)
                made_from = controller.changes, controller.followed
                return Scroll(Part(lambda: Column([table(controller.follow)]), made_from, key="accuracy"))
            case Page.TURNS if not browser.rows:
                is_done = controller.coach.has_judged_people
                return Label(_("The coach found no mistake.") if is_done else _("None so far."), ITALIC, align=0.5)
            case Page.TURNS:
                rows = TurnRows(
                    browser.rows, browser.stop, self.wording.row, controller.pick, not controller.table.must_fold
                )
                return TurnList(rows, key=("turns", browser.listed))

    def _graph(self, weight: float = 0) -> Widget:
        controller, review = self.controller, self.controller.review
        sides, turn = self.wording.sides, controller.browser.stop.turn
        if review.match.game.cooperative:
            sides = [Side(_("The band"), _BAND_COLOUR, "")]
        bold = 0 if len(sides) == 1 else turn.seat if turn else controller.followed
        marked = None if len(sides) == 1 else controller.followed
        graph = Graph(controller.browser, sides, bold, marked, controller.pick, key="graph", weight=weight)
        if not review.has_forecast:
            return Column([graph, Spacer() if weight else None], 0)
        chances = review.chances(controller.browser.stop.played)
        legend: list[Widget] = []
        # Names that would take several lines are left to the tooltips, the accuracy table and the graph's own tab.
        is_named = weight or sum(len(side.name) + 8 for side in sides) <= _LEGEND_LETTERS
        for side, chance in zip(sides, chances, strict=False):
            name = Label(_("{name}:").format(name=side.name), SMALL) if is_named else None
            share = Box(Label(percent(chance), SMALL), 56)
            legend.append(Row([Badge(side), name, share], 5, tooltip=side.name))
        return Column([graph, Scroll(Flow(legend, 2, 0.5), least=56)], 2)

    # The buttons

    def _steps(self) -> Widget:
        controller, browser = self.controller, self.controller.browser

        def to_mistake(words: str, by: int, key: str, tooltip: str) -> Widget | None:
            if controller.line or not controller.review.judged_seats:
                return None
            why_not = None if browser.neighbour(by, Listed.MISTAKES) else _("There is no mistake that way.")
            step = partial(controller.step, by, Listed.MISTAKES)
            return Button(words, step, shortcut=key, tooltip=tooltip, disabled=why_not, key=key, weight=1.2)

        def step(words: str, by: int, key: str, tooltip: str) -> Widget:
            tooltip = tooltip.format(key=keyboard.label(key))
            return Button(words, partial(controller.step, by), shortcut=key, tooltip=tooltip, key=key, weight=1)

        is_short = controller.table.must_fold
        buttons = [
            to_mistake("«" if is_short else _("« Mistake"), -1, "page up", _("The mistake before (Page Up)")),
            step(pgettext("a step in a review", "Back"), -1, ",", _("One step back (left arrow, or {key})")),
            step(pgettext("a step in a review", "On"), 1, ".", _("One step on (right arrow, or {key})")),
            to_mistake("»" if is_short else _("Mistake »"), 1, "page down", _("The next mistake (Page Down)")),
        ]
        return Flow(buttons, 6)

    def _ways_on(self) -> Widget:
        controller, review = self.controller, self.controller.review
        has_rivals = len(review.judged_seats) > 1 and not review.match.game.cooperative
        words = _("Learn from your mistakes")
        if has_rivals and controller.followed is not None:
            words = _("Learn from {name}’s mistakes").format(name=self.wording.sides[controller.followed].name)
        about = _("Go back to each costly decision, and look for a good move (Enter)")
        learn = Button(words, self._learn, primary=True, shortcut="return", tooltip=about, key="learn", weight=1)
        learn.disabled = self._why_no_learning()
        about = _("Play on from this position, in a new saved game")
        again = Button(_("Try again from here"), self.try_again, tooltip=about, key="try again", weight=1)
        again.disabled = self._why_no_second_try()
        learn.style = again.style = SMALL
        return Flow([learn, again], 6)

    def _learn(self) -> None:
        self.controller.learn(self.controller.mistakes_to_learn())

    def _why_no_learning(self) -> str | None:
        controller = self.controller
        if controller.followed is None or controller.review.why_no_trying(controller.followed):
            return _("That would show secrets of a game that is still going on.")
        if not controller.coach.has_judged_people:
            return _("The coach is still going through your decisions.")
        return None if controller.mistakes_to_learn() else _("The coach found no mistake.")

    def _why_no_second_try(self) -> str | None:
        review, browser = self.controller.review, self.controller.browser
        if review.keeps_secrets:
            return _("Playing on from here would show secrets of a game that is still going on.")
        if self.controller.line:
            return _("Go back to the verdict first.")
        return _("The game is over here.") if review.match.result() and browser.stop == browser.end else None

    def _learning(self, learning: Learning) -> Widget:
        controller = self.controller
        key = "" if controller.line or controller.tried else "escape"
        if learning.mistake is None:
            return Button(_("Back to the review"), controller.stop_learning, primary=True, shortcut="return")
        is_found = controller.tried is not None and controller.tried.grade.is_good_enough
        news = Label(_("You found a good move."), HEADING, align=0.5) if is_found else None
        is_last = learning.index == len(learning.mistakes) - 1
        go_on = _("See how you did") if is_last else _("Next mistake")
        buttons = [
            Button(pgettext("end the exercise", "Stop"), controller.stop_learning, shortcut=key, weight=1),
            Button(go_on, controller.next_mistake, primary=True, shortcut="return", weight=2),
        ]
        count = Label(count_of(learning), align=0.5)
        return Column([news, count, self._steps() if controller.line else None, Flow(buttons, 6)], 6)


def _paper(child: Widget, weight: float = 0) -> Widget:
    return Panel(child, paper=True, curls=False, padding=(16, 12), weight=weight)
