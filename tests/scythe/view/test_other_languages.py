"""What the tours do not meet: words that pass, words that wait in tooltips, and a choice that is half made."""

import pytest

from tabletop.core.i18n import speaking
from tabletop.scythe.rules.content.hexes import named
from tabletop.scythe.view.log import summary
from tabletop.scythe.view.log.wording import hexes_named_in
from tests import pseudo_language
from tests.scythe.rules.europa import sit
from tests.scythe.view.at_the_table import ADA, BO, COMPUTER, late_game
from tests.scythe.view.test_log import RAID, Recorded, a_move, act, raid


def test_a_half_made_move_goes_on_in_the_new_language(seat):
    saxony, _nordic = sit("saxony", "nordic")
    group = seat(saxony.put(speed="b7", workers="b7 b7").match, ADA, COMPUTER)
    group.select("mech", "b7")
    lit = group.lit()
    group.player.window.change_language("de")
    group.settle()
    assert group.player.sees("Wohin zieht der Mech") and group.lit() == lit
    group.click_hex("b8")
    assert "move mech b7 b8" in group.played()


def test_the_news_and_a_replay_follow_the_language(seat):
    group = seat(raid(), ADA, BO)
    act(group, *RAID)
    player, table = group.player, group.table
    player.click_on(a_move(player))
    while "moves" not in table.log.replay.caption:
        player.window.step()
    with pseudo_language.installed(), speaking(pseudo_language.CODE):
        news = table.director.latest_news(2)
        assert len(news) == 2 and not pseudo_language.english_in([*news, table.log.replay.caption])
    player.window.change_language("ja")
    player.window.step()
    assert player.sees("ラウンドの再生") and player.faults() == []


def test_every_turn_of_a_long_game_is_told_without_english(seat):
    director = seat(late_game(), ADA, *[COMPUTER] * 4, kind=Recorded).table.director

    def everything():
        for turn in director.turns.of_rounds(range(99)):
            yield from (line for _event, line in director.wording.details(turn))
            for chip in summary.chips_of(turn, director.wording.faction_of):
                yield from (chip.words, chip.spare_words, chip.words_after)

    with pseudo_language.installed(), speaking(pseudo_language.CODE):
        assert not pseudo_language.english_in(everything())
    for language in ("de", "ja"):
        with speaking(language):
            words = list(everything())
        assert len(words) > 500 and not [text for text in words if set(text) & set("{|}")]


def test_japanese_puts_the_beaten_rival_before_the_verb(seat):
    group = seat(raid(), ADA, BO)
    act(group, *RAID)
    director = group.table.director
    with speaking("ja"):
        chips = summary.chips_of(director.turns.latest(1)[0], director.wording.faction_of)
    assert [(chip.words, chip.words_after) for chip in chips if chip.pictures_after] == [("", "に勝利")]


@pytest.mark.parametrize(
    ("language", "place", "card"),
    [
        ("en", "Ada moves to the Factory.", "Ada keeps the factory card."),
        ("de", "Ada zieht zur Fabrik.", "Ada nutzt die Fabrikkarte."),
        ("ja", "Adaはファクトリーへ進んだ。", "Adaはファクトリーカードを使った。"),
    ],
)
def test_the_factory_lights_for_its_name_and_not_for_its_cards(language, place, card):
    board = raid().view().position.level.map
    with speaking(language):
        assert hexes_named_in(place, board) == [named("f5")] and hexes_named_in(card, board) == []
