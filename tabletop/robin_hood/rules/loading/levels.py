"""Finding adventures, and reading one with all the files that it needs."""

import functools
import hashlib
import os
import unicodedata
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from tabletop.core.errors import LoadError, Unavailable
from tabletop.core.folders import own_levels
from tabletop.core.i18n import _
from tabletop.core.problems import LevelProblems, refuse
from tabletop.core.storage.files import parse_toml
from tabletop.robin_hood.rules.checks.adventure_checks import adventure_problems
from tabletop.robin_hood.rules.geometry.open_level import OpenLevel, faceless
from tabletop.robin_hood.rules.loading import all_problems, carried_pictures, limits, translations
from tabletop.robin_hood.rules.loading.level_kinds import Kind, kind_of, why_passed_over
from tabletop.robin_hood.rules.loading.map_files import (
    FOLDER,
    Texts,
    files_of,
    find_map,
    map_of,
    not_in_the_save,
    picture_file,
    texts_of,
)
from tabletop.robin_hood.rules.schema.adventure import Adventure, Memory
from tabletop.robin_hood.rules.schema.book import Lead, Milestone, Passage
from tabletop.robin_hood.rules.schema.map import Tile
from tabletop.robin_hood.rules.schema.numbers import Numbers
from tabletop.robin_hood.rules.schema.own_pictures import shown_on_pages

DEEPEST = 2
"""How many folders deep a player's adventure may lie."""


@dataclass(frozen=True)
class Level:
    """All that an adventure is played with, hidden faces and unread pages included."""

    open_level: OpenLevel
    adventure: Adventure
    tiles: dict[str, Tile]
    passages: dict[str, Passage]
    """By id; the further sections of an id are "id.2", "id.3" and so on."""
    leads: dict[str, Lead]
    memories: dict[str, Memory]

    @functools.cached_property
    def awaited(self) -> set[Milestone]:
        return {passage.each for passage in self.adventure.passages if passage.each}

    @functools.cached_property
    def unprompted(self) -> list[str]:
        return [key for key, passage in self.passages.items() if passage.unprompted]


def shipped_adventures() -> dict[str, Path]:
    return {file.stem: file for file in sorted((FOLDER / "adventures").glob("*.toml"))}


def adventure_files() -> dict[str, Path]:
    """Adventure files by id: the shipped ones, then those in the players' folder and the folders in it."""
    found = shipped_adventures()
    for file in within_reach(own_levels()):
        if not why_passed_over(file) and file.is_file() and _is_adventure(file):
            name = unicodedata.normalize("NFC", file.stem)
            ids = [name, *(f"{name}-{number}" for number in range(2, len(found) + 3))]
            found[next(id for id in ids if id not in found)] = file
    return found


def within_reach(folder: Path) -> list[Path]:
    """All that lies no deeper in the folder than an adventure may, the shallowest first."""
    return [file for depth in range(DEEPEST + 1) for file in sorted(folder.glob("*/" * depth + "*"))]


def is_in_players_folder(file: Path) -> bool:
    """Whether the file lies there, either by its own path or by where links lead."""
    return any(Path(full(file)).is_relative_to(full(own_levels())) for full in (os.path.abspath, os.path.realpath))


def _is_adventure(file: Path) -> bool:
    try:
        return kind_of(file) is Kind.ADVENTURE
    except OSError:  # listed, so that the player learns why it cannot be read
        return file.parent.name != "maps"


def read_adventure(path: Path) -> Adventure:
    return _adventure(limits.read_level(path), str(path))


def adventure_called(name: str) -> Adventure:
    if (file := adventure_files().get(name)) is None:
        raise LoadError(_("{name}.toml: this adventure’s file is missing").format(name=name))
    return read_adventure(file)


def gather(adventure: Path, report: Callable[[float], None] = lambda share: None) -> dict[str, str]:
    """The texts of an adventure file and of all it needs. Raises LoadError when they do not make a level."""
    try:
        return _gather(adventure, report)
    except Unavailable:
        raise
    except LoadError as error:
        # Loading stops at the first file with a mistake. Its author wants to know the rest too.
        found = all_problems.of_adventure(all_problems.Source.read(adventure))
        if any(problem.stops_play for problem in found):
            raise LevelProblems(found) from error
        raise


def _gather(adventure: Path, report: Callable[[float], None]) -> dict[str, str]:
    board = find_map(read_adventure(adventure).map, adventure, "map")
    files = {
        f"adventures/{adventure.name}": adventure,
        **files_of(board),
        **{name: FOLDER / name for name in ("numbers.toml", "memories.toml")},
    }
    share = 0.5 if read_adventure(adventure).pictures else 1
    texts = texts_of(files, lambda done: report(share * done)) | translations.carried_for(adventure)
    _add_story_pictures(texts, adventure, lambda done: report(share + (1 - share) * done))
    try:
        level_of(texts)
    except LoadError:
        # Read once more, so that the message names each file by its path.
        _level(texts, files)
        raise
    return texts


def _add_story_pictures(texts: dict[str, str], file: Path, report: Callable[[float], None]) -> None:
    adventure = read_adventure(file)
    on_pages = shown_on_pages(adventure)
    for done, (name, wanted) in enumerate(adventure.pictures.items(), 1):
        content = carried_pictures.story_picture(picture_file(file, ("pictures", name), wanted), name in on_pages)
        texts[carried_pictures.STORY + name] = carried_pictures.as_text(content)
        if carried_pictures.carried_size(texts) > carried_pictures.ALL_CARRIED:
            refuse(str(file), None, [carried_pictures.TOO_LARGE])
        report(done / len(adventure.pictures))


def level_of(texts: Texts) -> Level:
    return _cached_level(tuple(texts.items()))


@functools.lru_cache(8)
def _cached_level(texts: tuple[tuple[str, str], ...]) -> Level:
    return _level(dict(texts), {})


def _level(texts: Texts, paths: Mapping[str, Path]) -> Level:
    board = map_of(texts, paths)
    text, source = _one(texts, paths, "numbers")
    numbers = parse_toml(text, Numbers, source)
    text, source = _one(texts, paths, "memories")
    memories = parse_toml(text, dict[str, Memory], source)
    text, source = _one(texts, paths, "adventures/")
    adventure = _adventure(text, source)
    memories |= adventure.memories
    refuse(source, adventure, adventure_problems(adventure, board, memories))
    drawn_from = "".join(text for name, text in texts.items() if name.startswith(("maps/", "shapes/", "pictures/")))
    key = hashlib.sha256(drawn_from.encode(errors="replace")).hexdigest()
    pictures = {name: _story_picture(texts, name) for name in adventure.pictures}
    return Level(
        OpenLevel(key, faceless(board), numbers, pictures, translations.words_in(texts)),
        adventure,
        {tile.id: tile for tile in board.tiles},
        _by_key(adventure.passages),
        {lead.id: lead for lead in adventure.leads},
        memories,
    )


def _story_picture(texts: Texts, picture: str) -> bytes:
    if (name := carried_pictures.STORY + picture) not in texts:
        raise not_in_the_save(name)
    return carried_pictures.from_text(texts[name], name)


def _by_key(passages: Sequence[Passage]) -> dict[str, Passage]:
    keyed, seen = {}, Counter[str]()
    for passage in passages:
        seen[passage.id] += 1
        keyed[passage.id if seen[passage.id] == 1 else f"{passage.id}.{seen[passage.id]}"] = passage
    return keyed


@functools.lru_cache(32)
def _adventure(text: str, source: str) -> Adventure:
    adventure = parse_toml(text, Adventure, source)
    refuse(source, adventure, limits.adventure_excess(adventure))
    return adventure


def _one(texts: Texts, paths: Mapping[str, Path], kind: str) -> tuple[str, str]:
    """The text of the file of this kind, and what to call it in a message."""
    for name, text in texts.items():
        if name.startswith(kind):
            return text, str(paths.get(name, name))
    raise not_in_the_save(kind)
