"""Telling a mistake in TOML's syntax to someone who is writing a story, not a program."""

import re
import unicodedata

import tomli

from tabletop.core.problems import N_, Sentence

# After a text has ended, these show a missing comma or line break rather than a quotation mark inside it.
_NEXT_ENTRY = re.compile(r"""[\w.-]+\s*=|["'][^"']*["']\s*[,\]]""")
_BY_HOW_TOMLI_BEGINS = {
    ("Cannot", "Duplicate"): N_("This name is given twice in one place. Remove one of the two."),
    ("Expected '='",): N_("A name must be one word, followed by = and its value."),
    ("Expected ']",): N_("This heading lacks a closing square bracket."),
    ("Expected newline",): N_("Something more follows the value. Remove it, or move it to a line of its own."),
    ("Unclosed array",): N_("A list lacks a comma between two entries, or its closing ]."),
    ("Unclosed inline",): N_("A comma is missing between two settings, or the closing }} after them."),
    ("Unterminated", 'Expected "'): N_("A text lacks its closing quotation marks."),
    ("Unescaped", "Escaped", "Invalid hex"): N_("A backslash in a text must be written twice."),
    ("Illegal character", "Found invalid"): N_("There is an invisible control character here. Remove it."),
    ("Invalid statement", "Invalid initial"): N_('A name is needed here, such as the one in: title = "The Oak"'),
    ("Invalid value", "Invalid date"): N_(
        "A value is needed here: a text in quotation marks, a number, true, false, or a list in square brackets."
    ),
}


def in_an_authors_words(error: tomli.TOMLDecodeError) -> Sentence:
    before = error.doc[: error.pos].rpartition("\n")[2].rstrip()
    rest = error.doc[error.pos :].partition("\n")[0]
    if error.msg.endswith(r"character '\n'"):
        return N_(
            "A text is still open at the end of the line. Close it, or, if it has several lines, "
            'put it in triple quotes: """like this"""'
        )
    if error.msg.startswith(("Expected newline", "Unclosed")) and not _NEXT_ENTRY.match(rest):
        if before.endswith('"""') and before.count('"""') == 1 and before.removesuffix('"""').rstrip().endswith("="):
            return N_("These triple quotes end an earlier text, which lacks its own closing ones.")
        if before.endswith(('"', "'")) and (before[-1] in rest or rest[:1].isalnum()):
            return N_(
                "A quotation mark inside the text ends it too early. "
                'Put the whole text in triple quotes: """She said "no" to him."""'
            )
    if rest.startswith("```"):
        return N_("The ``` lines around an example are not part of the file. Remove them.")
    if not rest[:1].isascii() and not error.msg.startswith(("Unescaped", "Escaped", "Invalid hex")):
        return _strange_character(rest[0])
    causes = (cause for beginnings, cause in _BY_HOW_TOMLI_BEGINS.items() if error.msg.startswith(beginnings))
    return next(causes, N_("The file cannot be understood from here on."))


def _strange_character(character: str) -> Sentence:
    """A no-break space or a curly quotation mark looks right in an editor."""
    if "QUOTATION MARK" in unicodedata.name(character, ""):
        return N_('{character} is a curly quotation mark. Use the straight one: "').format(character=character)
    if not character.isprintable():
        return N_("There is an invisible character here, such as a no-break space. Delete it, and type a plain space.")
    return N_("{character} can stand only inside quotation marks.").format(character=character)
