"""A translated lesson puts into quotation marks what is to be clicked, and the table must say just that."""

import re

import pytest

from tabletop.core.coaching import lesson
from tabletop.core.i18n import _, level_text, pgettext
from tabletop.games import GAMES
from tabletop.hasha.rules.names import side_name
from tests.app.in_game.test_lessons import follow_in_hasha, follow_in_scythe, to_the_end
from tests.every_size import check_at_every_size

QUOTED = re.compile("[„「](.+?)[“」]")
LESSONS = [("hasha", 0), ("hasha", 3), ("keikoku", 0), ("scythe", 0), ("scythe", 1)]


def in_todays_language(english):
    if stake := re.fullmatch(r"Red (\d) · Blue (\d)", english):
        return _("Red {red} · Blue {blue}").format(red=stake[1], blue=stake[2])
    if replaced := re.fullmatch("Replace (.+)’s", english):
        return _("Replace {side}’s").format(side=side_name(["Red", "Blue"].index(replaced[1])))
    return pgettext("confirms a step", "Attack") if english == "Attack" else _(english)


def begin(launch, game, index, language):
    """The player is told what to click in English, and finds it in the other language."""
    player = launch(size=(1280, 720))
    player.app.change_settings(language=language, pace=4.0, reduced_motion=True)
    controls = player.controls
    player.controls = lambda text=None: controls(text and in_todays_language(text))
    player.app.practice.teach(GAMES[game], lesson.shipped(GAMES[game])[index])
    player.settle()
    return player, player.app.host.walkthrough


@pytest.mark.parametrize("language", ["de", "ja"])
@pytest.mark.parametrize(("game", "index"), LESSONS)
def test_what_a_page_names_is_on_the_table(launch, game, index, language):
    (player, walkthrough), seen, faults = begin(launch, game, index, language), {}, set()
    settle = player.settle

    def settle_and_look():
        settle()
        seen.setdefault(walkthrough.page.text, set()).update(player.texts())
        faults.update(player.faults())

    player.settle = settle_and_look
    player.settle()
    to_the_end(player, follow_in_scythe if game == "scythe" else follow_in_hasha)
    if game == "scythe":  # the last page tells of the game that goes on
        player.click("Play on from here")
        player.settle()
    assert all(level_text(page) != page and level_text(page) in texts for page, texts in seen.items())
    missing = [name for page, texts in seen.items() for name in QUOTED.findall(level_text(page)) if name not in texts]
    assert not missing and not faults


@pytest.mark.parametrize("game", ["hasha", "scythe"])
def test_the_list_of_lessons_and_a_long_page_fit(launch, game):
    player = launch(size=(1280, 720))
    player.app.stores.progress.finish_lesson(game, lesson.shipped(GAMES[game])[1].id)
    for words in ("Practice", GAMES[game].title):
        player.click(words)
    check_at_every_size(player, f"lessons-{game}")
    player.click("Begin")
    player.settle()
    while player.controls("Next"):
        player.click("Next")
        player.settle()
    check_at_every_size(player, f"lesson-{game}")


def test_the_language_changes_in_the_middle_of_a_page(launch):
    player, walkthrough = begin(launch, "hasha", 0, "de")
    for words in ("Next", "Next", "Red 5 · Blue 3"):
        player.click(words)
        player.settle()
    follow_in_hasha(player)
    player.settle()
    player.app.change_settings(language="ja")
    player.settle()
    assert walkthrough.to_do == ("reveal",) and any("「カードをオープン」" in text for text in player.texts())
    to_the_end(player, follow_in_hasha)
    assert player.app.stores.progress.has_finished("hasha", player.app.host.lesson.id)
