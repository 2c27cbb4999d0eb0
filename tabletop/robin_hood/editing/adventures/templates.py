"""Beginning a new adventure, from a template or as a copy of a shipped one."""

import itertools
import re
import tempfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from tabletop.core.errors import Mistake
from tabletop.core.folders import own_levels
from tabletop.core.i18n import _, language
from tabletop.core.languages.catalogues import languages
from tabletop.core.languages.word_forms import ready
from tabletop.core.storage.files import not_written, rename, write_safely
from tabletop.robin_hood.editing.adventures import retelling, translation_files
from tabletop.robin_hood.editing.latin_letters import in_latin_letters
from tabletop.robin_hood.editing.toml_editing import document
from tabletop.robin_hood.rules.loading import levels, limits
from tabletop.robin_hood.rules.loading.lobby_offer import picture_of
from tabletop.robin_hood.rules.loading.map_files import FOLDER
from tabletop.robin_hood.rules.loading.translations import words_of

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


def in_todays_words(shipped: Template) -> Template:
    words = words_of(shipped.file).on_the_cover
    return replace(shipped, title=words(shipped.title), about=words(shipped.about))


def begin(template: Path, title: str, author: str) -> Path:
    """Makes the adventure's folder, whole or not at all, and gives its file. Raises Mistake."""
    name = free_name(title)
    files, changes = {}, {"title": title, "author": author or None, "chapter": None}
    # A shipped map is not copied until it is edited, so that its baked picture serves.
    if (board := template.with_name(f"{levels.read_adventure(template).map}.toml")).is_file():
        files[f"{name}-map.toml"] = _in_todays_language(board).encode()
        changes["map"] = f"{name}-map"
    story = _in_todays_language(template)
    for key, value in changes.items():
        story = document.edited(story, (key,), value)
    files[f"{name}.toml"] = story.encode()
    # A template's words are there to be replaced, so its translations would soon mislead.
    if template.parent != TEMPLATES:
        files |= {f"{name}.{code}.po": content for code, content in _translations(template, story)}
    try:
        own_levels().mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=own_levels().resolve().parent, prefix=".new-") as aside:
            for file, content in files.items():
                write_safely(Path(aside, name, file), content)
            rename(Path(aside, name), own_levels() / name)
    except OSError as error:
        raise Mistake(not_written(own_levels() / name, error)) from error
    return own_levels() / name / f"{name}.toml"


def _in_todays_language(file: Path) -> str:
    text = limits.read_level(file)
    words = retelling.wording(file, text, language())
    return retelling.retold(text, {original: str(ready(told)) for original, told in words.items()})


def _translations(shipped: Path, story: str) -> Iterator[tuple[str, bytes]]:
    """From the copy's language into each other one. Its own gets a file only for the names that have forms."""
    text = limits.read_level(shipped)
    own = retelling.wording(shipped, text, language())
    for code in languages():
        told = {str(ready(own[original])): words for original, words in retelling.wording(shipped, text, code).items()}
        if code == language():
            told = {name: words for name, words in told.items() if name != words}
        if told:
            yield code, translation_files.content_of(story, code, told)


def free_name(title: str) -> str:
    """For the folder and the file: an id that every system allows, and that nothing has yet."""
    name = "-".join(re.findall(r"[a-z0-9]+", in_latin_letters(title)))
    if not re.search("[a-z]", name) and not title.isascii():
        # A pack with the id of another is taken for a version of it, so each title needs its own.
        name = str(zlib.crc32(title.encode(errors="replace")) % 10**5)
    if not name[:1].isalpha() or _RESERVED.fullmatch(name):
        name = f"adventure-{name}"
    name = name[:_LONGEST_ID].rstrip("-")
    taken = {other.casefold() for other in (*levels.adventure_files(), *(one.name for one in own_levels().glob("*")))}
    taken |= {board.stem for board in (FOLDER / "maps").glob("*.toml")}
    names = itertools.chain([name], (f"{name}-{number}" for number in itertools.count(2)))
    return next(one for one in names if one not in taken)
