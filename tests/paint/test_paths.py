import pytest
import shapely

from tabletop.paint.paths import band, cut, gouge, limb, spots, stretches


def thickness(shape, x):
    return (shape & shapely.LineString([(x, -50), (x, 50)])).length


def test_a_path_turns_sharply_only_at_its_corners():
    assert cut("0,0! 10,0! 10,10! 0,10!").area == pytest.approx(100)
    assert cut("0,0 10,0 10,10 0,10").area > 120


def test_commas_and_spaces_part_numbers_alike():
    assert stretches("0 0, 10 5!, 20 0", 4, closed=False) == stretches("0,0 10,5! 20,0", 4, closed=False)


def test_a_semicolon_starts_another_path():
    assert len(band(1, "0,0 10,0; 0,5 10,5").geoms) == len(spots(1, "0,0 5,5").geoms) == 2


@pytest.mark.parametrize(
    ("stroke", "widths"),
    [(band(4, "0,0 40,0"), (4, 4, 4)), (limb(6, 2, "0,0 40,0"), (6, 4, 2)), (gouge(5, "0,0 40,0"), (1, 5, 1))],
    ids=["band", "limb", "gouge"],
)
def test_a_stroke_has_its_width_at_its_start_middle_and_end(stroke, widths):
    assert [thickness(stroke, x) for x in (0, 20, 40)] == pytest.approx(widths, abs=0.1)
