import io

import pytest
from babel.messages import pofile

from tabletop import cli
from tabletop.core.errors import Mistake
from tabletop.core.i18n import speaking
from tabletop.core.level_parts.authors_catalogues import file_beside
from tabletop.core.packs.pack_rules import IfDifferent
from tabletop.robin_hood.editing.address import STORY
from tabletop.robin_hood.editing.adventures import translation_files
from tabletop.robin_hood.editing.checking import problems_of
from tabletop.robin_hood.editing.draft import Draft
from tabletop.robin_hood.packs.contents import adventure_pack
from tabletop.robin_hood.packs.installing import install
from tabletop.robin_hood.rules import game as rules
from tabletop.robin_hood.rules.loading import levels
from tabletop.robin_hood.rules.loading.translations import words_of
from tests.robin_hood.workshop.bench import new_adventure

GOAL = STORY / "set_up" / "goal"


def write(file, address, value):
    (draft := Draft(file)).set(address, value)
    draft.close()


def entries(file):
    return pofile.read_po(io.BytesIO(file_beside(file, "en").read_bytes()))


def shown(file, text):
    return words_of(file)(text)


@pytest.fixture
def file():
    """It is written in German, and its goal is translated into English."""
    with speaking("de"):
        file = new_adventure(title="Der Hund")
    write(file, GOAL, "Holt den Hund, zu 100% sicher.")
    translation_files.update(file, "en")
    po = file_beside(file, "en")
    po.write_text(po.read_text("utf-8").replace('sicher."\nmsgstr ""', 'sicher."\nmsgstr "Fetch the hound."'), "utf-8")
    return file


def test_the_file_lists_the_story_and_its_own_map_and_keeps_what_is_translated(file):
    progress = translation_files.update(file, "en")
    assert (progress.translated, progress.changed, progress.texts) == (1, 0, len(entries(file)))
    assert entries(file)["Der Pferch"].auto_comments == ["spots start-1: name"]
    assert shown(file, "Holt den Hund, zu 100% sicher.") == "Fetch the hound."
    before = file_beside(file, "en").read_bytes()
    assert translation_files.update(file, "en") == progress and file_beside(file, "en").read_bytes() == before


def test_a_rewritten_text_is_marked_and_is_shown_in_the_original_until_it_is_put_back(file):
    write(file, GOAL, "Etwas ganz anderes")
    assert "1 has changed" in str(translation_files.update(file, "en"))
    assert entries(file)["Etwas ganz anderes"].string == "Fetch the hound."
    assert shown(file, "Etwas ganz anderes") == "Etwas ganz anderes"
    write(file, GOAL, "Holt den Hund, zu 100% sicher.")
    assert translation_files.update(file, "en").translated == 1
    assert shown(file, "Holt den Hund, zu 100% sicher.") == "Fetch the hound."


def test_the_command_says_how_much_is_translated(file, capsys):
    assert not cli.main(["translate", str(file), "en"])
    assert "der-hund.en.po" in (said := capsys.readouterr().out) and "1 of" in said
    assert cli.main(["translate", str(file), "xx"])


def test_a_shipped_map_is_left_out_and_known_texts_are_filled_in():
    progress = translation_files.update(new_adventure("sherwood-story", "Fox"), "ja")
    assert progress.texts < 12 and progress.translated == progress.texts - 1


def test_a_broken_file_is_a_problem_that_does_not_stop_play_and_is_never_written_over(file):
    draft = Draft(file)
    assert problems_of(draft) == []
    file_beside(file, "en").write_text('msgid "a"\noops')
    draft.reload()
    assert [(one.stops_play, ".en.po: line 2" in one.text) for one in problems_of(draft)] == [(False, True)]
    assert len(rules.check(file)) == 1
    with pytest.raises(Mistake, match="line 2"):
        translation_files.update(file, "en")
    assert file_beside(file, "en").read_text() == 'msgid "a"\noops'


def test_only_an_authors_adventure_and_a_known_language_get_a_file(file):
    shipped, board = levels.shipped_adventures()["quarter-day"], file.with_name("der-hund-map.toml")
    for level, language in ((shipped, "de"), (board, "de"), (file, "../x"), (file.with_name("gone.toml"), "de")):
        with pytest.raises(Mistake):
            translation_files.update(level, language)
    assert [one.name for one in file.parent.glob("*.po")] == ["der-hund.en.po"]


def test_a_pack_that_gets_another_id_takes_its_translations_along(file):
    pack = adventure_pack(file)
    write(file, STORY / "blurb", "Anders")
    installed = install(pack, IfDifferent.KEEP_BOTH)
    assert (
        installed.id == "der-hund-2" and shown(installed.file, "Holt den Hund, zu 100% sicher.") == "Fetch the hound."
    )
    assert not install(pack, IfDifferent.ASK).is_new
