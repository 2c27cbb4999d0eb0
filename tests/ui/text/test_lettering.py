from tabletop.ui import pictures
from tabletop.ui.text import lettering


def test_a_sprite_s_font_has_exactly_the_size_asked_for():
    assert [lettering.font(size).size for size in (9, 48, 168)] == [9, 48, 168]


def test_a_line_is_shrunk_only_when_it_is_too_wide():
    whole = lettering.line("Little John", 40, "#ffffff")
    assert lettering.line("Little John", 40, "#ffffff", widest=whole.width).size == whole.size
    assert lettering.line("Little John", 40, "#ffffff", widest=100).width in (99, 100)


def test_a_trimmed_number_is_stamped_with_its_ink_at_the_centre():
    for centre, expected in ((None, (100, 60)), ((50, 40), (50, 40))):
        sprite = pictures.clear((200, 120))
        lettering.stamp(sprite, lettering.trimmed(lettering.line("7", 60, "#ffffff")), centre)
        assert sprite.get_bounding_rect().center == expected


def test_a_plaque_has_round_corners_and_its_layers_inside_one_another():
    sprite = pictures.clear((80, 40))
    lettering.draw_plaque(sprite, sprite.get_rect(), [(0, 12, "#ff0000"), (4, 8, "#0000ff")])
    corner, rim, inside = (sprite.get_at(at) for at in ((0, 0), (40, 3), (40, 4)))
    assert (corner, rim, inside) == ((0, 0, 0, 0), (255, 0, 0, 255), (0, 0, 255, 255))
