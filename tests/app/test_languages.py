"""Choosing a language, and changing it in mid-game."""

import json
from contextlib import closing

import pytest

import tabletop
from tabletop import cli
from tabletop.core import folders, i18n
from tabletop.core.coaching.review import Review
from tabletop.core.i18n import speaking
from tabletop.core.seating import Seat, Seating
from tabletop.core.simulation import choose, play_out
from tabletop.core.storage.settings import SettingsFile
from tabletop.games import GAMES
from tabletop.session import saved_game_list
from tabletop.session.bot_worker import BotProcess, BotWorker
from tabletop.session.game_log import whole_log
from tabletop.session.match_session import MatchSession
from tabletop.session.review_work import ReviewWork
from tabletop.ui.speech.narrator import narrator
from tabletop.ui.text.line_breaks import JAPANESE_LETTER
from tests import pseudo_language
from tests.voices import wait_for

ALONE = Seating((Seat("芽衣"), Seat(bot="easy"), Seat(bot="easy")))


def played(game, actions):
    match = tabletop.new_game(game, 1)
    for _action in range(actions):
        if match.to_act():
            match.apply(match.to_act()[0], choose(match, match.to_act()[0], "random"))
    return match


def is_japanese(text):
    return bool(JAPANESE_LETTER.search(text))


def test_the_settings_change_the_table_its_log_and_an_open_hint(launch):
    player, match = launch(size=(1280, 720)), tabletop.new_game("hasha", 1)
    match.seating = ALONE
    player.app.sit_down(match, None)
    player.settle()
    player.press("f2")
    player.settle()
    host = player.app.host
    player.app.open_settings()
    player.click("日本語")
    assert player.sees("文字の大きさ") and player.sees("Deutsch") and SettingsFile().now.language == "ja"
    player.click("閉じる")
    player.settle()
    assert all(map(is_japanese, [host.title, host.subtitle, host._hints.hints.hint.reason, *host.log()]))
    assert host.table.director.log == host.log()
    player.app.open_settings()
    player.click("システムに合わせる")
    assert player.sees("Text size") and SettingsFile().now.language == ""


def test_a_table_that_was_away_during_the_change_comes_back_in_the_new_language(launch):
    player, match = launch(size=(1280, 720)), played("hasha", 12)
    match.seating = ALONE
    player.app.sit_down(match, None)
    player.settle()
    player.app.host.open_review()
    with pseudo_language.installed():
        player.window.change_language(pseudo_language.CODE)
        player.app.host.leave()
        player.settle()
        assert not player.app.host.is_review and pseudo_language.english_on(player.window) == []


def test_the_option_comes_before_the_setting_and_that_before_the_system(monkeypatch, tmp_path, capsys):
    played("hasha", 0).save(save := tmp_path / "game.json")

    def last_line(*arguments):
        assert cli.main([*arguments]) == 0
        return capsys.readouterr().out.splitlines()[-1]

    monkeypatch.setenv("LANGUAGE", "de")
    assert last_line("replay", str(save)) == "Die Partie ist noch nicht zu Ende."
    SettingsFile().change(language="ja")
    assert is_japanese(last_line("replay", str(save)))
    assert last_line("replay", str(save), "--language", "en") == "The game is not over."
    assert last_line("--language", "en", "replay", str(save)) == "The game is not over."
    assert last_line("simulate", "keikoku", "--games", "1").startswith("1 of 1 games finished")
    assert SettingsFile().now.language == "ja"


@pytest.mark.parametrize("game", GAMES)
def test_a_save_is_the_same_in_every_language_and_is_read_in_the_readers(game):
    saves = []
    for code in ("en", "de", "ja"):
        with speaking(code):
            played(game, 40).save(file := folders.saves() / f"{code}.json")
        saves.append(json.loads(file.read_bytes()) | dict.fromkeys(["id", "saved_at", "order"]))
    assert saves[0] == saves[1] == saves[2]
    with speaking("ja"):
        assert all(is_japanese(save.title) and is_japanese(save.date) for save in saved_game_list.stored_saves(GAMES))
    assert whole_log(tabletop.load(file), None) == whole_log(played(game, 40), None)


def test_a_decision_is_worded_for_each_reader_and_is_answered_alike():
    session = MatchSession(tabletop.new_game("hasha", 1))
    seat = session.people_to_act()[0]
    english = session.decision(seat)
    with speaking("ja"):
        japanese = session.decision(seat)
    assert japanese.position == english.position and japanese.decision != english.decision
    assert session.decision(seat) is english


def test_another_process_works_in_the_askers_language():
    with closing(BotProcess()) as worker:
        with speaking("de"):
            german = worker.think(i18n.language)
        assert (german.result(60), worker.think(i18n.language).result(60)) == ("de", "en")


def test_a_review_is_said_again_in_a_new_language_and_kept_in_both():
    match = tabletop.new_game("hasha", 1)
    match.seating = ALONE
    play_out(match, ["random"] * 3)

    def reasons(review):
        return [one.verdict.reason for one in review.judgements() if one.verdict.reason]

    work, said = ReviewWork(Review(match), BotWorker(), people_only=True), {}
    for code in ("en", "ja"):
        i18n.set_language(code)
        while work.work():
            pass
        said[code] = reasons(work.review)
    assert len(said["en"]) == len(said["ja"]) > 0 and all(map(is_japanese, said["ja"]))
    for code in said:
        i18n.set_language(code)
        assert reasons(ReviewWork(Review(match), BotWorker()).review) == said[code]


def test_the_narrator_keeps_a_voice_for_each_language_and_says_when_it_has_none(launch, voices):
    player = launch(size=(1280, 720))
    player.app.change_settings(narrator=True, narrator_voices={"en": "Bob"})
    player.click("Settings")
    player.click("Deutsch")
    wait_for(lambda: player.sees("Hedda"), player.window.step)
    player.click("Nächste Stimme")
    wait_for(lambda: voices.saying)
    assert voices.manner[0] == "Stefan" and "Katze" in voices.saying
    player.app.change_settings(language="ja")
    wait_for(lambda: "日本語の音声がありません" in "".join(player.texts()), player.window.step)
    assert voices.saying is None
    player.app.change_settings(language="en")
    narrator.say("Good day.")
    wait_for(lambda: voices.saying)
    assert voices.manner[0] == "Bob" and SettingsFile().now.narrator_voices == {"en": "Bob", "de": "Stefan"}


def test_a_damaged_save_is_explained_without_the_parsers_english(tmp_path):
    played("hasha", 0).save(file := tmp_path / "game.json")
    file.write_text(json.dumps(json.loads(file.read_bytes()) | {"steps": 3}))
    with speaking("de"), pytest.raises(tabletop.LoadError, match=r"steps: ist beschädigt$"):
        tabletop.load(file)
