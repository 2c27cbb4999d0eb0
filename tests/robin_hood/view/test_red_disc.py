"""The red disc turns its tiles together, and sums up the threat."""

from tabletop.robin_hood.rules import events
from tabletop.robin_hood.view.threat import threat_of
from tests.robin_hood.rules.glade import MARIAN, ROBIN
from tests.robin_hood.view.at_the_table import Outlaw, Sherwood


def summed_up(band, seal):
    before = band.position.copy()
    band.draw("red", seal)
    return threat_of(before, band.match.last.events, band.match.view())


def test_it_names_every_new_guard_and_whoever_is_caught():
    band = Sherwood()
    band.reveal("g1")
    hope, level = band.beside(MARIAN, "g1").position.hope, band.match.view().open_level
    threat = summed_up(band, "eagle-2")
    guards = [turned.tile for turned in band.last(events.TileTurned) if turned.face.enemy == "guard"]
    places = {clearing.id: clearing.name.replace("The ", "the ") for clearing in level.map.clearings}
    assert guards and all(places[level.tiles[tile].watches] in threat.aloud for tile in guards)
    assert set(guards) <= set(threat.arrivals)
    assert f"Hope falls by {hope - band.position.hope}, to {band.position.hope}." in threat.aloud
    assert [line.words for line in threat.lines if line.is_grave] == ["Maid Marian is captured!"]
    assert "Maid Marian is still held." in summed_up(band.read_on(), "lion-4").aloud


def test_it_warns_when_time_is_nearly_up():
    band = Sherwood()
    band.position.hope, band.position.hourglasses = 0, 4
    words = summed_up(band, "lion-4").aloud
    assert "two hourglasses run out. 2 hourglasses are left. The next red disc may be the end!" in words
    assert "Hope falls" not in words and "No guard sees any of you." in words


def test_the_note_comes_within_four_seconds_and_stays_until_the_next_disc():
    band = Sherwood().draw("red").read_on().draw("red").read_on().draw("violet").read_on()
    band.position.hit, band.position.discs = None, ("red", "robin")
    band._next_from("discs", band.position.discs, "red")
    player = Outlaw.sits_down_to(band.place(ROBIN, 80, 352).match, size=(1280, 720))
    player.app.host.session.autosave = None
    player.click("Draw a disc")
    for _frame in range(4 * 60):
        player.table.steps.advance(1 / 60)
    assert player.table.director.threat
    player.table.refresh()
    player.settle()
    while player.view.position.page:
        player.takes_advice()
    player.wait(1)
    assert player.sees("Dark events") and player.faults() == []
    player.click("Draw a disc")
    player.window.step()
    assert not player.sees("Dark events")
