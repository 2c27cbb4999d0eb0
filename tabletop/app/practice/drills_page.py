"""A game's opening drills as a table, each with its par and the person's bests."""

from collections.abc import Sequence
from functools import partial

from tabletop.app.practice.badges import Mark, badge
from tabletop.app.practice.drill_host import DrillHost
from tabletop.app.practice.drill_results import mark_of, turns_in_words
from tabletop.app.practice.page import Page
from tabletop.core.coaching import drill_run
from tabletop.core.drill import TURNS, Drill
from tabletop.core.errors import LoadError
from tabletop.core.game import Pick
from tabletop.core.game_entry import Game
from tabletop.core.i18n import N_, _, ngettext, pgettext, run_on
from tabletop.session.progress import DrillBest
from tabletop.ui.theme import CAPITALS, ITALIC, SMALL, STRONG, Style, lit
from tabletop.ui.widgets.choice_cards import ChoiceCard, SmallButton
from tabletop.ui.widgets.labels import FittedLabel, Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Row, Wrapper
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.widget import Widget

_LEGEND = {Mark.PERFECT: N_("Par beaten"), Mark.DONE: N_("Par matched")}
_PAR, _GOAL = Style(22, "SemiBold", leading=1.1), Style(18, tone="soft", leading=1.1)
_BEST = Style(18, "SemiBold", "gilt", leading=1.2)
_NAME_WIDTH = 176


class DrillsPage(Page):
    row = 0
    """The place of the one on show, where there is no room for the whole table."""

    def read(self) -> None:
        assert self.game.drills
        self.wording = self.game.drills()
        self.rows, self.columns = self.wording.rows(), self.wording.columns()
        try:
            self.drills, self.problem = {(one.row, one.column): one for one in drill_run.shipped(self.game)}, ""
        except LoadError as error:
            self.drills, self.problem = {}, str(error)

    @staticmethod
    def is_offered(game: Game) -> bool:
        return game.drills is not None

    def summary(self) -> str:
        done = sum(self._best(one).score is not None for one in self.drills.values())
        return _("Drills {done}/{all}").format(done=done, all=len(self.drills))

    def build(self) -> Widget:
        if self.problem:
            return Paragraph(self.problem)
        aim = _(
            "Play {turns} turns beside a rival who passes. Beat the hard computer’s score from the same deal, "
            "and match its developments in fewer turns."
        )
        about = Paragraph(run_on([aim.format(turns=TURNS), self.wording.explanation()]), ITALIC)
        marks = [Row([badge(mark, 26), Label(_(words), SMALL)], 6) for mark, words in _LEGEND.items()]
        key = Label(_("Under each par: the computer’s developments, and then your best score and fewest turns."), SMALL)
        legend = Flow([*marks, key], 20)
        if self.screen.cramped:
            return Column([*self._one_row(), about, legend], 10)
        heads = [
            Column(
                [Anchored(Picture(one.picture, 40, 0)), FittedLabel(one.title, CAPITALS, align=0.5)],
                2,
                tooltip=one.blurb,
            )
            for one in self.columns
        ]
        lines = [self._line(self._name(row), [self._cell(row, one) for one in self.columns]) for row in self.rows]
        return Column([about, self._line(Label(""), heads), *lines, legend], 7)

    def _one_row(self) -> list[Widget]:
        rows = [
            SmallButton(
                row.title, partial(self._pick, place), selected=place == self.row, key=("row", row.value), weight=1
            )
            for place, row in enumerate(self.rows)
        ]
        cells = [Box(self._cell(self.rows[self.row], column, is_named=True), 200, weight=1) for column in self.columns]
        return [Flow(rows, 6), Flow(cells, 8)]

    def _line(self, name: Widget, cells: Sequence[Widget]) -> Widget:
        return Row([Box(name, _NAME_WIDTH, growth=0.5), *(Wrapper(cell, weight=1) for cell in cells)], 7, None)

    def _name(self, row: Pick) -> Widget:
        face = Row([Box(Anchored(Picture(row.picture, 76, 0)), 66, growth=0), FittedLabel(row.title, STRONG)], 6)
        return Plate(face, lit(row.colour, -0.7) if row.colour else None, padding=(6, 4), tooltip=row.blurb)

    def _cell(self, row: Pick, column: Pick, is_named: bool = False) -> Widget:
        name = Label(column.title, STRONG, align=0.5) if is_named else None
        if (drill := self.drills.get((row.value, column.value))) is None:
            return Anchored(
                Column([name, Label(pgettext("a pair of faction and mat", "Banned"), ITALIC, align=0.5)], 0)
            )
        best = self._best(drill)
        mark = mark_of(drill, best.score)
        par = _("Par {score}").format(score=drill.par)
        # Translators: in a small cell. {goal} is a number of developments.
        goal = ngettext("{goal} in {n} turn", "{goal} in {n} turns", drill.par_turns)
        own = [badge(mark, 22) if mark else None, FittedLabel(_bests(best), _BEST)]
        lines = [
            name,
            Label(par, _PAR, align=0.5),
            FittedLabel(goal.format(goal=drill.goal, n=drill.par_turns), _GOAL, align=0.5),
            Anchored(Row(own, 5)) if best != DrillBest() else None,
        ]
        return ChoiceCard(
            Anchored(Column(lines, 0)),
            partial(self._begin, drill),
            padding=(6, 6),
            key=("drill", self.game.id, drill.id),
            tooltip=f"{self._title(drill)}\n{_about(drill, best)}",
        )

    def _best(self, drill: Drill) -> DrillBest:
        return self.commands.progress.of_drill(self.game.id, drill.id)

    def _pick(self, row: int) -> None:
        self.row = row
        self.screen.refresh()

    def _title(self, drill: Drill) -> str:
        self.catch_up()
        row = next(one for one in self.rows if one.value == drill.row)
        column = next(one for one in self.columns if one.value == drill.column)
        return _("{row}, {column}").format(row=row.title, column=column.title)

    def _begin(self, drill: Drill) -> None:
        title = partial(self._title, drill)
        self.commands.open_table(lambda services, back: DrillHost(services, self.game, drill, title, back))


def _bests(best: DrillBest) -> str:
    score = None if best.score is None else _("Best {score}").format(score=best.score)
    turns = turns_in_words(best.turns) if best.turns else None
    return " · ".join(filter(None, (score, turns)))


def _about(drill: Drill, best: DrillBest) -> str:
    par = ngettext(
        "The computer scores {score}, and has {goal} developments after {n} turn.",
        "The computer scores {score}, and has {goal} developments after {n} turns.",
        drill.par_turns,
    )
    sentences = [par.format(score=drill.par, goal=drill.goal, n=drill.par_turns)]
    if best.score is not None:
        sentences.append(_("Your best score is {score}.").format(score=best.score))
    if best.turns:
        own = ngettext("You have had as many after {n} turn.", "You have had as many after {n} turns.", best.turns)
        sentences.append(own.format(n=best.turns))
    return run_on(sentences)
