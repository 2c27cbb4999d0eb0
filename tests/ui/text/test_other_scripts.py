"""Names in scripts that the shipped fonts lack, on a computer with a few other fonts and on one with none."""

import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tabletop.ui.input import keyboard
from tabletop.ui.text import mixed_text, system_fonts, typesetting
from tabletop.ui.theme import BODY, CAPITALS, Style, Theme
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Anchored
from tabletop.ui.widgets.text_field import TextField
from tests.keyboards import Keyboard
from tests.ui.screens import Showing

FONTS = Path(__file__).parent / "fonts"
FONT = typesetting.font_of(BODY, Theme())
NAMES = {"김민준": "cjk", "张伟": "cjk", "محمد": "arabic", "דנה": "hebrew", "น้ำผึ้ง": "thai", "प्रिया": "devanagari"}
NAMES["🦊"] = "emoji"
NO_BITMAP_EMOJI = "SDL_ttf for Windows cannot draw the test font's emoji, which are PNGs"


@pytest.fixture(autouse=True)
def install(monkeypatch):
    """`install(*folders)` makes those the system's font folders. At first they are the test fonts'."""

    def forget():
        searches = system_fonts.face_with, system_fonts._files, mixed_text.runs
        for cached in (*searches, typesetting.width, typesetting._wrap, typesetting._wrap_neatly, typesetting._typeset):
            cached.cache_clear()

    def install(*folders):
        monkeypatch.setattr(system_fonts, "folders", lambda: folders)
        forget()

    install(FONTS)
    yield install
    forget()


def drawn(words, font=FONT):
    return typesetting.render.__wrapped__(words, font, "#ffffff")


def ink(words, font=FONT):
    return pygame.image.tobytes(drawn(words, font), "RGBA")


def left_to_right(words, font=FONT):
    return [run.text for run in typesetting._runs(words, font) if run.text.strip()]


@pytest.mark.parametrize(("name", "file"), NAMES.items(), ids=NAMES.values())
def test_a_name_is_drawn_with_the_font_that_has_it(name, file):
    if file == "emoji" and sys.platform == "win32":
        pytest.skip(NO_BITMAP_EMOJI)
    runs = typesetting._runs(f"Only {name} may look", FONT)
    assert [(run.text, run.face.file.stem) for run in runs][1:-1] == [(name, file)]
    assert drawn(name).get_bounding_rect().width > 0.7 * typesetting.width(name, FONT)


def test_arabic_letters_join_even_among_spaced_capitals():
    for font in (FONT, typesetting.font_of(CAPITALS, Theme())):
        assert len(pygame.mask.from_surface(drawn("محمد", font), 40).connected_components()) == 1


def test_hebrew_begins_at_the_right():
    line, first = drawn("לוי"), drawn("ל")
    tallest = pygame.mask.from_surface(line.subsurface(0, 0, line.width, first.get_bounding_rect().top + 2), 40)
    assert tallest.centroid()[0] > line.width - first.width


def test_a_hindi_vowel_sign_stands_before_its_consonant():
    font = typesetting.font_of(Style(20), Theme(unit=5))
    starts = [drawn(syllable, font).subsurface(0, 0, 25, font.height) for syllable in ("पि", "रि")]
    stems = [pygame.mask.from_surface(start.subsurface(0, 60, 25, 40)) for start in starts]
    assert stems[0].count() > 200 and stems[0].count() == stems[1].count() == stems[0].overlap_area(stems[1], (0, 0))


@pytest.mark.parametrize(
    ("words", "order"),
    [
        ("Only דנה לוי may look", ["Only ", "לוי", "דנה", " may look"]),
        ("Red דנה: 5", ["Red ", "דנה", ": 5"]),
        ("Red דנה 12 לוי", ["Red ", "לוי", "12", "דנה"]),
        ("Red דנה (לוי)", ["Red ", ")", "לוי", " (", "דנה"]),
        ("דנה…", ["…", "דנה"]),
        ("\u202eJo", ["Jo"]),
    ],
)
def test_runs_are_ordered_for_reading(words, order):
    assert left_to_right(words) == order


def test_a_number_among_spaced_hebrew_capitals_keeps_its_order():
    assert left_to_right("דנה 12 לוי", typesetting.font_of(CAPITALS, Theme())) == ["לוי", "1", "2", "דנה"]


def test_a_row_of_hebrew_keys_is_shown_in_the_keyboard_s_order(sit, monkeypatch):
    Keyboard(sit(Showing(lambda: Label(""))), monkeypatch, "hebrew")
    assert left_to_right(" ".join(map(keyboard.label_at, "ert"))) == ["ק", "ר", "א"]


@pytest.mark.skipif(sys.platform == "win32", reason=NO_BITMAP_EMOJI)
@pytest.mark.parametrize("unit", [0.67, 1, 4])
def test_bitmap_emoji_keep_their_colours_at_the_size_of_the_text(unit):
    font = typesetting.font_of(BODY, Theme(unit=unit))
    fox = drawn("🦊", font)
    assert 0.8 * font.size < fox.get_bounding_rect().height < 1.2 * font.size
    red, _green, blue, _alpha = pygame.transform.average_color(fox, consider_alpha=True)
    assert red > blue + 50 and typesetting.width("👍🏽", font) == fox.width


def test_stacked_marks_are_not_cut_off_by_a_tight_line():
    tight, roomy = (typesetting.font_of(Style(20, leading=leading), Theme(unit=4)) for leading in (1.1, 3))
    marks = [len(pygame.mask.from_surface(drawn("ผึ้", font)).connected_components()) for font in (tight, roomy)]
    assert marks[0] == marks[1] > 1


def test_a_line_is_never_cut_inside_a_character():
    assert typesetting.shorten("👍🏽" * 9, FONT, typesetting.width("👍🏽👍🏽…", FONT) + 5) == "👍🏽👍🏽…"
    assert set(typesetting.wrap("ผึ้" * 4, FONT, 1)) == {"ผึ้"}


def test_without_fonts_names_are_spelt_and_those_that_sound_alike_still_differ(install):
    install()
    assert left_to_right("김민준")[0].startswith("GimMinJun·")
    assert [word[:3] for word in left_to_right("דנה לוי")] == ["dnh", "lvy"]
    names = [*NAMES, "김민수", "张玮", "👍", "👍🏽", "\U000f0001", "\U000f0002"]
    assert len({ink(name) for name in names}) == len(names)


def test_damaged_fonts_and_those_that_draw_only_boxes_are_passed_over(install, tmp_path):
    (tmp_path / "a.ttf").write_bytes(b"no font")
    (tmp_path / "b.ttf").write_bytes((FONTS / "hebrew.ttf").read_bytes()[:400])
    (tmp_path / "LastResort.otf").write_bytes((FONTS / "thai.ttf").read_bytes())
    install(tmp_path, tmp_path / "missing", FONTS)
    assert [typesetting._runs(name, FONT)[0].face.file for name in ("דנה", "น้ำ")] == [
        FONTS / "hebrew.ttf",
        FONTS / "thai.ttf",
    ]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], deadline=None)
@given(st.text(st.characters() | st.sampled_from("".join(NAMES) + " (1)\u200d\ufe0f\ud800"), max_size=12))
def test_any_text_is_as_wide_as_it_measures_and_has_its_carets_inside(words):
    assert drawn(words).size == (typesetting.width(words, FONT), FONT.height)
    assert typesetting.shorten(words, FONT, 0) in (words, "…")
    words = typesetting.printable(words)
    assert all(
        -20 <= typesetting.caret_x(words, at, FONT) <= typesetting.width(words, FONT) + 20
        for at in range(len(words) + 1)
    )


def test_a_field_edits_hebrew_from_the_right_and_takes_an_emoji_back_whole(sit):
    typed = []
    player = sit(Showing(lambda: Anchored(TextField("", typed.append, key="name"))))
    player.press("tab")
    player.type("דנה")
    assert [typesetting.caret_x("דנה", at, FONT) for at in (0, 3)] == [typesetting.width("דנה", FONT), 0]
    player.press("right", "backspace", "end")
    player.send(pygame.TEXTINPUT, text="👍🏽")
    player.press("backspace")
    assert typed[-3:] == ["דה", "דה👍🏽", "דה"]


def test_ordinary_text_loads_none_of_this():
    script = """
import sys
from tabletop.ui import theme
from tabletop.ui.text import typesetting
font = typesetting.font_of(theme.BODY, theme.Theme())
typesetting.render(typesetting.shorten("Zoë’s “turn” · Маша… さくら 傾国", font, 200), font, "#ffffff")
sys.exit(any(name in sys.modules for name in ("regex", "anyascii", "icu4py", "tabletop.ui.text.system_fonts")))
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=FONTS.parents[3], check=False).returncode == 0
