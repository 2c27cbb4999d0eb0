"""Beginning a new adventure, from a template or as a copy of a shipped one."""

import itertools
import re
import tempfile
from dataclasses import dataclass
from pathlib import Path

from anyascii import anyascii

from tabletop.core.errors import Mistake
from tabletop.core.folders import own_levels
from tabletop.core.i18n import _
from tabletop.core.storage.files import not_written, rename, write_safely
from tabletop.robin_hood.editing import document
from tabletop.robin_hood.rules.loading import levels, limits
from tabletop.robin_hood.rules.loading.lobby_offer import picture_of
from tabletop.robin_hood.rules.loading.map_files import FOLDER

TEMPLATES = FOLDER / "templates"
_LONGEST_ID = 30
"""It leaves room for a number and "-map" within the 40 letters of a map's name."""
_RESERVED = re.compile(r"con|prn|aux|nul|com\d|lpt\d|maps|adventures|campaigns")
"""Windows' devices, and the folders that the app gives a meaning."""


@dataclass(frozen=True)
class Template:
    file: Path
    title: str
    about: str
    picture: str
    """A file under `art/`."""


def templates() -> list[Template]:
    return [
        Template(TEMPLATES / f"{name}.toml", title, about, f"robin-hood/templates/{name}.jpg")
        for name, title, about in (
            ("lost-hound", _("A small example"), _("A finished story on a small map. Play it, then make it yours.")),
            ("meadow", _("An empty meadow"), _("Draw a map of your own, and write its story.")),
            ("sherwood-story", _("A new story in Sherwood"), _("The whole forest is ready, with all its people.")),
        )
    ]


def shipped() -> list[Template]:
    books = [(levels.read_adventure(file), name, file) for name, file in levels.shipped_adventures().items()]
    books.sort(key=lambda entry: entry[0].chapter)
    return [Template(file, book.title, book.blurb, picture_of(name)) for book, name, file in books]


def begin(template: Path, title: str, author: str) -> Path:
    """Makes the adventure's folder, whole or not at all, and gives its file. Raises Mistake."""
    name, story = free_name(title), limits.read_level(template)
    files, changes = {}, {"title": title, "author": author or None, "chapter": None}
    # A shipped map is not copied until it is edited, so that its baked picture serves.
    if (board := template.with_name(f"{levels.read_adventure(template).map}.toml")).is_file():
        files[f"{name}-map.toml"] = limits.read_level(board)
        changes["map"] = f"{name}-map"
    for key, value in changes.items():
        story = document.edited(story, (key,), value)
    files[f"{name}.toml"] = story
    try:
        own_levels().mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=own_levels().resolve().parent, prefix=".new-") as aside:
            for file, text in files.items():
                write_safely(Path(aside, name, file), text.encode())
            rename(Path(aside, name), own_levels() / name)
    except OSError as error:
        raise Mistake(not_written(own_levels() / name, error)) from error
    return own_levels() / name / f"{name}.toml"


def free_name(title: str) -> str:
    """For the folder and the file: an id that every system allows, and that nothing has yet."""
    words = re.findall(r"[a-z0-9]+", anyascii(title).lower().replace("'", ""))
    name = "-".join(words)
    if not name[:1].isalpha() or _RESERVED.fullmatch(name):
        name = f"adventure-{name}"
    name = name[:_LONGEST_ID].rstrip("-")
    taken = {other.casefold() for other in (*levels.adventure_files(), *(one.name for one in own_levels().glob("*")))}
    taken |= {board.stem for board in (FOLDER / "maps").glob("*.toml")}
    names = itertools.chain([name], (f"{name}-{number}" for number in itertools.count(2)))
    return next(one for one in names if one not in taken)
