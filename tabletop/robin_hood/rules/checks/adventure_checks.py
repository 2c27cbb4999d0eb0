"""The names that an adventure uses, and its set-up. Each problem is "place: cause"."""

from collections.abc import Collection, Iterator
from typing import get_args

from tabletop.core.i18n import _
from tabletop.core.reference_checks import repeated, unknown
from tabletop.robin_hood.rules.checks.flow_checks import flow_problems
from tabletop.robin_hood.rules.schema.adventure import Adventure, SetUp
from tabletop.robin_hood.rules.schema.board_look import BoardMark
from tabletop.robin_hood.rules.schema.book import Disc, Do, Name, Passage, When
from tabletop.robin_hood.rules.schema.items import ITEMS, TUCK
from tabletop.robin_hood.rules.schema.map import Map


def adventure_problems(adventure: Adventure, board: Map, memories: Collection[str]) -> list[str]:
    return list(dict.fromkeys(_Checks(adventure, board, memories).all()))


class _Checks:
    def __init__(self, adventure: Adventure, board: Map, memories: Collection[str]) -> None:
        self.adventure, self.board, self.memories = adventure, board, memories
        self.tallies = [tally.id for tally in adventure.tallies]
        self.marks = [mark.id for mark in adventure.marks]
        self.tiles = {tile.id: tile for tile in board.tiles}
        self.spots = [spot.id for spot in board.spots]
        self.clearings = [clearing.id for clearing in board.clearings]
        self.passages = {passage.id: passage for passage in adventure.passages}
        self.leads = [lead.id for lead in adventure.leads]
        self.items = [*ITEMS, *[TUCK.id] * adventure.expansion, *(item.id for item in adventure.items)]
        self.effects = [passage.do for passage in adventure.passages]
        self.effects += [choice.do for passage in adventure.passages for choice in passage.choices]
        self.flags = {
            flag for flags in (*adventure.set_up.lots, memories, *(do.set for do in self.effects)) for flag in flags
        }

    def all(self) -> Iterator[str]:
        adventure = self.adventure
        yield from repeated("tallies", self.tallies)
        yield from repeated("marks", self.marks)
        yield from repeated("leads", self.leads)
        yield from repeated("items", self.items)
        yield from unknown("opening", [adventure.opening], self.passages, _("passage"))
        yield from unknown("bad_ending", [adventure.bad_ending], self.passages, _("passage"))
        yield from unknown("tiles", adventure.tiles, self.tiles, _("tile"))
        yield from unknown("crest_turned", adventure.crest_turned, self.passages, _("passage"))
        yield from unknown("tuck_caught", adventure.tuck_caught, self.passages, _("passage"))
        for variant in adventure.variants():
            yield from self.set_up(adventure.set_up_for(variant))
        for lead in adventure.leads:
            yield from unknown(f'lead "{lead.id}": tiles', lead.tiles, self.tiles, _("tile"))
            yield from unknown(f'lead "{lead.id}": needs', lead.needs, self.items, _("item"))
            yield from unknown(f'lead "{lead.id}": without', lead.without, self.items, _("item"))
        for mark in adventure.marks:
            yield from self.mark(mark)
        for passage in adventure.passages:
            yield from self.passage(passage)
        yield from flow_problems(adventure, self.board)

    def set_up(self, set_up: SetUp) -> Iterator[str]:
        seals = [seal.id for seal in self.board.seals]
        yield from unknown("set_up.starts", set_up.starts, seals, _("seal"))
        yield from unknown("set_up.starts", set_up.starts.values(), self.spots, _("spot"))
        if len(set_up.starts) < len(Name):
            yield _("set_up.starts: give four seals, one for each outlaw")
        yield from unknown("set_up.revealed", set_up.revealed, self.tiles, _("tile"))
        yield from unknown("set_up.laid", set_up.laid, self.marks, _("mark"))
        yield from unknown("set_up.equipment", set_up.equipment, ITEMS, _("item"))
        for figure, spot in (("guy", set_up.guy), ("sheriff", set_up.sheriff), ("tuck", set_up.tuck)):
            yield from unknown(f"set_up.{figure}", spot, self.spots, _("spot"))
        if (set_up.sheriff or set_up.tuck or any(do.tuck_to for do in self.effects)) and not self.adventure.expansion:
            yield _("set_up: Friar Tuck and the Sheriff need `expansion = true`")
        yield from unknown("set_up.recesses", set_up.recesses, ["", *seals, *get_args(Disc)], _("seal or disc"))
        yield from repeated("set_up.recesses", (seal for seal in set_up.recesses if seal in seals))
        if "red" not in set_up.discs:
            yield _("set_up.discs: without the red disc, time would never run out")
        if any(disc in list(Name) for disc in (*set_up.discs, *set_up.recesses)):
            yield _("set_up: the outlaws' own discs are always in the bag, and are not listed")
        if not all(set_up.lots):
            yield _("set_up.lots: a lot needs at least one flag")

    def mark(self, mark: BoardMark) -> Iterator[str]:
        place = f'mark "{mark.id}"'
        yield from unknown(f"{place}: tile", mark.tile, self.tiles, _("tile"))
        if [mark.at is not None, len(mark.course) > 1, bool(mark.tile)].count(True) != 1:
            yield _("{place}: give one of `at`, `tile`, or a `course` of two points or more").format(place=place)
        if not mark.picture and not (mark.label and not mark.course):
            yield _("{place}: give a `picture`, or a `label` with `at` or `tile`").format(place=place)

    def passage(self, passage: Passage) -> Iterator[str]:
        place = f'passage "{passage.id}"'
        yield from unknown(f"{place}: at", passage.at, self.tiles, _("tile"))
        yield from unknown(f"{place}: beaten", passage.beaten, self.tiles, _("tile"))
        yield from unknown(f"{place}: then", passage.then, self.passages, _("passage"))
        yield from self.when(f"{place}: when", passage.when)
        yield from self.do(f"{place}: do", passage.do)
        for number, choice in enumerate(passage.choices, 1):
            yield from unknown(f"{place}: choice {number}: read", choice.read, self.passages, _("passage"))
            yield from self.when(f"{place}: choice {number}: when", choice.when)
            yield from self.do(f"{place}: choice {number}: do", choice.do)

    def when(self, place: str, when: When) -> Iterator[str]:
        yield from unknown(place, when.flags + when.not_flags, sorted(self.flags), _("flag"))
        yield from unknown(place, when.carries + when.band_carries + when.band_lacks, self.items, _("item"))
        yield from unknown(place, when.revealed + when.hidden, self.tiles, _("tile"))
        posts = filter(None, (when.touching, *when.manned))
        yield from unknown(place, posts, [*self.tiles, *self.clearings], _("tile or clearing"))
        clearings = filter(None, (when.nobody_in, when.guy_in, when.sheriff_in))
        yield from unknown(place, clearings, self.clearings, _("clearing"))
        yield from unknown(place, [*when.tally_at_least, *when.tally_at_most], self.tallies, _("tally"))

    def do(self, place: str, do: Do) -> Iterator[str]:
        yield from unknown(place, do.clear, sorted(self.flags), _("flag"))
        yield from unknown(place, do.take + do.give, self.items, _("item"))
        yield from unknown(place, do.hide + do.reveal + do.toggle + do.remove + do.hostile, self.tiles, _("tile"))
        yield from unknown(place, do.wagon_to, self.tiles, _("tile"))
        yield from unknown(
            place, filter(None, (do.move_to, do.guy_to, do.sheriff_to, do.tuck_to)), self.spots, _("spot")
        )
        yield from unknown(place, do.lay + do.lift, self.marks, _("mark"))
        yield from unknown(place, do.tally, self.tallies, _("tally"))
        yield from unknown(place, do.remember, self.memories, _("memory"))
        yield from unknown(place, do.leads + do.close_leads, self.leads, _("lead"))
