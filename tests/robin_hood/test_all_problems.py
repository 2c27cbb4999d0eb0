"""Every problem of a level is found at once, as data, and told in an author's words."""

import copy
import pickle
import random
import re

import pytest
import tomli
import tomli_w

import tabletop
from tabletop.core import problems as core_problems
from tabletop.core.problems import LevelProblems
from tabletop.robin_hood.rules.geometry.collisions import Collisions
from tabletop.robin_hood.rules.loading import all_problems, levels
from tabletop.robin_hood.rules.loading.all_problems import Source
from tabletop.robin_hood.rules.schema.lengths import point
from tests.robin_hood.example_level import MAP, PIG, STORY, add_passages, rewrite, write_example
from tests.robin_hood.rules import glade

JARGON = re.compile(r"Expected|Invalid|Object|regex|\^\[|`(int|str|float|bool|array|object)`|None|Traceback")
ODD_VALUES = [
    "",
    "Moon",
    "moon",
    0,
    -7,
    9999,
    10**400,
    1.5,
    float("nan"),
    float("inf"),
    True,
    [],
    [""],
    [[]],
    [1, 1],
    {},
]


@pytest.fixture
def folder(home):
    return write_example(home / "levels" / "pig")


def found_in(folder):
    return all_problems.of_adventure(Source.read(folder / STORY))


def spoil(folder):
    rewrite(folder / STORY, "blurb =", 'season = "sumer"\nchapter = "one"\nblrub =')
    rewrite(folder / STORY, 'give = ["apple"]', 'give = ["apple", "pear"]')
    rewrite(folder / STORY, 'do = { end = "victory" }', "")
    rewrite(folder / MAP, "number = 1", "number = 1.5")
    rewrite(folder / MAP, 'watches = "paddock"', 'watches = "padock"')
    rewrite(folder / MAP, "at = [30, 150]", "at = [30, 20]")


def test_mistakes_of_every_kind_in_both_files_are_found_together(folder):
    spoil(folder)
    assert [(problem.file, problem.keys, problem.stops_play) for problem in found_in(folder)] == [
        (str(folder / STORY), ("season",), True),
        (str(folder / STORY), ("chapter",), True),
        (str(folder / STORY), ("blrub",), True),
        (str(folder / STORY), ("passages", 1, "do", "give", 1), True),
        (str(folder / MAP), ("tiles", 0, "number"), True),
        (str(folder / MAP), ("tiles", 2, "watches"), True),
        (str(folder / MAP), ("spots", 0, "at"), False),
        (str(folder / STORY), ("passages",), False),
    ]


def test_the_lobby_shows_them_all_and_names_no_command(launch, folder):
    spoil(folder)
    player = launch()
    with player.app.navigator.attempt("The game cannot begin"):
        tabletop.new_game("robin-hood", adventure=PIG)
    player.window.step()
    shown = player.window.screens[-1].message
    assert player.sees('Did you mean "summer"?') and shown.count("•") == 8 and "tabletop check" not in shown


def test_a_misspelt_key_is_one_problem_since_it_is_read_as_it_was_meant(folder):
    add_passages(folder, 'id = "a"; unprompted = true; thne = "b"', 'id = "b"')
    (problem,) = found_in(folder)
    assert problem.keys[-1] == "thne" and 'Did you mean "then"?' in problem.text


def test_the_story_is_checked_without_its_map(folder):
    rewrite(folder / STORY, 'map = "paddock"', 'map = "padock"')
    rewrite(folder / STORY, 'give = ["apple"]', 'give = ["pear"]')
    causes = {problem.text.partition(" Other")[0].partition(" Choices")[0] for problem in found_in(folder)}
    assert causes == {'There is no item "pear".', 'There is no map "padock". Did you mean "paddock"?'}


def test_many_choices_are_cut_to_the_nearest(folder):
    rewrite(folder / MAP, 'picture = "guard"', 'picture = "gaurd"')
    (problem,) = found_in(folder)
    assert re.fullmatch(r'.*Did you mean "guard"\? Other choices: ("[\w-]+",? ){8}and \d+ more\.', problem.text)


def test_problems_cross_to_another_process_and_take_the_language_of_the_moment(folder, monkeypatch):
    rewrite(folder / STORY, 'give = ["apple"]', 'give = ["pear"]')
    error = pickle.loads(pickle.dumps(LevelProblems(found_in(folder))))
    german = {'There is no item "{name}".': "Es gibt keinen Gegenstand „{name}“."}
    monkeypatch.setattr(core_problems, "_", lambda text: german.get(text, text))
    assert "Es gibt keinen Gegenstand „pear“." in str(error)


def test_a_flood_of_mistakes_is_cut_short(folder):
    rewrite(folder / STORY, "blurb =", "".join(f"key{number} = 1\n" for number in range(2000)) + "blurb =")
    with pytest.raises(tabletop.LoadError) as refusal:
        levels.gather(folder / STORY)
    assert str(refusal.value).splitlines()[50:] == ["There are 451 more problems."]


@pytest.mark.parametrize(
    "text", ["a = 1\na = 2", "[a]\n[a]", "a b = 1", "[a", "a = 1 2", "a = [1 2]", "a = {b = 1 c = 2}", 'a = """', "= 1",
             r'a = "\q"', 'a = "\a"', "a = 2020-13-45", "ü = 1", "a = " + "1" * 5000],
    ids=range(14),
)  # fmt: skip
def test_each_slip_in_the_syntax_has_words_of_its_own(tmp_path, text):
    (problem,) = all_problems.of_map(Source(tmp_path / MAP, text))
    assert not JARGON.search(str(problem)) and "cannot be understood" not in problem.text


def places_in(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        yield data, key
        yield from places_in(value)


def spoilt_levels(count):
    """The texts of the glade's story and map, with a few values removed, misspelt or replaced."""
    sound = [tomli.loads(file.read_text(encoding="utf-8")) for file in (glade.ADVENTURE, glade.MAP)]
    for seed in range(count):
        chance, files = random.Random(seed), copy.deepcopy(sound)
        for _slip in range(chance.choice([1, 1, 4])):
            table, key = chance.choice(list(places_in(chance.choice(files))))
            if (slip := chance.random()) < 0.7:
                table[key] = copy.deepcopy(chance.choice(ODD_VALUES))
            elif slip < 0.8 and isinstance(key, str):
                table[key[::-1]] = table.pop(key)
            else:
                del table[key]
        yield list(map(tomli_w.dumps, files))


def test_whatever_is_spoilt_the_list_agrees_with_the_loader_and_has_no_jargon(tmp_path):
    story, board = tmp_path / glade.ADVENTURE.name, tmp_path / glade.MAP.name
    for texts in spoilt_levels(80):
        for file, text in zip((story, board), texts, strict=True):
            file.write_text(text, encoding="utf-8")
        found = all_problems.of_adventure(Source.read(story))
        assert not [str(problem) for problem in found if JARGON.search(problem.text) or not problem.file]
        if any(problem.stops_play for problem in found):
            with pytest.raises(LevelProblems):
                levels.gather(story)
        else:
            levels.gather(story)


def test_a_spot_is_blocked_exactly_where_play_lets_no_figure_stand():
    collisions = Collisions(levels.level_of(levels.gather(glade.ADVENTURE)).open_level, {}, {}, ())
    chance, data = random.Random(1), tomli.loads(glade.MAP.read_text(encoding="utf-8"))
    places = [(8, 50), (8.1, 50), *((chance.randrange(6000) / 10, chance.randrange(4000) / 10) for _spot in range(190))]
    data["spots"] = [{"id": f"s{number}", "name": "", "at": at} for number, at in enumerate(places)]
    found = all_problems.of_map(Source(glade.MAP, tomli_w.dumps(data)))
    blocked = [number for number, at in enumerate(places) if collisions.under_standing(point(at))]
    assert blocked and [problem.keys[1] for problem in found if problem.keys[0] == "spots"] == blocked
