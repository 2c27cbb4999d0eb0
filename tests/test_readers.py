"""Whatever a reader is given, it refuses it with its own error, or gives something that can be drawn and played.

For a longer search, set TABLETOP_FUZZ to a number by which the counts of examples are multiplied.
"""

import functools
import json
import os
import shutil

import pytest
import tomli
import tomli_w
from hypothesis import HealthCheck, Phase, given, note, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import tabletop
from tabletop import IllegalAction, LoadError
from tabletop.core import folders
from tabletop.core.coaching import lesson, results
from tabletop.core.errors import BadOption
from tabletop.core.match import Match
from tabletop.core.storage.settings import SettingsFile
from tabletop.games import GAMES
from tests.edits import keys, replaced, reshaped
from tests.fixtures import FORMAT_1, play_on

WRONG = [True, False, -1, 0, 1, 2, 7, 99, 10**30, 0.5, float("inf"), "", "x", "{0}", "a\0b", [], [1, 1], ["x"], {}]
every_game = pytest.mark.parametrize("game", GAMES)


def examples(count):
    return settings(
        max_examples=count * int(os.environ.get("TABLETOP_FUZZ", "1")),
        derandomize=True,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )


# Hypothesis gives the seed alone. Its own choices favour the first of everything, and miss most of a file.
chances = st.randoms(use_true_random=True)


def edit(data, chance, wrong=(None, *WRONG), place=""):
    """One value is left out, doubled, made wrong, nudged or swapped for its neighbour's."""
    key = chance.choice(keys(data))
    value, place = data[key], f"{place}.{key}"
    if keys(value) and chance.random() < 0.9:
        return replaced(data, key, edit(value, chance, wrong, place))
    if chance.random() < 0.2:
        note(f"{place} is left out or doubled")
        return chance.choice(reshaped(data, key))
    # Values of the right type get past the schema to the checks behind it.
    alike = [other for other in (*wrong, *(data[near] for near in keys(data)[:20])) if type(other) is type(value)]
    alike += [value - 1, value + 1, -value, value * 10] if type(value) in (int, float) else []
    value = chance.choice(alike if value is not None and chance.random() < 0.7 else wrong)
    note(f"{place} = {value!r:.200}")
    return replaced(data, key, value)


def garble(content, chance):
    at = chance.randrange(len(content))
    note(f"garbled at {at}")
    return content[:at] + chance.choice([b"", chance.randbytes(1) + content[at + 1 :], content[at + 9 :]])


def spoil_json(file, chance):
    content = file.read_bytes()
    return garble(content, chance) if chance.random() < 0.1 else json.dumps(edit(json.loads(content), chance)).encode()


def spoil_toml(text, chance):
    if chance.random() < 0.1:
        return garble(text.encode(), chance).decode(errors="replace")
    return tomli_w.dumps(edit(tomli.loads(text), chance, WRONG))


def save_of(game):
    """A game that is newer than the fixtures is played for a while and saved."""
    if not (path := FORMAT_1 / "saves" / f"{game}.json").exists():
        path = folders.home() / f"{game}.json"
    if not path.exists():
        play_on(tabletop.new_game(game, seed=1), 10).save(path)
    return path


@functools.cache
def match_of(game):
    return tabletop.load(save_of(game))


@pytest.fixture
def player(launch):
    player = launch(size=(960, 540))
    player.window.chore = None
    return player


@every_game
def test_an_edited_save_is_refused_or_can_be_drawn_played_and_saved_again(game, player, home):
    stored, path, outcomes = json.loads(save_of(game).read_bytes()), home / "game.json", set()

    @examples(10 if stored["setup"]["level"] else 20)  # boards are slow to draw
    @given(chances)
    def open_it(chance):
        path.with_suffix(".json.previous").unlink(missing_ok=True)
        if chance.random() < 0.6:
            path.write_text(json.dumps(stored | {"state": edit(stored["state"], chance), "steps": []}))
        else:
            path.write_bytes(spoil_json(save_of(game), chance))
        try:
            match = tabletop.load(path)
        except LoadError as refusal:
            assert str(refusal).startswith(f"{path}: ")
            return outcomes.add("refused")
        player.app.sit_down(match, path)
        player.settle()
        if match.notices:
            player.click("Close")
        play_on(match, 3, player.app.host.act)
        player.window.top.skip()
        player.window.step()
        assert tabletop.load(path).played() == match.played()
        play_on(match, 40)
        return outcomes.add("played")

    open_it()
    assert outcomes == {"refused", "played"}


@pytest.mark.parametrize("game", ["robin-hood", "scythe"])
def test_an_edited_level_is_refused_or_can_be_played(game):
    setup, outcomes = match_of(game).setup, set()

    @examples(25)
    @given(chances)
    def play_it(chance):
        note(name := chance.choice([name for name in setup.level if name.endswith(".toml")]))
        level = setup.level | {name: spoil_toml(setup.level[name], chance)}
        try:
            match = Match(GAMES[game], replace(setup, level=level))
        except (LoadError, BadOption):  # a save's reader tells both as LoadError
            return outcomes.add("refused")
        play_on(match, 60).view(0).to_dict()
        return outcomes.add("played")

    play_it()
    assert outcomes == {"refused", "played"}


@pytest.mark.parametrize("game", ["robin-hood", "hasha", "scythe"])
def test_checking_an_edited_level_file_gives_only_lines_that_name_a_file(game, tmp_path):
    """Keikoku has no files, and Hasha only its lesson."""
    own = FORMAT_1 / "levels" / "pig"
    shutil.copytree(own if game == "robin-hood" else folders.LEVELS / game, tmp_path, dirs_exist_ok=True)
    texts = {file: file.read_text(encoding="utf-8") for file in sorted(tmp_path.rglob("*.toml"))}

    @examples(8)
    @given(chances)
    def check_it(chance):
        note(file := chance.choice(list(texts)))
        file.write_text(spoil_toml(texts[file], chance), encoding="utf-8")
        try:
            is_lesson = file.parent.name == lesson.FOLDER
            problems = lesson.check(file, GAMES[game]) if is_lesson else GAMES[game].rules().check(file)
        finally:
            file.write_text(texts[file], encoding="utf-8")
        assert all(".toml" in problem for problem in problems), problems

    check_it()


@every_game
def test_any_notation_is_played_or_refused_with_nothing_changed(game):
    steps = match_of(game).steps()
    moments = [match_of(game).rewound(len(steps) * part // 5) for part in range(5)]
    odd = ["-1", "0", "999", "9" * 5000, "1e9", "٣", "²", "nan", "0.0,0.0", "999999.9,-5", "a0", "z9", "{0}", "\ud800"]
    known = sorted({word for step in steps for word in str(step.action).split()})
    word = st.sampled_from(known + odd) | st.text("ab 19.,-\t\0é")

    @examples(50)
    @given(st.sampled_from(moments), st.lists(word, max_size=3), chances)
    def say_it(moment, new, chance):
        match, seat = moment.copy(), moment.to_act()[0]
        words = str(chance.choice([steps[moment.played()], chance.choice(steps)]).action).split()
        at = chance.randint(0, len(words))
        words[at : at + len(new)] = new
        try:
            match.apply(seat, " ".join(words))
        except IllegalAction as refusal:
            assert str(refusal) and match.state.snapshot() == moment.state.snapshot()
        else:
            assert match.rules.parse(str(match.last.action)) == match.last.action

    say_it()


def test_an_edited_band_is_listed_with_its_problem_or_can_set_out(player, home):
    (source,) = (FORMAT_1 / "bands").iterdir()
    folders.bands().mkdir()

    @examples(8)
    @given(chances)
    def open_it(chance):
        (file := folders.bands() / source.name).write_bytes(content := spoil_json(source, chance))
        player.app.show_launcher()
        player.app.campaigns.open()
        if player.controls("Open"):
            player.click("Open")
            player.press("return")
            if player.controls("Not yet"):  # the band stands at a fork
                player.press("1")
            assert player.controls("Set out")
        else:
            assert any(file.name in text or "The band is kept" in text for text in player.texts())
        assert file.read_bytes() == content

    open_it()


@examples(30)
@given(chances)
def test_an_edited_entry_of_the_record_is_counted_or_reported(chance):
    (source,) = (FORMAT_1 / "record").iterdir()
    folders.record().mkdir(exist_ok=True)
    (folders.record() / source.name).write_bytes(spoil_json(source, chance))
    entries, problems = results.read()
    assert len(entries) + len(problems) == 1


@examples(30)
@given(chances)
def test_edited_settings_take_a_change_or_are_left_alone(chance):
    text = spoil_toml((FORMAT_1 / "settings.toml").read_text(encoding="utf-8"), chance)
    (path := folders.home() / "settings.toml").write_bytes(text.encode())
    (file := SettingsFile()).change(volume=1)
    assert path.read_bytes() == text.encode() if file.problem else SettingsFile().now.volume == 1
