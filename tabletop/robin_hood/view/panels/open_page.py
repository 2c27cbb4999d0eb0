"""The page that lies open: whether it has been put aside, and the ways to leave it."""

from collections.abc import Callable
from functools import partial

from tabletop.core.i18n import _
from tabletop.robin_hood.rules.actions import Deed, Verb
from tabletop.robin_hood.rules.queries.legal_actions import deeds
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.view.director import Director
from tabletop.robin_hood.view.panels import book_page
from tabletop.robin_hood.view.shortcuts import keyed
from tabletop.table import standard_parts
from tabletop.table.table import Host
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.widget import Widget


def is_plain_page(view: PlayerView) -> bool:
    return view.position.page is not None and deeds(view) == [Deed(Verb.CLOSE)]


class OpenPage:
    def __init__(
        self, host: Host, director: Director, do: Callable[[Deed], object], refresh: Callable[[], object]
    ) -> None:
        self.host, self.director, self.do, self.refresh = host, director, do, refresh
        self.is_put_aside = False
        self._offered = ""

    def follow(self) -> None:
        """A new page comes to the front, except for those who step through a review to watch the board."""
        self.is_put_aside &= self.host.is_review

    def page(self, view: PlayerView, cramped: bool) -> Widget:
        assert view.position.page
        host = self.host
        buttons = [keyed(_("See the board"), partial(self._put_aside, True), "b")]
        if not view.position.ending and not host.why_no_undo():  # the table's own lies under the book
            buttons.insert(0, Button(_("Undo"), host.undo, key="undo the page"))
        if view.position.ending and not host.is_review:
            buttons += [*filter(None, [standard_parts.review_button(host)]), *self._ending_buttons()]
        reader = book_page.Reader(self.do if host.people_to_act() else None, self._offer, self._offered, buttons)
        return book_page.page_of(view, view.position.page, reader, cramped)

    def back_button(self) -> Widget:
        return keyed(_("Back to the page"), partial(self._put_aside, False), "space", primary=True)

    def read_on(self, view: PlayerView) -> bool:
        """Close a page that has nothing to choose, and say whether it was one."""
        if is_plain := is_plain_page(view):
            self.do(Deed(Verb.CLOSE))
        return is_plain

    def _ending_buttons(self) -> list[Button]:
        host, way_on = self.host, self.host.way_on()
        if way_on is None:
            return [Button(_("Play again"), host.rematch), Button(_("Leave the table"), host.leave, primary=True)]
        buttons = [Button(_("Back to the band’s page"), way_on.to_band, primary=not way_on.try_again)]
        if way_on.try_again:
            words = _("Turn the crest and try again") if way_on.variant_changes else _("Try again")
            buttons.append(Button(words, way_on.try_again, primary=True))
        return buttons

    def _offer(self, item: str) -> None:
        self._offered = item
        self.refresh()

    def _put_aside(self, aside: bool) -> None:
        self.is_put_aside = aside
        self.director.catch_up()
        self.refresh()
