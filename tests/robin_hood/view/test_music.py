"""The music and ambience follow what is on the table."""

from tabletop.robin_hood.view.music import DANGER, ENDINGS, GREENWOOD, NIGHT, MoodFollower
from tabletop.ui.audio.sounds import speaker
from tabletop.ui.audio.soundscape import Ambience
from tests.robin_hood.rules.glade import ROBIN
from tests.robin_hood.view.at_the_table import Outlaw, Sherwood


def around(band):
    view = band.match.view()
    return MoodFollower(view).soundscape(view, view)


def in_the_woods():
    band = Sherwood(players=2).place(ROBIN, 80, 352).turn(ROBIN)
    band.position.season, band.position.hour, band.position.guy = "summer", "day", None
    return band


def test_place_hour_and_season_are_heard():
    band = in_the_woods()
    assert around(band) == (GREENWOOD, Ambience.FOREST)
    assert around(band.place(ROBIN, 778, 380)) == (GREENWOOD, Ambience.VILLAGE)
    band.position.hour = "night"
    assert around(band) == (NIGHT, Ambience.NIGHT)
    band.position.season, band.position.hour = "winter", "day"
    assert around(band) == (NIGHT, Ambience.WINTER)


def test_a_rider_close_by_or_the_last_hourglass_is_danger():
    assert around(in_the_woods().place_guy(80, 310)).music == DANGER
    band = in_the_woods()
    band.position.hourglasses = 1
    assert around(band).music == DANGER


def test_the_ending_is_heard_as_its_page_opens(heard):
    band = Sherwood(players=2)
    band.position.hourglasses = 1
    player = Outlaw.sits_down_to(band.match, size=(1280, 720))
    assert speaker.mix.soundscape.music == DANGER
    band.draw("red")
    player.table.show(band.match.view(), band.match.last.events)
    player.settle()
    assert speaker.mix.soundscape.music == ENDINGS["defeat"]
    assert {"omen", "seal", "hourglass", "defeat"} <= set(heard)
