import codecs
import errno
import json
import os
from pathlib import Path

import pytest

import tabletop
from tabletop import LoadError
from tabletop.core import undo
from tabletop.core.coaching.review import Review
from tabletop.core.game import Result
from tabletop.core.match import Match
from tabletop.core.seating import Seat
from tabletop.core.storage import save_file
from tabletop.games import GAMES
from tabletop.robin_hood.rules import game
from tabletop.scythe.rules.content.terms import TOP_GAINS
from tests.fixtures import FORMAT_1
from tests.robin_hood.rules.glade import ADVENTURE, MAP, errand, page


def play(match, count):
    for _action in range(count):
        seat = match.to_act()[0]
        match.apply(seat, match.rules.parse("stay") if asks_to_move(match) else match.legal_actions(seat)[0])
    return match


def asks_to_move(match):
    return match.view(None).asking()[0] == "move"


@pytest.fixture
def path(tmp_path):
    """A save after 12 actions, with no previous copy."""
    play(errand(), 12).save(tmp_path / "game.json")
    return tmp_path / "game.json"


def edited(*place, to):
    def edit(content):
        table = data = json.loads(content)
        for key in place[:-1]:
            table = table[key]
        table[place[-1]] = to
        return json.dumps(data).encode()

    return edit


def damage(path, change):
    path.write_bytes(change(path.read_bytes()))
    return path.read_bytes()


def files(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


DAMAGE = {
    "truncated": (lambda content: content[:500], r"line 1, column \d+: the file is cut short"),
    "empty": (lambda content: b"", "line 1, column 1: the file is cut short"),
    "binary": (lambda content: b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "line 1: is not UTF-8"),
    "zeroed": (lambda content: bytes(len(content)), "zero bytes"),
    "nested": (lambda content: b"[" * 100_000, "is nested too deeply"),
    "another kind of JSON": (lambda content: b"[1]", "top level: Expected `object`"),
    "format": (edited("format", to=0), "format: Expected"),
    "game": (edited("game", to="chess"), 'game: there is no game called "chess"'),
    "seat": (edited("steps", 3, "seat", to="Robin"), r"steps\[3\].seat: Expected `int`"),
    "players": (edited("setup", "players", to=9), "setup.players: does not fit"),
    "options": (edited("setup", "options", "outlaws", to=7), "setup.options: outlaws must list"),
    "nested options": (edited("setup", "options", "x", to=json.loads("[" * 200 + "]" * 200)), "nested too deeply"),
    "half a letter": (edited("company", "seats", 0, "name", to="\ud83d"), "is damaged"),
    "handover": (edited("company", "handovers", to=[{"after": 0, "seat": 5, "to": {}}]), "company.handovers"),
    "endless name": (edited("company", "seats", 0, "name", to="a" * 10**5), r"seats\[0\].name: Expected"),
    "endless option": (edited("setup", "options", "variant", to="a" * 10**5), r"variant must be .{,600}$"),
    "huge level": (edited("setup", "level", "numbers.toml", to="#" * 2**20 + "\n"), "numbers.toml: The file is larger"),
    "no level": (edited("setup", "level", to={}), "setup.level: there is no file"),
    "level": (edited("setup", "level", "maps/glade.toml", to="size = ["), "maps/glade.toml: line 1"),
}
STATE_DAMAGE = {
    "one digit": (edited("state", "position", "hope", to=1), None),
    "no state": (edited("state", to=None), "state: is missing"),
    "other state": (edited("state", to=[]), "state: Expected `object`"),
    "state type": (edited("state", "position", "hope", to="high"), "state.position.hope: Expected `int`"),
    "state value": (edited("state", "position", "hope", to=-1), "state.position.hope: does not fit"),
    "state id": (edited("state", "position", "raven", to="g9"), 'state.position: There is no tile "g9"'),
}
STEP_DAMAGE = {
    "an illegal move": edited("steps", 5, "action", to="move stand 1.0,1.0"),
    "no notation": edited("steps", 5, "action", to="dance"),
    "no steps": edited("steps", to=[]),
    "origin": lambda content: edited("checksum", to="")(edited("origin", to={"position": 1})(content)),
}
each_damage = pytest.mark.parametrize(("change", "message"), DAMAGE.values(), ids=DAMAGE)


@each_damage
def test_damaged_save_names_the_file_the_place_and_the_cause(path, change, message):
    content = damage(path, change)
    with pytest.raises(LoadError, match=message) as refusal:
        tabletop.load(path)
    assert str(refusal.value).startswith(f"{path}: ") and "\n" not in str(refusal.value)
    assert files(path.parent) == {path.name: content}


@each_damage
def test_damaged_save_falls_back_to_the_previous_copy_and_is_set_aside(path, change, message, monkeypatch):
    play(tabletop.load(path), 1).save(path)
    content = damage(path, change)
    match = tabletop.load(path)
    assert match.played() == 12 and str(path) in match.notices[0] and "copy saved before" in match.notices[0]
    monkeypatch.chdir(path.parent)
    for _autosave in range(3):
        play(match, 1).save(path.name)
    assert files(path.parent)["game.json.unreadable-1"] == content and len(files(path.parent)) == 3
    assert tabletop.load(path).played() == 15


def test_each_damaged_file_is_kept_under_its_own_name(path):
    for content in (b"one", b"two"):
        path.write_bytes(content)
        errand().save(path)
    assert [files(path.parent)[f"game.json.unreadable-{number}"] for number in (1, 2)] == [b"one", b"two"]


def test_crash_between_the_two_renames_leaves_the_previous_copy(path):
    path.replace(save_file.previous_copy(path))
    assert tabletop.load(path).played() == 12


def test_when_both_copies_are_damaged_the_message_is_about_the_save_itself(path):
    path.write_bytes(b"")
    save_file.previous_copy(path).write_bytes(b"[]")
    with pytest.raises(LoadError, match=r"game\.json: line 1"):
        tabletop.load(path)


@pytest.mark.parametrize("name", ["missing.json", "a\0b", ".", "", "x" * 5000])
def test_path_that_is_no_file_is_a_load_error(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(LoadError, match="cannot be read"):
        tabletop.load(name)


def test_newer_save_is_neither_replaced_by_an_older_copy_nor_lost(path):
    errand().save(path)
    content = damage(path, edited("format", to=save_file.FORMAT + 1))
    with pytest.raises(LoadError, match="format: a newer Tabletop"):
        tabletop.load(path)
    errand().save(path)
    assert files(path.parent)["game.json.unreadable-1"] == content


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_save_that_an_editor_reformatted_still_loads(path, encoding):
    text = json.dumps(json.loads(path.read_bytes()), indent=2, sort_keys=True, ensure_ascii=False)
    path.write_bytes(codecs.encode(text.replace("\n", "\r\n"), encoding))
    match = tabletop.load(path)
    assert (match.played(), match.notices) == (12, ())


def everything(match):
    return match.past().timeline.snapshots, [(str(step.action), tuple(step.events)) for step in match.steps()]


@pytest.mark.parametrize("change", [change for change, _message in STATE_DAMAGE.values()], ids=STATE_DAMAGE)
def test_damaged_state_is_rebuilt_from_the_steps_and_the_file_is_set_aside(path, change):
    whole = tabletop.load(path)
    content = damage(path, change)
    rebuilt = tabletop.load(path)
    assert everything(rebuilt) == everything(whole) and "state: is damaged" in rebuilt.notices[0]
    rebuilt.save(path)
    assert files(path.parent)["game.json.unreadable-1"] == content and tabletop.load(path).notices == ()


@pytest.mark.parametrize(("change", "message"), list(STATE_DAMAGE.values())[1:], ids=list(STATE_DAMAGE)[1:])
def test_damaged_state_with_no_steps_to_rebuild_it_from_names_the_place_and_the_cause(path, change, message):
    damage(path, lambda content: change(edited("steps", to=[])(content)))
    with pytest.raises(LoadError, match=message):
        tabletop.load(path)


@pytest.mark.parametrize(
    "change",
    [
        edited("checksum", to="0"),
        edited("steps", 5, "changes", to={"position": {"hope": [1]}}),
        edited("steps", 5, "events", to=[{"event": "Forgotten"}]),
        edited("opening", "state", to=7),
        edited("summary", "result", to={"winners": [0], "scores": [9, 9]}),
    ],
)
def test_damage_to_what_follows_from_the_actions_is_healed_by_replaying_them(path, change):
    whole = tabletop.load(path)
    damage(path, change)
    assert everything(healed := tabletop.load(path)) == everything(whole) and healed.result() is None


@pytest.mark.parametrize("change", STEP_DAMAGE.values(), ids=STEP_DAMAGE)
def test_damaged_steps_give_way_to_a_good_previous_copy(path, change):
    whole = tabletop.load(path)
    play(tabletop.load(path), 1).save(path)
    damage(path, change)
    assert everything(match := tabletop.load(path)) == everything(whole) and "copy saved before" in match.notices[0]


@pytest.mark.parametrize(("change", "kept"), list(zip(STEP_DAMAGE.values(), (12, 12, 0, 0), strict=True)))
def test_with_damaged_steps_and_no_other_copy_the_game_resumes_from_its_state(path, change, kept):
    whole = tabletop.load(path)
    content = damage(path, change)
    resumed = tabletop.load(path)
    assert (resumed.played(), resumed.state.snapshot()) == (kept, whole.state.snapshot())
    assert "resumes where it stood" in resumed.notices[0]
    play(resumed, 10).save(path)
    again = tabletop.load(path)
    assert (again.played(), again.notices, again.state.snapshot()) == (kept + 10, (), play(whole, 10).state.snapshot())
    again.save(path)
    assert files(path.parent)["game.json.unreadable-1"] == content and len(files(path.parent)) == 3


def test_undo_and_review_pass_over_positions_that_are_not_known(path):
    damage(path, STEP_DAMAGE["no notation"])
    match = tabletop.load(path)
    assert [played for played in range(13) if match.knows_position(played)] == [0, 1, 2, 3, 4, 5, 12]
    review = Review(match)
    assert all(review.position(played).played() == played for played in review.moments)
    assert all(decision.played <= 5 for decision in review.decisions())
    with pytest.raises(undo.CannotUndo, match="not in the save"):
        undo.plan(match, None)


def test_a_change_of_rules_leaves_the_whole_past_as_it_was_and_applies_from_the_next_action(tmp_path, monkeypatch):
    def bolstered(match):
        before = match.view().position.players[seat := match.to_act()[0]].power
        match.apply(seat, "choose bolster")
        match.apply(seat, "use power")
        match.apply(seat, match.legal_actions(seat)[0])
        gain = match.view().position.players[seat].power - before
        match.apply(seat, "end")
        return gain

    match = tabletop.new_game("scythe", 1)
    assert bolstered(match) == 2
    match.save(tmp_path / "game.json")
    monkeypatch.setitem(TOP_GAINS, "bolster", {"power": 1, "cards": 1})
    loaded = tabletop.load(tmp_path / "game.json")
    assert (everything(loaded), loaded.notices) == (everything(match), ())
    assert bolstered(loaded) == 1 and bolstered(loaded.rewound(0)) == 1
    loaded.save(tmp_path / "game.json")
    assert everything(tabletop.load(tmp_path / "game.json").earlier(4)) == everything(match)


def test_a_finished_game_keeps_its_result_when_scoring_changes(tmp_path, monkeypatch):
    match = tabletop.load(FORMAT_1 / "saves" / "scythe-finished.json")
    match.save(tmp_path / "game.json")
    monkeypatch.setattr("tabletop.scythe.rules.queries.scoring.result", lambda position: Result((0,), (1, 0, 0)))
    assert tabletop.load(tmp_path / "game.json").result() == Result((2,), (50, 40, 84))


def test_seats_and_handovers_are_saved_and_start_again_with_the_history(path):
    match = tabletop.load(path)
    match.seating = match.seating.handed_over(12, 1, Seat("Åsa", "easy"))
    match.save(path)
    assert tabletop.load(path).seating == match.seating
    save_file.previous_copy(path).unlink()
    damage(path, edited("steps", to=[]))
    seating = tabletop.load(path).seating
    assert (seating.seats, seating.handovers[0].after) == (match.seating.seats, 0)


@pytest.mark.parametrize("do", [{"end": "victory"}, {"give": ["fur"] * 7}])
def test_state_between_the_last_disc_and_the_next_round_can_be_restored(do):
    last = page("last", unprompted=True, when={"after": "red"}, choices=[{"text": "Yes", "do": do}])
    match = errand(passages=[last], equipment=[])
    match.state.play.position.discs = ("red",)
    snapshot = play(match, 3).state.snapshot()
    assert match.rules.restore(match.setup, snapshot).snapshot() == snapshot


def test_stored_page_with_no_way_out_is_refused(path):
    errand().save(path.with_name("opening.json"))
    for change in (edited("state", "position", "page", "may_close", to=False), edited("checksum", to="")):
        damage(path.with_name("opening.json"), change)
    with pytest.raises(LoadError, match=r"state\.position\.page: does not fit"):
        tabletop.load(path.with_name("opening.json"))


def test_guys_ride_is_replayed_from_the_record(tmp_path, monkeypatch):
    match = play(errand(guy="road"), 20)
    assert match.view(None).to_dict()["guy"] != [560, 250]
    match.save(tmp_path / "game.json")
    damage(tmp_path / "game.json", edited("checksum", to=""))
    monkeypatch.delattr("tabletop.robin_hood.rules.play.riding.ride")
    assert tabletop.load(tmp_path / "game.json").state.snapshot() == match.state.snapshot()


def test_recorded_ride_that_leaves_the_board_is_worked_out_afresh(path):
    match = play(errand(guy="road"), 20)
    match.save(path)
    damage(path, lambda content: content.replace(b'"way":[', b'"way":[[1,%d]],"was":[' % 10**400))
    loaded = tabletop.load(path)
    assert (loaded.played(), loaded.state.snapshot()) == (20, match.state.snapshot())


def test_save_survives_an_edit_of_its_map(tmp_path):
    for file in (ADVENTURE, MAP):
        (tmp_path / file.name).write_bytes(file.read_bytes())
    match = play(Match(GAMES["robin-hood"], game.set_up_from(tmp_path / ADVENTURE.name, 1, {})), 12)
    match.save(tmp_path / "game.json")
    (tmp_path / MAP.name).write_text("name = ")
    (tmp_path / ADVENTURE.name).unlink()
    loaded = tabletop.load(tmp_path / "game.json")
    assert (loaded.notices, loaded.view(0).to_dict()) == ((), match.view(0).to_dict())


@pytest.mark.parametrize(
    ("owner", "call", "code"),
    [(os, "fsync", errno.ENOSPC), (Path, "open", errno.EROFS), (Path, "replace", errno.EACCES)],
)
def test_full_or_read_only_disk_raises_os_error_loses_nothing_and_play_goes_on(path, monkeypatch, owner, call, code):
    match = play(tabletop.load(path), 1)
    match.save(path)
    before, real = files(path.parent), getattr(owner, call)

    def refuse(*arguments, **options):
        if "rb" in arguments:
            return real(*arguments, **options)
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as disk:
        disk.setattr(owner, call, refuse)
        with pytest.raises(OSError, match=os.strerror(code)):
            play(match, 1).save(path)
    assert files(path.parent) == before
    play(match, 1).save(path)
    assert tabletop.load(path).played() == 15


def test_saving_onto_a_folder_raises_os_error(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder in (tmp_path, "."):
        with pytest.raises(OSError):
            errand().save(folder)
    assert not files(tmp_path)


@pytest.mark.parametrize("seed", [-1, 2**80])
def test_any_whole_number_is_a_seed_that_can_be_saved(seed, tmp_path):
    play(errand(seed=seed), 4).save(tmp_path / "new folder" / "game.json")
    assert tabletop.load(tmp_path / "new folder" / "game.json").setup.seed == seed
