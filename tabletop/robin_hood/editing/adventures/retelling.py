"""A shipped file in the author's language, as the start of an adventure of their own."""

import re
from collections.abc import Mapping
from pathlib import Path

import tomli

from tabletop.core.i18n import LEVEL_CONTEXT, N_, _
from tabletop.core.languages import catalogues
from tabletop.core.languages.level_words import texts_in
from tabletop.robin_hood.editing.toml_editing.toml_values import pair
from tabletop.robin_hood.rules.loading.translations import words_of

_COMMENT_OR_STRING = re.compile(
    r'''# ?(?P<comment>.*)|(?:(?P<key>\w+) = )?(?P<string>"""(?:\\[\s\S]|[^\\])*?"{3,5}|"(?:\\.|[^"\\\n])*")'''
)
_TEMPLATES_COMMENTS = (
    N_("Lengths are millimetres, with 0,0 at the top left; a figure is 16 across."),
    N_("The red disc draws a seal, which turns these tiles over."),
    N_("A lead is a line in the journal. Computer outlaws cannot read the story, so they go by these."),
    N_("Of the passages at one tile, the first that fits is read. This one is read only once."),
)


def wording(file: Path, text: str, language: str) -> dict[str, str]:
    """Each of the file's texts in that language, as its catalogue has it: a name may list its forms."""
    story, program = catalogues.shipped(language, words_of(file).catalogue or ""), catalogues.shipped(language)
    found = {}
    for original, _place in texts_in(tomli.loads(text)):
        told = story.gettext(original)
        found[original] = told if told != original else program.pgettext(LEVEL_CONTEXT, original)
    return found


def retold(text: str, words: Mapping[str, str]) -> str:
    """Only its texts change. tomlkit would take seconds over a whole adventure's, and reorder its sections."""

    def replaced(found: re.Match[str]) -> str:
        if found["comment"] in _TEMPLATES_COMMENTS:
            return found[0].replace(found["comment"], _(found["comment"]))
        for original, _place in texts_in(tomli.loads(found[0]) if found["key"] else None):
            if words[original] != original:
                return pair(found["key"], words[original], may_wrap="\n" in found["string"])
        return found[0]

    return _COMMENT_OR_STRING.sub(replaced, text)
