import pygame
import pytest
from pygame import Rect

from tabletop.ui.clock import InstantClock
from tabletop.ui.desktop import sdl
from tabletop.ui.desktop.window_place import Borders, Display, WindowPlace, fitted, last_place, least_size
from tabletop.ui.screen import Screen
from tabletop.ui.widgets.labels import Label
from tabletop.ui.window import Window
from tests.player import Player

WINDOWS, WINDOWS_AT_200, MAC = Borders(31, 8, 8, 8), Borders(58, 13, 13, 13), Borders(32)
LAPTOP, FULL_HD = Display(Rect(0, 0, 1366, 720)), Display(Rect(0, 0, 1920, 1032))
TO_THE_LEFT = Display(Rect(-2560, -200, 2560, 1392))
DESKTOPS = {
    "1366x768 with a taskbar": (LAPTOP, WINDOWS, True),
    "1920x1080": (FULL_HD, WINDOWS, True),
    "a taskbar at the left": (Display(Rect(62, 0, 1218, 720)), WINDOWS, True),
    "2560x1440": (Display(Rect(0, 0, 2560, 1392)), WINDOWS, False),
    "4K at 200%": (Display(Rect(0, 0, 3840, 2064), 2), WINDOWS_AT_200, True),
    "4K on X11": (Display(Rect(0, 64, 3840, 2096)), Borders(74), False),
    "MacBook Air": (Display(Rect(0, 25, 1440, 805)), MAC, True),
    "iMac": (Display(Rect(0, 25, 2560, 1345)), MAC, False),
}


def framed(place, borders):
    x, y, width, height = place.inside
    top, left, bottom, right = borders
    return Rect(x - left, y - top, width + left + right, height + top + bottom)


@pytest.mark.parametrize(("display", "borders", "is_maximised"), DESKTOPS.values(), ids=DESKTOPS)
def test_the_first_window_is_large_and_all_in_sight(display, borders, is_maximised):
    place, least = fitted(None, [display], borders), least_size([display], borders)
    assert display.usable.contains(framed(place, borders)) and place.maximised == is_maximised
    assert place.inside[3] > 0.7 * display.usable.height
    assert least[0] <= place.inside[2] and least[1] <= place.inside[3]


def test_the_least_size_fits_the_smallest_display():
    assert least_size([FULL_HD], WINDOWS) == (1280, 720)
    assert least_size([FULL_HD, LAPTOP], WINDOWS) == (1280, 681)


@pytest.mark.parametrize("maximised", [False, True])
def test_a_place_is_kept_until_its_display_goes(maximised):
    last = WindowPlace((-2400, -100, 2000, 900), maximised)
    assert fitted(last, [FULL_HD, TO_THE_LEFT], WINDOWS) == last
    assert fitted(last, [FULL_HD], WINDOWS) == WindowPlace((8, 77, 1904, 900), maximised)


def test_a_title_bar_above_the_display_and_a_tiny_size_are_put_right():
    assert fitted(WindowPlace((0, 0, 300, 200)), [FULL_HD], WINDOWS).inside == (8, 31, 1280, 720)


def test_a_maximised_window_is_restored_on_the_display_that_it_was_sent_to():
    place = WindowPlace((100, 100, 1300, 800))
    assert place.maximised_over(FULL_HD.usable) == WindowPlace(place.inside, True)
    assert TO_THE_LEFT.usable.contains(place.maximised_over(TO_THE_LEFT.usable).inside)


@pytest.mark.parametrize("content", [b"", b"\xff", b'{"\xff": 1}', b'{"inside": [0, 0, 0, 1e99]}', b"[" * 9999])
def test_a_garbled_file_counts_as_none(home, content):
    (home / "window.json").write_bytes(content)
    assert last_place() is None


class Blank(Screen):
    def build(self):
        return Label("")


@pytest.fixture
def reopen(monkeypatch):
    """SDL's own hint stands in for a taskbar."""
    monkeypatch.setenv("SDL_DISPLAY_USABLE_BOUNDS", "0,0,1366,728")
    windows = []

    def reopen():
        if windows:
            windows.pop().close()
        windows.append(Window("Test", clock=InstantClock()))
        windows[0].show(Blank())
        return Player(windows[0])

    yield reopen
    windows.pop().close()


def test_the_window_opens_in_the_usable_area_and_then_where_it_was_left(reopen):
    native = reopen().window.native
    assert sdl.displays()[0].usable == Rect(0, 0, 1366, 728)
    assert native.minimum_size == native.size == (1280, 696) and native.position[1] == 32
    native.size, native.position = (1300, 696), (20, 32)
    native = reopen().window.native
    assert (native.size, native.position) == ((1300, 696), (20, 32))


def test_neither_maximising_nor_full_screen_loses_the_size(reopen, monkeypatch):
    player = reopen()
    player.resize((1300, 696))
    player.wait(1)
    player.resize((1366, 705))  # X11 may tell of the size first
    monkeypatch.setattr(sdl, "is_maximised", lambda window: True)
    player.send(pygame.WINDOWMAXIMIZED)
    player.wait(1)
    monkeypatch.setattr(sdl, "is_maximised", lambda window: False)
    player.press("f11")
    player.wait(1)
    assert reopen().window.native.size == (1300, 696) and last_place().maximised


def test_a_maximised_window_is_put_back_after_full_screen(reopen):
    player = reopen()
    native = player.window.native
    before = native.position
    player.press("f11")
    native.position = 1, 39  # as SDL leaves it on X11
    player.press("f11")
    assert native.position == before
