import pytest

from tabletop.core.seating import Seat
from tabletop.hasha.view import assets, pieces
from tests.hasha.view.around_the_table import SOLO, Group

RED_COURT, BLUE_COURT = ([pieces.court_place(side, number) for number in range(1, 7)] for side in (0, 1))


def frames(group):
    """The places of the played move's frames, and of the better one's."""
    group.player.settle()
    names = [name for name in group.pieces() if isinstance(name, tuple) and name[0] == "compared frame"]
    return [{at for _name, is_better, at in names if is_better == which} for which in (False, True)]


def test_both_calls_and_cards_are_framed_and_empty_moves_clear_the_table(launch):
    group = Group(launch, SOLO)
    table = group.player.app.host.table
    table.compare(0, ["call 1 2"], ["call 1 5"])
    assert frames(group) == [{RED_COURT[0], BLUE_COURT[1]}, {RED_COURT[0], BLUE_COURT[4]}]
    table.compare(2, ["card 3"], [])
    assert frames(group) == [{BLUE_COURT[2]}, set()]
    table.compare(0, [], [])
    assert frames(group) == [set(), set()]


@pytest.mark.parametrize("moves", [("stake 2 6", "stake 4 4"), ("reveal", "intervene red"), ("call 1 2", "call 1 5")])
def test_no_label_of_one_move_covers_one_of_the_other_at_the_largest_text(launch, moves):
    group = Group(launch, SOLO, text_size=2)
    group.player.app.host.table.compare(0, moves[:1], moves[1:])
    group.player.settle()
    labels = [piece for name, piece in group.pieces().items() if isinstance(name, tuple) and name[0] == "compared"]
    assert {label.id[1] for label in labels} == {False, True}
    for index, one in enumerate(labels):
        for other in labels[:index]:
            assert any(abs(one.at[axis] - other.at[axis]) >= (one.size[axis] + other.size[axis]) / 2 for axis in (0, 1))


def test_seats_are_red_and_blue_only_where_they_keep_those_roles(launch):
    keikoku = Group(launch, (Seat("Mei"), Seat(bot="easy"))).player.app.host.table
    assert tuple(map(keikoku.colour_of, range(2))) == assets.COLOURS
    hasha = Group(launch, SOLO).player.app.host.table
    assert len({*map(hasha.colour_of, range(3)), *assets.COLOURS}) == 5
