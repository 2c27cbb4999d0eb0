"""What a schema cannot say about an adventure. Each problem is "place: cause"."""

from collections.abc import Iterator
from typing import get_args

from tabletop.core.references import repeated, unknown
from tabletop.core.words import _
from tabletop.robin_hood.rules.book import Adventure, Disc, Do, Name, Passage, When
from tabletop.robin_hood.rules.items import ITEMS
from tabletop.robin_hood.rules.map import Map, Side


def adventure_problems(adventure: Adventure, board: Map) -> list[str]:
    return list(_Checks(adventure, board).all())


class _Checks:
    def __init__(self, adventure: Adventure, board: Map) -> None:
        self.adventure, self.board = adventure, board
        self.tiles = {tile.id: tile for tile in board.tiles}
        self.spots = [spot.id for spot in board.spots]
        self.clearings = [clearing.id for clearing in board.clearings]
        self.passages = {passage.id: passage for passage in adventure.passages}
        self.leads = [lead.id for lead in adventure.leads]
        self.items = [*ITEMS, *(item.id for item in adventure.items)]
        self.effects = [passage.do for passage in adventure.passages]
        self.effects += [choice.do for passage in adventure.passages for choice in passage.choices]
        self.flags = {flag for flags in (*adventure.set_up.lots, *(do.set for do in self.effects)) for flag in flags}

    def all(self) -> Iterator[str]:
        adventure = self.adventure
        yield from repeated("passages", (passage.id for passage in adventure.passages))
        yield from repeated("leads", self.leads)
        yield from repeated("items", self.items)
        yield from unknown("opening", [adventure.opening], self.passages, _("passage"))
        yield from unknown("bad_ending", [adventure.bad_ending], self.passages, _("passage"))
        yield from unknown("tiles", adventure.tiles, self.tiles, _("tile"))
        yield from self.set_up()
        for lead in adventure.leads:
            yield from unknown(f'lead "{lead.id}": tiles', lead.tiles, self.tiles, _("tile"))
            yield from unknown(f'lead "{lead.id}": needs', lead.needs, self.items, _("item"))
        for passage in adventure.passages:
            yield from self.passage(passage)
        yield from self.unread()
        yield from self.endless()
        yield from self.silent_question_marks()

    def set_up(self) -> Iterator[str]:
        set_up, seals = self.adventure.set_up, [seal.id for seal in self.board.seals]
        yield from unknown("set_up.starts", set_up.starts, seals, _("seal"))
        yield from unknown("set_up.starts", set_up.starts.values(), self.spots, _("spot"))
        if len(set_up.starts) < len(Name):
            yield _("set_up.starts: give four seals, one for each outlaw")
        yield from unknown("set_up.revealed", set_up.revealed, self.tiles, _("tile"))
        yield from unknown("set_up.equipment", set_up.equipment, ITEMS, _("item"))
        yield from unknown("set_up.guy", set_up.guy, self.spots, _("spot"))
        yield from unknown("set_up.recesses", set_up.recesses, ["", *seals, *get_args(Disc)], _("seal or disc"))
        yield from repeated("set_up.recesses", (seal for seal in set_up.recesses if seal in seals))
        if "red" not in set_up.discs:
            yield _("set_up.discs: without the red disc, time would never run out")
        if any(disc in list(Name) for disc in (*set_up.discs, *set_up.recesses)):
            yield _("set_up: the outlaws' own discs are always in the bag, and are not listed")
        if not all(set_up.lots):
            yield _("set_up.lots: a lot needs at least one flag")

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
        yield from unknown(place, when.touching, [*self.tiles, *self.clearings], _("tile or clearing"))
        yield from unknown(place, when.nobody_in, self.clearings, _("clearing"))

    def do(self, place: str, do: Do) -> Iterator[str]:
        yield from unknown(place, do.clear, sorted(self.flags), _("flag"))
        yield from unknown(place, do.take + do.give, self.items, _("item"))
        yield from unknown(place, do.hide + do.reveal + do.toggle + do.remove, self.tiles, _("tile"))
        yield from unknown(place, do.wagon_to, self.tiles, _("tile"))
        yield from unknown(place, [spot for spot in (do.move_to, do.guy_to) if spot], self.spots, _("spot"))
        yield from unknown(place, do.leads + do.close_leads, self.leads, _("lead"))

    def unread(self) -> Iterator[str]:
        waiting = [self.adventure.opening, self.adventure.bad_ending]
        waiting += [id for id, passage in self.passages.items() if passage.at or passage.beaten or passage.unprompted]
        reached = set()
        while waiting:
            if (passage := self.passages.get(waiting.pop())) and passage.id not in reached:
                reached.add(passage.id)
                waiting += [passage.then, *(choice.read for choice in passage.choices)]
        for passage_id in self.passages:
            if passage_id not in reached:
                yield _('passage "{id}": nothing leads to it').format(id=passage_id)

    def endless(self) -> Iterator[str]:
        following = {id: page.then for id, page in self.passages.items() if not page.choices and not page.do.end}
        for first, then in following.items():
            for _page in following:
                if then == first:
                    yield _('passage "{id}": then: comes round to it again, with no way out').format(id=first)
                    break
                then = following.get(then, "")

    def silent_question_marks(self) -> Iterator[str]:
        revealed = {*self.adventure.set_up.revealed}
        revealed |= {tile for do in self.effects for tile in (*do.reveal, *do.toggle, do.wagon_to)}
        removed = {tile for do in self.effects for tile in do.remove}
        always = {passage.at for passage in self.adventure.passages if passage.when == When() and not passage.once}
        for tile in self.board.tiles:
            sides = [Side.FRONT, *[Side.BACK] * (tile.id in revealed), *[Side.RECESS] * (tile.id in removed)]
            if tile.id not in always and any(tile.face(side).question for side in sides):
                message = _('tile "{tile}": its question mark needs a passage `at` it with no `when` and no `once`')
                yield message.format(tile=tile.id)
