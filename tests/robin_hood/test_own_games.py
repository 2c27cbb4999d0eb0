"""Starting a player's own adventure in the app, and playing it again."""

import shutil
import threading

import pytest
from msgspec.structs import replace

import tabletop
from tabletop.app.progress_screen import ProgressScreen
from tabletop.core.seating import Seat
from tabletop.core.simulation import play_out
from tabletop.games import GAMES
from tabletop.robin_hood.rules import game
from tabletop.robin_hood.rules.loading import map_files
from tests.robin_hood.example_level import MAP, PIG, STORY, add_passages, rewrite, write_example


@pytest.fixture
def folder(home):
    return write_example(home / "levels" / "m")


@pytest.fixture
def player(launch, monkeypatch):
    # Painting the paddock takes seconds, so Sherwood's picture stands in for it.
    from tabletop.robin_hood.paint import board

    name = board.BOARDS.file_name(map_files.read_map(map_files.FOLDER / "maps/sherwood.toml"))
    monkeypatch.setattr(type(board.BOARDS), "file_name", lambda boards, map: name)
    return launch([GAMES["robin-hood"]], size=(1280, 720))


@pytest.fixture
def tracing(monkeypatch):
    """Holds tracing up until it is set."""
    go_on, trace_file = threading.Event(), map_files.trace_file

    def held_up(path, width):
        assert threading.current_thread() is not threading.main_thread()
        go_on.wait()
        return trace_file(path, width)

    monkeypatch.setattr(map_files, "trace_file", held_up)
    yield go_on
    go_on.set()


def start(player):
    for words in ("The Adventures of Robin Hood", "Choose another", "The Runaway Pig"):
        player.click(words)
        player.settle()
    dialog = player.window.top
    player.click("Start the game")
    return dialog


def test_pictures_are_traced_behind_the_progress_bar(folder, player, tracing):
    start(player)
    assert isinstance(player.window.top, ProgressScreen) and player.sees("Laying the table")
    tracing.set()
    player.settle()
    assert player.app.host.subtitle == "The Runaway Pig" and player.window.screens[0] is player.app.host.table


def test_cancel_goes_back_to_the_choices_as_they_were(folder, player, tracing):
    dialog = start(player)
    player.click("Cancel")
    tracing.set()
    player.settle()
    assert player.window.top is dialog and player.sees("The widow’s pig is out again.") and not player.app.host


def test_a_broken_picture_is_told_over_the_choices(folder, player):
    (folder / "pig.png").write_text("oink")
    dialog = start(player)
    player.settle()
    assert any("not a PNG or JPEG" in text for text in player.texts())
    player.click("Close")
    assert player.window.top is dialog


def another_story(folder):
    rewrite(write_example(folder) / STORY, "Bring the pig home.", "Eat the pig.")


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda levels: another_story(levels / "a"),
        lambda levels: another_story(levels),
        lambda levels: another_story(levels / "m"),
        lambda levels: rewrite(levels / "m" / MAP, "[260, 100]", "[250, 100]"),
        shutil.rmtree,
    ],
    ids=["same name in an earlier folder", "same name higher up", "replaced", "another map", "removed"],
)
def test_play_again_plays_the_story_just_played(folder, player, meanwhile):
    match = tabletop.new_game("robin-hood", seed=1, adventure=PIG)
    play_out(match, ["normal"] * 2)
    player.app.sit_down(match, None)
    meanwhile(folder.parent)
    player.app.host.rematch()
    again = player.app.host.match
    assert again.played() == 0 and again.setup.seed != 1
    assert (again.setup.level, again.setup.options) == (match.setup.level, match.setup.options)


def test_play_again_keeps_a_numbered_story_and_turns_its_crest_after_a_loss(folder, player):
    another_story(folder.parent / "a")
    rewrite(folder / STORY, "[set_up]", "[variant_2]\n[set_up]")
    add_passages(folder, 'id = "second"; variant = 2; unprompted = true')
    rewrite(folder / STORY, 'do = { leads = ["bait"] }', 'do = { end = "defeat" }')
    player.app.start(GAMES["robin-hood"], {"adventure": f"{PIG}-2"}, [Seat(), Seat()])
    player.settle()
    lost = player.app.host.match
    shutil.copy(folder.parent / "a" / STORY, folder.parent / "a" / f"{PIG}-2.toml")
    player.click("Play again")
    again = player.app.host.match
    assert again.setup.level == lost.setup.level and again.setup.options["variant"] == 2


def test_a_shipped_story_is_played_again_with_its_corrections():
    now = game.set_up(1, {})
    name = "adventures/the-millers-flour.toml"
    earlier = replace(now, level=now.level | {name: now.level[name] + "\n# as an earlier release had it"})
    assert game.set_up_again(earlier, 2, earlier.options).level == now.level


def test_a_players_story_is_played_again_although_a_later_release_ships_one_of_its_name(folder):
    own = game.set_up(1, {"adventure": PIG})
    assert game.set_up_again(own, 2, own.options | {"adventure": "quarter-day"}).level == own.level


def test_a_tile_grows_to_hold_its_picture_so_that_it_can_be_touched(folder):
    rewrite(folder / MAP, "width = 20", "width = 80")
    match = tabletop.new_game("robin-hood", 1, adventure="the-runaway-pig")
    pig = match.view().open_level.tiles["pig"]
    assert 60 < pig.size[0] <= 80 and match.view().open_level.tiles["oak"].size == (26, 32)
    play_out(match, ["normal"] * 2)
    assert any(str(step.action) == "explore pig" for step in match.steps())


def test_the_tiles_of_a_game_saved_by_the_first_release_stay_as_they_were(folder):
    rewrite(folder / MAP, "width = 20", "width = 80")
    texts = tabletop.new_game("robin-hood", 1, adventure="the-runaway-pig").setup.level
    old = texts | {"pictures/pig": texts["pictures/pig"].replace("sizes_tiles = true", "")}
    assert [tile.size for tile in map_files.map_of(old, {}).tiles] == [(26, 32)] * 3
