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
    ('title = "The Errand"', "title = ", "line 2, column 9: A value is needed here"),
    ('title = "The Errand"', "title = “The Errand”", "line 2, column 9: “ is a curly quotation mark"),
    ('title = "The Errand"', 'title =\xa0"The Errand"', "line 2, column 8: There is an invisible character"),
    ('title = "The Errand"', "title = 5", "title: This must be a text. Put it in quotation marks."),
    ('title = "The Errand"', "", "title: This must be filled in."),
    ('map = "glade"', 'map = "Glade"', 'map: "Glade" cannot be an id. Begin with a small letter'),
    ('map = "glade"', 'map = "moor"', 'map: There is no map "moor". Choices: "sherwood",'),
    ('map = "glade"', "map = " + "[" * 5000, "nest"),
    ('opening = "opening"', 'opening = "opening"\nchapter = -1', "chapter: This must be from 0 to 1000."),
    ('lion-2 = "camp_2"', "lion-2 = 2", "set_up.starts.lion-2: This must be a text."),
    ('lion-2 = "camp_2", ', "", "set_up.starts: Give four seals"),
    ('"camp_2"', '"CAMP_2"', 'set_up.starts.lion-2: There is no spot "CAMP_2". Did you mean "camp_2"?'),
    ("lots =", 'discs = ["grey"]\nlots =', "set_up.discs: Without the red disc"),
    ("lots =", 'recesses = ["lion-9"]\nlots =', 'set_up.recesses[0]: There is no seal or disc "lion-9"'),
    ('give = ["sword"]', 'give = ["swrod"]', '("chest").do.give[0]: There is no item "swrod". Did you mean "sword"?'),
    ('give = ["sword"]', 'run = "exit()"', 'passages[2] ("chest").do.run: There is no setting called "run" here.'),
    ('reveal = ["chest"]', 'reveal = ["moon"]', '("chest").do.reveal[0]: There is no tile "moon"'),
    ('carries = ["ring"]', 'flags = ["told"]', '("thanks").when.flags[0]: There is no flag "told"'),
    ('move_to = "road"', 'move_to = "moon"', '("widow").choices[3].do.move_to: There is no spot "moon"'),
    ('leads = ["ring"] }', 'leads = ["moon"] }', '("rumour").do.leads[0]: There is no lead "moon"'),
    ('tiles = ["cairn"]', 'tiles = ["moon"]', 'leads[0] ("ring").tiles[0]: There is no tile "moon"'),
    (', read = "weather"', "", '("weather").id: Nothing leads to this passage.'),
    (
        'text = "Rain."',
        'text = "Rain."\nthen = "weather"',
        '("weather").then: What follows this passage comes round to it again',
    ),
    (
        'id = "too_late"',
        'id = "opening"\ntitle = "A"\ntext = "B"\n[[passages]]\nid = "too_late"',
        'an earlier passage "opening" always fits',
    ),
    ('id = "stones"', 'id = "stones"\nonce = true', 'The question mark on the tile "cairn" needs a passage'),
]
MAP_MISTAKES = [
    ("size = [600, 400]", 'size = "large"', "size: This must be a list of 2 numbers."),
    ("size = [600, 400]", "size = [600, 4001]", "size: Each side must be"),
    ('kind = "tree"', 'kind = "oak"', 'scenery[4].kind: "oak" cannot be used here. Choices: "road",'),
    ("at = [240, 285]", "at = [nan, 285]", "scenery[4].at[0]: This must be from -8000 to 8000."),
    ("radius = 20", "raduis = 20", 'There is no setting called "raduis" here. Did you mean "radius"?'),
    (
        "[360, 140], [360, 260]",
        "[360, 260], [360, 140]",
        '("meadow").outline: The outline crosses itself, near 280, 200.',
    ),
    ("[15, 3], [-15, 3]", "[15, 3], [0, -2.96], [-15, 3]", "shapes.bars: The outline crosses itself"),
    ("bars = [[-15,", 'bars = [["left",', "shapes.bars[0][0]: This must be a number."),
    ("at = [240, 200]", "at = [700, 200]", 'tiles[0] ("g1").at: This lies off the board, at 700, 200.'),
    ('watches = "yard"', 'watches = "moon"', '("g3").watches: There is no clearing "moon". Choices: "meadow", "yard".'),
    ('watches = "yard"', "", '("g3").watches: A guard needs a clearing'),
    ('loot = "horn"', 'loot = "moon"', '("n1").back.loot: There is no item "moon"'),
    ('enemy = "noble"', 'enemy = "nobel"', '("n1").back.enemy: "nobel" cannot be used here. Did you mean "noble"?'),
    ('links = ["ash"]', 'links = ["moon"]', '("elm").links[0]: There is no platform "moon"'),
    ('turns = ["g3"]', 'turns = ["moon"]', '("lion-3").turns[0]: There is no tile "moon"'),
    ('id = "star"', 'id = "gate"', 'tiles[16] ("gate").id: "gate" is given more than once.'),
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


def test_check_and_a_new_game_both_list_every_problem(copies):
    rewrite(copies[0], '["pedlar", "widow", "wagon"]', '["sun", "moon"]')
    assert len(game.check(copies[0])) == 2
    with pytest.raises(LoadError) as refusal:
        game.set_up_from(copies[0], 1, {})
    assert str(refusal.value).splitlines() == game.check(copies[0])


def test_check_finds_a_spot_where_no_figure_can_stand(copies):
    rewrite(copies[1], "at = [560, 250]", "at = [240, 285]")
    assert game.check(copies[1]) == [f'{copies[1]}: spots[4] ("road").at: A figure here would stand on a tree.']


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
