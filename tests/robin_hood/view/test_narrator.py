import pytest

import tabletop
from tabletop.core.storage.settings import SettingsFile
from tabletop.robin_hood.view.book.feats import feats_of, in_words
from tabletop.ui.speech.narrator import RATES, narrator
from tests.robin_hood.rules.glade import MARIAN, ROBIN
from tests.robin_hood.view.at_the_table import FIRST, OLD_SAVES, Outlaw, Sherwood
from tests.voices import wait_for


def hears(player, voices, words):
    wait_for(lambda: words in (voices.saying or ""), player.window.step)


def listening_to(band):
    player = Outlaw.sits_down_to(band.match)
    player.app.change_settings(narrator=True)
    player.looks_again()
    return player


@pytest.fixture
def reader():
    return Outlaw.sits_down_to(tabletop.new_game("robin-hood", seed=1, adventure=FIRST))


def test_it_is_switched_on_from_the_first_page_and_stays_on(reader, voices):
    assert voices.said == []
    reader.click("Read aloud")
    hears(reader, voices, reader.view.position.page.text)
    assert voices.saying.startswith(reader.view.position.page.title)
    assert SettingsFile().now.narrator
    reader.click("Read aloud")
    wait_for(lambda: voices.saying is None, reader.window.step)
    assert len(voices.said) == 1 and not SettingsFile().now.narrator


def test_it_stops_when_the_page_turns_or_the_table_is_left(reader, voices):
    reader.click("Read aloud")
    hears(reader, voices, first := reader.view.position.page.text)
    reader.takes_advice()
    wait_for(lambda: first not in (voices.saying or ""), reader.window.step)
    narrator.say("Something more.")
    reader.app.show_launcher()
    wait_for(lambda: voices.saying is None and not narrator.is_speaking)


def test_it_reads_the_choices_but_not_where_they_lead_and_a_merchants_greeting_once(voices):
    band = Sherwood().equip(ROBIN, "fur")
    band.reveal("pedlar")
    band.beside(ROBIN, "pedlar").turn(ROBIN).read_on().do("stay").read_on().do("explore pedlar")
    player, stall = listening_to(band), band.position.page
    hears(player, voices, stall.text)
    greeting = voices.saying
    assert all(f"{number}: {offer.text}" in greeting for number, offer in enumerate(stall.offers, 1))
    player.click("1")
    player.settle()
    hears(player, voices, answer := player.view.position.page.text)
    assert answer not in greeting and "swap" in greeting and "Clue: " in voices.saying
    player.click("Continue")
    hears(player, voices, "You may also swap")
    assert stall.text not in voices.saying
    assert player.sees("anything else?") and not player.sees(stall.text[1:20])


def test_it_tells_each_outlaws_feats_after_a_victory(voices):
    player = Outlaw.sits_down_to(tabletop.load(OLD_SAVES / "robin-hood-won.json").copy())
    player.click("Read aloud")
    hears(player, voices, player.view.position.page.text)
    for seat, feats in enumerate(feats_of(player.view)):
        assert f"{player.view.name(seat)}.\n\n{in_words(feats)}" in voices.saying


def test_it_warns_of_a_capture(voices):
    band = Sherwood()
    band.reveal("g1")
    band.beside(MARIAN, "g1")._next_from("discs", band.position.discs, "red")
    band.position.seals = ()
    player = listening_to(band)
    player.press("space")
    player.settle()
    wait_for(lambda: any("Maid Marian is captured!" in words for words in voices.said), voices.finish)


def test_having_no_voice_is_explained_and_is_no_error(reader, voices):
    voices.installed = []
    reader.click("Read aloud")
    wait_for(lambda: reader.sees("no English voice"), reader.window.step)
    assert not narrator.is_on and reader.window.top is reader.table
    voices.installed = ["Carol"]
    reader.click("Read aloud")
    hears(reader, voices, reader.view.position.page.text)


def test_with_no_voice_it_does_not_search_again_for_every_line(monkeypatch, voices):
    searches, voices.installed = [], []
    monkeypatch.setattr(narrator, "open_engine", lambda code: searches.append(1) or voices.open(code))
    narrator.turn(True)
    for line in ("One.", "Two.", "Three."):
        narrator.say(line)
        wait_for(lambda: not narrator.is_speaking)
    assert len(searches) == 1


def test_voice_and_speed_are_chosen_under_settings_and_tried_out(reader, voices):
    reader.app.open_settings()
    reader.click("Reads the book aloud")
    wait_for(lambda: reader.sees("Alice"), reader.window.step)
    reader.click("Next voice")
    reader.click("Slowly")
    wait_for(lambda: voices.manner == ("Bob", RATES["slow"]), reader.window.step)
    assert (SettingsFile().now.narrator_voices["en"], SettingsFile().now.narrator_speed) == ("Bob", "slow")
    assert reader.faults() == []
