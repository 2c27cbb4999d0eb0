from functools import partial

import pygame
import pytest

from tabletop.ui.screen import Confirmation
from tabletop.ui.theme import HEADING
from tabletop.ui.widgets.controls import Button, Tabs
from tabletop.ui.widgets.labels import FittedLabel, Label
from tabletop.ui.widgets.layout import Anchored, Box, Column, Row, Stack
from tabletop.ui.widgets.panels import Veil
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.text_field import TextField
from tests.ui.screens import Showing, is_up_to_date


class Pressed(list):
    def button(self, text, **options):
        return Button(text, partial(self.append, text), **options)


@pytest.fixture
def pressed():
    return Pressed()


def lines(count):
    return Column([Label(f"line {number}.") for number in range(count)])


def test_a_click_on_a_dense_screen_lands_where_the_pointer_is(sit, pressed):
    player = sit(Showing(lambda: Anchored(pressed.button("Go"))), size=(1280, 720), density=2)
    assert player.window.surface.size == (2560, 1440)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        player.send(kind, pos=(640, 360), button=1)
    assert pressed == ["Go"]


def test_letting_go_elsewhere_is_no_click(sit, pressed):
    player = sit(Showing(lambda: Anchored(pressed.button("Go"))))
    player.drag((960, 540), (100, 100))
    player.right_click_at((960, 540))
    assert pressed == []


def test_a_disabled_button_says_why_for_a_while(sit, pressed):
    player = sit(Showing(lambda: Anchored(pressed.button("Go", disabled="The gate is shut."))))
    player.click("Go")
    player.move((5, 5))
    assert pressed == [] and player.sees("The gate is shut.")
    player.wait(6)
    assert not player.sees("The gate is shut.") and is_up_to_date(player.window)


def test_a_tooltip_comes_after_a_moment_and_stays_in_the_window(sit):
    label = Label("Hope", tooltip="How the people feel.")
    player = sit(Showing(lambda: Anchored(label, (1, 1))))
    player.move(label.rect.center)
    assert not player.sees("How the people feel.")
    player.wait(1)
    assert player.sees("How the people feel.") and player.faults() == []


def test_tab_arrows_and_enter_work_the_buttons_across_rebuilds(sit, pressed):
    screen = Showing(lambda: Anchored(Column([Row([pressed.button(text) for text in row]) for row in ("AB", "CD")])))
    player = sit(screen)
    player.press("tab", "tab", "return", "down")
    screen.refresh()
    player.press("space", "left", "return", "shift+tab", "return")
    assert pressed == ["B", "D", "C", "B"]


@pytest.mark.parametrize("code", [pygame.K_UNKNOWN, ord("é")])
def test_an_unusual_key_presses_nothing(sit, pressed, code):
    sit(Showing(lambda: pressed.button("Go"))).send(pygame.KEYDOWN, key=code, mod=0)
    assert pressed == []


def test_a_key_held_down_presses_once(sit, pressed):
    player = sit(Showing(lambda: pressed.button("Go", shortcut="return")))
    for _ in range(3):
        player.send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    assert pressed == ["Go"]


def test_a_dialog_takes_all_input_until_it_is_closed(sit, pressed):
    player = sit(Showing(lambda: pressed.button("Go", shortcut="g")))
    player.window.open(Confirmation("Sure?", "Really.", "Yes", partial(pressed.append, "Yes")))
    player.press("g")
    player.click_at((20, 20))
    player.press("escape", "g")
    assert pressed == ["Go"] and is_up_to_date(player.window)


def test_keys_do_not_reach_under_a_veil(sit, pressed):
    player = sit(Showing(lambda: Stack([pressed.button("Go", shortcut="g"), Veil(Anchored(pressed.button("Read")))])))
    player.press("g", "tab", "return")
    assert pressed == ["Read"]


def test_the_open_tab_and_its_scroll_position_outlive_a_rebuild(sit):
    screen = Showing(lambda: Tabs({"Bag": Label("cubes"), "Log": Scroll(lines(99))}))
    player = sit(screen)
    player.click("Log")
    player.wheel((900, 500), -10)
    before = player.pixels()
    screen.refresh()
    player.settle()
    assert player.pixels() == before and not player.sees("line 0.") and player.sees("line 30.")


def test_scrolling_by_bar_and_keys(sit):
    player = sit(Showing(lambda: Scroll(lines(99))))
    player.drag((1915, 20), (1915, 1070))
    assert player.sees("line 98.")
    player.press("home")
    assert player.sees("line 0.")
    player.press("down")
    assert not player.sees("line 0.") and is_up_to_date(player.window)


def test_a_log_follows_new_lines_unless_it_was_scrolled_back(sit):
    count = 50
    screen = Showing(lambda: Scroll(lines(count), stick_to_end=True))
    player = sit(screen)
    count = 60
    screen.refresh()
    player.wheel((900, 500), 0)
    assert player.sees("line 59.")
    player.wheel((900, 500), 1)
    count = 70
    screen.refresh()
    player.settle()
    assert not player.sees("line 69.")


def test_the_focus_is_scrolled_into_sight(sit, pressed):
    player = sit(Showing(lambda: Scroll(Column([pressed.button(f"button {number}.") for number in range(60)]))))
    player.press("shift+tab")
    assert player.sees("button 59.")


@pytest.fixture
def typing(sit, pressed):
    name = [""]
    field = partial(TextField, on_change=name.append, longest=8, key="name")
    player = sit(Showing(lambda: Anchored(Row([field(name[-1]), pressed.button("Go", shortcut="r")]))))
    player.click_on(player.window.top.find("name"))
    return player, name


def test_typing_edits_at_the_caret_and_sets_off_no_shortcut(typing, pressed):
    player, name = typing
    player.type("Mrx")
    player.press("backspace", "left")
    player.window.top.refresh()
    player.type("a")
    player.press("end")
    player.type("ian of Leaford")
    assert name[-1] == "Marian o" and pressed == []


def test_an_input_method_composes_before_it_commits(typing):
    player, name = typing
    player.send(pygame.TEXTEDITING, text="はしゃ", start=3, length=0)
    player.press("return")
    assert player.sees("はしゃ") and name[-1] == ""
    player.send(pygame.TEXTINPUT, text="覇者")
    assert name[-1] == "覇者" and not player.sees("はしゃ")


def test_an_idle_window_paints_nothing_and_a_resized_one_lays_out_again(sit, pressed):
    player = sit(Showing(lambda: Anchored(pressed.button("Go"))))
    player.window.step()
    assert player.window.idle
    player.resize((1400, 800))
    assert abs(player.control("Go").rect.centerx - 700) <= 1 and is_up_to_date(player.window)


@pytest.mark.parametrize(("guards", "then"), [(True, ["Go"]), (False, ["Go", "Stop"])])
def test_a_double_click_can_be_kept_from_the_button_that_its_first_click_brings(sit, pressed, guards, then):
    screen = Showing(lambda: Anchored(pressed.button("Stop" if pressed else "Go")))
    screen.guards_double_clicks = guards
    player = sit(screen)
    pixel = player.control("Go").rect.center
    player.click_at(pixel)
    screen.refresh()
    player.click_at(pixel, clicks=2)
    assert pressed == then
    player.click_at(pixel, clicks=3)
    assert pressed == [*then, "Stop"]


@pytest.mark.parametrize("text_size", [1, 2])
def test_a_fitted_label_shrinks_and_then_wraps_but_is_always_whole(sit, text_size):
    labels = {width: FittedLabel("Travelling Picture Show", HEADING) for width in (900, 230, 120)}
    boxes = [Box(label, width, growth=0) for width, label in labels.items()]
    player = sit(Showing(lambda: Column(boxes, align=0)), text_size=text_size)
    lines = [label.lines(label.rect.width) for label in labels.values()]
    assert lines == [("Travelling Picture Show",)] * 2 + [("Travelling", "Picture Show")] and player.faults() == []
