"""The ids that an adventure uses, and its set-up."""

from collections.abc import Collection, Iterator
from typing import get_args

from tabletop.core.level_parts.reference_checks import Used, each_id, ids_in, repeated, unknown, unknown_id
from tabletop.core.problems import N_, Keys, Problem, Sentence
from tabletop.robin_hood.rules.checks.flow_checks import flow_problems
from tabletop.robin_hood.rules.checks.unknown_ids import (
    NO_CLEARING,
    NO_FLAG,
    NO_ITEM,
    NO_LEAD,
    NO_MARK,
    NO_MEMORY,
    NO_PASSAGE,
    NO_SEAL,
    NO_SEAL_OR_DISC,
    NO_SPOT,
    NO_TALLY,
    NO_TILE,
    NO_TILE_OR_CLEARING,
    ON_THE_MAP,
)
from tabletop.robin_hood.rules.schema.adventure import Adventure, SecondSetUp, SetUp
from tabletop.robin_hood.rules.schema.board_look import BoardMark
from tabletop.robin_hood.rules.schema.book import Disc, Do, Name, Passage, When
from tabletop.robin_hood.rules.schema.items import ITEMS, TUCK
from tabletop.robin_hood.rules.schema.map import Map

_KeysByKind = dict[Sentence, tuple[str, ...]]
"""The keys of a table that hold ids, under what is said of an unknown one."""

_IN_ADVENTURE: _KeysByKind = {NO_TILE: ("tiles",), NO_PASSAGE: ("crest_turned", "tuck_caught")}
_IN_SET_UP: _KeysByKind = {
    NO_SEAL: ("starts",),
    NO_TILE: ("revealed",),
    NO_MARK: ("laid",),
    NO_SPOT: ("guy", "sheriff", "tuck"),
    NO_SEAL_OR_DISC: ("recesses",),
}
_IN_LEAD: _KeysByKind = {NO_TILE: ("tiles",), NO_ITEM: ("needs", "without")}
_IN_PASSAGE: _KeysByKind = {NO_TILE: ("at", "beaten"), NO_PASSAGE: ("then",)}
_IN_WHEN: _KeysByKind = {
    NO_FLAG: ("flags", "not_flags"),
    NO_ITEM: ("carries", "band_carries", "band_lacks"),
    NO_TILE: ("revealed", "hidden"),
    NO_TILE_OR_CLEARING: ("touching", "manned"),
    NO_CLEARING: ("nobody_in", "guy_in", "sheriff_in"),
    NO_TALLY: ("tally_at_least", "tally_at_most"),
}
_IN_DO: _KeysByKind = {
    NO_FLAG: ("clear",),
    NO_ITEM: ("take", "give"),
    NO_TILE: ("hide", "reveal", "toggle", "remove", "hostile", "wagon_to"),
    NO_SPOT: ("move_to", "guy_to", "sheriff_to", "tuck_to"),
    NO_MARK: ("lay", "lift"),
    NO_TALLY: ("tally",),
    NO_MEMORY: ("remember",),
    NO_LEAD: ("leads", "close_leads"),
}


def adventure_problems(adventure: Adventure, board: Map | None, memories: Collection[str]) -> list[Problem]:
    """Without a map, all is checked that does not depend on one."""
    return [*_Checks(adventure, board, memories).all(), *flow_problems(adventure, board)]


class _Checks:
    def __init__(self, adventure: Adventure, board: Map | None, memories: Collection[str]) -> None:
        self.adventure, self.unjudged = adventure, () if board else ON_THE_MAP
        board = board or Map("")
        tiles, clearings = {tile.id for tile in board.tiles}, {clearing.id for clearing in board.clearings}
        seals = {seal.id for seal in board.seals}
        effects = [passage.do for passage in adventure.passages]
        effects += [choice.do for passage in adventure.passages for choice in passage.choices]
        self.given_items = [*ITEMS, *[TUCK.id] * adventure.expansion]
        self.known: dict[Sentence, Collection[str]] = {
            NO_CLEARING: clearings,
            NO_FLAG: {
                flag for flags in (*adventure.set_up.lots, memories, *(do.set for do in effects)) for flag in flags
            },
            NO_ITEM: {*self.given_items, *(item.id for item in adventure.items)},
            NO_LEAD: {lead.id for lead in adventure.leads},
            NO_MARK: {mark.id for mark in adventure.marks},
            NO_MEMORY: memories,
            NO_PASSAGE: {passage.id for passage in adventure.passages},
            NO_SEAL: seals,
            NO_SEAL_OR_DISC: {"", *seals, *get_args(Disc)},
            NO_SPOT: {spot.id for spot in board.spots},
            NO_TALLY: {tally.id for tally in adventure.tallies},
            NO_TILE: tiles,
            NO_TILE_OR_CLEARING: {"", *tiles, *clearings},
        }

    def all(self) -> Iterator[Problem]:
        adventure = self.adventure
        for table in ("tallies", "marks", "leads"):
            yield from repeated(ids_in(table, getattr(adventure, table)))
        yield from repeated(ids_in("items", adventure.items), self.given_items)
        for key in ("opening", "bad_ending"):
            yield from unknown_id((key,), getattr(adventure, key), self.known[NO_PASSAGE], NO_PASSAGE)
        yield from self.ids_of((), adventure, _IN_ADVENTURE)
        yield from self.set_up(("set_up",), adventure.set_up)
        if adventure.variant_2:
            yield from self.set_up(("variant_2",), adventure.variant_2)
        for index, lot in enumerate(adventure.set_up.lots):
            if not lot:
                yield Problem(("set_up", "lots", index), N_("A lot needs at least one flag."))
        for index, lead in enumerate(adventure.leads):
            yield from self.ids_of(("leads", index), lead, _IN_LEAD)
        for index, mark in enumerate(adventure.marks):
            yield from self.mark(("marks", index), mark)
        for index, passage in enumerate(adventure.passages):
            yield from self.passage(("passages", index), passage)

    def ids_of(self, keys: Keys, table: object, keys_by_kind: _KeysByKind) -> Iterator[Problem]:
        for missing, own_keys in keys_by_kind.items():
            for key in own_keys:
                if used := getattr(table, key):
                    yield from self.unknown((*keys, key), used, missing)

    def unknown(self, keys: Keys, used: Used, missing: Sentence) -> Iterator[Problem]:
        if missing not in self.unjudged:
            yield from unknown(keys, used, self.known[missing], missing)

    def set_up(self, keys: Keys, set_up: SetUp | SecondSetUp) -> Iterator[Problem]:
        yield from self.ids_of(keys, set_up, _IN_SET_UP)
        if set_up.starts is not None:
            for seal, spot in set_up.starts.items() if NO_SPOT not in self.unjudged else ():
                yield from unknown_id((*keys, "starts", seal), spot, self.known[NO_SPOT], NO_SPOT)
            if len(set_up.starts) < len(Name):
                yield Problem((*keys, "starts"), N_("Give four seals, each with a spot: one for each outlaw."))
        yield from unknown((*keys, "equipment"), set_up.equipment, ITEMS, NO_ITEM)
        for key in ("sheriff", "tuck"):
            if getattr(set_up, key):
                yield from self.needs_expansion((*keys, key))
        recesses = each_id((*keys, "recesses"), set_up.recesses)
        yield from repeated((place, seal) for place, seal in recesses if seal in self.known[NO_SEAL])
        if set_up.discs is not None and "red" not in set_up.discs:
            yield Problem((*keys, "discs"), N_("Without the red disc, time would never run out."))
        for place, disc in (*each_id((*keys, "discs"), set_up.discs), *recesses):
            if disc in list(Name):
                yield Problem(place, N_("The outlaws’ own discs are always in the bag, and are not listed."))

    def needs_expansion(self, keys: Keys) -> Iterator[Problem]:
        if not self.adventure.expansion:
            cause = N_("Friar Tuck and the Sheriff take part only if the adventure uses the expansion.")
            yield Problem(keys, cause, hint=N_("Write `expansion = true` at the top of the file."))

    def mark(self, keys: Keys, mark: BoardMark) -> Iterator[Problem]:
        yield from self.unknown((*keys, "tile"), mark.tile, NO_TILE)
        if [mark.at is not None, len(mark.course) > 1, bool(mark.tile)].count(True) != 1:
            cause = N_("A mark lies in just one way: at a point, on a tile, or along a course of two points or more.")
            yield Problem(keys, cause, hint=N_("Give one of `at`, `tile` and `course`."))
        if not mark.picture and not (mark.label and not mark.course):
            yield Problem((*keys, "picture"), N_("A mark needs a picture. At a point or on a tile, a label will do."))

    def passage(self, keys: Keys, passage: Passage) -> Iterator[Problem]:
        yield from self.ids_of(keys, passage, _IN_PASSAGE)
        yield from self.when_and_do(keys, passage.when, passage.do)
        for index, choice in enumerate(passage.choices):
            yield from self.unknown((*keys, "choices", index, "read"), choice.read, NO_PASSAGE)
            yield from self.when_and_do((*keys, "choices", index), choice.when, choice.do)

    def when_and_do(self, keys: Keys, when: When, do: Do) -> Iterator[Problem]:
        yield from self.ids_of((*keys, "when"), when, _IN_WHEN)
        yield from self.ids_of((*keys, "do"), do, _IN_DO)
        if do.tuck_to:
            yield from self.needs_expansion((*keys, "do", "tuck_to"))
