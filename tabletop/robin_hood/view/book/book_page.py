"""The open book: a page large enough to read aloud from a sofa."""

import functools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import count

from pygame import Surface

from tabletop.core.i18n import _
from tabletop.robin_hood.decisions.choices import deed_of
from tabletop.robin_hood.rules.actions import Verb
from tabletop.robin_hood.rules.position import Footing, Page
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.items import ITEMS
from tabletop.robin_hood.view import assets
from tabletop.robin_hood.view.book import leads
from tabletop.robin_hood.view.book.framed_art import FramedArt
from tabletop.robin_hood.view.book.gains import gains
from tabletop.robin_hood.view.book.leaf import Leaf
from tabletop.robin_hood.view.book.page_art import art_for
from tabletop.robin_hood.view.decision_input import DecisionInput
from tabletop.robin_hood.view.shortcuts import keyed, number_key
from tabletop.table.standard_parts import SIDE
from tabletop.ui import pictures
from tabletop.ui.brush import TOP
from tabletop.ui.text import lettering
from tabletop.ui.theme import BODY, CAPITALS, ITALIC, Style
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Pad, Row, Spacer, Wrapper
from tabletop.ui.widgets.panels import Plate, Veil
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

PAGE_TITLE = Style(44, tone="gilt", leading=1.2)
STORY = Style(32, leading=1.32)
CHOICE = Style(26)
RULE = Style(24)
_WITH_A_PICTURE, _WITH_A_SCENE = 1460, 1860


def over_the_table(content: Widget, cramped: bool, width: float = 1240) -> Widget:
    """Unless it is very wide, a leaf covers only the board, so that the goal stays in sight beside it."""
    covers_all = cramped or width > _WITH_A_PICTURE
    leaf = Anchored(Box(Leaf(content), 1860 if cramped else width, growth=0 if cramped else 0.8))
    if covers_all:
        return Veil(Pad(leaf, 14), 0.4)
    # The clues are read beside the page, so they are not dimmed.
    return Veil(
        Row([Veil(Pad(leaf, (14, 14, 4, 14)), 0.4, weight=1), Box(Spacer(), SIDE + 12, growth=0.6)], 0, None), 0
    )


def heading(title: str, above: str = "", cramped: bool = False) -> Widget:
    ornament = None if cramped else Picture(assets.sprite("vine"), 34, 0)
    note = Label(above, CAPITALS, align=0.5) if above else None
    return Column([note, Label(title, PAGE_TITLE, align=0.5), ornament], 0)


def story(words: str, illuminated: bool = True) -> Widget:
    if illuminated and words[:1].isalpha() and words[1:2].isalpha():
        return Paragraph(words[1:], STORY, capital=_initial(words[0]), capital_lines=2)
    return Paragraph(words, STORY)


def rule_box(rule: str) -> Widget:
    return Plate(Column([Label(_("How to play"), CAPITALS), Paragraph(rule, RULE)], 2), padding=(20, 12))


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
    other_buttons: Sequence[Widget]


def page_of(view: PlayerView, page: Page, reader: Reader, cramped: bool) -> Widget:
    ending = view.position.ending
    above = "" if cramped else view.name(page.reader) if page.tile else view.position.title
    if view.position.outlaws[page.reader].footing is Footing.CAPTIVE:
        above = _("{name} has been caught").format(name=view.name(page.reader))
    above = {"victory": _("Victory"), "defeat": _("The Bad Ending"), None: above}[ending]
    art = picture_of(view, page, cramped)
    title = heading(page.title, above, cramped)
    body = [
        Row([art, Wrapper(title, weight=1)], 24) if cramped else title,
        story(page.text, not cramped),
        rule_box(page.rule) if page.rule else None,
        *(Row([Picture(gain.icon, 30), Label(gain.words, ITALIC)], 10) for gain in gains(view)),
        _clues(view) if cramped and len(page.offers) > 1 and _needs_the_clues(view, page) else None,
        Label(_("What do you do?"), replace(ITALIC, size=26)) if page.offers and not ending else None,
    ]
    answers, buttons = reader.answers, list(reader.other_buttons)
    if answers.decision:
        choices = list(_choices(reader))
    else:
        choices = [Plate(Paragraph(offer.text, CHOICE), padding=(20, 8)) for offer in page.offers if not ending]
    for close in answers.with_verb(Verb.CLOSE):
        # Space also hurries an animation, and one press too many must not walk away from a choice.
        key = "space" if close.is_usual else "e"
        buttons.append(keyed(close.label, partial(answers.choose, close), key, primary=close.is_usual))
    # When room is short the story scrolls, and the choices stay in sight.
    reading = Scroll(Column(body, 12), key=("page", page.title, page.text), least=120)
    choosing = (
        Scroll(Column(choices, 8), key=("choices", page.title), least=200 if cramped else 400) if choices else None
    )
    words = Column([reading, choosing], 14, weight=1)
    spread = words if cramped else Row([Anchored(art, TOP), words], 36, None)
    width = _WITH_A_SCENE if art.art.kind == "scene" and not _needs_the_clues(view, page) else _WITH_A_PICTURE
    return over_the_table(Column([Wrapper(spread), Flow(buttons, align=1)], 14), cramped, width)


def picture_of(view: PlayerView, page: Page, cramped: bool) -> FramedArt:
    art = art_for(view, page)
    wide = 340 if _needs_the_clues(view, page) else 630
    return FramedArt(art, 230 if cramped else wide if art.kind == "scene" else 470)


def _needs_the_clues(view: PlayerView, page: Page) -> bool:
    """Whether a choice on this page may turn on what the band has found out."""
    return bool(page.offers and not view.position.ending and leads.to_puzzle_over(view.position))


def _clues(view: PlayerView) -> Widget:
    """With large text the page covers the leads."""
    listed = leads.leads(view.position, leads.to_puzzle_over(view.position))
    return Plate(Column([Label(_("What you know"), CAPITALS), listed], 2), padding=(20, 12))


def _choices(reader: Reader) -> Iterator[Widget]:
    answers, keys = reader.answers, map(number_key, count(1))
    for choice in (*answers.with_verb(Verb.CHOOSE), *answers.with_verb(Verb.DONATE)):
        choose = partial(answers.choose, choice)
        yield keyed(choice.label, choose, next(keys), icon=choice.picture or None, style=CHOICE, align=0)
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
        yield Flow([Label(_("Or swap your"), BODY), *mine], 8)
        yield Flow([Label(_("for"), BODY), *wares], 8)


def _item_button(item: str, on_click: Callable[[], object], key: str, selected: bool = False) -> Widget:
    icon = assets.sprite(f"item-{item}")
    return keyed(ITEMS[item].name, on_click, key, icon=icon, selected=selected, tooltip=ITEMS[item].use)
