"""The journal, and the recap that greets a band coming back to its game."""

from tabletop.core.words import _, ngettext
from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.sight import Sight
from tabletop.robin_hood.view import book_page, side
from tabletop.ui.controls import Button, Tabs
from tabletop.ui.labels import Label, Paragraph
from tabletop.ui.layout import Box, Column, Flow
from tabletop.ui.screen import Dialog
from tabletop.ui.scroll import Scroll
from tabletop.ui.theme import CAPITALS, HEADING, ITALIC
from tabletop.ui.widget import Widget


class Journal(Dialog):
    def __init__(self, view: Sight) -> None:
        super().__init__()
        self.view = view
        self.pages = list(dict.fromkeys(event for event in view.history if isinstance(event, events.PageRead)))

    def build(self) -> Widget:
        parts = {
            _("Clues"): self.clues(),
            _("Pages read"): self.pages_read(),
            _("This adventure’s rules"): self.rules(),
        }
        tabs = Tabs({title: Scroll(part) for title, part in parts.items()}, weight=1)
        return self.bound(_("The journal"), Box(tabs, height=640, growth=0), _("Close"))

    def on_key(self, key: str) -> bool:
        return super().on_key("escape" if key == "return" else key)

    def bound(self, title: str, body: Widget, leave: str) -> Widget:
        heading = book_page.heading(title, self.view.position.title, self.cramped)
        close = Flow([Button(leave, self.close, primary=True, shortcut="space")], align=1)
        return book_page.over_the_table(Column([heading, body, close], 12), self.cramped)

    def clues(self) -> Widget:
        position = self.view.position
        done = [Paragraph(clue.lead.text, ITALIC) for clue in position.journal if not clue.open]
        followed = [Label(_("Followed up"), CAPITALS), *done] if done else []
        return Column([*self.what_now(), *followed], 8)

    def what_now(self) -> list[Widget]:
        position = self.view.position
        goal = [Label(_("The goal"), CAPITALS), Label(position.goal, HEADING)]
        return [*goal, Label(_("Open leads"), CAPITALS), side.leads(position, book_page.RULE)]

    def rules(self) -> Widget:
        rules = dict.fromkeys(page.rule for page in self.pages if page.rule)
        return Column([Paragraph(rule, book_page.RULE) for rule in rules] or [Label(_("None so far."), ITALIC)], 14)

    def pages_read(self) -> Widget:
        parts: list[Widget | None] = []
        for page in reversed(self.pages):
            rule = book_page.rule_box(page.rule) if page.rule else None
            parts += [Label(page.title, HEADING), Paragraph(page.text, book_page.RULE), rule]
        return Column(parts, 10)


class Recap(Journal):
    def build(self) -> Widget:
        position = self.view.position
        time = ngettext(
            "It is round {round}. Hope stands at {hope}, and one hourglass is left.",
            "It is round {round}. Hope stands at {hope}, and {n} hourglasses are left.",
            position.hourglasses,
        ).format(round=position.round, hope=position.hope, n=position.hourglasses)
        told = [event for event in self.view.history if isinstance(event, events.PageRead)]
        last = [Label(_("You last read"), CAPITALS), Paragraph(told[-1].text, book_page.RULE)] if told else []
        body = Column([Paragraph(time, book_page.RULE), *self.what_now(), *last], 8)
        return self.bound(_("The story so far"), Scroll(body), _("Play on"))
