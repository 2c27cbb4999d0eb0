"""The shipped pages, in each language. `TABLETOP_ALL_PAGES=1` lays out every one, and not only the fullest."""

import os
from dataclasses import replace

import pytest
from msgspec.structs import replace as changed

import tabletop
from tabletop.core.i18n import _, pgettext, set_language
from tabletop.robin_hood.decisions.describing import describe
from tabletop.robin_hood.rules.loading import levels
from tabletop.robin_hood.rules.play import story_pages
from tabletop.robin_hood.rules.play.play_context import Reading
from tabletop.robin_hood.rules.play.tiles_and_figures import face_in
from tabletop.robin_hood.rules.position import Offer, Page
from tabletop.robin_hood.rules.schema.map import Side
from tabletop.robin_hood.view.book import book_page, roll_of_honour
from tabletop.robin_hood.view.book.feats import Feat
from tabletop.robin_hood.view.decision_input import DecisionInput
from tabletop.table.table_interface import ShownSeat
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.leaf import Leaf
from tabletop.ui.widgets.scroll import Scroll
from tests.player import AWKWARD_NAMES
from tests.robin_hood.view.at_the_table import FIRST, SECOND, Outlaw

FULLEST = None if os.environ.get("TABLETOP_ALL_PAGES") else 8
LONG_FEATS = {
    "You went step by slow step with {names}.": ["The Captain of the Guard"],
    "You were more than a match for {names}.": ["Sir Piers of Tuxford", "Lady Rohese"],
    "You struck the last blow of all, against {names}.": ["The hay wagon"],
}


def long_feats(view):
    return [Feat("", _(wording), names=tuple(map(view.words, names))) for wording, names in LONG_FEATS.items()]


class AnswersTo(DecisionInput):
    def __init__(self, view):
        self.view = view

    @property
    def decision(self):
        return None if self.view.position.ending else describe(self.view)


def at_its_fullest(match, key):
    """The view with this passage open, offering all its choices to a reader whose pockets are full."""
    play = match.state.copy().play
    passage, position = play.level.passages[key], play.position
    play.change_outlaw(0, items=("gold", "provisions", *passage.do.take))
    position.quest_items, position.hope = play.level.adventure.items, 10
    position.posters, position.crest = (), passage.variant or 1  # the + mode adds to some pages
    face = passage.at and face_in(play.level, passage.at, Side.BACK)
    play.secrets.to_read = (Reading(key, 0, passage.at, bool(face), key if face and face.merchant else ""),)
    story_pages.open_next_page(play)
    offers = tuple(Offer(text) for text in dict.fromkeys(choice.text for choice in passage.choices))
    position.page = changed(position.page, offers=offers, may_give_gold=bool(face and face.villager))
    return replace(play.view, seat=0, history=tuple(play.happened))


def laid_out(table, view):
    aids = [Button(_(words), print) for words in ("Read aloud", "See the board", "Undo")]
    seats = [ShownSeat(name, "", None) for name in AWKWARD_NAMES]
    page = book_page.page_of(
        view, view.position.page, book_page.Reader(AnswersTo(view), print, "", aids, [], seats), False
    )
    page.attach(table, table.theme, "trial")
    page.place(table.area())
    return list(page.walk())


def fullness(passage, words=str):
    blocks = passage.text.count("\n\n") + len(passage.choices) + len(passage.do.leads) + bool(passage.rule)
    return len(words(passage.text)) + len(words(passage.rule)) + 70 * blocks + 400 * bool(passage.do.end)


@pytest.mark.parametrize(
    ("language", "size"), [("en", (1920, 1080)), *((code, (1280, 720)) for code in ("en", "de", "ja"))]
)
def test_no_page_needs_scrolling_and_its_buttons_stay_in_place(language, size, monkeypatch):
    set_language(language)
    monkeypatch.setattr(roll_of_honour, "feats_of", lambda view: [long_feats(view)] * 4)
    table = Outlaw.sits_down_to(tabletop.new_game("robin-hood", seed=1), size=size).table
    ways_out = pgettext("a page or a fight", "Continue"), pgettext("a page of the book", "Leave")
    too_long, spilt, corners = [], [], []
    for adventure in levels.shipped_adventures():
        match = tabletop.new_game("robin-hood", seed=1, adventure=adventure, players=4)
        passages = {
            key: one for key, one in match.state.play.level.passages.items() if not (one.brief or one.plus == "add")
        }
        for key in sorted(passages, key=lambda key: -fullness(passages[key], match.view().words))[:FULLEST]:
            widgets = laid_out(table, view := at_its_fullest(match, key))
            if any(isinstance(one, Scroll) and one.child.rect.height > one.rect.height for one in widgets):
                too_long.append((adventure, key))
            spilt += [
                (adventure, key) for one in widgets if isinstance(one, Leaf) and not table.area().contains(one.rect)
            ]
            leaving = (one for one in widgets if isinstance(one, Button) and one.text in ways_out)
            corners += [button.rect.bottomright for button in leaving if not view.position.ending]
    assert (too_long, spilt) == ([], [])
    assert all(max(axis) - min(axis) <= 12 for axis in zip(*corners, strict=True)) and len(corners) > 20


@pytest.mark.parametrize("adventure", [FIRST, SECOND])
def test_with_the_largest_text_a_page_keeps_its_picture_and_first_choice_in_sight(adventure):
    match = tabletop.new_game("robin-hood", seed=1, adventure=adventure)
    player = Outlaw.sits_down_to(match, size=(1280, 720), text_size=2)
    position, first_goal = match.state.play.position, match.view().position.goal
    for passage in sorted(match.state.play.level.adventure.passages, key=fullness, reverse=True)[: FULLEST and 30]:
        offers = tuple(Offer(choice.text) for choice in passage.choices)
        position.page = Page(passage.title, passage.text, passage.rule, offers=offers)
        position.goal = passage.do.goal or first_goal
        player.looks_again()
        assert player.faults() == [], passage.id
        assert player.sees(passage.title)
        assert not offers or player.sees(offers[0].text[:20])
        [art] = (widget for widget in player.table.widgets if isinstance(widget, book_page.FramedArt))
        assert art.rect.height == art.size(art.rect.width)[1] and player.window.rect.contains(art.rect), passage.id


def test_the_board_does_not_flash_up_between_one_page_and_the_next():
    player = Outlaw.sits_down_to(tabletop.new_game("robin-hood", seed=1, adventure="the-sheriffs-ledger"))
    first, paper = player.view.position.page, (1380, 880)
    player.app.host.act(0, "close")
    assert player.view.position.page not in (None, first)
    frames = 0
    while player.table.busy:
        player.table.tick(1 / 60)
        player.window.frame()
        frames += 1
        can_be_pressed = set(player.controls("Continue")) & set(player.table.unveiled())
        assert not can_be_pressed or player.sees(player.view.position.page.title)
        assert min(player.window.surface.get_at(paper)[:3]) > 130
    assert frames > 3 and player.sees(player.view.position.page.title)
