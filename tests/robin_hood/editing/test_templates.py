import re

import msgspec
import pytest
import tomli

from tabletop.core.errors import Mistake
from tabletop.core.folders import ART, own_levels
from tabletop.core.i18n import speaking
from tabletop.core.languages.level_words import texts_in
from tabletop.core.languages.word_forms import ready
from tabletop.robin_hood.editing.adventures import own_adventures, templates
from tabletop.robin_hood.editing.adventures.retelling import retold, wording
from tabletop.robin_hood.rules import game as rules
from tabletop.robin_hood.rules.loading import levels
from tabletop.robin_hood.rules.loading.translations import words_of
from tabletop.robin_hood.rules.schema.adventure import Adventure
from tests.robin_hood.workshop.bench import new_adventure


def files_under(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.mark.parametrize("template", templates.templates(), ids=lambda template: template.file.stem)
def test_a_template_is_not_in_the_lobby_and_what_is_made_from_it_is(template):
    assert levels.adventure_files() == levels.shipped_adventures() and (ART / template.picture).is_file()
    file = templates.begin(template.file, 'The "Fox"', "Jo")
    adventure = levels.level_of(rules.set_up(0, {"adventure": "the-fox"}).level).adventure
    assert (adventure.title, adventure.author) == ('The "Fox"', "Jo")
    if template.file.stem != "sherwood-story":  # which is slow to check
        assert ["victory" in problem for problem in rules.check(file)] == [True] * (template.file.stem == "meadow")


def test_a_copy_changes_only_title_author_and_chapter():
    shipped = levels.shipped_adventures()["the-millers-flour"]
    copy = templates.begin(shipped, "The Miller’s Flour", "")
    assert copy == own_levels() / "the-millers-flour-2" / "the-millers-flour-2.toml"
    assert copy.read_text("utf-8") == shipped.read_text("utf-8").replace("chapter = 1\n", "")


@pytest.mark.parametrize(
    "title",
    ["狐の森", "Größe", "الثعلب", "../../x", "CON", "maps", "1066", "…", "🦊", "a" * 80, "Sherwood", "C:\\nul."],
)
def test_any_title_gives_a_safe_folder_of_its_own(title):
    files = [new_adventure("meadow", title) for _copy in range(2)]
    assert files[0] != files[1]
    for file in files:
        assert file.parent.parent == own_levels() and re.fullmatch(r"[a-z][a-z0-9-]{0,33}", file.parent.name)
        assert file.stem not in ("con", "maps", "sherwood") and levels.adventure_files()[file.stem] == file
        assert levels.read_adventure(file).title == title


@pytest.mark.parametrize(
    ("language", "title", "id"),
    [
        ("de", "Des Müllers großes Mehl", "des-muellers-grosses-mehl"),
        ("ja", "狐の森", r"adventure-\d+"),
        ("ja", "シャーウッドのキャンプ", "shauddonokyanpu"),
        ("ja", "Ｒｏｂｉｎの冒険２", "robin-2"),
    ],
)
def test_an_id_is_spelt_as_the_language_would(language, title, id):
    with speaking(language):
        assert re.fullmatch(id, templates.free_name(title))


def test_two_japanese_titles_are_not_taken_for_versions_of_one_adventure():
    assert templates.free_name("狐の森") != templates.free_name("狸の山")


@pytest.mark.parametrize("template", templates.templates(), ids=lambda template: template.file.stem)
def test_a_template_is_written_in_the_authors_language(template):
    with speaking("ja"):
        file = templates.begin(template.file, "狐", "")
    assert {one.suffix for one in file.parent.iterdir()} == {".toml"}
    for text in (one.read_text("utf-8") for one in file.parent.iterdir()):
        words = [*(words for words, _place in texts_in(tomli.loads(text))), *re.findall("#.*", text)]
        assert not [one for one in words if re.search("[a-z]", one)]


@pytest.mark.parametrize("language", ["de", "ja"])
def test_every_shipped_story_can_be_retold_and_still_be_read(language):
    for file in levels.shipped_adventures().values():
        text = file.read_text("utf-8")
        words = {old: str(ready(new)) for old, new in wording(file, text, language).items()}
        told = tomli.loads(retold(text, words))
        assert list(texts_in(told)) == [(words[old], place) for old, place in texts_in(tomli.loads(text))]
        msgspec.convert(told, Adventure)


@pytest.mark.parametrize("written_in", ["en", "de"])
def test_a_copy_reads_in_every_language_as_the_shipped_adventure_does(written_in):
    shipped = levels.shipped_adventures()["the-millers-flour"]
    with speaking(written_in):
        copy = templates.begin(shipped, "Mine", "")
        blurb = words_of(shipped)(levels.read_adventure(shipped).blurb)
    assert levels.read_adventure(copy).blurb == blurb
    old, new = (levels.read_adventure(file).passages[0].text for file in (shipped, copy))
    for language in ("en", "de", "ja"):
        with speaking(language):
            assert words_of(copy)(new) == words_of(shipped)(old)


def test_translations_go_and_come_back_with_an_adventure_that_has_no_folder():
    own_levels().mkdir(parents=True)
    (file := own_levels() / "fox.toml").write_bytes((templates.TEMPLATES / "sherwood-story.toml").read_bytes())
    file.with_name("fox.de.po").write_text("# mine")
    before = files_under(own_levels())
    deleted = own_adventures.delete(*own_adventures.listed())
    assert not files_under(own_levels())
    own_adventures.bring_back(deleted)
    assert files_under(own_levels()) == before


def test_a_failure_leaves_nothing_behind(home, monkeypatch):
    def refuse(*_paths):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(templates, "rename", refuse)
    with pytest.raises(Mistake, match="No space left"):
        new_adventure()
    assert list(home.rglob("*")) == [own_levels()]


def test_a_deleted_adventure_comes_back_whole_and_replaces_nothing():
    folder = new_adventure().parent
    (folder / "sketch.png").write_bytes(b"mine")
    before = files_under(folder)
    deleted = own_adventures.delete(*own_adventures.listed())
    assert not own_adventures.listed() and files_under(deleted.lies) == before
    newer = files_under(new_adventure("meadow").parent)
    own_adventures.bring_back(deleted)
    assert files_under(folder) == newer and files_under(folder.with_name(f"{folder.name}-2")) == before


@pytest.mark.parametrize("neighbour", ["other.toml", "deeper/other.toml", "other.toml.txt"])
def test_deleting_leaves_a_shared_folder_to_the_others(neighbour):
    file = new_adventure()
    (other := file.parent / neighbour).parent.mkdir(exist_ok=True)
    other.write_bytes(file.read_bytes())
    before = set(files_under(file.parent))
    own_adventures.delete(next(one for one in own_adventures.listed() if one.file == file))
    assert {str(path) for path in before - set(files_under(file.parent))} == {file.name}
