import codecs
from pathlib import Path

import pytest

from tabletop import LoadError
from tabletop.robin_hood.rules import game
from tabletop.robin_hood.rules.loading import levels
from tests.robin_hood.rules.glade import ADVENTURE, MAP


@pytest.fixture
def copies(tmp_path):
    for file in (ADVENTURE, MAP):
        (tmp_path / file.name).write_bytes(file.read_bytes())
    return tmp_path / ADVENTURE.name, tmp_path / MAP.name


def rewrite(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


ADVENTURE_MISTAKES = [
    ('title = "The Errand"', "title = ", "line 2, column 9: Invalid value"),
    ('title = "The Errand"', "title = “The Errand”", "line 2, column 9: Invalid value (the character there is LEFT"),
    ('title = "The Errand"', 'title =\xa0"The Errand"', "the character there is NO-BREAK SPACE"),
    ('title = "The Errand"', "title = 5", "title: Expected `str`, got `int`"),
    ('title = "The Errand"', "", "top level: Object missing required field `title`"),
    ('map = "glade"', 'map = "Glade"', "got 'Glade'"),
    ('map = "glade"', 'map = "moor"', 'map: there is no map file "moor.toml"'),
    ('map = "glade"', "map = " + "[" * 5000, "nest"),
    ('opening = "opening"', 'opening = "opening"\nchapter = -1', "chapter: Expected `int` >= 0"),
    ('lion-2 = "camp_2"', "lion-2 = 2", "set_up.starts.lion-2: Expected `str`"),
    ('lion-2 = "camp_2", ', "", "set_up.starts: give four seals"),
    ('"camp_2"', '"CAMP_2"', 'set_up.starts: there is no spot "CAMP_2"; did you mean "camp_2"?'),
    ("lots =", 'discs = ["grey"]\nlots =', "set_up.discs: without the red disc"),
    ("lots =", 'recesses = ["lion-9"]\nlots =', 'set_up.recesses: there is no seal or disc "lion-9"'),
    ('give = ["sword"]', 'give = ["swrod"]', 'passage "chest": do: there is no item "swrod"; did you mean "sword"?'),
    ('give = ["sword"]', 'run = "exit()"', 'passages[2] ("chest").do: Object contains unknown field `run`'),
    ('reveal = ["chest"]', 'reveal = ["moon"]', 'passage "chest": do: there is no tile "moon"'),
    ('carries = ["ring"]', 'flags = ["told"]', 'passage "thanks": when: there is no flag "told"'),
    ('move_to = "road"', 'move_to = "moon"', 'passage "widow": choice 4: do: there is no spot "moon"'),
    ('leads = ["ring"] }', 'leads = ["moon"] }', 'passage "rumour": do: there is no lead "moon"'),
    ('tiles = ["cairn"]', 'tiles = ["moon"]', 'lead "ring": tiles: there is no tile "moon"'),
    (', read = "weather"', "", 'passage "weather": nothing leads to it'),
    ('text = "Rain."', 'text = "Rain."\nthen = "weather"', 'passage "weather": then: comes round to it again'),
    (
        'id = "too_late"',
        'id = "opening"\ntitle = "A"\ntext = "B"\n[[passages]]\nid = "too_late"',
        '"opening" is given again',
    ),
    ('id = "stones"', 'id = "stones"\nonce = true', 'tile "cairn": its question mark needs a passage'),
]
MAP_MISTAKES = [
    ("size = [600, 400]", 'size = "large"', "size: Expected `array`"),
    ("size = [600, 400]", "size = [600, 4001]", "size: each side must be"),
    ('kind = "tree"', 'kind = "oak"', "scenery[4].kind: Invalid value 'oak'"),
    ("at = [240, 285]", "at = [nan, 285]", "scenery[4].at[0]: Expected"),
    ("radius = 20", "raduis = 20", "scenery[4]: Object contains unknown field `raduis`"),
    ("[360, 140], [360, 260]", "[360, 260], [360, 140]", 'clearing "meadow": the outline crosses itself'),
    ("[15, 3], [-15, 3]", "[15, 3], [0, -2.96], [-15, 3]", "shapes.bars: the outline crosses itself"),
    ("bars = [[-15,", 'bars = [["left",', "shapes.bars[0][0]: Expected `float`"),
    ("at = [240, 200]", "at = [700, 200]", 'tile "g1": 700.0, 200.0 is off the board'),
    ('watches = "yard"', 'watches = "moon"', 'tile "g3": watches: there is no clearing "moon"'),
    ('watches = "yard"', "", 'tile "g3": a guard needs the clearing'),
    ('loot = "horn"', 'loot = "moon"', 'tile "n1": back.loot: there is no item "moon"'),
    ('enemy = "noble"', 'enemy = "nobel"', 'tiles[3] ("n1").back.enemy: Invalid enum value'),
    ('links = ["ash"]', 'links = ["moon"]', 'platform "elm": links: there is no platform "moon"'),
    ('turns = ["g3"]', 'turns = ["moon"]', 'seal "lion-3": turns: there is no tile "moon"'),
    ('id = "star"', 'id = "gate"', 'tiles: "gate" is given 2 times'),
]


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [*((0, *mistake) for mistake in ADVENTURE_MISTAKES), *((1, *mistake) for mistake in MAP_MISTAKES)],
    ids=[mistake[2] for mistake in ADVENTURE_MISTAKES + MAP_MISTAKES],
)
def test_mistake_gives_one_message_with_the_file_the_place_and_the_cause(copies, file, old, new, message):
    rewrite(copies[file], old, new)
    (problem,) = game.check(copies[file])
    assert problem.startswith(f"{copies[file]}: ") and message in problem
    with pytest.raises(LoadError) as refusal:
        game.set_up_from(copies[0], 1, {})
    assert str(refusal.value) == problem


def test_check_lists_every_problem_and_a_new_game_tells_the_first(copies):
    rewrite(copies[0], '["pedlar", "widow", "wagon"]', '["sun", "moon"]')
    assert len(game.check(copies[0])) == 2
    with pytest.raises(LoadError, match=r'"sun".*and 1 more'):
        game.set_up_from(copies[0], 1, {})


def test_check_finds_a_spot_where_no_figure_can_stand(copies):
    rewrite(copies[1], "at = [560, 250]", "at = [240, 285]")
    assert game.check(copies[1]) == [f'{copies[1]}: spot "road": a figure there would stand on a tree']


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"", "is empty"), (b"a = 1\nb = '\xe9'", "line 2: is not UTF-8"), (b"a = 1\n\0\0\0", "zero bytes")],
)
def test_file_that_is_no_level_at_all(copies, content, message):
    copies[0].write_bytes(content)
    assert message in game.check(copies[0])[0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_byte_order_mark_and_crlf_are_no_mistake(copies, encoding):
    for file in copies:
        file.write_bytes(codecs.encode(file.read_text(encoding="utf-8").replace("\n", "\r\n"), encoding))
    assert levels.gather(copies[0]) == levels.gather(ADVENTURE)


def test_adventure_finds_the_maps_folder_when_checked_from_its_own(monkeypatch):
    monkeypatch.chdir(ADVENTURE.parent)
    assert game.check(Path(ADVENTURE.name)) == []
