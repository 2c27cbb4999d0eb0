from pathlib import Path

import pygame
import pytest

from tabletop.core.level_parts.emphasis import MARK, marked, unmarked
from tabletop.ui.text import mixed_text, system_fonts, typesetting
from tabletop.ui.theme import BODY, ITALIC, Theme

UPRIGHT, SLANTED = (typesetting.font_of(style, Theme()) for style in (BODY, ITALIC))


def ink(text, font):
    return pygame.image.tobytes(typesetting.render(text, font, "#000000"), "RGBA")


def test_emphasis_is_italic_and_within_italics_upright():
    assert ink(marked("*my pig*"), UPRIGHT) == ink("my pig", SLANTED)
    assert ink(marked("*my pig*"), SLANTED) == ink("my pig", UPRIGHT)


def test_it_goes_on_over_a_line_break_and_breaks_no_word():
    lines = typesetting.wrap(marked("It is *certainly my own* pig"), UPRIGHT, 130)
    assert list(map(unmarked, lines)) == ["It is certainly", "my own pig"]
    assert [line.count(MARK) for line in lines] == [9, 5]


def test_japanese_has_a_dot_over_each_letter_but_not_over_punctuation():
    assert len(list(typesetting.emphasis_dots(marked("それは*私の、*豚だ。"), UPRIGHT))) == 2


@pytest.fixture
def with_a_hebrew_font(monkeypatch):
    """Whatever fonts this computer has."""
    monkeypatch.setattr(system_fonts, "folders", lambda: [Path(__file__).parent / "fonts"])
    forget_fonts()
    yield
    forget_fonts()


def forget_fonts():
    for cached in (
        system_fonts.face_with,
        system_fonts._files,
        mixed_text.runs,
        typesetting.width,
        typesetting._typeset,
    ):
        cached.cache_clear()


def test_other_scripts_are_underlined_where_they_stand(with_a_hebrew_font):
    plain, stressed = (typesetting.render(marked(text), UPRIGHT, "#000000") for text in ("דנה לוי", "*דנה* לוי"))
    under = UPRIGHT.baseline + UPRIGHT.size // 7
    assert stressed.get_at((stressed.width - 3, under)).a == 255 and stressed.get_at((3, under)) == plain.get_at(
        (3, under)
    )


def test_digits_stand_upright_among_japanese_letters_which_have_no_italics():
    assert ink("砂時計11個", SLANTED) == ink("砂時計11個", UPRIGHT)
    assert ink("11", SLANTED) != ink("11", UPRIGHT)
