"""Whether a stored state fits its level. Each problem is "place: cause"."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from tabletop.core.level_parts.reference_checks import does_not_fit
from tabletop.core.problems import Sentence
from tabletop.robin_hood.rules.checks.unknown_ids import NO_ITEM, NO_PASSAGE, NO_PLATFORM, NO_SEAL, NO_TILE
from tabletop.robin_hood.rules.loading.levels import Level
from tabletop.robin_hood.rules.play.play_context import Secrets
from tabletop.robin_hood.rules.position import Footing, Position
from tabletop.robin_hood.rules.queries.player_view import PlayerView, Question
from tabletop.robin_hood.rules.schema.book import Name
from tabletop.robin_hood.rules.schema.items import ITEMS, TUCK


def state_problems(level: Level, band: Sequence[Name], position: Position, secrets: Secrets) -> Iterator[str]:
    """Take only the first problem, since each check assumes that those before it have passed."""
    yield from _names(level, position, secrets)
    for place, fits in _agreements(level, band, position, secrets):
        if not fits:
            yield does_not_fit(place)


def _names(level: Level, position: Position, secrets: Secrets) -> Iterator[str]:
    board = level.open_level.map
    items = [*ITEMS, TUCK.id, *(item.id for item in level.adventure.items)]
    tiles = [*position.sides, *position.faces, *position.resting, *filter(None, [position.raven])]
    tiles += [tile for clue in (*position.journal, *secrets.sleeping) for tile in clue.lead.tiles]
    tiles += [mark.tile for mark in position.marks if mark.tile]
    tiles += [part.tile for part in (position.fight, position.page, secrets.reading) if part and part.tile]
    yield from _unknown("position", tiles, level.tiles, NO_TILE)
    seals = [*position.seals, *(recess.seal for recess in position.recesses if recess.seal)]
    yield from _unknown("position.seals", seals, [seal.id for seal in board.seals], NO_SEAL)
    yield from _unknown("position", [*position.to_hand_out, *(lost.item for lost in position.dropped)], items, NO_ITEM)
    for seat, outlaw in enumerate(position.outlaws):
        place = f"position.outlaws[{seat}]"
        yield from _unknown(f"{place}.items", outlaw.items, items, NO_ITEM)
        if outlaw.footing is Footing.PLATFORM:
            yield from _unknown(f"{place}.where", [outlaw.where], [high.id for high in board.platforms], NO_PLATFORM)
        elif outlaw.footing in (Footing.CAPTIVE, Footing.WAGON):
            yield from _unknown(f"{place}.where", [outlaw.where], level.tiles, NO_TILE)
    readings = [*secrets.to_read, *filter(None, [secrets.reading])]
    passages = [name for reading in readings for name in (reading.passage, reading.merchant or reading.passage)]
    yield from _unknown("secrets", passages, level.passages, NO_PASSAGE)


def _unknown(place: str, used: Iterable[str], known: Collection[str], missing: Sentence) -> Iterator[str]:
    """No choices are listed, since they would give the story away."""
    return (f"{place}: {missing.format(name=name)}" for name in used if name not in known)


def _agreements(level: Level, band: Sequence[Name], position: Position, secrets: Secrets) -> Iterator[tuple[str, bool]]:
    turn, page, reading, outlaws = position.turn, position.page, secrets.reading, position.outlaws
    yield "position.outlaws", [outlaw.name for outlaw in outlaws] == list(band)
    yield "position.faces", position.faces.keys() == position.sides.keys() == level.tiles.keys()
    places = [*(outlaw.at for outlaw in outlaws), *filter(None, [position.guy, position.sheriff])]
    yield "position.outlaws.at", all(map(level.open_level.map.holds, places))
    yield "position.outlaws.figures", all(outlaw.figures or outlaw.footing is Footing.OUT for outlaw in outlaws)
    captors = [outlaw.where for outlaw in outlaws if outlaw.footing is Footing.CAPTIVE]
    enemies = [*captors, *([position.fight.tile] if position.fight else [])]
    yield "position.fight", all(position.faces[tile].enemy for tile in enemies)
    seats = [position.hit, *position.waiting, *((turn.seat, turn.called, turn.trading_with) if turn else ())]
    seats += [seat for _milestone, seat in secrets.fresh]
    seats += [part.reader for part in (page, reading, *secrets.to_read) if part]
    yield "position.turn", all(seat is None or seat in range(len(band)) for seat in seats)
    discs = position.discs + position.mill_wheel
    yield "position.discs", "red" in discs and all(disc in band or disc not in list(Name) for disc in discs)
    yield (
        "position.discs",
        bool(position.discs) or PlayerView(level.open_level, position).asking()[0] is not Question.DRAW,
    )
    yield "position.waiting", not position.waiting or bool(position.mill_wheel)
    yield "position.recesses", sum(not recess.seal for recess in position.recesses) >= len(position.seals)
    yield "position.hope", 0 <= position.hope <= level.open_level.numbers.most_hope
    counts = (position.white_cubes, position.violet_cubes, position.red_cubes, position.hourglasses, position.escaped)
    yield "position", all(0 <= count <= 100_000 for count in counts)
    adventure = level.adventure
    yield "position.crest", position.crest in ((None,) if adventure.variant_2 is None else (1, 2))
    yield "position.posters", bool(adventure.crest_turned) or (position.posters is None and not position.poster_due)
    yield "position.pursuit", 0 <= position.pursuit <= 100
    yield "position.tallies", all(0 <= tally.count <= tally.most for tally in position.tallies)
    yield "position.page", (page is None) == (reading is None)
    if page and reading:
        yield "position.page", page.may_close or bool(page.offers)
        choices = range(len(level.passages[reading.passage].choices))
        yield "position.page", len(page.offers) == len(reading.choices) and all(i in choices for i in reading.choices)
