"""The open book: a page large enough to read aloud from a sofa."""

import functools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from typing import NamedTuple

from pygame import Surface

from tabletop.core.i18n import _, language, pgettext
from tabletop.core.level_parts.emphasis import MARK, marked
from tabletop.robin_hood.decisions.choices import deed_of
from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.actions import Verb
from tabletop.robin_hood.rules.position import Footing, Page
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.items import ITEMS
from tabletop.robin_hood.view import assets
from tabletop.robin_hood.view.book import leads
from tabletop.robin_hood.view.book.first_that_fits import FirstThatFits
from tabletop.robin_hood.view.book.framed_art import FramedArt
from tabletop.robin_hood.view.book.gains import gains
from tabletop.robin_hood.view.book.page_art import PageArt, art_for
from tabletop.robin_hood.view.book.roll_of_honour import RollOfHonour, glad_portraits
from tabletop.robin_hood.view.decision_input import DecisionInput
from tabletop.robin_hood.view.shortcuts import keyed, number_key
from tabletop.table.standard_parts import SIDE
from tabletop.table.table_interface import ShownSeat
from tabletop.ui import pictures
from tabletop.ui.brush import BOTTOM, CENTRE
from tabletop.ui.text import lettering, typesetting
from tabletop.ui.theme import BODY, CAPITALS, ITALIC, Style, Theme
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Pad, Row, Spacer
from tabletop.ui.widgets.leaf import Leaf
from tabletop.ui.widgets.panels import Plate, Veil
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

PAGE_TITLE = Style(44, tone="gilt", leading=1.2)
STORY = Style(32, leading=1.32)
RULE = Style(24)
_PLAIN, _NARROW, _WIDE = 1240, 1460, 1892
"""A leaf's widths: for the journal, for a page with a picture, and for a page with a scene or large text."""
_LEAST_HEIGHT = 760
_MARGINS = 14, 14, 4, 14
_CLUES_UNDER_A_PICTURE = 3
_HOPE_TRACK = 62
"""What a page leaves uncovered at the foot of the table."""


class PageType(NamedTuple):
    story: Style
    choice: Style
    rule: Style
    gain: Style = ITALIC


_PAGE_TYPES = [
    PageType(STORY, Style(26), RULE, replace(ITALIC, size=22, leading=1.2)),
    PageType(Style(30, leading=1.28), Style(26), RULE),
    PageType(Style(28, leading=1.26), Style(24), Style(22)),
    PageType(Style(26, leading=1.24), Style(22), Style(22, leading=1.24)),
    PageType(Style(24, leading=1.22), Style(22, leading=1.2), Style(20, leading=1.24)),
    PageType(Style(22, leading=1.2), Style(20, leading=1.2), Style(20, leading=1.18)),
]
_JAPANESE_PAGE_TYPES = [
    PageType(Style(30, leading=1.6), Style(26, leading=1.36), Style(24, leading=1.45), replace(ITALIC, size=22)),
    PageType(Style(28, leading=1.56), Style(24, leading=1.36), Style(22, leading=1.45)),
    PageType(Style(26, leading=1.52), Style(24), Style(22, leading=1.4)),
    PageType(Style(24, leading=1.48), Style(22), Style(20, leading=1.4)),
    PageType(Style(22, leading=1.42), Style(20), Style(20, leading=1.32)),
    PageType(Style(20, leading=1.38), Style(20), Style(18, leading=1.3)),
]
"""Its letters fill their squares, so they look larger and need more room between the lines."""


def page_types() -> list[PageType]:
    """A page is set in the first that needs no scrolling."""
    return _JAPANESE_PAGE_TYPES if language() == "ja" else _PAGE_TYPES


def small_print() -> Style:
    """For pages that are read again, as in the journal."""
    return page_types()[0].rule


def over_the_table(content: Widget, cramped: bool) -> Widget:
    """For a dialog. It takes all input, so it dims the side column too."""
    leaf = Anchored(Box(Leaf(content), _WIDE if cramped else _PLAIN, growth=0 if cramped else 0.8))
    return Veil(Pad(leaf, 14) if cramped else _beside_the_column(Pad(leaf, _MARGINS, weight=1)), 0.4)


def _veiled(leaf: Widget, covers_all: bool) -> Widget:
    """Unless it is wide, a leaf covers only the board, so that the goal stays in sight beside it."""
    if covers_all:
        return Veil(Pad(leaf, 14), 0.4)
    # The clues are read beside the page, so their column stays bright, and can be scrolled and clicked.
    return _beside_the_column(Veil(Pad(leaf, _MARGINS), 0.4, weight=1))


def _beside_the_column(over_the_board: Widget) -> Widget:
    return Row([over_the_board, Box(Spacer(), SIDE + 12, growth=0.6)], 0, None)


def heading(title: str, above: str = "", cramped: bool = False) -> Widget:
    ornament = None if cramped else Picture(assets.sprite("vine"), 34, 0)
    note = Label(above, CAPITALS, align=0.5) if above else None
    return Column([note, Label(title, PAGE_TITLE, align=0.5), ornament], 0)


def story(words: str, style: Style, illuminated: bool) -> Widget:
    words = marked(words)
    rest = words[1:].removeprefix(MARK)
    if illuminated and words[:1].isupper() and rest[:1].isalpha():  # a script without capitals has no initials
        return Paragraph(rest, style, capital=_initial(words[0]), capital_lines=2)
    return Paragraph(words, style)


def rule_box(rule: str, style: Style) -> Widget:
    return Plate(Column([Label(_("How to play"), CAPITALS), Paragraph(marked(rule), style)], 2), padding=(20, 12))


@functools.cache
def _initial(letter: str) -> Surface:
    square = pictures.read(assets.sprite("initial"))
    lettering.stamp(square, lettering.trimmed(lettering.line(letter, 168, "#f8e2a0")))
    return square


@dataclass
class Reader:
    """What the person reading a page can do with it."""

    answers: DecisionInput
    offer: Callable[[str], object]
    """Picks which of the reader's items to swap."""
    offered: str
    """The item being held out to a merchant."""
    aids: Sequence[Widget]
    """The buttons on the left, which every page has."""
    ways_on: Sequence[Widget]
    """This page's own, on the right."""
    seats: Sequence[ShownSeat]


def page_of(view: PlayerView, page: Page, reader: Reader, cramped: bool) -> Widget:
    setter = _PageSetter(view, page, reader, cramped)
    clues = sum(isinstance(gain.event, events.ClueFound) for gain in setter.gains)
    may_spread = setter.honours or (not cramped and clues <= _CLUES_UNDER_A_PICTURE)
    spreads = [True, False] if may_spread else [False]
    layouts = [partial(setter.leaf, type, is_spread) for is_spread in spreads for type in page_types()]
    answers = reader.answers.decision, reader.offered, len(reader.aids), len(reader.ways_on), tuple(reader.seats)
    content = page, setter.art.height, cramped, tuple(gain.words for gain in setter.gains), len(view.history), answers
    return _veiled(FirstThatFits(layouts, (content, language())), setter.is_wide)


def start_the_pictures(view: PlayerView, page: Page, cramped: bool, theme: Theme) -> Callable[[], bool]:
    """Have them framed in the background. What it returns says whether they are ready."""
    framing = [art.start(theme) for art in (_picture_of(view, page, cramped), *glad_portraits(view))]
    return lambda: all(one.done() for one in framing)


def measuring(page: Page, words: Callable[[str], str], theme: Theme) -> Iterator[Callable[[], object]]:
    """Pieces of work that leave the widths of the page's words cached. Together they are too much for one frame."""
    type, choices = page_types()[0], "\n".join(words(offer.text) for offer in page.offers)
    for text, style in ((words(page.text), type.story), (words(page.rule), type.rule), (choices, type.choice)):
        if text:
            yield partial(typesetting.measure_words, marked(text), typesetting.font_of(style, theme))


def _picture_of(view: PlayerView, page: Page, cramped: bool) -> FramedArt:
    return framed(art_for(view, page), cramped, view.position.ending == "victory", _needs_the_clues(view, page))


def framed(art: PageArt, cramped: bool, is_victory: bool, needs_the_clues: bool = False) -> FramedArt:
    if cramped:
        return FramedArt(art, 380)
    if art.kind != "scene":
        return FramedArt(art, 470)
    return FramedArt(art, 340 if needs_the_clues else 590 if is_victory else 630)


def _needs_the_clues(view: PlayerView, page: Page) -> bool:
    """Whether a choice on this page may turn on what the band has found out."""
    return bool(page.offers and not view.position.ending and leads.to_puzzle_over(view.position))


def _clues(view: PlayerView) -> Widget:
    """With large text the page covers the leads."""
    listed = leads.leads(view, leads.to_puzzle_over(view.position))
    return Plate(Column([Label(_("What you know"), CAPITALS), listed], 2), padding=(20, 12))


def bound_leaf(
    art: FramedArt,
    under_the_picture: Sequence[Widget],
    reading: Widget,
    choosing: Widget | None,
    across_the_foot: Sequence[Widget | None],
    cramped: bool,
    is_wide: bool,
) -> Widget:
    beside = Box(Column([art, *under_the_picture], 8), art.width, growth=0)
    words = Column([reading, None if cramped else choosing], 14, weight=1)
    leaf = Leaf(Column([Row([beside, words], 36, None, weight=1), choosing if cramped else None, *across_the_foot], 14))
    if cramped:
        return Box(leaf, _WIDE, _LEAST_HEIGHT, growth=0)
    sized = Box(leaf, _WIDE, growth=0) if is_wide else Box(leaf, _NARROW, growth=0.8)
    return Box(sized, height=_LEAST_HEIGHT, growth=0)


def choice_list(title: str, choices: Sequence[Widget], style: Style, asks: bool, cramped: bool) -> Widget | None:
    if not choices:
        return None
    ask = Label(_("What do you do?"), replace(ITALIC, size=style.size)) if asks and not cramped else None
    return Scroll(Column([ask, *choices], 8), key=("choices", title), least=200 if cramped else 400)


class _PageSetter:
    """A leaf grows upwards from a fixed foot, so that its buttons lie in the same places on every page."""

    def __init__(self, view: PlayerView, page: Page, reader: Reader, cramped: bool) -> None:
        self.view, self.page, self.reader, self.cramped = view, page, reader, cramped
        self.ending = view.position.ending
        self.art = _picture_of(view, page, cramped)
        self.gains = gains(view)
        self.honours = RollOfHonour(view, reader.seats) if self.ending == "victory" else None
        self.needs_the_clues = _needs_the_clues(view, page)
        has_a_large_scene = self.art.art.kind == "scene" and not self.needs_the_clues
        self.is_wide = cramped or has_a_large_scene or self.honours is not None

    def leaf(self, type: PageType, is_spread: bool) -> Widget:
        """A spread has its clues under the picture and its outlaws across the foot. Else both follow the story."""
        page, honours = self.page, self.honours
        under_the_picture: list[Widget] = []
        under_the_story: list[Widget] = []
        for gain in self.gains:
            line = Row([Picture(gain.icon, 30), Label(gain.words, type.gain, weight=1)], 10)
            is_a_clue = isinstance(gain.event, events.ClueFound)
            follows_the_story = self.cramped or honours or (is_a_clue and not is_spread)
            (under_the_story if follows_the_story else under_the_picture).append(line)
        body = [
            heading(self.view.words(page.title), self._above_the_title(), self.cramped),
            story(self._words(), type.story, not self.cramped),
            rule_box(self.view.words(page.rule), type.rule) if page.rule else None,
            Column(under_the_story, 4) if under_the_story else None,
            _clues(self.view) if self.cramped and self.needs_the_clues and page.offers[1:] else None,
            honours.one_below_another() if honours and not is_spread else None,
        ]
        # When room is short the story scrolls, and the choices stay in sight.
        reading = Scroll(Column(body, 12), key=("page", page.title, page.text), least=120, weight=1)
        choosing = self._choosing(type.choice)
        across = [honours.side_by_side() if honours and is_spread else None, self._buttons()]
        leaf = bound_leaf(self.art, under_the_picture, reading, choosing, across, self.cramped, self.is_wide)
        if self.cramped:
            return Anchored(leaf, BOTTOM)
        return Pad(Anchored(leaf, CENTRE if self.ending else BOTTOM), (0, 0, 0, 0 if self.ending else _HOPE_TRACK))

    def _words(self) -> str:
        """A merchant's greeting may no longer be true once he has answered."""
        return _("Will there be anything else?") if self.page.is_reopened else self.view.words(self.page.text)

    def _above_the_title(self) -> str:
        view, page = self.view, self.page
        if self.ending:
            return _("Victory") if self.ending == "victory" else _("The Bad Ending")
        if view.position.outlaws[page.reader].footing is Footing.CAPTIVE:
            return _("{name} has been caught").format(name=view.name(page.reader))
        return "" if self.cramped else view.name(page.reader) if page.tile else view.words(view.position.title)

    def _choosing(self, style: Style) -> Widget | None:
        offers = () if self.ending else self.page.offers
        if self.reader.answers.decision:
            choices = list(_choices(self.reader, style))
        else:
            choices = [
                Plate(Paragraph(marked(self.view.words(offer.text)), style), padding=(20, 8)) for offer in offers
            ]
        return choice_list(self.page.title, choices, style, bool(offers), self.cramped)

    def _buttons(self) -> Widget:
        answers, leaving = self.reader.answers, list(self.reader.ways_on)
        for close in answers.with_verb(Verb.CLOSE):
            # Space also hurries an animation, and one press too many must not walk away from a choice.
            key = "space" if close.is_usual else "e"
            leaving.append(keyed(close.label, partial(answers.choose, close), key, primary=close.is_usual))
        # Under a scene they stop where a narrow leaf's do. An ending's lie apart, safe from one click too many.
        indent = _WIDE - _NARROW if self.is_wide and not (self.cramped or self.ending) else 0
        return Pad(Flow([*self.reader.aids, Spacer(), *leaving], align=1), (0, 0, indent, 0))


def _choices(reader: Reader, style: Style) -> Iterator[Widget]:
    answers, keys = reader.answers, map(number_key, count(1))
    for choice in (*answers.with_verb(Verb.CHOOSE), *answers.with_verb(Verb.DONATE)):
        choose = partial(answers.choose, choice)
        yield keyed(choice.label, choose, next(keys), icon=choice.picture or None, style=style, align=0)
    # Each pair of items is a choice, so two rows stand for them: what to give, and what to get for it.
    if swaps := {deed_of(choice): choice for choice in answers.with_verb(Verb.SWAP)}:
        owned = list(dict.fromkeys(deed.what for deed in swaps))
        offered = reader.offered if reader.offered in owned else owned[-1]
        following = owned[(owned.index(offered) + 1) % len(owned)]
        mine = [
            _item_button(item, partial(reader.offer, item), "o" if item == following else "", item == offered)
            for item in owned
        ]
        wares = [
            _item_button(deed.other, partial(answers.choose, choice), next(keys))
            for deed, choice in swaps.items()
            if deed.what == offered
        ]
        has_others = answers.with_verb(Verb.CHOOSE) or answers.with_verb(Verb.DONATE)
        swap = pgettext("before the items to give in a swap", "Swap your")
        or_swap = pgettext("before the items to give in a swap", "Or swap your")
        yield Flow([Label(or_swap if has_others else swap, BODY), *mine], 8)
        yield Flow([Label(pgettext("before the items to get in a swap", "for"), BODY), *wares], 8)


def _item_button(item: str, on_click: Callable[[], object], key: str, selected: bool = False) -> Widget:
    icon = assets.sprite(f"item-{item}")
    return keyed(ITEMS[item].name, on_click, key, icon=icon, selected=selected, tooltip=ITEMS[item].use)
