"""The page that lies open: whether it has been put aside, and the ways to leave it."""

from collections.abc import Callable
from functools import partial

from tabletop.core.i18n import _
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.view.book import book_page
from tabletop.robin_hood.view.book.narration import PageReading
from tabletop.robin_hood.view.decision_input import DecisionInput
from tabletop.robin_hood.view.director import Director
from tabletop.robin_hood.view.shortcuts import keyed
from tabletop.table.ending_buttons import ending_buttons
from tabletop.table.table_interface import Host
from tabletop.ui.speech.narrator import narrator
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.widget import Widget


class OpenPage:
    def __init__(
        self,
        host: Host,
        director: Director,
        answers: DecisionInput,
        aloud: PageReading,
        refresh: Callable[[], object],
        open_items: Callable[[], object],
    ) -> None:
        self.open_items = open_items
        self.host, self.director, self.answers, self.aloud, self.refresh = host, director, answers, aloud, refresh
        self.is_put_aside = False
        self._offered = ""

    def follow(self) -> None:
        """A new page comes to the front, except in a review, where the moves are drawn on the board."""
        self.is_put_aside = self.host.is_review

    def page(self, view: PlayerView, cramped: bool) -> Widget:
        assert view.position.page
        host = self.host
        aids = [keyed(_("See the board"), partial(self._put_aside, True), "b")]
        if not host.is_review:
            aids.insert(0, keyed(_("Read aloud"), self._switch_the_narrator, "v", selected=narrator.is_on))
        if not view.position.ending and not host.why_no_undo():  # a wide page covers the table's own
            aids.append(Button(_("Undo"), host.undo, key="undo the page"))
        ways_on = ending_buttons(host) if view.position.ending and not host.is_review else []
        if view.position.page.may_swap:
            ways_on.append(keyed(_("See the wares"), self.open_items, "i"))
        reader = book_page.Reader(self.answers, self._offer, self._offered, aids, ways_on, host.seats)
        return book_page.page_of(view, view.position.page, reader, cramped)

    def back_button(self) -> Widget:
        return keyed(_("Back to the page"), partial(self._put_aside, False), "space", primary=not self.host.is_review)

    def read_on(self) -> bool:
        """Close a page that has nothing to choose, and say whether it was one."""
        if is_plain := self.answers.is_plain_page:
            self.answers.choose(self.answers.choices[0])
        return is_plain

    def _switch_the_narrator(self) -> None:
        self.aloud.switch()
        self.refresh()

    def _offer(self, item: str) -> None:
        self._offered = item
        self.refresh()

    def _put_aside(self, aside: bool) -> None:
        self.is_put_aside = aside
        self.director.catch_up()
        self.refresh()
