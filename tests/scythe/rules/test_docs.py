"""What docs/api.md and docs/players/scythe.md say of Scythe is true."""

import re

import tabletop
from tabletop.scythe.rules.actions import Action, parse
from tabletop.scythe.rules.content import names
from tests.test_api import API, DOCS, quoted

PAGE = API.split("## Scythe\n")[1]


def test_example_prints_what_it_says(capsys):
    example = re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1]
    exec(example, {})
    assert capsys.readouterr().out == example.rpartition("# ")[2]


def test_every_action_is_listed_in_notation_that_parses():
    listed = quoted("Notation", column=1, page=PAGE)
    actions = [parse(text) for text in listed]
    assert list(map(str, actions)) == listed and set(map(type, actions)) == set(Action.__subclasses__())


def test_every_option_and_key_of_the_view_is_listed():
    match = tabletop.new_game("scythe", seed=1)
    view = match.view(None).to_dict()
    assert sorted(quoted("Options", page=PAGE)) == sorted(match.setup.options)
    assert sorted(quoted("The view's dict", page=PAGE)) == sorted(view)
    assert set(view["players"][0]) <= set(quoted("The view's dict", column=1, page=PAGE))


def test_rules_name_every_house_rule_and_ability():
    rules = (DOCS / "players" / "scythe.md").read_text(encoding="utf-8")
    assert quoted("House rules", column=1, page=rules) == list(names.HOUSE_RULES)
    assert all(name.replace("’", "'") in rules for name in names.ABILITIES.values())
