"""Whether an adventure's passages can all be read, in each variant."""

from collections import defaultdict
from collections.abc import Iterator

from tabletop.core.problems import N_, Problem, Sentence
from tabletop.robin_hood.rules.schema.adventure import Adventure
from tabletop.robin_hood.rules.schema.book import Passage, Variant, When
from tabletop.robin_hood.rules.schema.map import Map, Side

NUMERALS = {1: "I", 2: "II"}
_Sections = dict[int, Passage]
"""The passages of one variant, by their place in the file."""


def flow_problems(adventure: Adventure, board: Map | None) -> Iterator[Problem]:
    yield from _variants(adventure)
    for index, passage in enumerate(adventure.passages):
        for key, cause in _misfits(passage, adventure):
            yield Problem(("passages", index, key), cause)
    yield from _shadowed(adventure)
    reached: set[int] = set()
    for variant in adventure.variants():
        sections = {index: page for index, page in enumerate(adventure.passages) if page.variant in (None, variant)}
        yield from _follow(adventure, sections, variant, reached)
        yield from _endless(sections)
        if board:
            yield from _silent_question_marks(adventure, board, sections, variant)
    yield from _unreached(adventure, reached)


def _variants(adventure: Adventure) -> Iterator[Problem]:
    marks = {*(passage.variant for passage in adventure.passages), *(lead.variant for lead in adventure.leads)}
    if adventure.variant_2 is None:
        if adventure.crest_turned or 2 in marks:
            cause = N_("The story uses variant II, but the adventure has only one variant.")
            yield Problem(("variant_2",), cause, hint=N_("Add `[variant_2]`, even with nothing under it."))
    elif not any(passage.variant == 2 for passage in adventure.passages):
        cause = N_("The adventure has a variant II, but no passage belongs to it.")
        yield Problem(("variant_2",), cause, hint=N_("Mark one with `variant = 2`."))
    if adventure.crest_turned and adventure.expansion:
        yield Problem(("crest_turned",), N_("The + mode cannot be used with the expansion."))


def _misfits(passage: Passage, adventure: Adventure) -> Iterator[tuple[str, Sentence]]:
    if passage.plus and not adventure.crest_turned:
        yield "plus", N_("A + section needs the + mode: give the adventure a passage for when the crest turns.")
    if passage.plus and is_set_off(passage):
        yield "plus", N_("A + section goes with the passage of the same id, and is set off by nothing of its own.")
    if passage.plus == "add" and (passage.choices or passage.then):
        yield "plus", N_("A section that adds to a passage has no choices, and no passage follows it.")
    if passage.brief and (passage.choices or passage.then or passage.do.end or passage.id == adventure.bad_ending):
        yield "brief", N_("A brief passage has no choices and no ending, and no passage follows it.")
    if not passage.title and not passage.brief and passage.plus != "add":
        yield "title", N_("This passage needs a title.")


def _shadowed(adventure: Adventure) -> Iterator[Problem]:
    always_fit: set[tuple[object, Variant | None]] = set()
    for index, passage in enumerate(adventure.passages):
        alike = passage.id, passage.plus, passage.at, passage.beaten
        if passage.plus != "add" and always_fit & {(alike, None), (alike, passage.variant)}:
            cause = N_(
                'This is never read, because an earlier passage "{name}" always fits. Give that one a condition.'
            )
            yield Problem(("passages", index, "id"), cause.format(name=passage.id))
        if passage.when == When():
            always_fit.add((alike, passage.variant))


def _follow(adventure: Adventure, sections: _Sections, variant: Variant, reached: set[int]) -> Iterator[Problem]:
    """Adds the sections that can be read in this variant to `reached`."""
    first_of = {passage.id: index for index, passage in reversed(list(enumerate(adventure.passages)))}
    by_id: dict[str, _Sections] = defaultdict(dict)
    for index, passage in sections.items():
        by_id[passage.id][index] = passage
    named = [adventure.opening, adventure.bad_ending, adventure.crest_turned, adventure.tuck_caught]
    waiting, seen = [*named, *(passage.id for passage in sections.values() if is_set_off(passage))], {""}
    while waiting:
        if (name := waiting.pop()) in seen:
            continue
        seen.add(name)
        if name in first_of and all(passage.plus for passage in by_id[name].values()):
            cause = N_("This passage has no section for variant {numeral}.").format(numeral=NUMERALS[variant])
            yield Problem(("passages", first_of[name], "variant"), cause)
        for index, passage in by_id[name].items():
            reached.add(index)
            waiting += [passage.then, *(one.read for one in passage.choices if one.when.variant in (None, variant))]


def _unreached(adventure: Adventure, reached: set[int]) -> Iterator[Problem]:
    unread = {index: page for index, page in enumerate(adventure.passages) if index not in reached}
    following = {name for page in unread.values() for name in (page.then, *(one.read for one in page.choices))}
    for index, passage in unread.items():
        if passage.id in following:
            cause = N_("Only passages that are never read lead to this one.")
        else:
            cause = N_("Nothing leads to this passage. Let a choice lead here, or have it read at a tile.")
        yield Problem(("passages", index, "id"), cause)


def _endless(sections: _Sections) -> Iterator[Problem]:
    plain = {page.id: index for index, page in sections.items() if not (page.choices or page.do.end or page.plus)}
    following = {name: sections[index].then for name, index in plain.items()}
    walked: set[str] = set()
    for name in following:
        way = []
        while name and name in following and name not in walked:
            walked.add(name)
            way.append(name)
            name = following[name]
        for in_the_circle in way[way.index(name) :] if name in way else ():
            cause = N_("What follows this passage comes round to it again, with no way out.")
            yield Problem(("passages", plain[in_the_circle], "then"), cause)


def _silent_question_marks(
    adventure: Adventure, board: Map, sections: _Sections, variant: Variant
) -> Iterator[Problem]:
    # When the crest can turn, whatever one variant has turned up is still there in the other.
    turning = bool(adventure.crest_turned)
    read = adventure.passages if turning else sections.values()
    effects = [do for page in read for do in (page.do, *(choice.do for choice in page.choices))]
    revealed = {*adventure.set_up_for(2 if turning else variant).revealed}
    revealed |= {tile for do in effects for tile in (*do.reveal, *do.toggle, do.wagon_to)}
    revealed |= {
        tile for lead in adventure.leads if turning and lead.variant and lead.task == "explore" for tile in lead.tiles
    }
    removed = {tile for do in effects for tile in do.remove}
    always = {passage.at for passage in sections.values() if passage.when == When() and not passage.once}
    if adventure.variant_2:
        cause = N_(
            'In variant {numeral}, the question mark on the tile "{tile}" needs a passage that is read there '
            "every time, with no condition."
        )
    else:
        cause = N_(
            'The question mark on the tile "{tile}" needs a passage that is read there every time, with no condition.'
        )
    for tile in board.tiles:
        sides = [Side.FRONT, *[Side.BACK] * (tile.id in revealed), *[Side.RECESS] * (tile.id in removed)]
        if tile.id not in always and any(tile.face(side).question for side in sides):
            yield Problem(
                ("passages",),
                cause.format(tile=tile.id, numeral=NUMERALS[variant]),
                hint=N_("Give it `at`, and no `when` and no `once`."),
                about=("tiles", tile.id),
            )


def is_set_off(passage: Passage) -> bool:
    return bool(passage.at or passage.beaten or passage.unprompted or passage.each)
