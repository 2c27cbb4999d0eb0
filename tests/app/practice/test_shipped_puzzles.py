import pytest

from tabletop.core.coaching import puzzle_files
from tabletop.games import GAMES
from tests.app.test_pad_reach import out_of_reach
from tests.every_size import check_at_every_size


@pytest.mark.parametrize("game", [game for game in GAMES.values() if game.puzzles], ids=lambda game: game.id)
def test_the_solution_of_each_kind_plays_itself_at_the_games_table(launch, game):
    player = launch(size=(1280, 720))
    player.app.change_settings(pace=4.0, reduced_motion=True)
    for words in ("Practice", game.title, "Puzzles"):
        player.click(words)
    check_at_every_size(player, f"puzzles-{game.id}")
    assert out_of_reach(player) == []
    for number, puzzle in enumerate({one.kind: one for one in puzzle_files.shipped(game)}.values()):
        player.click_on(player.window.top.find(("puzzle", game.id, puzzle.id)))
        player.settle()
        host = player.app.host
        assert player.window.top is host.table and host.viewer == puzzle.seat and not host.attempt.marking
        player.press("f4")
        if number == 0:
            check_at_every_size(player, f"solution-{game.id}")
        player.press("f4")
        for _pause in range(5):  # a combat waits to be read
            player.settle()
            if host.attempt.marking:
                break
            player.press("space")
        assert host.attempt.marking.is_solved and not player.faults()
        assert not player.controls("Rematch") and not player.controls("Next round")
        player.click("Leave")
