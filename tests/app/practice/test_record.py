import msgspec
import pytest

from tabletop.core import folders
from tabletop.core.coaching.results import Entry, Participant
from tabletop.session.people import history
from tests.app.test_pad_reach import out_of_reach
from tests.every_size import check_at_every_size
from tests.player import AWKWARD_NAMES

DAY = 24 * 3600 * 1000
COMPUTER = Participant("", "", True, False)


def enter(number, *players, **details):
    won = details.pop("won", any(player.won for player in players))
    ended_at = (20_800 + number) * DAY if players else None
    entry = Entry(1, "scythe", "hard", won, False, f"game{number}", players, ended_at, **details)
    folders.record().mkdir(exist_ok=True)
    (folders.record() / f"game{number}.json").write_bytes(msgspec.json.encode(entry))


def at_the_record(launch):
    player = launch(size=(1280, 720))
    for words in ("Practice", "Scythe", "Record"):
        player.click(words)
    return player


def test_each_person_has_their_own_games_and_nameless_entries_still_count(launch):
    enter(0, won=True)
    enter(1, Participant("Ada", "a", False, True, 0.6), Participant("Bo", "b", False, False), COMPUTER)
    enter(2, Participant("Ada", "a", False, False, 0.9), COMPUTER)
    enter(3, Participant("Ada", "a", False, True, 0.1), COMPUTER, is_second_try=True)
    player = at_the_record(launch)
    people = player.app.stores.people
    games = history.by_person(people.record, "scythe", people.roster)
    assert [(game.won, game.accuracy, game.others) for game in games["a"]] == [(True, 0.6, ("Bo",)), (False, 0.9, ())]
    assert [game.won for game in games[history.GUESTS]] == [True]
    assert player.sees("75%") and "3 won of 4" in player.texts()
    player.click("Bo")
    assert player.sees("Review a game to add its accuracy") and not player.sees("75%")
    player.click("Without a name")
    assert player.sees("Earlier")


def test_the_chart_is_painted_again_in_another_language(launch):
    enter(1, Participant("Ada", "a", False, True, 0.6), COMPUTER)
    player = at_the_record(launch)
    player.app.change_settings(language="de")
    player.settle()
    shown = player.pixels()
    player.window.damage(player.window.rect)
    player.settle()
    assert player.pixels() == shown and player.sees(".12.2026")


@pytest.mark.parametrize("count", [1, 9, 45])
def test_the_record_is_readable_with_few_games_and_many(launch, count):
    for number in range(count):
        accuracy = None if number % 7 == 3 else min(1, 0.5 + number / 110 + number * 37 % 20 / 100)
        own = Participant(AWKWARD_NAMES[0], "a", False, number % 3 > 0, accuracy)
        enter(number, own, Participant(AWKWARD_NAMES[1 + number % 4], f"p{number % 4}", False, False), COMPUTER)
    player = at_the_record(launch)
    check_at_every_size(player, f"record-{count}", also=[((1280, 720), 1.3)])
    assert out_of_reach(player) == []
