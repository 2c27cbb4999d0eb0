"""What the shipped pages may say."""

import re
from pathlib import Path

import pytest

import tabletop
from tabletop.robin_hood.rules.loading import levels
from tabletop.robin_hood.rules.schema.items import ITEMS, TUCK

ADVENTURES = list(levels.shipped_adventures())
OLD_SAVES = Path(__file__).parents[1] / "fixtures" / "format-1" / "saves"
JARGON = re.compile(r"\brecess|\bvariants? I|\bcollision shape", re.IGNORECASE)
CONDITION = re.compile(r"\b(if|when|whenever|whoever|who|each|every|otherwise|will|would|until|once|with|give)\b")
GAINING = r"\b(gains?|gets?|takes?|receives?|now (have|has|carry|carries)|loses?)\b"


def listed_effects(adventure, do):
    """For each effect that a page lists by itself, how a sentence would tell it again."""
    names = {item: about.name for item, about in ITEMS.items()} | {one.id: one.name for one in (TUCK, *adventure.items)}
    if do.hope:
        yield rf"hope (rises|falls|goes)|{GAINING}.* hope"
    if do.hourglasses:
        yield rf"{GAINING}.* hourglass|hourglass(es)? (is|are) (lost|gained|added)"
    for colour in ("white", "violet", "red"):
        if getattr(do, f"{colour}_cubes"):
            yield rf"{colour} cubes? (go|goes|join|joins|is added|are added)|\b(put|add)\b.* {colour} cube"
    for item in (*do.give, *do.take):
        yield rf"{GAINING}.*\b{re.escape(names[item].lower().split()[-1])}\b"
    for tally in adventure.tallies:
        if do.tally.get(tally.id):
            yield rf"{re.escape(tally.name.lower().split()[-1])} (rises|falls|goes)"


def repeats(adventure):
    """A sentence with a condition teaches what may happen later, and repeats nothing."""
    return [
        (passage.id, sentence)
        for passage in adventure.passages
        for sentence in re.split(r"(?<=[.!?]) ", passage.rule.lower())
        if not CONDITION.search(sentence)
        and any(re.search(effect, sentence) for effect in listed_effects(adventure, passage.do))
    ]


@pytest.mark.parametrize("name", ADVENTURES)
def test_a_rule_box_is_short_and_repeats_no_effect_that_the_page_lists(name):
    adventure = levels.adventure_called(name)
    assert repeats(adventure) == []
    assert [passage.id for passage in adventure.passages if len(passage.rule.split()) > 45] == []


def test_the_repeats_of_release_1_are_noticed():
    old = tabletop.load(OLD_SAVES / "robin-hood-quarter-day.json").state.play.level.adventure
    assert repeats(old)


@pytest.mark.parametrize("name", ADVENTURES)
def test_players_read_no_jargon(name):
    book = levels.adventure_called(name)
    choices = [choice for passage in book.passages for choice in passage.choices]
    texts = [book.title, book.blurb, *(book.set_up_for(variant).goal for variant in book.variants())]
    texts += [text for one in book.passages for text in (one.title, one.text, one.rule, one.do.goal)]
    texts += [text for one in choices for text in (one.text, one.do.goal)]
    texts += [lead.text for lead in book.leads] + [item.use for item in book.items]
    texts += [tally.about for tally in book.tallies]
    assert [text for text in texts if JARGON.search(text)] == []
