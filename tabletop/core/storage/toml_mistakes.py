"""Telling a mistake in TOML's syntax to someone who is writing a story, not a program."""

import re
import unicodedata

import tomli

from tabletop.core.i18n import _

# After a text has ended, these show a missing comma or line break rather than a quotation mark inside it.
_NEXT_ENTRY = re.compile(r"""[\w.-]+\s*=|["'][^"']*["']\s*[,\]]""")


def in_an_authors_words(error: tomli.TOMLDecodeError) -> str:
    before = error.doc[: error.pos].rpartition("\n")[2].rstrip()
    rest = error.doc[error.pos :].partition("\n")[0]
    if error.msg.endswith(r"character '\n'"):
        return _(
            "a text is still open at the end of the line; close it, or, if it has several lines, "
            'put it in triple quotes: """like this"""'
        )
    if error.msg.startswith(("Expected newline", "Unclosed")) and not _NEXT_ENTRY.match(rest):
        if before.endswith('"""') and before.count('"""') == 1 and before.removesuffix('"""').rstrip().endswith("="):
            return _("these triple quotes end an earlier text, which lacks its own closing ones")
        if before.endswith(('"', "'")) and (before[-1] in rest or rest[:1].isalnum()):
            return _(
                "a quotation mark inside the text ends it too early; "
                'put the whole text in triple quotes: """She said "no" to him."""'
            )
    if rest.startswith("```"):
        return _("the ``` lines around an example are not part of the file; remove them")
    # A no-break space or a curly quotation mark looks right in an editor.
    if not rest[:1].isascii():
        return error.msg + _(" (the character there is {name})").format(name=unicodedata.name(rest[0], ascii(rest[0])))
    return error.msg
