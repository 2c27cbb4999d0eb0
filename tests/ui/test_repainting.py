"""Only what has changed is repainted, and what may wait is spread over frames."""

from itertools import product

import pytest
from pygame import Rect
from pygame.surfarray import array3d

from tabletop.ui import pictures, skin
from tabletop.ui.clock import InstantClock
from tabletop.ui.screen import Notice
from tabletop.ui.theme import Theme
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Drawing, Label
from tabletop.ui.widgets.layout import Column, Row
from tabletop.ui.widgets.panels import Panel
from tabletop.ui.widgets.scroll import Scroll
from tests.ui.screens import Showing, is_up_to_date


class SlowMachine(InstantClock):
    """Time passes whenever the clock is read."""

    def now(self):
        self.sleep(0.004)
        return super().now()


class Lagging(Showing):
    """Its button follows `wanted` only when it is asked to catch up."""

    def __init__(self):
        super().__init__(
            lambda: Button(self.shown, lambda shown=self.shown: self.pressed_on.append(shown), shortcut="a")
        )
        self.shown = self.wanted = "Oak"
        self.pressed_on = []

    def catch_up(self):
        if is_behind := self.shown != self.wanted:
            self.shown = self.wanted
            self.refresh()
        return is_behind


def test_a_rebuild_repaints_only_what_looks_different(sit):
    words, painted = ["Oak"], []
    far_off = Drawing(lambda brush, rect: painted.append(rect), 100, 100)
    screen = Showing(lambda: Panel(Column([Label(words[0]), Label("Ash", weight=1), far_off])))
    window = sit(screen).window
    words[0] = "Elm"
    painted.clear()
    screen.refresh()
    window.step()
    assert not painted and is_up_to_date(window)


def test_panels_that_scroll_out_of_sight_leave_no_stale_pixel(sit):
    lines = [[f"Line {number}" for number in range(40)]]
    screen = Showing(lambda: Column([Scroll(Column([Panel(Label(line)) for line in lines[0]])), Row([Label("Foot")])]))
    player = sit(screen)
    player.wheel((200, 200), -3)
    for kept in (30, 5):
        lines[0] = lines[0][:kept]
        screen.refresh()
        player.window.step()
        assert is_up_to_date(player.window)


@pytest.mark.parametrize("unit", [2 / 3, 1, 2])
@pytest.mark.parametrize("paper", [False, True])
@pytest.mark.parametrize("size", [(90, 60), (300, 100), (1000, 900)])
def test_a_panel_painted_in_parts_looks_like_a_whole_one_and_is_opaque_inside(unit, paper, size):
    theme = Theme(unit=unit)
    margin, notch = theme.px(skin.SHADOW), theme.px(skin.NOTCH)
    rect = Rect((margin, margin), size)
    whole, in_parts, on_red = (pictures.opaque(rect.inflate(2 * margin, 2 * margin).size) for _ in range(3))
    on_red.fill("red")
    for surface in (whole, on_red):
        skin.paint_panel(surface, rect, theme, paper, True)
    for left, top in product(range(0, whole.width, 97), range(0, whole.height, 83)):
        in_parts.set_clip(left, top, 97, 83)
        skin.paint_panel(in_parts, rect, theme, paper, True)
    inside = rect.inflate(-2 * notch, -2 * notch)
    assert (array3d(whole) == array3d(in_parts)).all()
    assert (array3d(whole.subsurface(inside)) == array3d(on_red.subsurface(inside))).all()
    assert array3d(whole.subsurface(inside)).max(axis=2).min() > 0


def test_on_a_slow_machine_a_dialog_with_secrets_goes_at_once_and_its_veil_follows(sit):
    window = sit(Showing(lambda: Label("Oak"))).window
    window.clock, dialog = SlowMachine(), Notice("Secret", "Elm")
    dialog.has_shown_secrets = True
    window.clock.sleep(1)
    window.step()
    for change in (window.open, window.dismiss):
        change(dialog)
        window.step()
        afresh, panel = pictures.opaque(window.rect.size), dialog.covered()[0]
        window.paint(afresh)
        assert (array3d(afresh.subsurface(panel)) == array3d(window.surface.subsurface(panel))).all()
        assert window.moving and not is_up_to_date(window)
        for _frame in range(40):
            window.step()
        assert not window.moving and is_up_to_date(window)


def test_a_slow_machine_catches_up_in_the_end_and_before_any_press(sit):
    player = sit(screen := Lagging())
    player.window.clock = SlowMachine()
    player.window.clock.sleep(1)
    screen.wanted = "Elm"
    player.press("a")
    assert screen.pressed_on == ["Elm"]
    screen.wanted = "Ash"
    player.wait(2)
    assert screen.shown == "Ash"
