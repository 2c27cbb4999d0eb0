"""Scythe's log, questions, refusals and phone pages in other languages."""

import contextlib
import functools
import re

import msgspec
import pytest

from tabletop.core.i18n import speaking
from tabletop.scythe.decisions import glossary
from tabletop.scythe.decisions.describing import describe
from tabletop.scythe.decisions.phone.page import phone_page
from tabletop.scythe.rules import log, refusals
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.hexes import named
from tests import pseudo_language
from tests.scythe.decisions.test_describing import asked
from tests.scythe.rules.europa import sit
from tests.scythe.rules.random_games import moments

SHOWN = {
    "about",
    "confirm",
    "detail",
    "label",
    "note",
    "prompt",
    "reason",
    "role",
    "tag",
    "title",
    "unfinished",
    "words",
}
PEOPLE = ["甲", "乙", "丙", "丁", "戊"]


@functools.cache
def samples():
    """A few of each kind of decision, from early and late in the games."""
    by_kind = {}
    for one in asked():
        by_kind.setdefault(one[2].kind, []).append(one)
    return [one for alike in by_kind.values() for one in alike[:: len(alike) // 4 + 1]]


def shown_in(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        if isinstance(value, dict | list | tuple):
            yield from shown_in(value)
        elif key in SHOWN:
            yield value


def logs():
    ended = [moments(2)[-1], moments(5, crowded=True)[-1], moments(7, crowded=True)[-1]]
    for match in ended:
        view = match.view()
        for event in (event for step in match.steps() for event in step.events):
            yield log.tell(event, view) or ""
        yield from (glossary.place(view.position, hex) for hex in view.position.level.map.beside)


def questions():
    for match, seat, _english in samples():
        view = match.view(seat)
        decision = describe(view)
        page = phone_page(view, decision, None, PEOPLE, range(match.setup.players))
        yield from shown_in(msgspec.to_builtins([decision, page]))
        yield refusals.why_not(view.position, seat, None)


@pytest.mark.parametrize("texts", [logs, questions])
@pytest.mark.parametrize("code", [pseudo_language.CODE, "de", "ja"])
def test_every_text_is_translated_and_filled_in(code, texts):
    samples()
    is_pseudo = code == pseudo_language.CODE
    with pseudo_language.installed() if is_pseudo else contextlib.nullcontext(), speaking(code):
        found = set(texts())
    assert len(found) > 300 and not [text for text in found if re.search(r"[{}|]", text)]
    assert code == "de" or not pseudo_language.english_in(found)


@pytest.mark.parametrize("code", ["de", "ja"])
def test_the_choices_are_the_same_in_every_language_and_can_be_told_apart(code):
    for match, seat, english in samples():
        with speaking(code):
            choices = describe(match.view(seat)).choices
        assert [(one.actions, one.place) for one in choices] == [(one.actions, one.place) for one in english.choices]
        assert len({one.label for one in choices}) == len(choices)


def test_a_german_sentence_declines_a_place():
    saxony = sit("saxony", "nordic")[0].play("choose move")
    with speaking("de"):
        labels = {choice.actions: choice.label for choice in describe(saxony.match.view(0)).choices}
        assert names.place(saxony.position.level.map, named("c7")) == "Dorf c7"
    assert labels["use move", "move worker b7 c7"] == "Arbeiter vom Gebirge b7 zum Dorf c7 ziehen"


def test_a_table_of_names_follows_the_reader():
    with speaking("ja"):
        assert names.FACTIONS["saxony"] == "ザクセン"
    assert names.FACTIONS["saxony"] == "Saxony"
