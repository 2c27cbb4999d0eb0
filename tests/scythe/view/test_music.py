from tabletop.scythe.view import music
from tabletop.ui.audio.sounds import speaker
from tests.scythe.rules.europa import sit
from tests.scythe.view.at_the_table import ADA, BO


def test_building_gives_way_to_war_the_race_and_the_ending(seat):
    saxony, nordic = sit("saxony", "nordic")
    position = saxony.match.view().position.copy()
    assert music.soundscape(position).music == music.BUILDING
    position.players[1].stars = ("upgrades", "mechs", "structures", "recruits", "workers")
    assert music.soundscape(position).music == music.RACE
    position.tasks = ()
    assert music.soundscape(position).music == music.ENDING
    nordic.put(character="f5")
    seat(saxony.put(character="f4").moves("move character f4 f5, skip").match, ADA, BO).player.wait(0.1)
    assert speaker.mix.soundscape.music == music.WAR
