"""Release 1.0's saves beside what 1.0 showed of them. If a test here fails, mend the reader, not the files."""

import json
import re
import shutil
import zlib

import pytest

import tabletop
from tabletop.cli import main
from tabletop.core.coaching import results
from tabletop.core.coaching.review import Review
from tabletop.core.simulation import MOST_DECISIONS
from tabletop.robin_hood.rules.loading.levels import level_of
from tabletop.scythe.rules.content.terms import TOP_GAINS
from tabletop.session.game_log import whole_log
from tests.fixtures import FORMAT_1, play_on
from tests.robin_hood.rewards import endless_rewards, rewards_for_a_poster

AS_SHOWN = json.loads((FORMAT_1 / "as-shown.json").read_bytes())
KEYS = {
    "robin-hood": ["round", "question", "hope", "hourglasses", "figures", "guy", "raven", "sides", "white_cubes"],
    "scythe": ["round", "active", "decision", "resources", "discards"],
    "hasha": ["round", "stage", "armies", "pairs", "castles", "duels"],
    "keikoku": ["round", "stage", "armies", "chips", "castles", "duels"],
}
PLAYER_KEYS = ["coins", "power", "popularity", "stars", "character", "mechs", "workers"]
every_save = pytest.mark.parametrize("name", AS_SHOWN)


def path_of(name):
    return FORMAT_1 / "saves" / f"{name}.json"


def digest(match):
    view = match.view(None).to_dict()
    seen = [view[key] for key in KEYS[match.game.id]]
    if match.game.id == "scythe":
        seen += [[player[key] for key in PLAYER_KEYS] for player in view["players"]]
    return f"{zlib.crc32(json.dumps(seen, sort_keys=True).encode()):08x}"


def test_no_save_is_left_out():
    assert sorted(AS_SHOWN) == sorted(path.stem for path in (FORMAT_1 / "saves").iterdir())


@every_save
@pytest.mark.parametrize("saved_again", [False, True])
def test_the_log_the_result_and_every_earlier_position_are_as_they_were(name, saved_again, tmp_path):
    match, shown = tabletop.load(path_of(name)), AS_SHOWN[name]
    if saved_again:
        match.save(tmp_path / "game.json")
        match = tabletop.load(tmp_path / "game.json")
    result, review = match.result(), Review(match)
    assert match.notices == ()
    assert (result and [list(result.winners), list(result.scores)]) == shown["result"]
    assert len(whole_log(match, None)) == shown["log_lines"]
    assert [digest(review.position(played)) for played in range(match.played())] == shown["positions"].split()[:-1]


@every_save
def test_replay_prints_every_action(name, capsys):
    assert main(["replay", str(path_of(name))]) == 0
    printed = capsys.readouterr()
    steps = json.loads(path_of(name).read_bytes())["steps"]
    assert len(re.findall(r"^ *\d+\. ", printed.out, re.MULTILINE)) == len(steps) and not printed.err


@every_save
def test_it_plays_to_the_end_from_where_it_stood_and_from_halfway(name, tmp_path):
    match = tabletop.load(path_of(name))
    for start in (match, match.rewound(match.played() // 2)):
        play_on(start, 30).save(tmp_path / "game.json")
        loaded = tabletop.load(tmp_path / "game.json")
        assert (loaded.notices, loaded.played()) == ((), start.played())
        assert play_on(loaded, MOST_DECISIONS).result()


def test_keikoku_gains_its_chip_1_from_the_next_action_on_also_after_an_undo():
    match = tabletop.load(path_of("keikoku-handed-over"))
    assert all(1 in chips for chips in match.view().chips)
    assert "chip 1" in map(str, match.rewound(0).legal_actions(0))
    assert "chip 1" not in map(str, match.earlier(0).legal_actions(0))


def test_recruits_that_are_still_due_are_paid_and_checked_in_turn():
    tasks = tabletop.load(path_of("scythe-recruits-due")).state.play.position.tasks
    left, right = tasks[0].seat, tasks[2].seat
    due = [(task.kind, task.seat) for task in tasks[:-1]]
    assert due == [("gain", left), ("stars", left), ("salute", right), ("stars", right)] and left != right


@pytest.mark.parametrize("name", ["robin-hood-quarter-day", "robin-hood-ledger", "robin-hood-lost"])
def test_a_saved_adventure_gives_no_reward_that_has_been_corrected(name):
    stored = level_of(json.loads(path_of(name).read_bytes())["setup"]["level"]).adventure
    loaded = level_of(tabletop.load(path_of(name)).setup.level).adventure
    assert endless_rewards(stored) + rewards_for_a_poster(stored) != []
    assert endless_rewards(loaded) + rewards_for_a_poster(loaded) == []


def test_a_scythe_save_opens_after_the_game_has_gained_factions_and_mats():
    match = tabletop.load(path_of("scythe-finished"))
    assert "albion" not in match.setup.level["mats.toml"]
    assert (match.notices, match.played(), match.result().winners) == ((), 740, (2,))


def changed(name, path, change):
    change(data := json.loads(path_of(name).read_bytes()))
    path.write_text(json.dumps(data))
    return path


def test_one_damaged_digit_in_the_state_loses_to_the_steps(tmp_path):
    path = changed(
        "scythe", tmp_path / "game.json", lambda data: data["state"]["position"]["players"][0].update(coins=71)
    )
    match, whole = tabletop.load(path), tabletop.load(path_of("scythe"))
    assert (match.played(), match.state.snapshot()) == (whole.played(), whole.state.snapshot())
    assert "state: is damaged" in match.notices[0]


def test_under_a_rule_that_no_migration_knows_the_log_and_the_result_still_stand(tmp_path, monkeypatch):
    monkeypatch.setitem(TOP_GAINS, "bolster", {"power": 1, "cards": 1})
    match, shown = tabletop.load(path_of("scythe-finished")), AS_SHOWN["scythe-finished"]
    assert (match.played(), match.result().winners, len(whole_log(match, None))) == (740, (2,), shown["log_lines"])
    assert digest(match) == shown["positions"].split()[-1] and "do not replay" in match.notices[0]


def test_a_handover_tells_who_held_the_seat_before():
    seating = tabletop.load(path_of("keikoku-handed-over")).seating
    assert [seating.holder(1, played).bot for played in (0, 13, 14)] == [None, None, "hard"]


def test_a_finished_game_that_is_finished_again_replaces_its_old_entry_in_the_record(home):
    shutil.copytree(FORMAT_1 / "record", home / "record")
    match = tabletop.load(shutil.copy(path_of("robin-hood-won"), home / "chapter-1.json"))
    results.enter(match)
    assert [entry.id for entry in results.read()[0]] == ["chapter-1"]
