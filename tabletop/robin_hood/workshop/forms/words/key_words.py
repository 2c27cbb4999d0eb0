"""Finds the words for a key."""

import functools
from collections.abc import Callable

from tabletop.core.i18n import language
from tabletop.robin_hood.editing.schema_keys import Key, Table
from tabletop.robin_hood.rules.schema import adventure, book, scenery
from tabletop.robin_hood.rules.schema import map as board
from tabletop.robin_hood.rules.schema.board_look import BoardMark
from tabletop.robin_hood.workshop.forms.words import map_words, rule_words, story_words
from tabletop.robin_hood.workshop.forms.words.words import Groups, Words


def _ungrouped(groups: Groups) -> dict[str, Words]:
    return {name: words for group in groups.values() for name, words in group.items()}


_TABLES: dict[Table, Callable[[], dict[str, Words]]] = {
    adventure.Adventure: story_words.adventure,
    adventure.SetUp: story_words.set_up,
    adventure.SecondSetUp: story_words.second_set_up,
    adventure.TileNote: story_words.tile_note,
    adventure.Memory: story_words.memory,
    book.When: lambda: _ungrouped(rule_words.conditions()),
    book.Do: lambda: _ungrouped(rule_words.effects()),
    book.Passage: story_words.passage,
    book.Choice: story_words.choice,
    book.Lead: story_words.lead,
    book.QuestItem: story_words.quest_item,
    book.Tally: story_words.tally,
    BoardMark: story_words.mark,
    board.Map: map_words.board,
    board.Tile: map_words.tile,
    board.Face: map_words.face,
    board.Clearing: map_words.clearing,
    board.Platform: map_words.platform,
    board.Crossing: map_words.crossing,
    board.Spot: map_words.spot,
    board.Label: map_words.label,
    board.Seal: map_words.seal,
    board.Illustration: map_words.illustration,
    board.BoardPicture: map_words.illustration,
    scenery.Thing: map_words.scenery,
    scenery.Passage: map_words.bridge_or_ford,
    scenery.Tree: map_words.tree,
}


@functools.cache
def _words_of(table: Table, _language: str) -> dict[str, Words]:
    return _TABLES[table]()


def words_for(key: Key) -> Words:
    """Raises KeyError for a key that has none, which a test rules out."""
    for owner in key.owners:
        if owner in _TABLES and (words := _words_of(owner, language()).get(key.name)):
            return words
    raise KeyError(f"{key.table.__name__}.{key.name} has no label")
