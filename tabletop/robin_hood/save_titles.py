"""The titles of saved adventures in the reader's language. Lists of saves ask before the rules are loaded."""

from collections.abc import Sequence

from tabletop.core.folders import own_levels
from tabletop.core.i18n import language
from tabletop.core.languages import catalogues
from tabletop.core.level_parts import story_words
from tabletop.core.level_parts.story_words import CATALOGUE, StoryWords


def title_of_save(title: str, level_files: Sequence[str]) -> str:
    """A summary has only the title. An author's translation is found while its file is in the players' folder."""
    code = language()
    if code == catalogues.ORIGINAL or CATALOGUE not in level_files:
        return title
    for file in sorted((catalogues.FOLDER / code / "adventures").glob("*.po")):
        if (translated := StoryWords(f"adventures/{file.stem}").on_the_cover(title)) != title:
            return translated
    for file in sorted(file for depth in range(3) for file in own_levels().glob("*/" * depth + f"*.{code}.po")):
        if (translated := story_words.beside(file.with_suffix(""))(title)) != title:
            return translated
    return title
