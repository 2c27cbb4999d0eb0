"""A band's chronicle, with the shipped adventures and their pictures."""

import shutil
import threading
from pathlib import Path

import pygame
import pytest

import tabletop
from tabletop.app.campaign import illustration
from tabletop.app.campaign.illustration import Illustration
from tabletop.core.campaign import band_file
from tabletop.core.campaign.band import FORMAT, Attempt, Band
from tabletop.core.seating import Seat, Seating, Ticket
from tabletop.games import GAMES
from tests import pseudo_language
from tests.every_size import check_at_every_size

ROBIN = GAMES["robin-hood"]
OLD_HOME = Path(__file__).parents[2] / "fixtures" / "format-1"
YEAR, TUCK = "a-year-in-sherwood", "friar-tuck"


def won(chapter, *memories, save="gone.json"):
    return Attempt(chapter, chapter, 1, save, "won", 5, memories)


SPRING = won("the-millers-flour", "flour-saved"), won("a-song-for-the-sheriff", "alan-freed")


@pytest.fixture
def band(launch, home):
    def band(*attempts, campaign=YEAR):
        band_file.write(home / "bands" / "ours.json", Band(FORMAT, "Us", ROBIN.id, campaign, {}, (), attempts))
        return opened(launch([ROBIN], size=(1280, 720)))

    return band


def opened(player):
    player.click("Campaigns")
    player.click("Open")
    player.settle()
    return player


def scenes(player):
    shown = [widget for widget in player.window.top.widgets if isinstance(widget, Illustration)]
    return [Path(file).stem for widget in shown for file in widget.files]


def says(player, words):
    return any(words in text for text in player.texts())


@pytest.mark.parametrize(
    ("memory", "scene", "line", "choice"),
    [
        ("arrow-kept", "arrow-oak", "top of the camp oak", "Robin kept it"),
        ("arrow-given", "arrow-spoons", "spoon on every doorstep", "had it melted"),
    ],
)
def test_a_won_chapter_shows_the_ending_that_this_band_reached(band, memory, scene, line, choice):
    player = band(*SPRING, Attempt("first", "the-silver-arrow", 1, "", "lost", 9), won("the-silver-arrow", memory))
    assert says(player, choice) and scenes(player)[2] == scene and scenes(player)[-1] == "bride-camp"
    player.click("The Silver Arrow")
    assert scenes(player)[-1] == scene and says(player, line) and says(player, "Chapter 3 of 7 · Summer")
    assert says(player, "Won in round 5, after 1 loss.") and player.faults() == []
    player.press("return")
    assert player.controls("Play the chapter")


def test_chapters_to_come_give_away_only_their_seasons(band):
    player = band()
    assert scenes(player)[0] == scenes(player)[-1] == "flour-cat"
    assert all(name.startswith("forest-") for name in scenes(player)[1:-1])
    ahead = [chapter for slot in ROBIN.campaign_rules().campaigns()[0].slots[1:] for chapter in slot.chapters]
    assert not [one for one in ahead if says(player, one.title) or says(player, one.blurb)]
    assert says(player, "Winter") and not player.controls("Chapter 2 is still hidden")


def test_a_fork_offers_its_roads_by_their_pictures_and_a_loss_turns_the_picture(band):
    player = band(*SPRING)
    player.click("Choose a road")
    assert scenes(player) == ["arrow-notice", "quarter-wagon"]
    player.press("2")
    assert says(player, "Quarter Day") and player.controls("Set out")
    player.app.close()
    assert scenes(band(*SPRING, Attempt("first", "quarter-day", 1, "", "lost", 9)))[-1] == "quarter-sneeze"


def test_a_band_from_release_1_has_a_line_and_a_picture_for_each_chapter_and_its_file_is_untouched(launch, home):
    shutil.copytree(OLD_HOME / "bands", home / "bands")
    [file] = (home / "bands").iterdir()
    before, player = file.read_bytes(), opened(launch([ROBIN], size=(1280, 720)))
    assert scenes(player)[:2] == ["flour-bread", "song-fireside"]
    assert player.sees("A floury cat") and player.sees("You brought Alan") and file.read_bytes() == before


def test_a_finished_campaign_remembers_chapters_that_left_no_memory(band):
    chapters = [slot.chapters[0] for slot in ROBIN.campaign_rules().campaigns()[1].slots]
    player = band(*(won(chapter.id) for chapter in chapters), campaign=TUCK)
    player.click("Read the last page")
    assert len(set(scenes(player))) == 4 and says(player, "Enough for everybody") and player.faults() == []


@pytest.mark.parametrize(("attempt", "is_told"), [("the-millers-flour", True), ("another", False)])
def test_who_played_is_told_only_from_the_chapters_own_save(band, home, attempt, is_told):
    match = tabletop.new_game("robin-hood", seed=1)
    match.seating = Seating((Seat("Ada"), Seat("Bo")), ticket=Ticket("ours", attempt, "the-millers-flour", 1))
    match.save(home / "saves" / "first.json")
    player = band(won("the-millers-flour", save="first.json"))
    player.click("The Miller’s Flour")
    assert says(player, "Played by Ada, Bo.") == is_told


def test_every_page_is_readable(band):
    pseudo_language.typed.add("Us")
    player = band(*SPRING)
    for name, *clicks in (
        ("chronicle",),
        ("fork", "Choose a road"),
        ("chapter-won", "Not yet", "The Miller’s Flour"),
        ("replay", "Replay"),
        ("delete-band", "Cancel", "Back", "Campaigns", "Delete"),
    ):
        for words in clicks:
            player.click(words)
        check_at_every_size(player, name)
    player.app.close()
    chapters = [slot.chapters[0] for slot in ROBIN.campaign_rules().campaigns()[1].slots]
    player = band(*(won(chapter.id) for chapter in chapters), campaign=TUCK)
    player.click("Read the last page")
    check_at_every_size(player, "last-page")


def test_a_band_without_a_name_has_one_in_each_language(launch):
    player = launch([ROBIN], size=(1280, 720))
    player.app.change_settings(language="de")
    for words in ("Kampagnen", "Neue Bande", "Bande gründen"):
        player.click(words)
    assert "Die fröhliche Bande" in player.texts()
    player.app.change_settings(language="en")
    player.window.step()
    assert "The Merry Band" in player.texts() and says(player, "The Miller’s Flour")


def test_a_road_chosen_after_a_change_of_language_sets_out_in_the_new_one(band):
    player = band(*SPRING)
    player.click("Choose a road")
    player.app.change_settings(language="de")
    player.press("2")
    assert player.window.top.chapter.id == "quarter-day" and not says(player, "Quarter Day")
    player.app.change_settings(language="en")
    player.click("Set out")
    player.settle()
    assert player.app.host.match.seating.ticket.chapter == "quarter-day"


def test_pictures_are_decoded_off_the_drawing_loop_and_then_appear(band, monkeypatch):
    threads = set()

    def magenta(file, size, palette):
        threads.add(threading.current_thread())
        return illustration.Image.new("RGB", size, "#ff00ff")

    monkeypatch.setattr(illustration, "_decoded", magenta)
    player = band()
    assert threads and threading.main_thread() not in threads
    assert player.window.surface.get_at(player.window.top.find("picture").rect.center) == pygame.Color("#ff00ff")


def test_pictures_that_cannot_be_read_leave_empty_frames(band, tmp_path, monkeypatch):
    monkeypatch.setattr(illustration, "ART", tmp_path)
    player = band(*SPRING)
    assert player.controls("Choose a road") and player.faults() == []
