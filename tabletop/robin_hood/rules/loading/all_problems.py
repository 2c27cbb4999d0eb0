"""Every problem of a level at once: what keeps it from loading, and what merely spoils its play.

Loading gives up at the first file with a mistake. This reads on, with stand-ins for the wrong values.
"""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from tabletop.core.errors import LoadError
from tabletop.core.level_parts.authors_catalogues import errors_beside
from tabletop.core.problems import Keys, Problem, in_file, problems_behind
from tabletop.core.storage.files import toml_data
from tabletop.core.storage.schema_mistakes import read_leniently
from tabletop.robin_hood.rules.checks import map_checks, picture_checks, room_checks
from tabletop.robin_hood.rules.checks.adventure_checks import adventure_problems
from tabletop.robin_hood.rules.checks.ending_checks import ending_problems
from tabletop.robin_hood.rules.checks.lead_checks import lead_problems
from tabletop.robin_hood.rules.checks.tile_story_checks import tile_story_problems
from tabletop.robin_hood.rules.loading import carried_pictures, limits, map_files
from tabletop.robin_hood.rules.loading.illustrations import Traced, holding_its_pictures, trace_file
from tabletop.robin_hood.rules.loading.map_joining import joined
from tabletop.robin_hood.rules.loading.memories import shipped_memories
from tabletop.robin_hood.rules.schema.adventure import Adventure
from tabletop.robin_hood.rules.schema.map import Map
from tabletop.robin_hood.rules.schema.own_pictures import shown_on_pages

_Level = TypeVar("_Level", Adventure, Map)
_GROUND = ("size", "west", "extends", "scenery", "shapes")
"""While one of these has a problem, nobody can say where there is room to walk."""


@dataclass(frozen=True)
class Source:
    """A file's text, which may be newer than what is on the disk."""

    path: Path
    text: str

    @staticmethod
    def read(path: Path) -> Source:
        """Raises LoadError."""
        return Source(path, limits.read_level(path))


@dataclass(frozen=True, eq=False)
class _Read(Generic[_Level]):
    """One file. It is compared by identity, which makes a cheap key for what is worked out from it."""

    path: Path
    level: _Level | None
    """None if it is too broken or too large for further checks."""
    mistakes: Sequence[Problem]

    def placed(self, problems: Iterable[Problem]) -> list[Problem]:
        """In this file, and without those that come of a stand-in."""
        damaged = [one.keys[:-1] if one.keys[-1:] == ("kind",) else one.keys for one in self.mistakes]
        kept = (problem for problem in problems if not any(_overlap(problem.keys, keys) for keys in damaged))
        return in_file(str(self.path), self.level, kept)

    def is_sound_at(self, key: str) -> bool:
        return not any(mistake.lies_in((key,)) for mistake in self.mistakes)


@dataclass(frozen=True)
class _Board:
    problems: Sequence[Problem]
    map: Map | None = None
    has_sound_ground: bool = False
    carried: int = 0
    """The bytes of its pictures in a save."""


def of_adventure(story: Source, maps: Sequence[Source] = ()) -> list[Problem]:
    """What stops play comes first. `maps` are used in place of the files of those names."""
    read = _read(story, Adventure)
    if (adventure := read.level) is None:
        return list(read.mistakes)
    board = _Board([])
    if read.is_sound_at("map"):
        try:
            board = _board(_map_called(adventure.map, story.path, "map", maps), maps)
        except LoadError as error:
            board = _Board(problems_behind(error))
    refusals = adventure_problems(adventure, board.map, {*shipped_memories(), *adventure.memories})
    found = [*read.mistakes, *read.placed(refusals), *board.problems, *_of_story_pictures(read, adventure, board)]
    found += read.placed(ending_problems(adventure, _with_a_broken_link(adventure, [*read.mistakes, *refusals])))
    # A stand-in for a wrong condition always fits, and one for a wrong tile has no question mark.
    if not read.mistakes:
        found += read.placed(tile_story_problems(adventure, None if _stops_play(board.problems) else board.map))
    if board.map:
        found += read.placed(picture_checks.adventure_problems(adventure, board.map))
    if board.map and board.has_sound_ground:
        found += read.placed(room_checks.adventure_problems(adventure, board.map))
    found += read.placed(lead_problems(adventure)) if read.is_sound_at("leads") else ()
    return _in_order([*found, *of_translations(story.path)])


def of_translations(level: Path) -> list[Problem]:
    return [Problem((), str(error), stops_play=False) for error in errors_beside(level).values()]


def of_map(source: Source) -> list[Problem]:
    return _in_order(_board(source, ()).problems)


def _in_order(problems: Sequence[Problem]) -> list[Problem]:
    return sorted(problems, key=lambda problem: not problem.stops_play)


def _stops_play(problems: Iterable[Problem]) -> bool:
    return any(problem.stops_play for problem in problems)


def _overlap(found: Keys, damaged: Keys) -> bool:
    """Whether one lies in the other. A whole list, such as the passages, is not judged by one entry."""
    return found[: len(damaged)] == damaged or (len(found) > 1 and damaged[: len(found)] == found)


def _with_a_broken_link(adventure: Adventure, problems: Iterable[Problem]) -> set[str]:
    faulty = {one.keys[1] for one in problems if one.lies_in(("passages",)) and one.keys[1:] and _may_be_a_link(one)}
    return {passage.id for index, passage in enumerate(adventure.passages) if index in faulty}


def _may_be_a_link(problem: Problem) -> bool:
    return problem.keys[-1] not in ("text", "title")


@functools.lru_cache(8)
def _read(source: Source, schema: Any) -> _Read[Any]:
    try:
        data = toml_data(source.text, str(source.path))
    except LoadError as error:
        return _Read(source.path, None, problems_behind(error))
    level, mistakes = read_leniently(data, schema)
    if level and (excess := list((limits.map_excess if schema is Map else limits.adventure_excess)(level))):
        level, mistakes = None, mistakes + excess
    return _Read(source.path, level, in_file(str(source.path), data, mistakes))


def _map_called(name: str, asker: Path, key: str, maps: Sequence[Source]) -> Source:
    given = (source for source in maps if source.path.stem == name and source.path != asker)
    return next(given, None) or Source.read(map_files.find_map(name, asker, key))


def _caused_by(error: LoadError, file: Path, keys: Keys) -> list[Problem]:
    """What is wrong with another file is told at the place that names it."""
    return [one if one.file else replace(one, file=str(file), keys=keys) for one in problems_behind(error)]


def _board(source: Source, maps: Sequence[Source]) -> _Board:
    files: list[_Read[Map]] = [own := _read(source, Map)]
    if own.level is None or not own.is_sound_at("extends"):
        return _Board(own.mistakes)
    if name := own.level.extends:
        try:
            files.insert(0, base := _read(_map_called(name, source.path, "extends", maps), Map))
        except LoadError as error:
            return _Board([*own.mistakes, *problems_behind(error)])
        if base.level is None:
            return _Board([*own.mistakes, *base.mistakes])
        if base.level.extends:
            twice = Problem(("extends",), map_files.EXTENDS_TWICE.format(name=name))
            return _Board([*own.mistakes, *own.placed([twice])])
    unusable: list[Problem] = []
    traced = tuple((file, tuple(_traced(file, unusable))) for file in files)
    carried = sum(len(one.png) for _file, pictures in traced for _name, one in pictures)
    carried += next(filter(None, [_board_picture_size(file, unusable) for file in reversed(files)]), 0)
    checked = _checked(traced)
    return replace(checked, problems=[*checked.problems, *unusable], carried=carried)


def _board_picture_size(file: _Read[Map], unusable: list[Problem]) -> int:
    keys = "board_picture", "file"
    if file.level and (wanted := file.level.board_picture) and file.is_sound_at("board_picture"):
        try:
            return len(carried_pictures.board_jpeg(map_files.picture_file(file.path, keys, wanted.file)))
        except LoadError as error:
            unusable += _caused_by(error, file.path, keys)
    return 0


def _of_story_pictures(file: _Read[Adventure], adventure: Adventure, board: _Board) -> Iterator[Problem]:
    carried, on_pages = board.carried, shown_on_pages(adventure)
    for name, wanted in adventure.pictures.items():
        if not any(mistake.lies_in(("pictures", name)) for mistake in file.mistakes):
            try:
                path = map_files.picture_file(file.path, ("pictures", name), wanted)
                carried += len(carried_pictures.story_picture(path, name in on_pages))
            except LoadError as error:
                yield from _caused_by(error, file.path, ("pictures", name))
        if carried > carried_pictures.ALL_CARRIED:
            yield from file.placed([carried_pictures.TOO_LARGE])
            return


def _traced(file: _Read[Map], unusable: list[Problem]) -> Iterator[tuple[str, Traced]]:
    """The illustrations that can be used. The problems of the others are added to `unusable`."""
    for name, wanted in file.level.illustrations.items() if file.level else ():
        if not any(mistake.lies_in(("illustrations", name)) for mistake in file.mistakes):
            keys = "illustrations", name, "file"
            try:
                yield name, trace_file(map_files.picture_file(file.path, keys, wanted.file), wanted.width)
            except LoadError as error:
                unusable += _caused_by(error, file.path, keys)


@functools.lru_cache(4)
def _checked(files: tuple[tuple[_Read[Map], tuple[tuple[str, Traced], ...]], ...]) -> _Board:
    """The base comes first. Cached, so that an edit to the story does not have the map checked again."""
    board, problems, levels = None, list[Problem](), [(file, file.level) for file, _pictures in files if file.level]
    for (file, level), (_file, pictures) in zip(levels, files, strict=True):
        written = msgspec.structs.replace(level, shapes={name: one.outline for name, one in pictures} | level.shapes)
        alone = msgspec.structs.replace(written, shapes={**map_files.shipped_shapes(), **written.shapes})
        base, board = board, joined(board, written) if board else alone
        problems += [*file.mistakes, *file.placed(map_checks.map_problems(written, board, base))]
    assert board is not None
    traced = {name: one for _file, pictures in files for name, one in pictures}
    if sum(len(one.png) for one in traced.values()) > limits.ALL_PICTURES:
        problems += levels[-1][0].placed([map_files.TOO_MANY_PICTURES])
    has_sound_ground = not any(problem.lies_in((key,)) for problem in problems for key in _GROUND)
    board = msgspec.structs.replace(board, tiles=tuple(holding_its_pictures(tile, traced) for tile in board.tiles))
    for file, level in levels:
        problems += file.placed(room_checks.map_problems(level, board) if has_sound_ground else ())
        problems += file.placed(picture_checks.map_problems(level, board))
    return _Board(problems, board, has_sound_ground)
