"""The journal, and the recap that greets a band coming back to its game."""

from tabletop.core.i18n import _, ngettext
from tabletop.core.level_parts.emphasis import marked
from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.view.book import book_page
from tabletop.robin_hood.view.book import leads as lead_list
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import CAPITALS, HEADING, ITALIC
from tabletop.ui.widgets.controls import Button, Tabs
from tabletop.ui.widgets.labels import Label, Paragraph
from tabletop.ui.widgets.layout import Box, Column, Flow, Pad
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

_BETWEEN_SECTIONS = 22


class Journal(Dialog):
    def __init__(self, view: PlayerView) -> None:
        super().__init__()
        self.view = view
        self.pages = list(dict.fromkeys(event for event in view.history if isinstance(event, events.PageRead)))

    def build(self) -> Widget:
        parts = {
            _("Clues"): self.clues(),
            _("Pages read"): self.pages_read(),
            _("This adventure’s rules"): self.rules(),
        }
        tabs = Tabs({title: Scroll(Pad(part, (0, 8))) for title, part in parts.items()}, weight=1)
        return self.bound(_("The journal"), Box(tabs, height=640, growth=0.2, exact=True), _("Close"))

    def on_key(self, key: str) -> bool:
        return super().on_key("escape" if key == "return" else key)

    def bound(self, title: str, body: Widget, leave: str) -> Widget:
        heading = book_page.heading(
            title, "" if self.cramped else self.view.words(self.view.position.title), self.cramped
        )
        close = Flow([Button(leave, self.close, primary=True, shortcut="space")], align=1)
        return book_page.over_the_table(Column([heading, body, close], 12), self.cramped)

    def clues(self) -> Widget:
        position = self.view.position
        done = [Paragraph(self._told(clue.lead.text), ITALIC) for clue in position.journal if not clue.open]
        return Column([*self.what_now(), _section(_("Followed up"), *done) if done else None], _BETWEEN_SECTIONS)

    def what_now(self) -> list[Widget]:
        goal = Label(self._told(self.view.position.goal), HEADING)
        leads = lead_list.leads(self.view, style=book_page.small_print())
        return [_section(_("The goal"), goal), _section(_("Open leads"), leads)]

    def rules(self) -> Widget:
        rules = dict.fromkeys(page.rule for page in self.pages if page.rule)
        return Column(
            [Paragraph(self._told(rule), book_page.small_print()) for rule in rules]
            or [Label(_("None so far."), ITALIC)],
            14,
        )

    def pages_read(self) -> Widget:
        def entry(page: events.PageRead) -> Widget:
            rule = book_page.rule_box(self.view.words(page.rule), book_page.small_print()) if page.rule else None
            title = Label(self.view.words(page.title), HEADING)
            return Column([title, Paragraph(self._told(page.text), book_page.small_print()), rule], 8)

        return Column([entry(page) for page in reversed(self.pages)], _BETWEEN_SECTIONS)

    def _told(self, text: str) -> str:
        return marked(self.view.words(text))


class Recap(Journal):
    def build(self) -> Widget:
        position = self.view.position
        time = ngettext(
            "It is round {round}. Hope stands at {hope}, and one hourglass is left.",
            "It is round {round}. Hope stands at {hope}, and {n} hourglasses are left.",
            position.hourglasses,
        ).format(round=position.round, hope=position.hope, n=position.hourglasses)
        told = [event for event in self.view.history if isinstance(event, events.PageRead)]
        last = (
            _section(_("You last read"), Paragraph(self._told(told[-1].text), book_page.small_print()))
            if told
            else None
        )
        body = Column([Paragraph(time, book_page.small_print()), *self.what_now(), last], _BETWEEN_SECTIONS)
        return self.bound(_("The story so far"), Scroll(body), _("Play on"))


def _section(title: str, *parts: Widget) -> Widget:
    return Column([Label(title, CAPITALS), *parts], 4)
