import pytest

from tabletop.core.i18n import speaking
from tabletop.core.level_parts.emphasis import marked, unmarked
from tabletop.ui.text import line_breaks, typesetting
from tabletop.ui.theme import BODY, CAPITALS, Theme

FONT = typesetting.font_of(BODY, Theme())


def wrapped(text, as_wide_as, wrap=typesetting.wrap):
    return wrap(text, FONT, typesetting.width(as_wide_as, FONT))


@pytest.mark.parametrize("word", ["Eröff-nungs-trai-ning", "Fluss-über-que-rung", "„Ein-stel-lun-gen“,", "Tisch"])
def test_german_syllables(word):
    assert "-".join(line_breaks.syllables(word.replace("-", ""), "de")) == word


def test_only_a_word_that_is_too_long_for_a_line_gets_a_hyphen():
    with speaking("de"):
        assert wrapped("Eröffnungstraining", "Eröffnungs-") == ("Eröffnungs-", "training")
        assert wrapped("Die Einstellungen", "Einstellungen") == ("Die", "Einstellungen")
        assert "".join(wrapped("Eröffnungstraining", "Eröffnungs-", typesetting.wrap_typed)) == "Eröffnungstraining"


@pytest.mark.parametrize("style", [BODY, CAPITALS])
@pytest.mark.parametrize("text", ["Zur Entscheidungsrunde, größtenteils", "セーブしたゲームを、開けません。"])
def test_lines_fit_lose_nothing_and_are_the_same_at_their_own_width(text, style):
    font = typesetting.font_of(style, Theme())
    with speaking("de"):
        for room in range(60, 400, 7):
            lines = typesetting.wrap(text, font, room)
            widest = max(typesetting.width(line, font) for line in lines)
            assert widest <= room and len(typesetting.wrap(text, font, widest)) == len(lines)
            assert "".join(lines).replace("-", "").replace(" ", "") == text.replace(" ", "")


def test_a_japanese_label_breaks_between_phrases_unless_that_costs_a_line():
    assert wrapped("手番を終える", "手番を終え") == ("手番を", "終える")
    assert tuple(map(unmarked, wrapped(marked("*手番*を終える"), "手番を終え"))) == ("手番を", "終える")
    assert len(wrapped("セーブしたゲームを開けません", "セーブしたゲーム")) == 2


def test_no_japanese_line_starts_with_closing_marks_or_ends_with_opening_ones():
    text = "ロビンは言いました。「ちょっと待って、シャー軍曹！」ガチョウは、じっと（ほんの少し）止まりました。"
    for room in range(100, 400, 9):
        for lines in (
            typesetting.wrap(text, FONT, room),
            [one[0] for one in typesetting.typeset(text, FONT, room, 0)[0]],
        ):
            assert not [line for line in lines if line[0] in "。、」）！ょっャー" or line[-1] in "「（"]


@pytest.mark.parametrize("term", ["ターン", "覇者", "第5章", "20枚", "覚え", "です"])
def test_running_japanese_keeps_a_term_whole(term):
    room = typesetting.width(f"それはまさにあの{term[:-1]}", FONT)
    lines, _size = typesetting.typeset(
        f"それはまさにあの{term}だと、だれもがそう思ったにちがいないのでした", FONT, room, 0
    )
    assert len(lines) > 3 and lines[1][0].startswith(term)


def test_a_short_japanese_paragraph_breaks_between_phrases():
    lines, _size = typesetting.typeset("そのカードをえらびます。", FONT, typesetting.width("そのカードをえら", FONT), 0)
    assert lines[1][0] == "えらびます。"
