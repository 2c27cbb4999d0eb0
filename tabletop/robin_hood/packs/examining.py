"""Finding the adventures and campaigns in a folder or a zip, and checking that they can be played."""

import os
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from tabletop.core.errors import LoadError
from tabletop.core.i18n import _, listed
from tabletop.core.packs import archive
from tabletop.core.packs.folders_of_files import unpacked
from tabletop.core.packs.pack_rules import Pack, Report
from tabletop.robin_hood.packs.contents import adventure_pack, campaign_pack, name_of, own_chapters
from tabletop.robin_hood.rules.loading import levels
from tabletop.robin_hood.rules.loading.level_kinds import Kind, files_of_kind

MOST_ADVENTURES = 100

_Found = dict[Path, list[Path]]
"""Each campaign, and each adventure that is in none, with the adventures that must be playable."""


def pack_of(path: Path, report: Report) -> Pack:
    found, known = _find(_files_at(path), levels.adventure_files(), path)
    campaigns = files_of_kind(found, Kind.CAMPAIGN)
    if len(wanted := campaigns or list(found)) > 1:
        message = _("{file}: holds more than one adventure or campaign; name the file of one: {names}")
        raise LoadError(message.format(file=path, names=listed((file.relative_to(path) for file in wanted), "plain")))
    return _checked({wanted[0]: found[wanted[0]]}, known, report)[0]


def packs_in(path: Path, report: Report) -> Sequence[Pack]:
    if path.is_dir() or (path.suffix.lower() == ".toml" and not archive.is_zip(path)):
        packs = _checked(*_find(_files_at(path), levels.adventure_files(), path), report)
        for pack in packs:
            archive.written(pack.files)  # which holds it to a zip's limits
        return packs
    files = archive.read(path)
    try:
        with unpacked(files) as folder:
            try:
                # The player's own adventures are no part of it, whatever its campaigns name.
                found = _find([folder / name for name in sorted(files)], levels.shipped_adventures(), folder)
                return _checked(*found, report)
            except LoadError as error:
                message = str(error).replace(f"{folder}{os.sep}", f"{path.name}: ").replace(str(folder), path.name)
                raise LoadError(message) from error
    except OSError as error:
        raise LoadError(_("{file}: cannot be unpacked: {cause}").format(file=path, cause=error.strerror)) from error


def _files_at(path: Path) -> list[Path]:
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a name that is too long)
        raise LoadError(_("{file}: there is no such file or folder").format(file=path))
    if not path.is_dir():
        return [path]
    return [file for file in levels.within_reach(path) if not _is_hidden(file.relative_to(path))]


def _is_hidden(path: Path) -> bool:
    return any(part.startswith(".") for part in path.parts)


def _find(files: Sequence[Path], elsewhere: Mapping[str, Path], source: Path) -> tuple[_Found, dict[str, Path]]:
    """Also gives the adventures that a campaign among them may name."""
    adventures, campaigns = files_of_kind(files, Kind.ADVENTURE), files_of_kind(files, Kind.CAMPAIGN)
    if not adventures and not campaigns:
        message = _("{file}: holds no adventure or campaign; those are files whose names end in .toml")
        raise LoadError(message.format(file=source))
    known = {**{name_of(file): file for file in reversed(adventures)}, **elsewhere}
    found = {file: list(own_chapters(file, known).values()) for file in campaigns}
    chapters = {story.resolve() for stories in found.values() for story in stories}
    found |= {file: [file] for file in adventures if file.resolve() not in chapters}
    if sum(len(stories) or 1 for stories in found.values()) > MOST_ADVENTURES:
        raise LoadError(_("{file}: holds more than {limit} adventures").format(file=source, limit=MOST_ADVENTURES))
    return found, known


def _checked(found: _Found, known: Mapping[str, Path], report: Report) -> list[Pack]:
    packs, room = [], archive.LARGEST_PACK
    for file, stories in found.items():
        packs.append(adventure_pack(file) if stories == [file] else campaign_pack(file, known))
        # Each gets its own copy of a shared picture, so together they can outgrow the zip.
        if (room := room - sum(map(len, packs[-1].files.values()))) < 0:
            message = _("{file}: with the others, it takes more than {limit} MB")
            raise LoadError(message.format(file=file, limit=archive.LARGEST_PACK >> 20))
    stories = [story for stories in found.values() for story in stories]

    def report_of(done: int, share: float) -> None:
        report((done + share) / len(stories))

    for done, story in enumerate(stories):
        report_of(done, 0)
        levels.gather(story, partial(report_of, done))
    return packs
