"""No translation may depend on a font of the player's system."""

import pytest

from tabletop.core.languages import catalogues
from tabletop.ui import on_screen_keyboard
from tabletop.ui.text import typesetting
from tabletop.ui.theme import BODY, CAPITALS, ITALIC, STRONG, Theme

FONTS = [typesetting.font_of(style, Theme()) for style in (BODY, ITALIC, STRONG, CAPITALS)]


def is_drawn(letter, font):
    is_shipped = all(typesetting._shipped_face(one, font.file) for one in (letter.upper() if font.capitals else letter))
    return is_shipped and (letter.isspace() or bool(typesetting.render(letter, font, "#ffffff").get_bounding_rect()))


def missing(letters):
    return sorted(letter for letter in letters - {"\n"} if not all(is_drawn(letter, font) for font in FONTS))


@pytest.mark.parametrize("language", catalogues.languages()[1:])
def test_every_character_of_every_catalogue_has_ink(language):
    # The files' own syntax is ASCII, so they need not be parsed.
    texts = [file.read_text("utf-8") for file in (catalogues.FOLDER / language).rglob("*.po")]
    assert texts and not missing(set("".join(texts)))


def test_every_key_of_the_on_screen_keyboard_has_ink():
    kana = "".join(row for rows in on_screen_keyboard._KANA.values() for row in rows)
    assert not missing(set(kana + kana.translate(on_screen_keyboard._TO_KATAKANA)))


def test_a_character_that_is_not_shipped_is_found():
    assert missing(set("a語한\N{SOFT HYPHEN}")) == ["\N{SOFT HYPHEN}", "한"]
