"""The files that an adventure or a campaign needs, and where each lies in its pack."""

import re
import unicodedata
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from pathlib import Path, PurePosixPath

import msgspec

from tabletop.core.errors import LoadError
from tabletop.core.folders import LEVELS
from tabletop.core.i18n import _
from tabletop.core.packs.archive import LARGEST_ENTRY
from tabletop.core.packs.pack_rules import Pack
from tabletop.core.storage.files import read_bytes, visible_files
from tabletop.robin_hood.rules.loading import levels, map_files, picture_files
from tabletop.robin_hood.rules.loading.campaign_files import read_campaign
from tabletop.robin_hood.rules.loading.campaign_roads import adventures_for
from tabletop.robin_hood.rules.schema.adventure import Adventure
from tabletop.robin_hood.rules.schema.map import Map
from tabletop.robin_hood.rules.schema.own_pictures import files_named_by

SPECIAL_FOLDERS = ("adventures", "maps")
"""An adventure in the first takes its map from the second, so no pack's own folder may be called so."""
_TRANSLATION = re.compile(r"(.+)(\.[A-Za-z_@-]+\.po)")


def name_of(story: Path) -> str:
    return unicodedata.normalize("NFC", story.stem)


def adventure_pack(story: Path) -> Pack:
    """It is not checked for play. Raises LoadError."""
    adventure, sources = levels.read_adventure(story), dict(needed_by(story, name_of(story), ""))
    main_file = next(iter(sources))
    files = {name: _content(file) for name, file in sources.items()}
    return Pack(adventure.title, adventure.author, False, main_file, files, {}, _likeness(files, {main_file}))


def campaign_pack(campaign: Path, elsewhere: Mapping[str, Path]) -> Pack:
    """It is not checked for play. Raises LoadError."""
    plan, main_file = read_campaign(campaign), f"{name_of(campaign)}.toml"
    sources, chapters = {main_file: campaign, **dict(_translations(campaign, name_of(campaign), ""))}, {}
    places = {campaign.resolve().parent: ""}
    for name, story in own_chapters(campaign, elsewhere).items():
        # Adventures from different folders stay apart, since their maps and pictures may share names.
        place = places.setdefault(story.resolve().parent, f"{name}-1/" if name in SPECIAL_FOLDERS else f"{name}/")
        needed = list(needed_by(story, name, place))
        chapters[name] = needed[0][0]
        for path, file in needed:
            if not sources.setdefault(path, file).samefile(file):
                message = _("{file} and {other} would have the same name in the pack; rename one")
                raise LoadError(message.format(file=file, other=sources[path]))
    files = {name: _content(file) for name, file in sources.items()}
    roads = tuple(files[chapters[name]] if name in chapters else name for name in plan.adventures())
    unnamed = msgspec.to_builtins(plan)
    for chapter in unnamed["chapters"]:
        for road in chapter["roads"]:
            del road["adventure"]
    rest = {name: content for name, content in files.items() if name != main_file}
    likeness = msgspec.json.encode(unnamed), roads, _likeness(rest, set(chapters.values()))
    return Pack(plan.title, plan.author, True, main_file, files, chapters, likeness)


def own_chapters(campaign: Path, elsewhere: Mapping[str, Path]) -> dict[str, Path]:
    """Its adventures but the shipped ones, by the names that it calls them. Raises LoadError."""
    known, names = adventures_for(campaign, elsewhere), read_campaign(campaign).adventures()
    for name in names:
        if name not in known:
            message = _("{file}: its chapter “{name}” is missing; put {name}.toml in the same folder")
            raise LoadError(message.format(file=campaign, name=name))
    return {name: known[name] for name in names if not is_shipped(known[name])}


def is_shipped(file: Path) -> bool:
    return file.resolve().is_relative_to(LEVELS.resolve())


def needed_by(story: Path, name: str, place: str) -> Iterator[tuple[str, Path]]:
    """Each file's path in a pack, and where it is now. The adventure comes first. Raises LoadError."""
    adventure = levels.read_adventure(story)
    boards = map_files.files_of(map_files.find_map(adventure.map, story, "map"))
    maps = [file for role, file in boards.items() if role.startswith("maps/") and not is_shipped(file)]
    apart = [file for file in maps if not file.parent.samefile(story.parent)]
    place = "adventures/" if apart else place
    yield f"{place}{name}.toml", story
    yield from _pictures(adventure, story, place)
    yield from _translations(story, name, place)
    for file in maps:
        folder = "maps/" if file in apart else place
        yield folder + file.name, file
        yield from _pictures(map_files.as_written(file), file, folder)


def _pictures(level: Map | Adventure, file: Path, place: str) -> Iterator[tuple[str, Path]]:
    for _keys, name in files_named_by(level):
        if name.lower().endswith(".toml"):  # it could be taken for an adventure, and be given another's id
            raise LoadError(_("{file}: a picture’s name may not end in .toml").format(file=file))
        # Whether a level can do without one is for the check to say.
        if picture := picture_files.find(file.parent, name):
            yield place + unicodedata.normalize("NFC", picture.name), picture


def _translations(story: Path, name: str, place: str) -> Iterator[tuple[str, Path]]:
    """Also into languages that only the friend's Tabletop may have."""
    for file in sorted(visible_files(story.parent, "*.po")):
        stem, ending = split_translation(unicodedata.normalize("NFC", file.name))
        if stem == name_of(story) and ending and file.is_file() and file.resolve().parent == story.parent.resolve():
            yield place + name + ending, file


def split_translation(path: str) -> tuple[str, str]:
    """Of `pig.de.po`, "pig" and ".de.po". Any other path has no such ending."""
    found = _TRANSLATION.fullmatch(path)
    return (found[1], found[2]) if found else (path, "")


def _content(file: Path) -> bytes:
    try:
        content = read_bytes(file, LARGEST_ENTRY)
    except OSError as error:
        raise LoadError(_("{file}: cannot be read: {cause}").format(file=file, cause=error.strerror)) from error
    if len(content) > LARGEST_ENTRY:
        raise LoadError(_("{file}: is larger than {limit:g} MB").format(file=file, limit=LARGEST_ENTRY >> 20))
    return content


def _likeness(files: Mapping[str, bytes], stories: set[str]) -> Hashable:
    """Leaves out the names of stories and folders, which installing may change."""
    named = (
        ("" if path in stories else split_translation(path)[1] or PurePosixPath(path).name, content)
        for path, content in files.items()
    )
    return frozenset(Counter(named).items())
