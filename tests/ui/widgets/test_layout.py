from tabletop.ui.brush import TOP_LEFT
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Drawing, Label, Paragraph
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Part, Row, Stack
from tabletop.ui.widgets.panels import Panel, Veil
from tabletop.ui.widgets.scroll import Scroll
from tests.ui.screens import Showing

LONG = "The wind is in the oaks tonight. " * 400


def block(width=0, height=0, **common):
    return Drawing(lambda brush, rect: None, width, height, **common)


def test_weights_share_what_the_others_leave(sit):
    parts = [block(120), block(weight=1), block(weight=2)]
    sit(Showing(lambda: Row(parts, gap=0)))
    assert [part.rect.width for part in parts] == [120, 600, 1200]


def test_in_a_narrow_row_the_long_text_wraps_and_the_button_does_not(sit):
    label, button = Label("many words " * 20), Button("Close the door", print)
    player = sit(Showing(lambda: Anchored(Box(Row([label, button]), 500))))
    assert label.rect.height > 100 > button.rect.height
    assert player.faults() == []


def test_a_flow_wraps(sit):
    parts = [block(800, 50) for _ in range(3)]
    sit(Showing(lambda: Flow(parts, gap=10)))
    assert [part.rect.topleft for part in parts] == [(0, 0), (810, 0), (0, 60)]


def test_in_a_short_column_only_what_scrolls_gives_way(sit):
    foot = block(height=200)
    player = sit(Showing(lambda: Column([Panel(Scroll(Paragraph(LONG))), foot])))
    assert (foot.rect.height, foot.rect.bottom) == (200, 1080)
    assert player.faults() == []


def test_the_audit_finds_overlapping_text(sit):
    [fault] = sit(Showing(lambda: Stack([Label("Robin"), Label("Marian")]))).faults()
    assert "'Robin' overlaps 'Marian'" in fault


def test_the_audit_finds_clipped_text(sit):
    narrow = Drawing(lambda brush, rect: brush.write("Much too long", rect.topleft), 40, 40)
    [fault] = sit(Showing(lambda: Anchored(narrow, TOP_LEFT))).faults()
    assert "'Much too long' is clipped" in fault


def test_the_audit_finds_text_that_leaves_the_window(sit):
    assert "leaves the window" in sit(Showing(lambda: Paragraph(LONG))).faults()[-1]


def test_the_audit_finds_a_scroll_area_that_is_itself_cut_off(sit):
    player = sit(Showing(lambda: Column([block(height=1060), Scroll(Paragraph(LONG))])))
    assert player.faults()


def test_the_audit_lets_a_veil_cover_text(sit):
    assert sit(Showing(lambda: Stack([Label("Robin"), Veil(Label("Marian"))]))).faults() == []


def test_a_part_is_built_again_only_when_what_it_is_made_from_changes(sit):
    words, built = ["Oak"], []

    def label():
        built.append(words[0])
        return Label(words[0])

    screen = Showing(lambda: Column([Part(label, words[0], key="part"), Label("Ash")]))
    player = sit(screen)
    for word in ("Oak", "Elm", "Elm"):
        words[0] = word
        screen.refresh()
        player.window.step()
        assert player.sees(word)
    assert built == ["Oak", "Elm"]
