"""Whether an adventure's passages can all be read, in each variant. Each problem is "place: cause"."""

from collections.abc import Iterator

from tabletop.core.i18n import _
from tabletop.robin_hood.rules.schema.adventure import Adventure
from tabletop.robin_hood.rules.schema.book import Passage, Variant, When
from tabletop.robin_hood.rules.schema.map import Map, Side

_NUMERALS = {1: "I", 2: "II"}


def flow_problems(adventure: Adventure, board: Map) -> Iterator[str]:
    yield from _marks(adventure)
    yield from _shadowed(adventure)
    reached: set[int] = set()
    for variant in adventure.variants():
        sections = [passage for passage in adventure.passages if passage.variant in (None, variant)]
        yield from _follow(adventure, sections, variant, reached)
        yield from _endless(sections)
        yield from _silent_question_marks(adventure, board, sections, variant)
    for passage in adventure.passages:
        if id(passage) not in reached:
            yield _('passage "{id}": nothing leads to it').format(id=passage.id)


def _marks(adventure: Adventure) -> Iterator[str]:
    marks = {*(passage.variant for passage in adventure.passages), *(lead.variant for lead in adventure.leads)}
    if adventure.variant_2 is None:
        if adventure.crest_turned or 2 in marks:
            yield _("variant_2: is missing; an adventure with a variant II needs the table, even empty")
    elif not any(passage.variant == 2 for passage in adventure.passages):
        yield _("variant_2: no passage is marked `variant = 2`")
    if adventure.crest_turned and adventure.expansion:
        yield _("crest_turned: the + mode cannot be used with an expansion")
    for passage in adventure.passages:
        if fault := _misfit(passage, adventure):
            yield f'passage "{passage.id}": {fault}'


def _misfit(passage: Passage, adventure: Adventure) -> str | None:
    if passage.plus and not adventure.crest_turned:
        return _("a + section needs `crest_turned`")
    if passage.plus and is_set_off(passage):
        return _("a + section goes with the passage of the same id, and is set off by nothing of its own")
    if passage.plus == "add" and (passage.choices or passage.then):
        return _("a section that adds has no `choices` and no `then`")
    if passage.brief and (passage.choices or passage.then or passage.do.end or passage.id == adventure.bad_ending):
        return _("a brief passage has no `choices`, no `then` and no ending")
    if not passage.title and not passage.brief and passage.plus != "add":
        return _("needs a `title`")
    return None


def _shadowed(adventure: Adventure) -> Iterator[str]:
    for index, passage in enumerate(adventure.passages):
        for earlier in adventure.passages[:index]:
            alike = (earlier.id, earlier.plus, earlier.at, earlier.beaten) == (
                passage.id,
                passage.plus,
                passage.at,
                passage.beaten,
            )
            if (
                alike
                and passage.plus != "add"
                and earlier.variant in (None, passage.variant)
                and earlier.when == When()
            ):
                yield _('passages: "{id}" is given again after a section that always fits').format(id=passage.id)


def _follow(adventure: Adventure, sections: list[Passage], variant: Variant, reached: set[int]) -> Iterator[str]:
    """Adds the sections that can be read in this variant to `reached`, by identity."""
    known = {passage.id for passage in adventure.passages}
    named = [adventure.opening, adventure.bad_ending, adventure.crest_turned, adventure.tuck_caught]
    waiting, seen = [*named, *(passage.id for passage in sections if is_set_off(passage))], {""}
    while waiting:
        if (name := waiting.pop()) in seen:
            continue
        seen.add(name)
        found = [passage for passage in sections if passage.id == name]
        if name in known and all(passage.plus for passage in found):
            yield _('passage "{id}": has no section for variant {numeral}').format(id=name, numeral=_NUMERALS[variant])
        for passage in found:
            reached.add(id(passage))
            waiting += [passage.then, *(one.read for one in passage.choices if one.when.variant in (None, variant))]


def _endless(sections: list[Passage]) -> Iterator[str]:
    following = {page.id: page.then for page in sections if not page.choices and not page.do.end and not page.plus}
    for first, then in following.items():
        for _page in following:
            if then == first:
                yield _('passage "{id}": then: comes round to it again, with no way out').format(id=first)
                break
            then = following.get(then, "")


def _silent_question_marks(
    adventure: Adventure, board: Map, sections: list[Passage], variant: Variant
) -> Iterator[str]:
    # When the crest can turn, whatever one variant has turned up is still there in the other.
    turning = bool(adventure.crest_turned)
    read = adventure.passages if turning else sections
    effects = [do for page in read for do in (page.do, *(choice.do for choice in page.choices))]
    revealed = {*adventure.set_up_for(2 if turning else variant).revealed}
    revealed |= {tile for do in effects for tile in (*do.reveal, *do.toggle, do.wagon_to)}
    revealed |= {
        tile for lead in adventure.leads if turning and lead.variant and lead.task == "explore" for tile in lead.tiles
    }
    removed = {tile for do in effects for tile in do.remove}
    always = {passage.at for passage in sections if passage.when == When() and not passage.once}
    for tile in board.tiles:
        sides = [Side.FRONT, *[Side.BACK] * (tile.id in revealed), *[Side.RECESS] * (tile.id in removed)]
        if tile.id not in always and any(tile.face(side).question for side in sides):
            message = _('tile "{tile}": its question mark needs a passage `at` it with no `when` and no `once`')
            yield message.format(tile=tile.id) + in_variant(adventure, variant)


def in_variant(adventure: Adventure, variant: Variant) -> str:
    return _(", in variant {numeral}").format(numeral=_NUMERALS[variant]) if adventure.variant_2 else ""


def is_set_off(passage: Passage) -> bool:
    return bool(passage.at or passage.beaten or passage.unprompted or passage.each)
