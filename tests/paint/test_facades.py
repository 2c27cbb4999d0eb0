from tabletop.paint.facades import upright


def test_a_wall_keeps_the_chance_that_the_shipped_boards_were_painted_with():
    assert upright((0, 10), (20, 10), 8).chance().getrandbits(32) == 2742209566
