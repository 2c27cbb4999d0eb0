import pytest

from tabletop.core.storage.settings import SettingsFile
from tabletop.ui.audio.sounds import speaker
from tabletop.ui.audio.soundscape import Gains
from tests.toy import RACE


def test_settings_take_effect_at_once_and_are_kept(launch):
    player = launch([RACE])
    player.click("Settings")
    for choice in ("150%", "Brisk", "Yes"):
        player.click(choice)
    assert player.window.text_size == 1.5
    kept = SettingsFile().now
    assert (kept.text_size, kept.pace, kept.switches) == (150, 1.8, {"race": {"begin": True}})


def test_f11_is_remembered(launch):
    player = launch([RACE])
    player.press("f11")
    assert player.window.full_screen and SettingsFile().now.full_screen
    player.press("f11")
    assert not SettingsFile().now.full_screen


def test_a_switch_reaches_the_table(seated, home):
    (home / "settings.toml").write_text("[switches.race]\nbegin = true")
    assert seated("person", "person").controls("Roll")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("text_size = ", "line 1"),
        ("text_size = 9000", "text_size"),
        ("pace = nan", "pace"),
        ("text_sise = 150", "text_sise"),
        ('format = 2\ntext_size = "huge"', "a newer Tabletop"),
    ],
)
def test_a_broken_or_newer_file_is_explained_and_never_overwritten(launch, home, content, cause):
    (home / "settings.toml").write_text(content)
    player = launch([RACE])
    assert player.sees("settings.toml") and player.sees(cause)
    player.click("Close")
    player.click("Settings")
    player.click("200%")
    assert player.window.text_size == 2 and (home / "settings.toml").read_text() == content


def test_a_file_broken_while_the_program_runs_is_not_overwritten_either(home):
    settings = SettingsFile()
    settings.path.write_text("pace = [")
    settings.change(pace=2.0)
    assert settings.path.read_text() == "pace = [" and "settings.toml" in settings.problem


def test_a_cause_that_is_a_whole_sentence_gets_no_second_full_stop(home):
    settings = SettingsFile()
    settings.path.write_text("text_size = 1.25")
    settings.change(pace=2.0)
    assert ". The file is left" in settings.problem and ".." not in settings.problem


def test_sound_and_motion_take_effect_at_once_and_are_kept(launch):
    player = launch()
    player.click("Settings")
    player.click("Off")
    player.click("Reduced")
    assert not any(speaker.mix.gains) and player.window.reduced_motion
    speaker.set_gains(Gains(1, 1, 1))
    assert launch().window.reduced_motion and not any(speaker.mix.gains)


def test_one_key_lists_the_others_and_puts_the_list_away(launch):
    player = launch()
    player.press("f3")
    assert player.sees("Full screen") and not player.sees("Undo") and not player.faults()
    player.press("f3")
    player.settle()
    player.press("return", "return", "f3")
    assert player.sees("Undo")


def test_music_ambience_and_effects_each_have_a_volume(launch):
    player = launch()
    player.click("Settings")
    before = speaker.mix.gains
    music = next(widget for widget in player.window.top.widgets if widget.key == "music_volume")
    player.click_at((music.rect.left + 10, music.rect.centery))
    assert all(before) and speaker.mix.gains == before._replace(music=0)
    assert SettingsFile().now.music_volume == 0


def test_whoever_had_the_sound_off_in_release_1_gets_no_music(launch, home):
    (home / "settings.toml").write_text("format = 1\nvolume = 0\n")
    assert launch().app.settings.problem is None
    assert speaker.mix.soundscape.music.album == "launcher" and not any(speaker.mix.gains)
