import json
from itertools import permutations

import pytest

from tabletop.app.lobby.choices import Choices
from tabletop.core.folders import ART
from tabletop.core.seating import Seat
from tabletop.games import GAMES
from tabletop.robin_hood.rules.loading import levels, lobby_offer
from tabletop.ui.widgets.labels import Label
from tests import pseudo_language
from tests.app.boxes import open_box
from tests.app.lobby.in_the_lobby import SMALL, click, seat, started
from tests.audit import cut_short, written
from tests.every_size import check_at_every_size
from tests.phones.guests import LOOPBACK
from tests.player import AWKWARD_NAMES
from tests.robin_hood.stand_ins import write_stand_ins
from tests.toy import DUEL, RACE

ROBIN = GAMES["robin-hood"]
HOUSE_RULES = ["flat-factory", "paired-upgrades", "all-pairs", "free-objectives"]


@pytest.fixture
def lobby(launch):
    return lambda game, **details: open_box(launch([GAMES[game]], size=SMALL, **details))


def options(player):
    return player.window.top.choices.options()


def test_options_seats_and_names_reach_the_match(launch):
    player = seat(open_box(launch([DUEL, RACE], size=SMALL), RACE.title), "覇者 {0} ")
    click(player, "The ditch", "Add a seat").click("Person", 2)
    match = started(player)
    assert match.game is RACE and match.setup.options == {"stones": 3, "players": 3}
    assert match.seating.seats == (Seat("覇者 {0}"), Seat(bot="normal"), Seat())


def test_a_portrait_takes_an_outlaw_and_its_holder_gets_yours(lobby):
    player = click(lobby("robin-hood"), "3", ("outlaws", 0, "john"), ("outlaws", 1))
    assert player.sees("He runs farther") and player.sees("Swap with seat 3")
    click(player, "Will Scarlet")
    assert [outlaw.name for outlaw in started(player).view(0).position.outlaws] == ["john", "will", "robin"]
    assert player.app.host.match.setup.options["difficulty"] == "normal"


def test_an_outlaw_whom_the_story_needs_keeps_a_seat(lobby):
    player = click(lobby("robin-hood"), ("outlaws", 0, "will"))
    assert options(player)["outlaws"] == ["will", "robin"] and player.sees("needs Robin Hood, who takes seat 2")
    click(player, "4", ("outlaws", 3, "robin"), "2")
    assert options(player)["outlaws"] == ["will", "robin"]


def test_a_banned_pair_is_refused_when_it_is_picked(lobby):
    player = click(lobby("scythe"), ("factions", 0, "rusviet"), ("mats", 0))
    assert player.sees("Makes a banned pair")
    click(player, "Industrial")
    assert player.sees("is banned as too fast") and options(player)["mats"] == ["random", "random"]
    click(player, "Teaching rules", ("mats", 0), "Industrial")
    assert options(player)["mats"] == ["industrial", "random"] and not player.window.top.choices.problem()
    click(player, "Published rules")
    assert "is banned" in player.window.top.choices.problem()
    click(player, ("factions", 0, "nordic"))
    assert started(player).setup.options["factions"] == ["nordic", "random"]


def test_a_swap_does_not_leave_another_seat_with_a_banned_pair():
    scythe, stored = GAMES["scythe"], {"factions": ["rusviet", "nordic"], "mats": ["patriotic", "industrial"]}
    choices = Choices(scythe, scythe.rules().offer(), stored, [Seat(), Seat()])
    factions, _mats = choices.offered("each seat")
    assert "is banned" in choices.take(factions, 0, factions.pick_of("nordic"))
    assert choices.options()["factions"] == ["rusviet", "nordic"]


def test_at_150_percent_the_code_for_phones_leaves_the_difficulty_in_sight(lobby):
    player = lobby("robin-hood", text_size=1.5)
    player.app.phones.turn_on(LOOPBACK)
    player.window.top.refresh()
    player.settle()
    assert player.window.top.find("difficulty").rect.bottom <= player.window.top.find("side").rect.bottom


def test_every_band_that_an_adventure_allows_can_be_seated():
    offer = ROBIN.rules().offer()
    for band in (band for size in (2, 3, 4) for band in permutations(["robin", "marian", "john", "will"], size)):
        choices = Choices(ROBIN, offer, {}, [Seat()] * len(band))
        (outlaws,) = choices.offered("each seat")
        for number, name in enumerate(band):
            choices.take(outlaws, number, outlaws.pick_of(name))
        seated = choices.options()["outlaws"]
        assert seated == list(band) if "robin" in band else "robin" in seated and len(set(seated)) == len(band)


def test_an_adventure_of_ones_own_has_a_picture_and_its_own_needs(home, tmp_path, monkeypatch, lobby):
    assert all((ART / lobby_offer.picture_of(name)).is_file() for name in levels.shipped_adventures())
    write_stand_ins(tmp_path / "adventures", monkeypatch)
    text = levels.shipped_adventures()["quarter-day"].read_text(encoding="utf-8")
    (home / "levels").mkdir()
    text = text.replace("Quarter Day", "Three Friends").replace(
        "[set_up]", '[set_up]\nrequired = ["will", "john", "marian"]'
    )
    (home / "levels" / "friends.toml").write_text(text, encoding="utf-8")
    player = click(lobby("robin-hood"), "Choose another", "Three Friends")
    assert player.window.top.choices.offer[0].pick_of("friends").picture == lobby_offer.OWN_PICTURE
    assert sorted(options(click(player, "2"))["outlaws"]) == ["john", "marian", "will"]


def test_an_ability_says_when_the_adventure_leaves_it_out(lobby):
    player = lobby("robin-hood")
    assert player.sees("Not used in this adventure")
    assert not click(player, "Choose another", "Quarter Day").sees("Not used in this adventure")
    assert [word for word in player.texts() if word in ("Easy", "Normal", "Hard")][:3] == ["Easy", "Normal", "Hard"]


def test_with_the_auction_no_seat_picks_a_faction_and_the_picks_come_back_without_it(lobby):
    player = click(lobby("scythe"), ("factions", 0, "saxony"), "Auction")
    assert "factions" not in options(player) and not player.sees("Any mat")
    assert options(click(player, "Choose or deal"))["factions"] == ["saxony", "random"]
    assert started(click(player, "Auction")).setup.options["auction"]


def test_scythe_is_set_up_from_pictures_and_by_its_two_sets_of_rules(lobby):
    player = click(lobby("scythe"), ("factions", 0, "saxony"), ("factions", 1), "Nordic", ("mats", 1), "Patriotic")
    assert options(player)["house_rules"] == [] and player.control("Published rules").selected
    assert options(click(player, "Teaching rules"))["house_rules"] == HOUSE_RULES
    click(player, "All pairs", ("factions", 1, "saxony"))
    assert not player.control("Teaching rules").selected
    assert started(player).setup.options == {
        "players": 2,
        "factions": ["nordic", "saxony"],
        "mats": ["random", "patriotic"],
        "house_rules": ["flat-factory", "paired-upgrades", "free-objectives"],
        "invaders": False,
        "auction": False,
    }


@pytest.mark.parametrize(
    "clicks", [["Invaders from Afar"], ["6"], [("factions", 1, "togawa")], [("mats", 0), "Militant"]]
)
def test_a_sixth_seat_or_a_new_faction_or_mat_chooses_the_expansion(lobby, clicks):
    player = lobby("scythe")
    assert player.control("Base game").selected
    assert click(player, *clicks).control("Invaders from Afar").selected and options(player)["invaders"]


def test_the_base_game_gives_up_the_expansions_seats_factions_and_mats():
    scythe, stored = GAMES["scythe"], {"factions": ["albion", "nordic"], "mats": ["patriotic", "militant"]}
    choices = Choices(scythe, scythe.rules().offer(), stored, [Seat()] * 7)
    assert choices.options()["invaders"] and "Seat 1 gives up Albion" in choices.choose("invaders", False)
    options = scythe.rules().set_up(1, choices.options()).options
    assert (options["players"], options["invaders"]) == (5, False)
    assert (options["factions"][:2], options["mats"][:2]) == (["random", "nordic"], ["patriotic", "random"])
    assert "6 players need Invaders from Afar" in choices.seat_person(5, "Flo")


def test_seven_seats_are_all_in_sight_in_the_smallest_window_and_reach_the_match(lobby):
    player = click(lobby("scythe"), "7", ("factions", 6, "albion"))
    seats = player.window.top.find("seats").rect
    assert all(seats.contains(player.window.top.find(("seat", number)).rect) for number in range(7))
    assert started(player).view(None).position.players[6].faction == "albion"


@pytest.mark.parametrize("seats", ["3", "7"])
@pytest.mark.parametrize("name", ["Wilhelmina Wolfeschlegel", "Al Wolkensteinhohenberg"])
def test_a_long_name_is_shown_whole_on_its_seat_and_among_the_people(lobby, seats, name):
    player = seat(click(lobby("scythe"), seats), name)
    player.app.stores.people.roster.enrol(player.window.top.choices.seated())
    player.window.top.refresh()
    for text_size in (1, 2):
        player.window.text_size = text_size
        player.resize(SMALL)
        field = player.window.top.find(("name", 0))
        player.window.top.bring_into_sight(field)
        player.settle()
        shown = "".join(line.text for line in written(player.window) if field.rect.contains(line.rect))
        assert "".join(shown.split()) == name.replace(" ", "")
        assert name in player.texts()
        assert name not in cut_short(player.window)


def test_a_rematch_passes_the_first_hegemon_on_and_moves_no_seat(lobby):
    player = seat(lobby("hasha"), "Ada", "Bo", "Cy")
    seating = started(click(player, ("first_hegemon", 1))).seating
    hegemons = []
    for _game in range(4):
        hegemons.append(player.app.host.match.view(None).hegemon)
        player.app.host.rematch()
    assert hegemons == [1, 2, 0, 1] and player.app.host.match.seating == seating


def test_each_games_last_set_up_outlives_a_restart(launch):
    games = [GAMES["hasha"], RACE]
    player = seat(open_box(launch(games, size=SMALL), "Hasha"), "Ada", "Bo")
    hasha = started(click(player, "Hard", ("first_hegemon", 2)))
    player.app.show_launcher()
    race = started(click(open_box(player, RACE.title), "The ditch"))
    assert race.seating.seats == (Seat("Ada"), Seat("Bo"))  # its first time, so it takes the last game's people
    player.app.close()
    player = launch(games, size=SMALL)
    for before in (hasha, race):
        player.app.show_launcher()
        again = started(open_box(player, before.game.title))
        assert (again.seating, again.setup.options) == (before.seating, before.setup.options)


def test_what_is_no_longer_on_offer_gives_way_to_the_default(lobby, home):
    stale = {"adventure": "gone", "difficulty": "hard", "variant": [], "outlaws": ["will", "will", 7], "more": 1}
    entries = {"robin-hood": {"options": stale, "seats": [{"name": str(n)} for n in range(9)]}}
    (home / "last-set-ups.json").write_text(json.dumps({"format": 1, "entries": entries}))
    outlaws = ["will", "robin", "marian", "john"]
    expected = {"adventure": "the-millers-flour", "difficulty": "hard", "outlaws": outlaws, "players": 4}
    assert options(lobby("robin-hood")) == expected


@pytest.mark.parametrize("content", ["{", "[]", '{"format": 1, "entries": {"race": {"seats": 3}}}', '{"format": 9}'])
def test_a_file_that_cannot_be_read_is_named_and_kept(launch, home, content):
    (home / "last-set-ups.json").write_text(content)
    player = open_box(launch([RACE], size=SMALL))
    assert "last-set-ups.json" in player.window.overlays.toast.message
    started(click(player, "The ditch"))
    assert content in [file.read_text() for file in home.glob("last-set-ups.json*")]
    player.app.show_launcher()
    assert options(open_box(player))["stones"] == 3


def test_one_name_on_two_seats_is_refused(launch):
    player = click(seat(open_box(launch([RACE], size=SMALL)), "Ada", "ada"), "Start the game")
    assert player.app.host is None and player.sees("ada has two seats")


@pytest.mark.parametrize("game", GAMES)
def test_the_arrows_reach_every_control(lobby, game):
    player = lobby(game)
    screen = player.window.top
    player.press("down")
    reached, waiting = {screen.focus}, [screen.focus]
    while waiting:
        start = waiting.pop()
        for arrow in ("up", "down", "left", "right"):
            screen.focus_on(screen.find(start))
            player.window.input.press_key(screen, arrow)
            waiting += [] if screen.focus in reached else [screen.focus]
            reached.add(screen.focus)
    assert reached == {widget.identity for widget in screen.widgets if widget.focusable}


def test_phones_follow_the_lobby_and_take_its_seats(launch, monkeypatch):
    player = launch([GAMES["hasha"]], size=SMALL)
    followed, phones = [], player.app.phones
    monkeypatch.setattr(phones, "follow_lobby", followed.append)
    monkeypatch.setattr(phones, "has_phone", lambda number: number == 2)
    monkeypatch.setattr(phones, "invitation", lambda: Label("Scan me"))
    screen = seat(open_box(player), "Ada").window.top
    assert followed == [screen] and player.sees("Scan me") and player.texts().count("On a phone") == 1
    screen.seat_person(0, "")
    screen.seat_person(2, "Cy")
    assert [one for one, _role in screen.seats_on_offer()] == [Seat("Ada"), Seat(bot="normal"), Seat("Cy")]
    screen.seat_person(1, "Ada")
    assert [one for one, _role in screen.seats_on_offer()] == [Seat(bot="normal"), Seat("Ada"), Seat("Cy")]
    player.app.navigator.behind_progress_bar(lambda report: None, lambda outcome: None)
    player.settle()
    player.press("escape")
    assert followed == [screen, None, screen, None]


def test_every_screen_is_readable(launch, home):
    pseudo_language.typed.update([str(home / "levels"), "II"])
    player = launch(size=SMALL)
    for title, name, *clicks in (
        (ROBIN.title, "adventures", "Choose another"),
        (None, "lobby-robin-hood", "Fire in Edwinstowe", "4"),
        (None, "outlaws", ("outlaws", 0)),
        ("Hasha", "lobby-hasha"),
        ("Scythe", "lobby-scythe", "5", ("factions", 0, "polania")),
        (None, "lobby-scythe-seven", "7", ("factions", 6, "togawa")),
        (None, "factions", ("factions", 0)),
        (None, "mats", "Cancel", ("mats", 0)),
        (None, "who-sits-here", "Cancel", ("who", 0)),
    ):
        if title:
            player.app.show_launcher()
            open_box(player, title)
        click(player, *clicks)
        if name.startswith("lobby"):
            seat(player, *AWKWARD_NAMES[: player.window.top.choices.players])
            player.app.stores.people.roster.enrol(player.window.top.choices.seated())
        check_at_every_size(player, name)
