"""The pictures that suit each use: the author's own, and the shipped ones."""

import contextlib
import functools
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal, get_args

from tabletop.core.folders import ART
from tabletop.robin_hood.editing.address import BASE, MAP, STORY, Address
from tabletop.robin_hood.editing.draft import Draft
from tabletop.robin_hood.editing.own_pictures import picture_titles
from tabletop.robin_hood.editing.reading import by_version
from tabletop.robin_hood.rules.loading import picture_files
from tabletop.robin_hood.rules.schema.book import Mood
from tabletop.robin_hood.rules.schema.shipped_pictures import READER, names_in, scene_file

Use = Literal["tile", "prop", "item", "page", "mark", "figure", "portrait"]
"""A tally's picture is an item's. The last two are the keys of those names in an item."""
Family = Literal["own", "people", "scenes", "tiles", "items", "marks", "props"]
_AS_SEARCHED = {ord("-"): " ", ord("_"): " "} | {kana: chr(kana - 0x60) for kana in range(ord("ァ"), ord("ヶ") + 1)}


@dataclass(frozen=True)
class Offered:
    name: str
    """As a file gives it."""
    family: Family
    file: Path | None
    """None if an author's file is missing."""
    moods: tuple[Mood, ...] = ()
    entry: Address | None = None
    """Where an author's own is listed."""
    changed_at: int = 0
    """Of an author's file, so that a cache notices a new version."""

    @property
    def title(self) -> str:
        """In today's language, unless it is the author's own."""
        return self.name if self.family == "own" else picture_titles.title_of(self.name)

    def in_mood(self, mood: str) -> "Offered":
        if not (self.file and mood in self.moods):
            return self
        return replace(self, file=self.file.with_stem(f"{self.file.stem.rpartition('-')[0]}-{mood}"))


def catalogue(draft: Draft, use: Use) -> list[Offered]:
    """The author's own come first."""
    suitable = [one for one in own_pictures(draft) if _suits(one, use)]
    own = {one.name: one for one in reversed(suitable)}
    return [*sorted(own.values(), key=lambda one: one.name), *(one for one in shipped(use) if one.name not in own)]


def picture_named(draft: Draft, use: Use, name: str) -> Offered | None:
    names = {name, name.removeprefix("tile-"), name.removeprefix("item-")} if use == "page" else {name}
    own = (one for one in own_pictures(draft) if one.name in names and _suits(one, use))
    return next(own, None) or next((one for one in shipped(use) if one.name == name), None)


def matching(pictures: list[Offered], words: str) -> list[Offered]:
    wanted = _spaced(words).split()
    return [one for one in pictures if all(word in _spaced(f"{one.name} {one.title}") for word in wanted)]


def is_traced(picture: Offered) -> bool:
    """Whether it is one of a map's illustrations."""
    return picture.entry is not None and picture.entry.role != "story"


@by_version
def own_pictures(draft: Draft) -> list[Offered]:
    """Of two with one name, the game shows the first."""
    found = []
    for table in (STORY / "pictures", MAP / "illustrations", BASE / "illustrations"):
        listed = draft.get(table)
        for name, entry in listed.items() if isinstance(listed, dict) else ():
            written, file, changed_at = entry.get("file") if isinstance(entry, dict) else entry, None, 0
            with contextlib.suppress(OSError):
                file = picture_files.find(draft.paths[table.role].parent, str(written))
                changed_at = file.stat().st_mtime_ns if file else 0
            found.append(Offered(name, "own", file, entry=table / name, changed_at=changed_at))
    return found


def unused(draft: Draft) -> list[Offered]:
    """The author's own that nothing in the adventure or its map shows."""
    named = {name for file in (STORY, MAP, BASE) for name in _names_in(draft.get(file))}
    return [one for one in own_pictures(draft) if not named & {one.name, f"tile-{one.name}", f"item-{one.name}"}]


@functools.cache
def shipped(use: Use) -> tuple[Offered, ...]:
    match use:
        case "tile" | "figure":
            return tuple(_sprites("tile-", "tiles", is_whole=False))
        case "item":
            return tuple(_sprites("item-", "items", is_whole=False))
        case "prop":
            files = sorted((ART / "robin-hood/samples").glob("prop-*.webp"))
            return tuple(Offered(file.stem.removeprefix("prop-"), "props", file) for file in files)
        case "portrait":
            return tuple(_portraits(""))
        case "mark":
            return (*_sprites("mark-", "marks"), *_sprites("item-", "items"), *_sprites("tile-", "tiles"))
        case "page":
            people = list(_portraits("portrait-"))
            reader = next(replace(one, name=READER) for one in people if one.name == "portrait-robin")
            names = sorted(f"scene-{name}" for name in names_in("scenes"))
            return (
                *(Offered(name, "scenes", ART / scene_file(name)) for name in names),
                reader,
                *people,
                *shipped("mark"),
            )


def _suits(own: Offered, use: Use) -> bool:
    if use == "item" and is_traced(own):
        return f"item-{own.name}" not in names_in("sprites")
    return use in ("item", "page") or (use != "portrait" and is_traced(own))


def _sprites(prefix: str, family: Family, is_whole: bool = True) -> Iterator[Offered]:
    for stem in sorted(name for name in names_in("sprites") if name.startswith(prefix)):
        yield Offered(stem if is_whole else stem.removeprefix(prefix), family, ART / f"robin-hood/sprites/{stem}.webp")


def _portraits(prefix: str) -> Iterator[Offered]:
    faces = names_in("portraits")
    for person in sorted(name.removesuffix("-calm") for name in faces if name.endswith("-calm")):
        moods = tuple(mood for mood in get_args(Mood) if f"{person}-{mood}" in faces)
        yield Offered(prefix + person, "people", ART / f"robin-hood/portraits/{person}-calm.webp", moods)


def _spaced(name: str) -> str:
    """An input method gives hiragana first, where a title may have katakana."""
    return unicodedata.normalize("NFKC", name).casefold().translate(_AS_SEARCHED)


def _names_in(data: Any) -> Iterator[str]:
    for key, value in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        if key in ("picture", "figure") and isinstance(value, str):
            yield value
        else:
            yield from _names_in(value)
