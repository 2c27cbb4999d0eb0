"""Puzzles, drills and reviews of the real games go on in another language, and keep none of the old words."""

import pytest

import tabletop
from tabletop.core.coaching import drill_run, puzzle_files
from tabletop.core.drill import SEAT
from tabletop.core.seating import Seat, Seating
from tabletop.core.simulation import play_out
from tabletop.games import GAMES
from tests import pseudo_language
from tests.every_size import check_at_every_size


def click(player, *texts):
    for text in texts:
        player.click(text)
        player.settle()


def assert_no_english_is_kept(player):
    """Unlike the tours, it waits for the coach to say things again."""
    with pseudo_language.installed():
        player.window.change_language(pseudo_language.CODE)
        player.settle()
        english = pseudo_language.english_on(player.window)
        player.window.change_language("en")
        player.settle()
    assert not english


def practising(launch, game, tab):
    player = launch(size=(1280, 720))
    player.app.change_settings(pace=4.0, reduced_motion=True)
    click(player, "Practice", game.title, tab)
    return player


@pytest.mark.parametrize("game", [game for game in GAMES.values() if game.puzzles], ids=lambda game: game.id)
def test_a_puzzle_keeps_its_hint_and_its_marking(launch, game):
    player, puzzle = practising(launch, game, "Puzzles"), puzzle_files.shipped(game)[0]
    player.click_on(player.window.top.find(("puzzle", game.id, puzzle.id)))
    player.settle()
    host = player.app.host
    player.press("f2")
    assert_no_english_is_kept(player)
    assert any(text.startswith("Hint: ") for text in player.texts())
    player.app.change_settings(language="de")
    for action in puzzle.solution:
        assert host.attempt.marking or host.act(puzzle.seat, action) is None
        player.settle()
    assert host.attempt.marking.is_solved and host.attempt.marking.why in player.texts()
    player.app.change_settings(language="en")
    player.settle()
    assert "Solved!" in player.texts() and host.attempt.marking.why not in player.texts()
    assert_no_english_is_kept(player)
    check_at_every_size(player, f"solved-{game.id}")
    assert player.app.stores.progress.of_puzzle(game.id, puzzle.id).solved_at_try == 1


def test_a_solution_that_is_half_followed_stays_on_the_table(launch):
    game = GAMES["scythe"]
    player = practising(launch, game, "Puzzles")
    puzzle = max(puzzle_files.shipped(game), key=lambda one: len(one.solution))
    player.click_on(player.window.top.find(("puzzle", game.id, puzzle.id)))
    player.settle()
    click(player, "Show the solution")
    player.app.host.act(puzzle.seat, puzzle.solution[0])
    player.app.change_settings(language="de")
    player.settle()
    assert "Die Lösung ist auf dem Tisch markiert." in player.texts() and player.controls("Abspielen")


def test_a_drill_goes_on_and_practice_follows_behind_it(launch):
    game = GAMES["scythe"]
    player, drill = practising(launch, game, "Drills"), drill_run.shipped(game)[0]
    player.click_on(player.window.top.find(("drill", game.id, drill.id)))
    player.settle()
    host = player.app.host
    for number, turn in enumerate(drill.line):
        player.app.change_settings(language="en" if number > 3 else "ja")
        for action in turn:
            assert host.act(SEAT, action) is None
        player.settle()
    assert player.sees("which is par")
    click(player, "Watch the computer")
    check_at_every_size(player, "drill-watched")
    assert_no_english_is_kept(player)
    player.app.change_settings(language="de")
    click(player, "Verlassen")
    assert "Sachsen" in player.texts() and player.sees("Eröffnungen 1/47")


def test_a_review_keeps_its_place_a_move_tried_and_a_mistake_being_learnt(launch):
    match, player = tabletop.new_game("keikoku", 5), launch(size=(1280, 720))
    play_out(match, ["random"] * 2)
    match.seating = Seating((Seat(), Seat(bot="easy")))
    player.app.sit_down(match, None)
    player.app.host.open_review()
    player.settle()
    host, controller = player.app.host, player.app.host.controller
    click(player, "The costliest decision")
    mistake = controller.judgement
    assert_no_english_is_kept(player)
    click(player, "Better line")
    assert_no_english_is_kept(player)
    click(player, "Back to the verdict", "Try a move")
    host.act(0, mistake.verdict.played_actions[0])
    player.settle()
    tried = controller.tried
    assert_no_english_is_kept(player)
    assert controller.tried == tried and controller.browser.stop.judgement == mistake
    click(player, "The move played", "Learn from your mistakes", "Hint")
    assert_no_english_is_kept(player)
    assert controller.learning.has_hint and player.sees("Mistake 1 of")
    host.act(0, controller.learning.mistake.verdict.better_actions[0])
    player.settle()
    assert player.sees("You found a good move")
    assert_no_english_is_kept(player)
