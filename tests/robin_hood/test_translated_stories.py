"""A story in the reader's language: the shipped ones, old saves, and authors' own translations."""

import json
import pickle
import shutil

import msgspec
import pytest

import tabletop
from tabletop.core import folders
from tabletop.core.i18n import speaking
from tabletop.core.languages import catalogues, word_forms
from tabletop.core.level_parts import authors_catalogues, story_words
from tabletop.core.level_parts.story_words import CATALOGUE
from tabletop.core.simulation import choose
from tabletop.games import GAMES
from tabletop.robin_hood.decisions.describing import describe
from tabletop.robin_hood.decisions.phone_page import phone_page
from tabletop.robin_hood.rules import game
from tabletop.robin_hood.rules.loading import levels
from tabletop.robin_hood.rules.loading.translations import words_of
from tabletop.robin_hood.view.book.feats import feats_of, in_words
from tabletop.robin_hood.view.book.narration import page_aloud
from tabletop.session.saved_game_list import stored_saves
from tests import pseudo_language
from tests.fixtures import FORMAT_1
from tests.robin_hood.example_level import PIG, STORY, write_example

FLOUR = "Das Mehl des Müllers"
PIG_IN_GERMAN = r"""
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\n"

msgid "The Runaway Pig"
msgstr "Das {entlaufene} Schwein, 100 %s"

msgid "The paddock"
msgstr "Die Koppel|f|dat=der Koppel"

#, fuzzy
msgid "Out Again"
msgstr "Veraltet"

msgid "Bacon"
msgstr ""
"""
TITLE = "Das {entlaufene} Schwein, 100 %s"


def pig_with(translation):
    folder = write_example(folders.own_levels() / "pig")
    (folder / f"{PIG}.de.po").write_bytes(translation if isinstance(translation, bytes) else translation.encode())
    return folder


def in_another_process(view):
    authors_catalogues._tables.clear()
    story_words._in_sections.cache_clear()
    return pickle.loads(pickle.dumps(view))


def texts_on(page):
    """All that a phone writes."""
    if isinstance(page, dict):
        for key, value in page.items():
            is_shown = key in ("label", "detail", "tag", "title", "note", "prompt", "role", "words", "confirm")
            yield from [value] if is_shown and isinstance(value, str) else texts_on(value)
    elif isinstance(page, list | tuple):
        for part in page:
            yield from texts_on(part)


def test_a_game_played_in_german_is_the_same_game():
    def played():
        match = tabletop.new_game("robin-hood", seed=2, adventure="a-friar-for-bait")
        for _step in range(40):
            match.apply(seat := match.to_act()[0], choose(match, seat, "easy"))
        return match.setup, match.state.snapshot(), match.view().to_dict()

    with speaking("de"):
        in_german = played()
    assert in_german == played()


def test_a_view_holds_no_translation_of_an_unread_page():
    with speaking("de"):
        view = tabletop.new_game("robin-hood", seed=1).view()
        assert view.words(view.position.title) == FLOUR and view.words("The miller") == "Der Müller"
        assert view.words("") == "" and view.words("Words of nobody’s.") == "Words of nobody’s."
        assert "Müller".encode() not in pickle.dumps(view)


@pytest.mark.parametrize("language", ["de", "ja"])
def test_a_page_of_several_sections_is_translated_whole(language):
    pages = 0
    for file in levels.shipped_adventures().values():
        passages, words = levels.read_adventure(file).passages, words_of(file)
        for added in (one for one in passages if one.plus == "add"):
            for first in (one for one in passages if one.id == added.id and one.plus != "add"):
                pages += 1
                with speaking(language):
                    assert words(f"{first.text}\n\n{added.text}") == f"{words(first.text)}\n\n{words(added.text)}"
    assert pages > 5
    one, other, *_rest = (passage.rule for passage in passages if passage.rule)
    with speaking(language):
        assert words(f"{one} {other}") == words(one) + " " * (language == "de") + words(other)


def test_the_lobby_and_the_list_of_saves_read_no_whole_catalogue_of_an_adventure(monkeypatch):
    shipped, read = catalogues.shipped, set()
    monkeypatch.setattr(catalogues, "shipped", lambda code, name="tabletop": read.add(name) or shipped(code, name))
    with speaking("de"):
        picks = game.offer()[0].picks
        assert picks[0].title == game.campaigns()[0].slots[0].chapters[0].title == FLOUR
        assert GAMES["robin-hood"].title_of_save("The Miller’s Flour", 2, [CATALOGUE]) == FLOUR
    assert read == {"tabletop"}
    assert not {pick.blurb for pick in picks} & {pick.blurb for pick in game.offer()[0].picks}


def test_a_save_of_the_first_release_keeps_its_words_amid_a_german_interface():
    name = next(name for name in json.loads((FORMAT_1 / "as-shown.json").read_bytes()) if "robin" in name)
    match = tabletop.load(FORMAT_1 / "saves" / f"{name}.json")
    view = match.view()
    with speaking("de"):
        assert game.title(match.setup) == view.position.title and view.words("The miller") == "The miller"
        assert view.item_name("rope") == "Seil"


def test_the_list_of_saves_gives_each_story_the_title_that_its_table_shows():
    folders.saves().mkdir(parents=True, exist_ok=True)
    for file in (FORMAT_1 / "saves").glob("*robin*.json"):
        shutil.copy(file, folders.saves())
        tabletop.load(file).save(folders.saves() / f"played-on-{file.name}")
    tabletop.new_game("robin-hood", 1).save(folders.saves() / "today.json")
    with speaking("de"):
        listed = {save.path: save.title for save in stored_saves(GAMES)}
        assert listed == {path: game.title(tabletop.load(path).setup) for path in listed}
    assert {FLOUR, "The Miller’s Flour"} <= set(listed.values())


def test_an_authors_translation_travels_in_the_save(tmp_path):
    folder = pig_with(PIG_IN_GERMAN)
    with speaking("de"):
        assert game.offer()[0].pick_of(PIG).title == TITLE
        assert GAMES["robin-hood"].title_of_save("The Runaway Pig", 2, [CATALOGUE]) == TITLE
    tabletop.new_game("robin-hood", 1, adventure=PIG).save(tmp_path / "pig.json")
    shutil.rmtree(folder)
    shutil.rmtree(folders.cache() / "catalogues")
    authors_catalogues._tables.clear()
    levels._cached_level.cache_clear()
    view = in_another_process(tabletop.load(tmp_path / "pig.json").view())
    with speaking("de"):
        shown = [view.words(text) for text in ("The Runaway Pig", "The paddock", "Out Again", "Bacon")]
    assert shown == [TITLE, "Die Koppel", "Out Again", "Bacon"]
    with speaking("de"):
        assert view.words("The paddock\n\nThe Runaway Pig") == f"Die Koppel\n\n{TITLE}"
    with speaking("ja"):
        assert view.words("The Runaway Pig") == "The Runaway Pig"


def test_a_name_that_an_author_has_from_the_german_workshop_has_its_forms(monkeypatch):
    monkeypatch.setattr(word_forms, "_nouns", {})
    for cache in (word_forms.ready, story_words._learn_the_forms_of_names):
        cache.cache_clear()
    with speaking("de"):
        said = word_forms.ready("Geh {who:zu dat}.").format(who=story_words.StoryWords("")("Der Müller"))
    word_forms.ready.cache_clear()
    story_words._learn_the_forms_of_names.cache_clear()
    assert said == "Geh zum Müller."


def test_an_authors_campaign_is_translated_by_its_own_file():
    folder = pig_with(PIG_IN_GERMAN)
    (folder / "farm.toml").write_text(
        f'title = "Farm"\nblurb = "Mud."\n[[chapters]]\nroads = [{{ adventure = "{PIG}" }}]\n'
        '[closing]\ntitle = "Home"\ntext = "The end."\n'
    )
    (folder / "farm.de.po").write_text('msgid "Farm"\nmsgstr "Hof"\n\nmsgid "The end."\nmsgstr "Ende."\n')
    with speaking("de"):
        [farm] = (campaign for campaign in game.campaigns() if campaign.id == "farm")
    assert (farm.title, farm.blurb, farm.closing.text) == ("Hof", "Mud.", "Ende.")
    assert farm.slots[0].chapters[0].title == TITLE


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ('msgid "Bacon"\nmsgstr "Speck"\nSpeck\n', "line 3: cannot be read as a translation"),
        ('msgid ""\nmsgstr "Plural-Forms: nplurals=x;\\n"\n', "cannot be read as a translation"),
        ('msgid "Bacon"\nmsgstr "Räucherspeck"\n'.encode("latin-1"), "line 2: is not UTF-8"),
        ("#" * (authors_catalogues.LARGEST + 1), "is larger than 1 MB"),
    ],
    ids=["stray line", "header", "encoding", "size"],
)
def test_a_broken_translation_is_named_and_does_not_stop_play(content, problem):
    folder = pig_with(content)
    [error] = authors_catalogues.errors_beside(folder / STORY).values()
    assert f"{PIG}.de.po: {problem}" in str(error)
    with speaking("de"):
        match = tabletop.new_game("robin-hood", 1, adventure=PIG)
        assert game.title(match.setup) == game.offer()[0].pick_of(PIG).title == "The Runaway Pig"


def test_a_whole_game_leaves_no_english_in_the_log_the_questions_the_phones_or_the_voice():
    match = tabletop.new_game("robin-hood", seed=4, adventure="a-cuckoo-in-the-camp", plus=True, difficulty="easy")
    views = []
    while match.to_act():
        views.append(match.view(seat := match.to_act()[0]))
        match.apply(seat, choose(match, seat, "easy"))
    last = match.view(0)

    def all_texts():
        yield from filter(None, (game.tell(event, last) for event in last.history))
        yield from map(in_words, feats_of(last))
        for view in [*views[::5], last]:
            yield from texts_on(msgspec.to_builtins(phone_page(view, describe(view), None, ["", ""])))
            yield from page_aloud(view, view.position.page) if view.position.page else ()

    for language in ("de", "ja"):
        with speaking(language):
            assert not [text for text in all_texts() if "{" in text or "|" in text]
    with pseudo_language.installed(), speaking(pseudo_language.CODE):
        assert pseudo_language.english_in(all_texts()) == []
