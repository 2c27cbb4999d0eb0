import copy
import random

import pytest
import tomli

from tabletop.core.folders import LEVELS
from tabletop.robin_hood.editing.toml_editing.document import edited, found, moved

MIXED = '''# My story
title = "Pig"  # for now
items = [
    { id = "apple" },  # red
    { id = "pear" },
]
illustrations.pig = { file = "pig.png" }

[tiles.oak]
name = "Oak"

# Act one

# The start
[[passages]]
id = "a"
text = """
[not a header]
# not a comment"""

[passages.do]
set = ["x"]  # why

[[passages.choices]]
text = "Yes"

[[leads]]
id = "l"
tiles = [
[1, 2],
]

# Act two

[[passages]]
id = "b"
when.flags = ["x"]

[tiles.elm]
name = "Elm"
'''
VALUES = [
    None, None, 3, 2.5, True, "", 'She said "no"\\', "Two\n\nlines \"\"\"", "\nüber 覇者\t\x7f\u2028\r\n",
    [], {}, ["a", "b"], [[x, x] for x in range(40)],
    {"a b": {"c": [1]}, "text": "x\ny"}, [{"text": "One\ntwo", "do": {"set": ["x"]}}],
]  # fmt: skip


def places(data, keys=()):
    parts = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    for key, part in parts:
        yield (*keys, key)
        yield from places(part, (*keys, key))


def without_empties(data):
    if isinstance(data, dict):
        return {key: part for key, value in data.items() if (part := without_empties(value)) not in ({}, [])}
    return [without_empties(part) for part in data] if isinstance(data, list) else data


def test_an_edit_changes_only_its_own_line():
    assert edited(MIXED, ("passages", 1, "id"), "c") == MIXED.replace('id = "b"', 'id = "c"')
    assert edited(MIXED, ("title",), "Sow") == MIXED.replace('"Pig"', '"Sow"')
    assert edited(MIXED, ("passages", 0, "do"), {"set": ["y"]}) == MIXED.replace('["x"]  #', '["y"]  #')
    assert edited(MIXED, ("tiles", "elm", "name"), "Ash") == MIXED.replace('"Elm"', '"Ash"')


def test_a_new_entry_follows_its_kind_and_leaves_no_trace():
    longer = edited(MIXED, ("leads", 1), {"id": "m", "tiles": ("oak",)})
    assert ']\n\n[[leads]]\nid = "m"\ntiles = ["oak"]\n\n# Act two' in longer
    assert edited(longer, ("leads", 1), None) == MIXED
    assert '"pear" },\n    { id = "fig" },\n]' in edited(MIXED, ("items", 2), {"id": "fig"})


def test_a_key_comes_and_goes_within_braces():
    longer = edited(MIXED, ("items", 0, "heavy"), True)
    assert '{ id = "apple", heavy = true },  # red' in longer
    assert edited(longer, ("items", 0, "heavy"), None) == MIXED


def test_comments_outlive_the_entries_beside_them():
    shorter = edited(edited(MIXED, ("leads", 0), None), ("passages", 0), None)
    assert all(comment in shorter for comment in ("# Act one", "# The start", "# Act two", "# red"))


def test_a_moved_passage_takes_its_comment_along():
    text = moved(MIXED, ("passages", 0), 1)
    assert [passage["id"] for passage in tomli.loads(text)["passages"]] == ["b", "a"]
    assert '# Act two\n\n# The start\n[[passages]]\nid = "a"' in text


@pytest.mark.parametrize("seed", range(12))
def test_any_edits_read_back(seed):
    chance, text = random.Random(seed), MIXED
    for _step in range(25):
        data = tomli.loads(text)
        keys, value = chance.choice([("new",), *places(data)]), chance.choice(VALUES)
        if isinstance(old := found(data, keys), dict | list) and value is not None and chance.random() < 0.7:
            keys = (*keys, "more" if isinstance(old, dict) else len(old))
        wanted = copy.deepcopy(data)
        holder = found(wanted, keys[:-1])
        if isinstance(holder, list) and value is not None and any(isinstance(entry, dict) for entry in holder):
            value = {"text": value}  # a list of tables holds nothing else
        if isinstance(holder, list):
            holder[keys[-1] : keys[-1] + 1] = [] if value is None else [value]
        elif value is None:
            holder.pop(keys[-1], None)
        else:
            holder[keys[-1]] = value
        text = edited(text, keys, value)
        assert without_empties(tomli.loads(text)) == without_empties(wanted)


@pytest.mark.parametrize("file", sorted((LEVELS / "robin-hood").glob("[am]*/*.toml")), ids=lambda file: file.stem)
def test_editing_a_shipped_level_and_editing_it_back_changes_no_byte(file):
    text = file.read_text("utf-8")
    keys = ("passages" if "adventures" in file.parts else "tiles", 5, "id")
    assert edited(edited(text, keys, "other"), keys, found(tomli.loads(text), keys)) == text
