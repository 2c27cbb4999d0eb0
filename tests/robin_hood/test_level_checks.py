"""What `tabletop check` says of a player's level, and which files the app lists."""

import shutil

import pygame
import pytest

import tabletop
from tabletop.cli import main
from tabletop.core import folders, simulation
from tabletop.robin_hood.rules import game
from tabletop.robin_hood.rules.loading import levels, map_files
from tabletop.robin_hood.view.board import tile_pictures
from tests.robin_hood.example_level import FILES, MAP, PIG, STORY, add_passages, problems, rewrite, write_example

VICTORY = 'do = { end = "victory" }'
TRAP = 'id = "a"; unprompted = true; then = "b"', 'id = "b"; choices = [{ text = "Again", read = "b" }]'


@pytest.fixture
def folder(home):
    return write_example(home / "levels" / "pig")


@pytest.fixture
def check(capsys):
    """Gives the lines on stderr."""

    def check(path):
        status, lines = main(["check", str(path)]), capsys.readouterr().err.splitlines()
        assert status == bool(lines)
        return lines

    return check


def listed():
    return sorted(levels.adventure_files().keys() - levels.shipped_adventures().keys())


# Endings


@pytest.mark.parametrize("instead", ["", 'do = { end = "defeat" }'])
def test_a_story_without_a_victory(folder, instead):
    rewrite(folder / STORY, VICTORY, instead)
    assert problems(folder) == [f"{folder / STORY}: passages: No passage ends in victory. One needs `{VICTORY}`."]


def test_a_choice_may_hold_the_victory(folder):
    rewrite(folder / STORY, VICTORY, f'choices = [{{ text = "Go home", {VICTORY} }}]')
    assert problems(folder) == []


@pytest.mark.parametrize(
    "only_first", [f"variant = 1\n{VICTORY}", f'choices = [{{ text = "Go", when = {{ variant = 1 }}, {VICTORY} }}]']
)
def test_each_variant_needs_a_victory(folder, only_first):
    rewrite(folder / STORY, VICTORY, only_first)
    rewrite(folder / STORY, "[set_up]", "[variant_2]\n[set_up]")
    add_passages(folder, 'id = "second"; variant = 2; unprompted = true')
    (problem,) = problems(folder)
    assert "In variant II, no passage ends in victory." in problem


def looping(name, to, *other_choices):
    return f'id = "{name}"; choices = [{{ text = "On", read = "{to}" }}, {", ".join(other_choices)}]'


@pytest.mark.parametrize(
    ("pages", "named"),
    [
        ([looping("b", "b")], '"a", "b"'),
        ([looping("b", "c"), 'id = "c"; then = "b"'], '"a", "b", "c"'),
        ([looping("b", "c", '{ text = "Leave" }'), looping("c", "c")], '"c"'),
        ([looping("b", "b") + '; then = "oak"'], '"a", "b"'),
        ([looping("b", "b", '{ text = "Leave", when = { variant = 2 } }')], '"a", "b"'),
        (['id = "b"; then = "b"; choices = [{ text = "On", read = "b", once = true }]'], '"a", "b"'),
        ([looping("b", "b", '{ text = "Leave" }')], None),
        ([looping("b", "b", '{ text = "Give up", read = "b", do = { end = "defeat" } }')], None),
        ([looping("b", "b", '{ text = "Pay", when = { carries = ["apple"] } }')], None),
        (['id = "b"; choices = [{ text = "On", read = "b", once = true }]'], None),
        (['id = "b"; when = { round_at_least = 1 }', looping("b", "b")], None),
    ],
)
def test_pages_with_no_way_out_are_named(folder, pages, named):
    add_passages(folder, TRAP[0], *pages)
    expected = f"There is no way out of {named}. Add a choice that closes the book, or an ending."
    assert [problem.rpartition(": ")[2] for problem in problems(folder)] == ([expected] if named else [])


def test_an_explored_page_traps_only_when_the_book_leads_back_to_it(folder):
    rewrite(folder / STORY, 'title = "The Oak"', 'title = "The Oak"\nchoices = [{ text = "Wait", read = "oak" }]')
    assert 'no way out of "oak".' in problems(folder)[0]
    rewrite(folder / STORY, 'read = "oak"', 'read = "b"')
    add_passages(folder, TRAP[1])
    assert 'no way out of "b".' in problems(folder)[0]


@pytest.mark.parametrize(
    ("pages", "advice"),
    [
        (['id = "a"; at = "oak"; once = true'], '"The Oak" comes first at its tile and always fits'),
        (['id = "a"; beaten = "g1"', 'id = "b"; beaten = "g1"'], '"A page" comes first at its tile and always fits'),
        (['id = "a"; at = "g1"'], 'the tile "g1" has no question mark'),
        (['id = "a"; beaten = "g1"; once = true', 'id = "b"; beaten = "g1"'], None),
        (['id = "a"; beaten = "g1"; when = { round_at_least = 2 }', 'id = "b"; beaten = "g1"'], None),
        (['id = "a"; at = "oak"', 'id = "b"; beaten = "g1"; then = "a"'], None),
    ],
)
def test_a_passage_that_waits_at_its_tile_in_vain_is_named_and_still_plays(folder, pages, advice):
    add_passages(folder, *pages)
    assert [advice in problem for problem in problems(folder)] == ([True] if advice else [])
    assert tabletop.new_game("robin-hood", seed=1, adventure=PIG).result() is None


def test_a_passage_that_has_its_turn_in_one_variant_is_not_named(folder):
    rewrite(folder / STORY, "[set_up]", "[variant_2]\n\n[set_up]")
    add_passages(folder, 'id = "a"; beaten = "g1"; variant = 2', 'id = "b"; beaten = "g1"')
    assert problems(folder) == []


def test_simulate_soon_gives_up_a_game_that_is_shut_in(folder):
    add_passages(folder, *TRAP)
    match = tabletop.new_game("robin-hood", seed=1, adventure=PIG)
    simulation.play_out(match, ["easy"] * 2)
    assert match.result() is None and match.played() == simulation.MOST_IN_A_ROUND


# Pictures' names

PROP = '[[scenery]]\nkind = "prop"\npicture = "{}"\nat = [100, 110]\n[[clearings]]'


@pytest.mark.parametrize(
    ("file", "old", "new", "place", "meant"),
    [
        (MAP, 'picture = "guard"', 'picture = "gaurd"', '("g1").back.picture', "guard"),
        (MAP, 'picture = "pig"', 'picture = "Pig"', '("pig").back.picture', "pig"),
        (MAP, "number = 1", 'number = 1\nfront = { picture = "wel" }', '("oak").front.picture', "well"),
        (MAP, "number = 1", 'number = 1\nrecess = { picture = "hoel" }', '("oak").recess.picture', "hole"),
        (MAP, "[[clearings]]", PROP.format("haystak"), "scenery[1].picture", "haystack"),
        (STORY, 'picture = "apple"', 'picture = "aple"', '("apple").picture', "apple"),
        (STORY, VICTORY, f'{VICTORY}\npicture = "scene-victroy"', '("home").picture', "scene-victory"),
        (STORY, "[set_up]", 'tiles.oak.picture = "hollow-oak"\n[set_up]', "tiles.oak.picture", "hollow_oak"),
        (
            STORY,
            "[set_up]",
            'tallies = [{ id = "din", name = "Din", most = 3, picture = "bel" }]\n[set_up]',
            '("din").picture',
            "bell",
        ),
    ],
)
def test_a_misspelt_picture_is_named_with_the_nearest(folder, file, old, new, place, meant):
    rewrite(folder / file, old, new)
    (problem,) = game.check(folder / STORY)
    assert problem.startswith(f"{folder / file}: ") and f"{place}: There is no " in problem
    assert f'Did you mean "{meant}"?' in problem
    assert problems(folder) == [problem]


def test_a_picture_may_be_a_shape_of_the_map(folder):
    rewrite(folder / MAP, "[[clearings]]", PROP.format("slab"))
    rewrite(folder / MAP, "spots =", "shapes.slab = [[0, 0], [5, 0], [0, 5]]\nspots =")
    rewrite(folder / MAP, 'picture = "guard"', 'picture = "slab"')
    assert problems(folder) == []


def test_a_misspelt_picture_in_an_extended_map_is_told_under_that_maps_name(folder):
    rewrite(folder / MAP, 'picture = "guard"', 'picture = "gaurd"')
    (folder / "more.toml").write_text('name = "More"\nextends = "paddock"')
    (problem,) = game.check(folder / "more.toml")
    assert problem.startswith(f'{folder / MAP}: tiles[2] ("g1")')


def test_a_guard_with_a_misspelt_picture_is_drawn_as_a_guard(folder, sit):
    def guard():
        board = map_files.read_map(folder / MAP)
        return pygame.image.tobytes(tile_pictures.face_of(board, board.tiles[2], board.tiles[2].back), "RGBA")

    sit()
    right = guard()
    rewrite(folder / MAP, 'picture = "guard"', 'picture = "gaurd"')
    assert guard() == right


def test_a_level_with_all_these_findings_still_starts_and_its_save_opens(folder, tmp_path):
    rewrite(folder / STORY, VICTORY, 'picture = "scene-nowhere"')
    rewrite(folder / MAP, 'picture = "guard"', 'picture = "gaurd"')
    add_passages(folder, *TRAP)
    assert len(problems(folder)) == 4
    match = tabletop.new_game("robin-hood", seed=1, adventure=PIG)
    match.apply(0, "close")
    match.save(tmp_path / "game.json")
    loaded = tabletop.load(tmp_path / "game.json")
    assert loaded.notices == () and loaded.view().to_dict() == match.view().to_dict()


# Quotation marks and line breaks

SQUIRREL = '"A squirrel is counting what is left."'


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (SQUIRREL, '"A squirrel.\nIt counts."', "still open at the end of the line"),
        (SQUIRREL, '"A squirrel.', "still open at the end of the line"),
        (SQUIRREL, '"It says "mine" to you."', "A quotation mark inside the text"),
        (SQUIRREL, '""Mine," it says."', "A quotation mark inside the text"),
        (SQUIRREL, '"It says "mine""', "A quotation mark inside the text"),
        (SQUIRREL, '"It says "Übel"."', "A quotation mark inside the text"),
        (SQUIRREL, '"It says "mine.\nAll mine.""', "A quotation mark inside the text"),
        (SQUIRREL, "'The squirrel's hoard.'", "A quotation mark inside the text"),
        ("hollow oak.", '"hollow" oak.', "A quotation mark inside the text"),
        ("hollow oak.", "hollow\noak.", "still open at the end of the line"),
    ],
)
def test_a_line_break_or_quotation_mark_in_a_text_asks_for_triple_quotes(folder, old, new, cause):
    line = FILES[STORY].partition(old)[0].count("\n") + 1
    rewrite(folder / STORY, old, new)
    (problem,) = problems(folder)
    assert problem.startswith(f"{folder / STORY}: line {line}, ") and cause in problem and "triple quotes" in problem
    assert listed() == [PIG]


@pytest.mark.parametrize(
    ("old", "new"), [('"bait", text', '"bait" text'), ('"oak", "pig"', '"oak" "pig"'), (SQUIRREL, SQUIRREL + ",")]
)
def test_a_wrong_comma_is_not_blamed_on_a_quotation_mark(folder, old, new):
    rewrite(folder / STORY, old, new)
    (problem,) = problems(folder)
    assert "triple quotes" not in problem


def test_triple_quotes_hold_both_and_are_told_when_left_open(folder):
    rewrite(folder / STORY, SQUIRREL, '"""It says "mine".\n\n"All mine.""""')
    assert problems(folder) == []
    rewrite(folder / STORY, 'text = "The hollow', 'text = """The hollow')
    assert "end an earlier text" in problems(folder)[0]


def test_an_example_copied_with_its_fence_is_told_so(folder):
    (folder / STORY).write_text(f"```toml\n{FILES[STORY]}```\n", encoding="utf-8")
    assert "line 1, column 1: The ``` lines" in problems(folder)[0] and listed() == [PIG]


# What a file is, and whether it is listed


@pytest.mark.parametrize("own", [True, False])
@pytest.mark.parametrize(
    "under", ["hasha", "scythe", "keikoku/pig", "scythe/lessons", "adventures", "maps", "shapes", "campaigns"]
)
def test_a_folders_name_does_not_matter(check, home, tmp_path, own, under):
    folder = write_example((home / "levels" if own else tmp_path) / under)
    assert check(folder) == [] and listed() == [PIG] * own
    rewrite(folder / STORY, VICTORY, "")
    assert "No passage ends in victory" in check(folder)[0]
    (folder / STORY).write_bytes(FILES[STORY].encode("cp1252"))
    assert "is not UTF-8" in check(folder)[0]


@pytest.mark.parametrize("name", ["memories.toml", "numbers.toml", "PIG.TOML"])
def test_nor_does_a_files_name(check, home, name):
    folder = write_example(home / "levels" / "scythe")
    rewrite(folder / STORY, '"paddock"', '"map"')
    (folder / MAP).rename(folder / "map.toml")
    (folder / STORY).rename(folder / name)
    assert check(folder) == [] and listed() == [name[:-5]]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("size =", "# The passages and set_up are in the other file.\nsize ="),
        ("size =", "# bad_ending = 1\n# [[passages]]\nsize = ="),
        ("The gate", "The secret passages"),
    ],
)
def test_words_in_a_map_do_not_make_it_an_adventure(folder, old, new):
    rewrite(folder / MAP, old, new)
    assert listed() == [PIG]


def test_a_map_in_the_wrong_encoding_is_no_adventure_either(folder):
    (folder / MAP).write_bytes(FILES[MAP].replace("The gate", "Thé gate").encode("cp1252"))
    assert listed() == [PIG]


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        (f"a/b/c/{STORY}", "only 2 folders deep"),
        (f"a/.{STORY}", "begins with a dot"),
        (f"a/{STORY}.txt", "end in .toml"),
    ],
)
def test_check_refuses_an_adventure_that_the_app_would_not_list(check, home, path, cause):
    file = home / "levels" / path
    (write_example(file.parent) / STORY).rename(file)
    assert listed() == []
    for asked in (file, file.parent, home / "levels"):
        (problem,) = check(asked)
        assert problem.startswith(f"{file}: The lobby ") and cause in problem


@pytest.mark.parametrize("file", ["robin-hood/numbers.toml", "scythe/map.toml"])
def test_check_refuses_other_files_in_the_players_folder(check, home, file):
    (copy := home / "levels" / file).parent.mkdir(parents=True)
    shutil.copy(folders.LEVELS / file, copy)
    assert check(home / "levels") == [
        f"{copy}: This is not an adventure, a map or a campaign, so the app does not read it."
    ]


def test_a_draft_elsewhere_passes_and_is_told_where_to_go(capsys, home, tmp_path):
    for folder, is_told in ((tmp_path, True), (home / "levels", False)):
        assert main(["check", str(write_example(folder))]) == 0
        assert (f"once it is in {home / 'levels'}" in capsys.readouterr().out) == is_told


def test_what_a_mac_or_an_editor_leaves_is_neither_listed_nor_checked(check, folder):
    (folder / f"._{STORY}").write_bytes(b"\0\5\x16\7\0\2\0\0Mac OS X")
    shutil.copy(folder / STORY, folder / f"{STORY}.bak")
    (folder / "old.toml").mkdir()
    assert check(folder) == [] and listed() == [PIG]
