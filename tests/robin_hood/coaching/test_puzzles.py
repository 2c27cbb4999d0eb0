from collections import Counter

import pytest
from pygame import FRect

from tabletop.core.coaching import puzzle_files
from tabletop.core.coaching.puzzle_attempt import position_of
from tabletop.robin_hood.bots.coaching import puzzles
from tabletop.robin_hood.bots.coaching.puzzles import Kind
from tabletop.robin_hood.rules.routing.moves import reach_of
from tabletop.robin_hood.rules.routing.shadows import shadows_near
from tabletop.robin_hood.rules.schema.lengths import millimetres
from tabletop.robin_hood.view.puzzle_view import area_to_show
from tests.every_size import check_at_every_size
from tests.puzzles import answer
from tests.robin_hood.bots.band import GAME
from tests.robin_hood.coaching import mine_puzzles

SHIPPED = puzzle_files.shipped(GAME)
ONE_OF_EACH_KIND = {puzzle.kind: puzzle for puzzle in SHIPPED}


def test_there_are_thirty_of_three_grades_from_several_adventures():
    assert len({puzzle.id for puzzle in SHIPPED}) == len(SHIPPED) >= 30
    assert min(Counter(puzzle.grade for puzzle in SHIPPED)[grade] for grade in (1, 2, 3)) >= 5
    assert len({puzzle.options["adventure"] for puzzle in SHIPPED}) >= 4


def test_each_solution_is_right_and_the_straight_way_and_staying_are_wrong():
    for puzzle in SHIPPED:
        start = position_of(puzzle, GAME)
        assert answer(GAME, puzzle, start=start).is_solved, puzzle.id
        assert "ends in the light" in answer(GAME, puzzle, [puzzle.facts["straight"]], start).why, puzzle.id
        assert not answer(GAME, puzzle, ["stay"], start).is_solved, puzzle.id
        shown = FRect(area_to_show(start.view(), puzzle.seat, puzzles.target(puzzle))).inflate(-30, -30)
        assert shown.collidepoint(millimetres(start.rules.parse(puzzle.solution[0]).stand)), puzzle.id


@pytest.mark.parametrize("kind", Kind)
def test_a_click_near_the_answer_will_do_and_one_on_the_target_will_not(kind):
    puzzle = ONE_OF_EACH_KIND[kind]
    assert mine_puzzles.is_clear(puzzle, position_of(puzzle, GAME))


def test_a_run_into_the_shadows_saves_no_strength():
    puzzle = ONE_OF_EACH_KIND[Kind.WALK]
    start = position_of(puzzle, GAME)
    reach = reach_of(start.view(puzzle.seat), puzzle.seat)
    run = reach.first_of(shadows_near(reach.collisions.physics, reach.origin, reach.farthest)[::-1])
    assert "that was a run" in answer(GAME, puzzle, [str(run)], start).why


def test_the_table_shows_the_outlaw_and_the_target_but_nothing_of_the_story(launch):
    player, puzzle = launch(size=(1280, 720)), SHIPPED[0]
    player.app.practice.open(GAME)
    player.settle()
    player.click_on(player.window.top.find(("puzzle", GAME.id, puzzle.id)))
    player.settle()
    host, view = player.app.host, position_of(puzzle, GAME).view()
    target, outlaw = view.open_level.tiles[puzzles.target(puzzle)], view.position.outlaws[puzzle.seat]
    assert all(map(host.table.board.camera.shows, (target.at, millimetres(outlaw.at))))
    story = [view.position.goal, *(clue.lead.text for clue in view.position.journal), *host.log()[-3:]]
    for opened, closed in (("Journal", "Close"), ("Show the solution", "Play it")):
        player.click(opened)
        assert not any(map(player.sees, story))
        player.click(closed)
        player.settle()
    assert player.sees("That is the solution") and not any(map(player.sees, story))
    check_at_every_size(player, "robin-puzzle")
