import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabletop.ui.text import typesetting
from tabletop.ui.theme import BODY, Style, Theme

FONT = typesetting.font_of(BODY, Theme())


def ink(words, font=FONT):
    return pygame.image.tobytes(typesetting.render(words, font, "#ffffff"), "RGBA")


@given(st.text("ab W-/傾。", max_size=60), st.integers(30, 300))
def test_wrapping_fits_the_room_and_loses_no_letter(words, room):
    lines = typesetting.wrap(words, FONT, room)
    assert all(typesetting.width(line.rstrip(" "), FONT) <= room for line in lines)
    assert "".join(lines).replace(" ", "") == words.replace(" ", "")


def test_lines_break_between_words():
    assert typesetting.wrap("Little John", FONT, typesetting.width("Little Jo", FONT)) == ("Little", "John")


@pytest.mark.parametrize(
    ("words", "widest", "lines"),
    [
        ("a well-known outlaw", "a well-kno", ("a well-", "known", "outlaw")),
        ("pay (2 coins), now", "pay (2 coins)", ("pay (2", "coins), now")),
        ("power -12 now", "power -1", ("power", "-12 now")),
        ("he said “wait!”", "he said “wait!", ("he said", "“wait!”")),
        ("take 10\xa0coins", "take 10 coi", ("take", "10\xa0coins")),
        ("one\ntwo three", "two thre", ("one", "two", "three")),
    ],
)
def test_english_keeps_signs_and_punctuation_with_their_words(words, widest, lines):
    assert typesetting.wrap(words, FONT, typesetting.width(widest, FONT)) == lines


def test_japanese_keeps_its_marks_with_their_words_at_every_width():
    words = "「ちょっと待って」と、プレーヤーは言った。ロビンは「チャンスだ！」と叫び、ショットを3回（最大）放った。"
    longest_word = typesetting.width("「ちょっ", FONT)
    for room in range(longest_word, typesetting.width(words, FONT) + 1):
        lines = typesetting.wrap(words, FONT, room)
        assert "".join(lines) == words
        assert all(typesetting.width(line, FONT) <= room for line in lines)
        assert not any(line[0] in "。、」）！ーっゃゅょッャュョ" or line[-1] in "「（" for line in lines), lines


def test_text_with_broken_code_points_still_wraps():
    assert typesetting.wrap("Little\ud800 \0John", FONT, typesetting.width("Little Jo", FONT)) == ("Little", "John")


def test_kanji_come_from_the_fallback_face_and_not_as_empty_boxes():
    assert len({ink(kanji) for kanji in "傾国腐儒佞臣"}) == 6


@pytest.mark.parametrize("face", ["Regular", "Italic", "SemiBold"])
def test_figures_stand_as_tall_as_capitals(face):
    font = typesetting.font_of(Style(100, face), Theme())
    one, capital = (typesetting.render(letter, font, "#ffffff").get_bounding_rect().height for letter in "1H")
    assert one > 0.85 * capital


@pytest.mark.parametrize("words", ["", "\0", "a\tb\x1b", "\ud800", "\u200b", "😀", "{name} %s <b>"])
def test_any_text_can_be_drawn(words):
    assert typesetting.render(words, FONT, "#ffffff").height == FONT.height


def test_no_text_is_smaller_than_eighteen_units():
    assert Theme().font_size(Style(12)) == 18
    assert Theme(unit=2, text_size=2).font_size(Style(12)) == 72


def test_lines_beside_a_drop_capital_are_indented_and_the_rest_are_not():
    lines, _size = typesetting.typeset("word " * 60, FONT, 300, 3 * FONT.height)
    assert [x for _line, x, _y in lines[:4]] == [3 * FONT.height] * 3 + [0]
    assert all(x + typesetting.width(line, FONT) <= 300 for line, x, _y in lines)
