"""A stored state that was edited or damaged is refused, or else can be played on."""

import json
import random

import msgspec
import pytest

import tabletop
from tabletop.core.match import Match, Past
from tests.edits import edits
from tests.fixtures import FORMAT_1
from tests.scythe.rules.europa import FIVE_STARS, Side, alone, fight, sit

WRONG = [None, -1, 0, 1, 2, 5, 17, 34, 45, 99, [], "oil", "workers", "factory", "bid", "step", "pay", "gain", "end"]
WRONG += ["flag", "trap", "spring", "albion", "cards"]


def at_war(stop):
    """Polania attacks Nordic on two territories, one of them with cargo."""
    us, them = sit("polania", "nordic")
    them.put(seaworthy="f5", artillery="e7", workers="f5")
    us.put(speed="f4", workers="f4", character="e6").stock("f4", oil=2).moves("move character e6 e7, move mech f4 f5")
    script = [(us, "carry 1 workers, carry 2 oil"), (us, "fight f5"), (them, "skip"), (us, "bid 2"), (them, "bid 1")]
    for side, actions in script[:stop]:
        side.play(actions)
    return us


def beaten():
    us, them = sit("polania", "rusviet")
    them.put(character="f5")
    fight(us.put(character="f4").moves("move character f4 f5, skip"), 2, them, 1)
    return us


def auctioned(*claims):
    match = tabletop.new_game("scythe", seed=1, factions=["saxony", "nordic"], auction=True)
    for claim in claims:
        match.apply(match.to_act()[0], claim)
    return Side(match, 0)


def ambushed():
    """Togawa's character attacks Albion on a disarmed trap, and is asked about Ronin."""
    us, them = sit("togawa", "albion")
    them.put(shield="g6").planted("e4").has(power=15, stars=FIVE_STARS)
    us.put(character="g7", ronin="h7", shinobi="h7").laid(sprung=True, coins="g6").laid(cards="f4")
    return us.moves("move character g7 g6, skip")


MOMENTS = {
    "auction": lambda: auctioned("claim saxony 3"),
    "after the auction": lambda: auctioned("claim saxony 3", "claim nordic 0"),
    "ronin": ambushed,
    "trap": lambda: alone("togawa").laid(cards="g8").moves("move character h8 h7"),
    "start": alone,
    "loading": lambda: at_war(0),
    "two attacks": lambda: at_war(1),
    "artillery": lambda: at_war(2),
    "one bid": lambda: at_war(4),
    "retreat": lambda: at_war(5),
    "loser's card": beaten,
    "paying": lambda: alone("crimea").has(hand=(2,)).stock("d8", food=3).play("choose move, skip, use enlist"),
    "discarding": lambda: alone().has(factory_card=1).play("choose factory, use produce"),
    "encounter": lambda: (
        alone("polania").put(character="d4").will_meet(16).moves("move character d4 d5, skip, answer 2")
    ),
    "factory": lambda: alone().put(character="f4").moves("move character f4 f5, skip"),
    "over": lambda: alone().has(stars=FIVE_STARS, power=15).play("choose bolster, use power, take 1 power"),
}


def stored(match):
    return json.loads(json.dumps(match.state.snapshot()))


def plays_on(match, state, chance):
    """False if the state is refused. Otherwise it must last into the next turns, and still be fit to save."""
    try:
        resumed = Match(match.game, match.setup, Past.only(state))
    except (tabletop.LoadError, msgspec.ValidationError):
        return False
    resumed.view(0).to_dict()
    while (seats := resumed.to_act()) and resumed.played() < 25:
        resumed.apply(seats[0], chance.choice(resumed.legal_actions(seats[0])))
    view = resumed.view(0)
    assert all(line is None or line for line in (resumed.rules.tell(event, view) for event in resumed.history(0)))
    resumed.rules.restore(resumed.setup, resumed.state.snapshot())
    return True


@pytest.mark.parametrize("moment", MOMENTS)
def test_edited_state_is_refused_or_plays_on(moment):
    match, chance = MOMENTS[moment]().match, random.Random(moment)
    states = chance.sample(list(filter(None, edits(stored(match), WRONG))), 1000)
    assert {plays_on(match, state, chance) for state in states} == {True, False}


@pytest.mark.parametrize(
    ("place", "value", "named"),
    [
        ("position.order", [0, 0], "position.order"),
        ("position.active", 2, "position.active"),
        ("position.players.1.power", 17, "position.players[1].power"),
        ("position.players.0.coins", -1, "position.players[0].coins"),
        ("position.players.0.units.5", 0, "position.players[0].units"),
        ("position.players.0.structures", [45], "position.players[0].structures"),
        ("position.players.0.stars", ["combat"] * 6, "position.players[0].stars"),
        ("position.players.0.factory_card", 13, "position.players[0].factory_card"),
        ("position.players.0.units.0", 17, "position.players"),
        ("position.goods.45", [1, 0, -1, 0], "position.goods"),
        ("position.tokens.0", 45, "position.tokens"),
        ("position.tasks", [], "position.tasks"),
        ("position.tasks.0.kind", "bid", "position.tasks"),
        ("position.tasks.0.seat", 1, "position.tasks[0]"),
        ("position.combat", {"at": 45, "defender": 1}, "position.combat"),
        ("secrets.deck.0", 5, "secrets.deck"),
        ("secrets.hands.1", [], "secrets.hands"),
        ("secrets.objectives.0", [24], "secrets.objectives"),
        ("secrets.factory_pile", [1, 1, 2], "secrets.factory_pile"),
        ("secrets.encounters", [], "secrets.encounters"),
        ("secrets.bids", [{"power": 1}], "secrets.bids"),
    ],
)
def test_impossible_save_names_the_file_and_the_field(place, value, named, tmp_path):
    alone().match.save(path := tmp_path / "game.json")
    save = json.loads(path.read_bytes())
    *way, last = place.split(".")
    part = save["state"]
    for key in way:
        part = part[int(key) if isinstance(part, list) else key]
    part[int(last) if isinstance(part, list) else last] = value
    save["checksum"] = ""  # or the state would be rebuilt from the opening
    path.write_text(json.dumps(save))
    with pytest.raises(tabletop.LoadError) as refused:
        tabletop.load(path)
    assert f"game.json: state.{named}: " in str(refused.value)


@pytest.mark.parametrize(
    ("moment", "spoil"),
    [
        ("discarding", lambda us: us.has(hand=())),
        ("paying", lambda us: us.stock("d8", food=-2)),
        ("loading", lambda us: us.stock("f4", oil=-1)),
        ("factory", lambda us: us.has(factory_card=1)),
    ],
)
def test_task_that_cannot_be_carried_out_is_refused(moment, spoil):
    match = spoil(MOMENTS[moment]()).match
    with pytest.raises(tabletop.LoadError, match=r"state\.position\.tasks\[\d\]: "):
        match.rules.restore(match.setup, stored(match))


@pytest.mark.parametrize(
    ("spoil", "named"),
    [
        (lambda us: us.planted("f5"), "players.0..flags"),
        (lambda us: us.laid(power="e4"), "position.players: "),
        (lambda us: us.laid(power="h8"), "players.0..traps"),
        (lambda us: us.laid(cards="f5"), "secrets.traps"),
        (lambda us: setattr(us.secrets, "traps", ("power", "cards")), "secrets.traps"),
        (lambda us: setattr(us.position, "combat", msgspec.structs.replace(us.position.combat, attacks=())), "combat"),
    ],
)
def test_impossible_flag_trap_or_attack_is_refused(spoil, named):
    spoil(us := ambushed())
    with pytest.raises(tabletop.LoadError, match=named):
        us.match.rules.restore(us.match.setup, stored(us.match))


def test_level_from_before_the_expansion_is_refused_with_its_factions():
    old = tabletop.load(FORMAT_1 / "saves" / "scythe.json")
    state = stored(old)
    state["position"]["players"][0]["faction"] = "albion"
    with pytest.raises(tabletop.LoadError, match=r"players\[0\]\.faction"):
        old.rules.restore(old.setup, state)
    with pytest.raises(tabletop.LoadError, match=r"setup\.level"):
        old.rules.start(msgspec.structs.replace(old.setup, options={**old.setup.options, "invaders": True}))


def test_state_for_another_number_of_players_is_refused():
    match = tabletop.new_game("scythe", 0, players=2)
    with pytest.raises(tabletop.LoadError, match=r"state\.position\.players: "):
        match.rules.restore(match.setup, stored(tabletop.new_game("scythe", 0, players=3)))


@pytest.mark.parametrize("options", [{"players": "three"}, {"players": 2}, {"factions": ["random"] * 3}])
def test_save_whose_options_seat_another_number_is_refused(options, tmp_path):
    tabletop.new_game("scythe", 0, players=3).save(path := tmp_path / "game.json")
    save = json.loads(path.read_bytes())
    save["setup"]["options"] = options
    path.write_text(json.dumps(save))
    with pytest.raises(tabletop.LoadError, match=r"game\.json: setup\."):
        tabletop.load(path)
