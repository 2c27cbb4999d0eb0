"""Whether a story has a victory, and whether its pages can be left.

These never keep a level from loading: saves carry levels that fail them. A condition that may hold is taken to hold.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator

from tabletop.core.problems import N_, Names, Problem
from tabletop.robin_hood.rules.checks.flow_checks import NUMERALS, is_set_off
from tabletop.robin_hood.rules.schema.adventure import Adventure
from tabletop.robin_hood.rules.schema.book import Choice, Passage, Variant, When

_OUT = ""
"""In place of a passage's id: the book closes, or the game ends."""


def ending_problems(adventure: Adventure, faulty: Collection[str] = ()) -> Iterator[Problem]:
    """The `faulty` passages have a problem that is told already, so they get the benefit of the doubt."""
    for variant in adventure.variants():
        if not _Story(adventure, variant, False, faulty).has_victory():
            if adventure.variant_2:
                cause = N_("In variant {numeral}, no passage ends in victory.").format(numeral=NUMERALS[variant])
            else:
                cause = N_("No passage ends in victory.")
            yield Problem(("passages",), cause, hint=N_('One needs `do = {{ end = "victory" }}`.'), stops_play=False)
        for plus in (False, True) if adventure.crest_turned else (False,):
            if trapped := _Story(adventure, variant, plus, faulty).without_a_way_out():
                last = next(index for index, page in enumerate(adventure.passages) if page.id == trapped[-1])
                cause = N_("There is no way out of {names}. Add a choice that closes the book, or an ending.")
                yield Problem(("passages", last), cause.format(names=Names(tuple(trapped))), stops_play=False)


class _Story:
    """The book as it is read on one side of the crest, with the + mode on or off."""

    def __init__(self, adventure: Adventure, variant: Variant, plus: bool, faulty: Collection[str]) -> None:
        self.adventure, self.variant, self.plus, self.faulty = adventure, variant, plus, faulty
        self.sections: dict[str, list[Passage]] = defaultdict(list)
        for page in adventure.passages:
            if page.variant in (None, variant) and (plus or not page.plus):
                self.sections[page.id].append(page)
        self.pages = self._reached()

    def has_victory(self) -> bool:
        effects = (do for page in self.pages for do in (page.do, *(choice.do for choice in self._choices(page))))
        return any(do.end == "victory" for do in effects)

    def without_a_way_out(self) -> list[str]:
        comes_from = defaultdict(list)
        for page in self.pages:
            for name in self._ways_on(page):
                comes_from[name].append(page.id)
        leads_out, waiting = set(), [_OUT]
        while waiting:
            if (name := waiting.pop()) not in leads_out:
                leads_out.add(name)
                waiting += comes_from[name]
        # A page opened by exploring can be closed, unless the book also leads to it.
        shut_in = (
            page.id
            for page in self.pages
            if leads_out.isdisjoint(self._ways_on(page)) and (not page.at or comes_from[page.id])
        )
        return list(dict.fromkeys(shut_in))

    def _ways_on(self, page: Passage) -> list[str]:
        if page.do.end or page.id == self.adventure.bad_ending or page.id in self.faulty:
            return [_OUT]
        choices = self._choices(page)
        ways = [_OUT if choice.do.end else choice.read for choice in choices]
        # Only a page with no choice left can be closed.
        always_offers = any(choice.when == When(variant=choice.when.variant) and not choice.once for choice in choices)
        return ways if always_offers else [*ways, page.then]

    def _reached(self) -> list[Passage]:
        """The passages that can be reached, in file order, without the sections that only add words."""
        book = self.adventure
        waiting = [
            book.opening,
            book.bad_ending,
            book.tuck_caught,
            book.crest_turned if self.plus else _OUT,
            *self.faulty,
        ]
        waiting += [
            page.id for pages in self.sections.values() for page in pages if is_set_off(page) and self._may(page.when)
        ]
        seen = set()
        while waiting:
            if (name := waiting.pop()) not in seen:
                seen.add(name)
                for page in self.sections.get(name, ()):
                    waiting += [page.then, *(choice.read for choice in self._choices(page))]
        reached = (page for name, pages in self.sections.items() if name in seen for page in pages)
        return [page for page in reached if page.plus != "add" or page.do.end]

    def _choices(self, page: Passage) -> list[Choice]:
        return [choice for choice in page.choices if self._may(choice.when)]

    def _may(self, when: When) -> bool:
        return when.variant in (None, self.variant) and when.plus in (None, self.plus)
