import errno
import shutil

import pytest

from tabletop.core.coaching import results
from tabletop.core.match import new_id
from tabletop.core.seating import Seat
from tabletop.core.storage import save_file
from tabletop.games import GAMES
from tabletop.session import keyed_file
from tabletop.session.people import scores
from tabletop.session.people.people_store import PeopleStore
from tabletop.session.people.roster import Roster
from tabletop.session.people.scores import COMPUTER, PastGame
from tests.app.boxes import open_box
from tests.app.lobby.in_the_lobby import SMALL, click, record_a_win, seat, started, write
from tests.every_size import check_at_every_size
from tests.fixtures import FORMAT_1
from tests.player import AWKWARD_NAMES
from tests.toy import DUEL

HOUR = 3600 * 1000


def read_people():
    people = PeopleStore(GAMES, pytest.fail, in_background=False)
    people.read_record()
    return people


def against(people, name):
    rivals = scores.head_to_head(people.past, people.roster.called(name).id)
    return {rival if rival == COMPUTER else people.person(rival).name: score for rival, score in rivals.items()}


def rename(player, old, new):
    return click(write(click(player, old, "Rename or change emblem"), "name", new), "Done")


def win(player):
    """The first seat wins a race of one stone."""
    for action in ("begin", "step"):
        player.app.host.act(player.app.host.to_act()[0], action)
    player.settle()


def test_a_click_seats_someone_and_another_frees_the_seat(launch):
    record_a_win("Ada", "Bo")
    player = click(open_box(launch([GAMES["keikoku"]], size=SMALL)), "Bo", "Ada")
    choices = player.window.top.choices
    assert choices.seated() == (Seat("Bo"), Seat("Ada"))
    click(player, ("who", 0), "Ada")
    assert choices.seated() == (Seat("Ada"), Seat("Bo"))
    click(player, "Bo")
    assert choices.seated() == (Seat("Ada"), Seat(bot="normal"))
    click(write(click(player, ("who", 1), "New person"), "name", "Cy"), "Done", "Bo")
    assert choices.seated() == (Seat("Ada"), Seat("Cy")) and player.sees("Every seat is taken")


@pytest.mark.parametrize("in_background", [False, True])
def test_the_score_is_told_when_a_game_ends(launch, in_background):
    player = launch([DUEL], size=SMALL, saves_in_background=in_background)
    player.app.start(DUEL, {"stones": 1}, [Seat("Ada"), Seat("Bo")])
    for wins in (1, 2):
        win(player)
        assert player.window.overlays.toast.message == f"Tonight’s wins: Ada {wins}  ·  Bo 0"
        player.app.host.rematch()
    player.app.open_people()
    player.settle()
    assert player.sees("Against Bo") and player.sees("2 – 0")


def test_a_game_played_on_from_a_review_counts_for_nobody(launch):
    player = launch([DUEL], size=SMALL)
    player.app.start(DUEL, {"stones": 1}, [Seat("Ada"), Seat("Bo")])
    win(player)
    branch = player.app.host.match.rewound(0)
    branch.id = new_id()
    player.app.services().play_on(branch)
    win(player)
    assert len(results.read()[0]) == 2 and against(player.app.stores.people, "Ada") == {"Bo": (1, 0)}


def test_the_record_the_lobby_and_a_saved_game_follow_a_new_name(launch):
    player = launch([DUEL], size=SMALL)
    player.app.start(DUEL, {"stones": 1}, [Seat("Ada"), Seat("Bo")])
    win(player)
    player.app.show_launcher()
    started(seat(open_box(player), "Ada", "Bo"))
    player.click("Begin")
    path = player.app.host.path
    player.app.show_launcher()
    click(rename(click(open_box(player), "People"), "Ada", "Adele"), "Close")
    assert player.window.top.choices.seated() == (Seat("Adele"), Seat("Bo"))
    assert open_box(click(player, "Cancel")).window.top.choices.seated() == (Seat("Adele"), Seat("Bo"))
    people = player.app.stores.people
    people.roster.add("Ada")  # someone else
    player.app.resume(path)
    people.read_record()
    assert [one.name for one in player.app.host.seats] == ["Adele", "Bo"]
    assert (against(people, "Adele"), against(people, "Ada")) == ({"Bo": (1, 0)}, {})


@pytest.mark.parametrize(
    ("name", "why"), [(" ｂO ", "called Bo already"), ("  ", "Type a name"), ("Cy", "off the list")]
)
def test_a_new_name_never_merges_or_loses_anyone(launch, name, why):
    record_a_win("Ada", "Bo")
    record_a_win("Cy", "Bo")
    player = launch(size=SMALL)
    player.app.open_people()
    rename(click(player, "Cy", "Take off the list", "Take off"), "Ada", name)
    assert why in player.control("Done").disabled
    people = read_people()
    assert against(people, "Bo") == {"Ada": (0, 1), "Cy": (0, 1)} and len(people.roster.listed()) == 2
    people.roster.enrol([Seat("cy")])
    assert len(people.roster.listed()) == 3 and against(people, "Cy") == {"Bo": (1, 0)}


def test_two_people_can_exchange_names():
    record_a_win("Ada", "Bo")
    roster = read_people().roster
    for old, new in (("Ada", "X"), ("Bo", "Ada"), ("X", "Bo")):
        roster.change(roster.called(old), new, "key")
    assert against(read_people(), "Bo") == {"Ada": (1, 0)}


def test_release_1_counts_by_name_and_outlives_its_saves(home):
    shutil.copytree(FORMAT_1, home, dirs_exist_ok=True)
    (home / "record" / "robin-hood-won.json").write_bytes((home / "record" / "chapter-1.json").read_bytes())
    people = read_people()
    hasha = save_file.read(home / "saves" / "hasha-finished.json").company.seats
    first = next(one.name for one in hasha if one.name and not one.bot)
    assert {game.game for game in people.past} >= {"hasha", "robin-hood"} and against(people, first)
    assert all(game.winners for game in people.past if game.is_cooperative) and not people.tonight()
    before = scores.won_and_played(people.past, people.roster.called(first).id)
    renamed = people.roster.change(people.roster.called(first), "Someone else", "key")
    shutil.rmtree(home / "saves")
    people = read_people()
    assert scores.won_and_played(people.past, renamed.id) == before and not people.roster.called(first)


def test_a_night_lasts_until_a_long_break():
    def game(hours_ago, winner, is_cooperative=False):
        return PastGame("g", is_cooperative, (100 - hours_ago) * HOUR, frozenset({"a", COMPUTER}), frozenset(winner))

    games = [game(1, "a"), game(5, {COMPUTER}), game(9, {"a", COMPUTER}, True), game(20, "a"), game(-50, "a")]
    assert scores.standings(scores.tonight(games, 100 * HOUR)) == [("a", 2), (COMPUTER, 1)]
    assert scores.tonight(games, 106 * HOUR) == []
    assert scores.head_to_head(games, "a") == {COMPUTER: (3, 1)}


def test_a_damaged_list_comes_back_from_its_previous_copy_and_the_record(home):
    record_a_win("Ada", "Bo")
    read_people()
    (home / "people.json").write_text("{")
    people = PeopleStore(GAMES, (warnings := []).append, in_background=False)
    people.read_record()
    assert against(people, "Ada") == {"Bo": (1, 0)} and len(warnings) == 1 and "people.json: line 1" in warnings[0]
    assert (home / "people.json.unreadable-1").read_text() == "{"


def test_a_full_disk_and_a_second_copy_of_the_app_lose_nobody(monkeypatch):
    def refuse(*details):
        raise OSError(errno.ENOSPC, "No space left on device")

    ours, theirs = Roster((warnings := []).append, in_background=False), Roster(pytest.fail, in_background=False)
    with monkeypatch.context() as full:
        full.setattr(keyed_file, "write_safely", refuse)
        ours.add("Ada")
    theirs.add("Bo")
    ours.add("Cy")
    assert len(warnings) == 1 and "No space left" in warnings[0]
    assert {person.name for person in read_people().roster.listed()} == {"Ada", "Bo", "Cy"}


def test_every_screen_is_readable(launch):
    player = launch(size=SMALL)
    player.app.open_people()
    player.window.step()
    check_at_every_size(player, "no-people")
    for name in AWKWARD_NAMES[1:]:
        record_a_win(AWKWARD_NAMES[0], name)
    click(player, "Close").app.open_people()
    check_at_every_size(click(player, AWKWARD_NAMES[0]), "people")
    check_at_every_size(click(player, "Take off the list"), "take-off-the-list")
    check_at_every_size(click(player, "Cancel", "Rename or change emblem"), "person")
