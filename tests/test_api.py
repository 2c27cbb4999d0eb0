"""docs/api.md and docs/saves.md say what is true."""

import json
import re
from pathlib import Path
from typing import get_args

import pytest

import tabletop
from tabletop.cli import main
from tabletop.hasha.rules.actions import Action
from tabletop.robin_hood.rules.actions import Verb, parse

DOCS = Path(__file__).parent.parent / "docs"
API = (DOCS / "api.md").read_text(encoding="utf-8")


def quoted(heading, column=0, page=API):
    """What stands in backticks in one column of the first table under a heading."""
    table = re.search(r"(^\|.*\n)+", page.split(f"# {heading}\n")[1], re.MULTILINE)[0]
    cells = (re.split(r"(?<!\\)\|", row)[column + 1] for row in table.splitlines())
    return [text for cell in cells for text in re.findall("`(.+?)`", cell)]


def names(heading):
    return [text.split("(")[0] for text in quoted(heading)]


def test_example_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(re.search(r"```python\n(.*?)```", API, re.DOTALL)[1], {})
    refusal, ending = capsys.readouterr().out.splitlines()
    assert "not possible now" in refusal and re.fullmatch(r"(Won|Lost) with hope at \d+", ending)


def test_listed_names_are_the_public_ones():
    assert sorted(names("`tabletop`")) == sorted(tabletop.__all__)
    match = tabletop.new_game("robin-hood", seed=1)
    assert len(names("`Match`")) == 8 and all(callable(getattr(match, name)) for name in names("`Match`"))
    assert set(quoted("The view's dict")) <= match.view(None).to_dict().keys()
    assert sorted(quoted("Options")) == sorted(match.setup.options)


def test_every_command_is_listed(capsys):
    with pytest.raises(SystemExit):
        main(["--help"])
    commands = re.search(r"\{(play.*?)\}", capsys.readouterr().out)[1].split(",")
    assert [text.split()[1] for text in quoted("Commands")[1:]] == ["FILE…", *commands]


def test_every_action_is_listed_in_notation_that_parses():
    listed = quoted("Notation", column=1)
    assert [str(parse(text)) for text in listed] == listed
    assert {text.split()[0] for text in listed} == {"move", *Verb}


def test_hashas_notation_and_view_are_listed():
    page, match = API.split("## Hasha and Keikoku\n")[1], tabletop.new_game("hasha", seed=1)
    listed = quoted("Notation", column=1, page=page)
    actions = [match.rules.parse(text) for text in listed]
    assert list(map(str, actions)) == listed and set(map(type, actions)) == set(get_args(Action))
    assert sorted(quoted("The view's dict", page=page)) == sorted(match.view(None).to_dict())


def test_every_key_of_a_save_is_listed(tmp_path):
    tabletop.new_game("robin-hood", seed=1).save(tmp_path / "game.json")
    listed = quoted("Format 2", page=(DOCS / "saves.md").read_text(encoding="utf-8"))
    assert sorted(listed) == sorted(json.loads((tmp_path / "game.json").read_bytes()))


def test_unknown_game_is_a_value_error_that_lists_the_games():
    with pytest.raises(ValueError, match="robin-hood"):
        tabletop.new_game("chess")
