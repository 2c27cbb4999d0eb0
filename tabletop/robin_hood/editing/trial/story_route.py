"""What a band would have read on its way to a passage, worked out from what each page needs and gives."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from tabletop.robin_hood.rules.checks.flow_checks import is_set_off
from tabletop.robin_hood.rules.loading.levels import Level
from tabletop.robin_hood.rules.schema.book import Do, Passage, Variant, When
from tabletop.robin_hood.rules.schema.items import ITEMS

_Fact = tuple[str, str]
"""A kind, such as "flag", and an id."""
_Need = frozenset[_Fact]
"""Any one of these will do."""


@dataclass(frozen=True)
class Step:
    """Reading a page, or making one of its choices."""

    key: str
    """In `Level.passages`."""
    choice: int | None = None


@dataclass(frozen=True)
class _Terms:
    needs: tuple[_Need, ...]
    """Whatever turns to the page comes last."""
    likely: tuple[_Need, ...]
    """A band usually has these by then, such as the lead that sends it there, but may do without."""
    gives: frozenset[_Fact]


def route_to(
    level: Level, target: str, variant: Variant, revealed: Collection[str], undrawn: Collection[str]
) -> list[Step]:
    """The steps before the target, in order. It keeps to the lots as they were drawn, unless there is no such way."""
    for barred in (set(undrawn), set[str]()):
        steps = dict(_steps(level, target, variant, barred))
        if (route := _route(steps, Step(target), {("tile", tile) for tile in revealed})) is not None:
            return route
    return []


def _steps(level: Level, target: str, variant: Variant, barred: set[str]) -> Iterator[tuple[Step, _Terms]]:
    def is_open(when: When, do: Do) -> bool:
        return not do.end and when.variant in (None, variant) and not when.plus and barred.isdisjoint(when.flags)

    for key, passage in level.passages.items():
        is_in_force = passage.variant in (None, variant) and not passage.plus and is_open(passage.when, passage.do)
        if key == target or is_in_force:
            is_first = is_set_off(passage) or passage.id == level.adventure.opening
            needs = (*_needs(passage.when), *([] if is_first else [_any("named", passage.id)]))
            gives = _gives(passage.do, passage.then) | {("page", key)}
            yield Step(key), _Terms(needs, tuple(_likely(level, key, variant)), gives)
        for index, choice in enumerate(passage.choices if is_in_force and key != target else ()):
            if is_open(choice.when, choice.do):
                needs = (*_needs(choice.when), _any("page", key))
                yield Step(key, index), _Terms(needs, (), _gives(choice.do, choice.read))


def _any(kind: str, *ids: str) -> _Need:
    return frozenset((kind, id) for id in ids)


def _needs(when: When) -> list[_Need]:
    quest_items = [item for item in (*when.carries, *when.band_carries) if item not in ITEMS]
    tallies = [name for name, least in when.tally_at_least.items() if least]
    wanted = {"flag": when.flags, "item": quest_items, "tally": tallies}
    return [_any(kind, id) for kind, ids in wanted.items() for id in ids]


def _likely(level: Level, key: str, variant: Variant) -> Iterator[_Need]:
    passage = level.passages[key]
    yield from (_any("tile", tile) for tile in passage.when.revealed)
    leads = [lead for lead in level.leads.values() if lead.variant in (None, variant)]
    closed = [lead.id for lead in leads if lead.id in passage.do.close_leads]
    if not (tile := tile_of(passage)):
        yield _any("lead", *closed)
        return
    pointing = [lead.id for lead in leads if tile in lead.tiles]
    yield _any("lead", *([id for id in pointing if id in closed] or pointing or closed))
    yield _any("hostile" if passage.beaten and not level.tiles[tile].back.enemy else "tile", tile)
    for other, earlier in level.passages.items():
        if other == key:
            break
        if earlier.at == tile and earlier.once and earlier.when == When():
            yield _any("page", other)


def tile_of(passage: Passage) -> str:
    return passage.at or passage.beaten


def _gives(do: Do, following: str) -> frozenset[_Fact]:
    given = {
        "flag": (*do.set, *do.remember),
        "item": do.give,
        "tile": (*do.reveal, *do.toggle, *do.hostile, do.wagon_to),
        "hostile": do.hostile,
        "lead": do.leads,
        "tally": [name for name, by in do.tally.items() if by > 0],
        "named": [following],
    }
    return frozenset((kind, id) for kind, ids in given.items() for id in ids)


def _route(steps: Mapping[Step, _Terms], target: Step, at_first: set[_Fact]) -> list[Step] | None:
    """Takes all steps that can be taken, round after round, so each fact comes from the earliest that gives it."""
    obtainable = {fact for step, terms in steps.items() if step != target for fact in terms.gives}
    giver: dict[_Fact, Step | None] = dict.fromkeys(sorted(at_first))
    before: dict[Step, list[Step]] = {}

    def are_met(needs: tuple[_Need, ...]) -> bool:
        # What no page gives, such as a lot or a memory, is simply granted.
        return all(need.isdisjoint(obtainable) or not need.isdisjoint(giver) for need in needs)

    while target not in before:
        possible = [step for step, terms in steps.items() if step not in before and are_met(terms.needs)]
        if not possible:
            return None
        taken = [step for step in possible if are_met(steps[step].likely)] or possible
        for step in taken:
            needs = (*steps[step].likely, *steps[step].needs)
            givers = (next((one for fact, one in giver.items() if fact in need), None) for need in needs)
            before[step] = [one for one in givers if one]
        for step in taken:
            for fact in sorted(steps[step].gives):
                giver.setdefault(fact, step)
    return _in_order(before, target)[:-1]


def _in_order(before: Mapping[Step, list[Step]], target: Step) -> list[Step]:
    """Each step straight after what it needs. A story may be too long for recursion."""
    done: dict[Step, None] = {}
    waiting = [target]
    while waiting:
        if missing := next((step for step in before[waiting[-1]] if step not in done), None):
            waiting.append(missing)
        else:
            done[waiting.pop()] = None
    return list(done)
