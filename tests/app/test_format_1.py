"""What the first version wrote must open in every later one. If a test here fails, mend the reader, not the files."""

import json
import shutil

import pytest

import tabletop
from tabletop.core.coaching import results
from tabletop.core.simulation import MOST_DECISIONS
from tabletop.core.storage.settings import Settings, SettingsFile
from tabletop.games import GAMES
from tests.fixtures import FORMAT_1, play_on

BAND = "band-0123456789ab"


@pytest.fixture(autouse=True)
def old_home(home):
    shutil.copytree(FORMAT_1, home, dirs_exist_ok=True)


@pytest.fixture
def player(launch):
    player = launch(size=(960, 540))
    player.app.change_settings(full_screen=False)
    player.window.chore = None  # so no computer seat moves
    return player


@pytest.mark.parametrize("name", ["robin-hood", "hasha", "keikoku", "scythe", "chapter-3"])
def test_a_save_opens_whole_shows_at_the_table_and_plays_to_the_end(player, home, name):
    path = home / "saves" / f"{name}.json"
    stored = json.loads(path.read_bytes())
    match = tabletop.load(path)
    assert match.notices == () and match.result() is None
    assert [str(step.action) for step in match.steps()] == [step["action"] for step in stored["steps"]]

    player.app.resume(path)
    player.settle()
    host = player.app.host
    assert player.window.screens[0] is host.table and player.texts() and host.log()
    play_on(host.match, 5, host.act)
    assert play_on(tabletop.load(path), MOST_DECISIONS).result()


def test_the_band_is_where_it_was_and_counts_the_end_of_its_chapter(player, home):
    journey = player.app.stores.bands.journey(BAND)
    assert (journey.band.name, journey.notice, journey.road.next.number) == ("The Merry Band", None, 3)
    assert journey.road.memories == ("alan-freed",)
    player.app.campaigns.show_band(BAND)
    assert player.controls("Continue the chapter")
    play_on(tabletop.load(path := home / "saves" / "chapter-3.json"), MOST_DECISIONS).save(path)
    player.app.campaigns.show_band(BAND)
    assert [attempt.outcome for attempt in player.app.stores.bands.read(BAND)[0].attempts] == ["won", "won", "lost"]


def test_the_record_is_read():
    entries, problems = results.read()
    assert results.tally(entries, "robin-hood", "normal", assisted=False) == (1, 1) and not problems


def test_every_setting_is_read():
    switches = {
        "robin-hood": {"draw-automatically": True},
        "scythe": {"gains": False, "recruit-bonuses": False, "score": True},
    }
    assert SettingsFile().now == Settings(
        text_size=125, full_screen=True, pace=1.8, volume=50, reduced_motion=True, switches=switches
    )


def test_a_players_own_adventure_passes_its_check_and_plays_to_the_end(home):
    assert GAMES["robin-hood"].rules().check(home / "levels" / "pig" / "the-runaway-pig.toml") == []
    assert play_on(tabletop.new_game("robin-hood", 1, adventure="the-runaway-pig"), MOST_DECISIONS).result()
