"""What a story lays on the board, and who walks beside the outlaws."""

import msgspec
import pytest
from pygame import FRect

from tabletop.robin_hood.rules.checks import picture_checks
from tabletop.robin_hood.rules.play.play_context import Reading
from tabletop.robin_hood.rules.play.story_effects import carry_out
from tabletop.robin_hood.rules.position import Dropped, Footing
from tabletop.robin_hood.rules.schema.board_look import BoardMark
from tabletop.robin_hood.rules.schema.book import Do, QuestItem
from tabletop.robin_hood.rules.schema.lengths import point
from tabletop.robin_hood.view.board import marks
from tabletop.robin_hood.view.board.pieces import PieceMaker
from tests.robin_hood.rules.glade import BOOK, ROBIN, Glade
from tests.robin_hood.view.at_the_table import Outlaw, Sherwood, laid

BRIDE = QuestItem("ellen", "Ellen", "person", figure="bride")
TILE = BOOK["set_up"]["revealed"][0]


@pytest.fixture
def sherwood():
    game = Sherwood()
    game.position.marks, game.position.quest_items = (), (BRIDE,)
    return game


def pieces(game):
    return {piece.id: piece for piece in PieceMaker().pieces_of(game.match.view(), (), 1)}


def covered(piece):
    (x, y), (width, height) = piece.at, piece.size
    return FRect(x - width * piece.anchor[0], y - height * piece.anchor[1], width, height)


def test_a_mark_lies_at_its_point_with_its_label_below(sherwood):
    sherwood.position.marks = (laid("loot", "item-chest", "Loot", at=(300, 200), scale=2),)
    shown = pieces(sherwood)
    assert (shown["mark", "loot", 0].at, shown["mark", "loot", 0].size) == ((300, 200), (40, 40))
    assert shown["mark", "loot", "label"].at[1] > 220


def test_a_mark_is_repeated_along_its_course_and_turns_with_it(sherwood):
    sherwood.position.marks = (laid("trail", "item-feather", course=((100, 100), (140, 100), (140, 160))),)
    trail = [(piece.at, piece.turn) for name, piece in pieces(sherwood).items() if name[:2] == ("mark", "trail")]
    assert trail == [((110, 100), 0), ((130, 100), 0), ((140, 110), 90), ((140, 130), 90), ((140, 150), 90)]


@pytest.mark.parametrize(("course", "count"), [(((5, 5), (5, 5)), 1), (((-8000, 0), (8000, 0)), marks.MOST_REPEATS)])
def test_a_course_of_any_length_has_a_bounded_number_of_pictures(sherwood, course, count):
    sherwood.position.marks = (laid("trail", "item-feather", course=course),)
    assert sum(name[:2] == ("mark", "trail") for name in pieces(sherwood)) == count


def test_pictures_on_a_course_can_overlap(sherwood):
    sherwood.position.marks = (laid("dye", "item-feather", course=((100, 100), (130, 100)), spacing=0.5),)
    assert [piece.at[0] for name, piece in pieces(sherwood).items() if name[:2] == ("mark", "dye")] == [105, 115, 125]


def test_a_mark_covers_a_gate_but_not_a_question(sherwood):
    sherwood.reveal("well")
    sherwood.position.marks = laid("bar", "item-rope", at=(722, 74)), laid("pail", "item-cup", at=(802, 388))
    shown = pieces(sherwood)
    assert shown["mark", "bar", 0].layer > shown["postern", "tile"].layer
    assert shown["mark", "pail", 0].layer < shown["well", "tile"].layer


def test_a_tile_shows_its_mark_only_while_it_is_revealed(sherwood):
    def pictures():
        sherwood.position.marks = ()
        bare = pieces(sherwood)["well", "tile"].picture
        sherwood.position.marks = (laid("bell", "item-bell", tile="well"),)
        return bare, pieces(sherwood)["well", "tile"].picture

    sherwood.position.sides |= {"well": type(sherwood.position.sides["well"]).FRONT}
    assert len(set(pictures())) == 1
    sherwood.reveal("well")
    assert len(set(pictures())) == 2


def test_a_label_renames_a_tile_until_it_is_lifted():
    game = Glade(book_parts={"marks": [{"id": "sign", "label": "Renamed", "tile": TILE}]}, laid=["sign"])
    own, reading = game.play.level.tiles[TILE].back.name, Reading("opening", ROBIN)
    assert game.position.faces[TILE].name == pieces(game)[TILE, "tile"].tooltip == "Renamed"
    carry_out(game.play, Do(lift=("sign",)), reading)
    assert game.position.faces[TILE].name == own
    carry_out(game.play, Do(lay=("sign",)), reading)
    assert game.position.faces[TILE].name == "Renamed"


def test_the_mill_wheel_turns_unless_it_is_marked_as_still(sherwood):
    assert [piece.at for name, piece in pieces(sherwood).items() if name[0] == "prop"] == [(603, 352)]
    sherwood.position.marks = (laid("still", marks.STILL_WHEEL, at=(603, 352)),)
    assert not [name for name in pieces(sherwood) if name[0] == "prop"]


@pytest.mark.parametrize("at", [(600, 385), (645, 388), (622, 412), (647, 425)])
def test_a_figure_stands_beside_its_carrier_and_hides_no_tile(sherwood, at):
    for tile in ("miller", "widow"):
        sherwood.reveal(tile)
    shown = pieces(sherwood.place(0, *at).equip(0, "ellen"))
    bride = shown["ellen", "follower"]
    assert 10 < abs(complex(*bride.at) - complex(*at)) < 32
    assert not any(
        covered(bride).colliderect(covered(shown[tile, "tile"]).inflate(-8, -8)) for tile in ("miller", "widow")
    )


def test_a_figure_waits_where_it_is_left(sherwood):
    sherwood.position.dropped = (Dropped("ellen", point((330, 440))),)
    shown = pieces(sherwood)
    assert shown["ellen", "follower"].at == (330, 440)
    assert ("dropped", 0) not in shown


def test_someone_under_the_hay_shows_only_a_head_that_can_be_clicked(sherwood):
    sherwood.reveal("hay_wagon")
    name = sherwood.outlaw(0).name
    sherwood.play.change_outlaw(0, footing=Footing.WAGON, where="hay_wagon", items=("ellen",))
    shown = pieces(sherwood)
    head = shown[name].picture
    assert (name, "base") not in shown
    assert head.get_bounding_rect(128).height < head.height / 2
    assert shown["ellen", "follower"].at != shown[name].at
    player = Outlaw.sits_down_to(sherwood.match, size=(1280, 720))
    player.point_at((shown[name].at[0], shown[name].at[1] - 5))
    assert player.scene.spot.piece == name


def test_unknown_pictures_of_marks_and_figures_are_reported(sherwood):
    level = sherwood.play.level
    wrong = msgspec.structs.replace(
        level.adventure,
        passages=(),
        tiles={},
        tallies=(),
        marks=(BoardMark("a", "item-bel", at=(1, 1)), BoardMark("b", "item-bell", at=(1, 1))),
        items=(msgspec.structs.replace(BRIDE, figure="brid"),),
    )
    found = picture_checks.adventure_problems(wrong, level.open_level.map)
    assert [str(problem).partition("?")[0] for problem in found] == [
        'items[0].figure: There is no picture "brid". Did you mean "bride"',
        'marks[0].picture: There is no picture "item-bel". Did you mean "item-bell"',
    ]
