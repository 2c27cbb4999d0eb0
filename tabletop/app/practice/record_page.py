"""A game's record: one person's results and accuracy over time, and everyone's games by level."""

from collections.abc import Sequence
from functools import partial
from statistics import fmean

from tabletop.app.people import emblems
from tabletop.app.percentages import percent
from tabletop.app.practice.accuracy_chart import AccuracyChart, date_of, mark_of
from tabletop.app.practice.badges import badge
from tabletop.app.practice.page import Page
from tabletop.app.seat_picker import level_titles
from tabletop.core.coaching import results
from tabletop.core.i18n import _, listed, pgettext
from tabletop.session.people import history
from tabletop.session.people.history import GUESTS, OwnGame
from tabletop.ui.theme import CAPITALS, ITALIC, SMALL, STRONG, Style
from tabletop.ui.widgets.card_grid import CardGrid
from tabletop.ui.widgets.choice_cards import ChoiceCard
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Row
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.widget import Widget

CHARTED, LISTED, AVERAGED = 30, 8, 5
FIGURE = Style(52, tone="gilt", leading=1.15)


class RecordPage(Page):
    chosen: str | None = None

    def build(self) -> Widget:
        people = self.commands.people
        games = history.by_person(people.record, self.game.id, people.roster)
        wanted = (self.chosen, self.commands.progress.person or None, *games)
        who = next((person for person in wanted if person is not None and person in games), None)
        parts: list[Widget | None] = []
        if who is None:
            waiting = _("Finish a game, and its result appears here. Review it, and so does your accuracy.")
            parts.append(Paragraph(_("Reading the record…") if people.is_reading else waiting, ITALIC))
        else:
            parts += [Flow([self._chip(person, person == who) for person in games], 8), self._over_time(games[who])]
        lists = [self._recent(games[who]) if who is not None else None, self._by_level()]
        parts += [CardGrid(lists, 620, 2 if who is not None else 1, 24)]
        return Column([*parts, *(Paragraph(problem, SMALL) for problem in people.problems)], 14)

    def _chip(self, id: str, is_chosen: bool) -> Widget:
        person = self.commands.people.person(id)
        emblem, name = (emblems.emblem_of(person), person.name) if person else (emblems.GUEST, _("Without a name"))
        line = Row([Picture(emblems.medal(emblem), 34, 0.5), Box(Label(name, shorten=True), widest=240)], 8)
        tooltip = _("Games of guests, and those recorded before names were.") if id == GUESTS else ""
        choose = partial(self._choose, id)
        return ChoiceCard(line, choose, selected=is_chosen, padding=(12, 6), key=("record of", id), tooltip=tooltip)

    def _choose(self, person: str) -> None:
        self.chosen = person
        self.screen.refresh()

    def _over_time(self, games: Sequence[OwnGame]) -> Widget:
        known = [game.accuracy for game in games if game.accuracy is not None]
        figures = [
            (str(len(games)), pgettext("a number of games", "Played")),
            (str(sum(game.won is True for game in games)), pgettext("a number of games", "Won")),
            (percent(fmean(known[-AVERAGED:])) if known else "–", _("Recent accuracy")),
        ]
        tiles = [
            Plate(Anchored(Column([Label(figure, FIGURE, align=0.5), Label(words, align=0.5)], 0)), weight=1)
            for figure, words in figures
        ]
        tiles[-1].tooltip = _("The average of the last {count} reviewed games").format(count=AVERAGED)
        note = _("Accuracy, game by game") if known else _("Results, game by game. Review a game to add its accuracy.")
        chart = Plate(Column([Label(note, ITALIC), AccuracyChart(games[-CHARTED:])], 4), padding=(16, 10), weight=1)
        if self.screen.cramped or not known:
            return Column([Row(tiles, 10, None), chart], 10)
        return Row([Box(Column(tiles, 10), 210), chart], 12, None)

    def _recent(self, games: Sequence[OwnGame]) -> Widget:
        rows = [
            Row(
                [
                    badge(mark_of(game), 24),
                    Box(Label(_result_of(game), STRONG), 108),
                    Label(self._company(game), shorten=True, weight=1),
                    Box(Label("" if game.accuracy is None else percent(game.accuracy), STRONG, align=1), 66),
                    Box(Label(date_of(game), SMALL, align=1), 116),
                ]
            )
            for game in games[: -LISTED - 1 : -1]
        ]
        return Column([Label(_("Recent games"), CAPITALS), Plate(Column(rows, 4), padding=(16, 10), weight=1)], 6)

    def _company(self, game: OwnGame) -> str:
        words = self._level_title(game.level)
        if game.others:
            names = listed(game.others, "plain")
            words = f"{words} · {names}" if game.level else names
        return _("{company} (assisted)").format(company=words) if game.assisted else words

    def _level_title(self, level: str | None) -> str:
        if self.game.cooperative:
            titles = {
                "easy": _("With easy companions"),
                "normal": _("With normal companions"),
                "hard": _("With hard companions"),
            }
        else:
            titles = {"easy": _("Against easy"), "normal": _("Against normal"), "hard": _("Against hard")}
        return titles.get(level or "", _("People only"))

    def _by_level(self) -> Widget:
        rows = [_row(Label(""), *(Label(title, CAPITALS) for title in (_("Unassisted"), _("Assisted"))))]
        for level in (*level_titles(), None):
            tallies = (Label(self._tally(level, assisted)) for assisted in (False, True))
            rows.append(_row(Label(self._level_title(level), STRONG), *tallies))
        note = _("A game is assisted if it had a hint, a change of seats, or a second try at something already seen.")
        table = Plate(Column([*rows, Paragraph(note, SMALL)], 4), padding=(16, 10), weight=1)
        return Column([Label(_("Everyone’s games, by level"), CAPITALS), table], 6)

    def _tally(self, level: str | None, assisted: bool) -> str:
        won, played = results.tally(self.commands.people.record, self.game.id, level, assisted)
        # Where only people are rivals, one of them always wins.
        words = _("{won} won of {played}") if level or self.game.cooperative else _("{played} played")
        return words.format(won=won, played=played) if played else "–"


def _result_of(game: OwnGame) -> str:
    if game.won is None:
        return pgettext("how a game ended", "Played")
    return pgettext("how a game ended", "Won") if game.won else pgettext("how a game ended", "Lost")


def _row(title: Widget, *cells: Widget) -> Widget:
    return Row([Box(title, weight=1), *(Box(cell, 190) for cell in cells)], 10)
