import pygame
import pytest

from tabletop.ui.on_screen_keyboard import OnScreenKeyboard
from tabletop.ui.screen import Screen
from tabletop.ui.widgets.layout import Anchored, Box
from tabletop.ui.widgets.text_area import TextArea
from tests.controllers import Controller
from tests.ui.screens import is_up_to_date

PROSE = "The miller stands at his door and counts the sacks that the Sheriff’s men have left him. There are two."


class Writing(Screen):
    def __init__(self, text):
        super().__init__()
        self.text = text

    def build(self):
        return Anchored(Box(TextArea(self.text, self.write, "Words", 400, 2, 5, key="words"), 400))

    def write(self, text):
        self.text = text

    @property
    def box(self):
        return self.find("words")

    @property
    def selected(self):
        return self.text[slice(*self.box.selection)]


@pytest.fixture
def writing(sit):
    def start(text=""):
        screen = Writing(text)
        player = sit(screen, size=(1280, 720))
        player.press("tab")
        return player, screen

    return start


@pytest.fixture
def clipboard(monkeypatch):
    held = [""]
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held[-1])
    monkeypatch.setattr(pygame.scrap, "put_text", held.append)
    return held


def test_it_grows_with_its_lines_and_then_scrolls_to_the_caret(writing):
    player, screen = writing()
    heights = []
    for letter in "abcdefg":
        player.type(letter * 2)
        heights.append(screen.box.rect.height)
        player.press("return")
    assert screen.text == "aa\nbb\ncc\ndd\nee\nff\ngg\n"
    assert heights[0] == heights[1] < heights[2] < heights[4] == heights[6]
    assert player.sees("gg") and not player.sees("aa")
    player.wheel(screen.box.rect.center, 5)
    assert player.sees("aa") and not player.sees("gg")
    assert is_up_to_date(player.window) and not player.faults()


def test_up_and_down_keep_their_column_past_a_short_line(writing):
    player, screen = writing("1234567\n1\n1234567")
    player.press("left", "up", "up")
    player.type("x")
    assert screen.text == "123456x7\n1\n1234567"


@pytest.mark.parametrize(
    "text",
    [PROSE, "粉屋は戸口に立って、残された袋を数えている。袋は二つしかない。", "a\tb  " * 14, "x" * 90],
    ids=range(4),
)
def test_the_arrows_pass_every_place_of_wrapped_text(writing, text):
    _player, screen = writing(text)
    for place in reversed(range(len(text))):
        screen.box.on_key("left")
        assert screen.box.selection == (place, place)
    screen.box.on_key("down")
    assert 0 < screen.box.selection[0] < len(text) and screen.box.x_of(screen.box.selection[0]) == 0


def test_keys_select_cut_and_paste(writing, clipboard):
    player, screen = writing("one two three")
    player.press("ctrl+shift+left", "shift+left", "ctrl+x", "home", "ctrl+right", "ctrl+v")
    assert screen.text == "one three two"
    player.press("ctrl+backspace")
    assert screen.text == "one  two"
    clipboard.append("a\r\n\r\nb\tc\x00")
    player.press("ctrl+a", "ctrl+v")
    assert screen.text == "a\n\nb c"


def test_an_empty_clipboard_leaves_the_selection_and_too_much_is_refused_aloud(writing, clipboard):
    player, screen = writing("kept")
    player.press("ctrl+a", "ctrl+v")
    assert screen.text == "kept"
    clipboard.append("long " * 100)
    player.press("ctrl+v")
    assert len(screen.text) == 400 and player.sees("room for only 400 letters")


def test_the_mouse_selects_by_dragging_and_by_a_double_click(writing):
    player, screen = writing(PROSE)
    box = screen.box.rect
    player.drag((box.left + 2, box.top + 10), (box.right - 2, box.bottom + 50))
    assert screen.selected == PROSE and is_up_to_date(player.window)
    player.click_at((box.left + 55, box.top + 10), clicks=2)
    assert screen.selected == "miller"
    player.type("cat")
    assert screen.text.startswith("The cat stands")


def test_an_input_method_replaces_the_selection(writing):
    player, screen = writing("old")
    player.press("ctrl+a")
    player.send(pygame.TEXTEDITING, text="もり", start=2, length=0)
    player.press("return")
    assert player.sees("もり")
    player.send(pygame.TEXTINPUT, text="森")
    assert screen.text == "森"


def test_after_a_change_from_outside_the_caret_is_at_that_change(writing):
    player, screen = writing("one, three")
    screen.text = "one and two, three"
    screen.refresh()
    player.type("x")
    assert screen.text == "one and twox, three"


def test_the_on_screen_keyboard_types_at_the_caret(writing):
    player, screen = writing("a\nb")
    controller = Controller(player)
    controller.point_at((screen.box.rect.centerx, screen.box.rect.top + 12), within=3)
    controller.press("a")
    for key in ("x", "New line", "Y"):
        controller.click(key)
    assert isinstance(player.window.top, OnScreenKeyboard) and not player.faults()
    assert screen.text == "ax\nY\nb"
