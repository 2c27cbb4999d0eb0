"""Which translations an adventure or a campaign has, and how a save says so."""

from pathlib import Path

from tabletop.core.level_parts import authors_catalogues, story_words
from tabletop.core.level_parts.story_words import CATALOGUE, StoryWords
from tabletop.robin_hood.rules.loading.map_files import FOLDER, Texts

TRANSLATIONS = "translations/"
"""Among a level's texts, how the names of its author's translations begin."""


def carried_for(adventure: Path) -> dict[str, str]:
    """What a new game's level holds, beside its files."""
    if name := _shipped_catalogue(adventure):
        return {CATALOGUE: name}
    own = authors_catalogues.texts_beside(adventure)
    return {CATALOGUE: "", **{TRANSLATIONS + code: text for code, text in own.items()}}


def words_in(texts: Texts) -> StoryWords:
    """A save of release 1.0 names no catalogue. Its story has been rewritten since, and would be half translated."""
    if CATALOGUE not in texts:
        return StoryWords()
    own = {name.removeprefix(TRANSLATIONS): text for name, text in texts.items() if name.startswith(TRANSLATIONS)}
    return story_words.with_translations(own, texts[CATALOGUE])


def words_of(file: Path) -> StoryWords:
    """For an adventure or a campaign that is being listed."""
    if file.parent.parent == FOLDER:
        return StoryWords(_shipped_catalogue(file))
    return story_words.beside(file)


def _shipped_catalogue(file: Path) -> str:
    return f"adventures/{file.stem}" if file.parent == FOLDER / "adventures" else ""
