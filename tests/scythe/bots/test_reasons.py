"""Every sentence of the coach is held against the real game. `coach_trials` does the same over many more games."""

from collections import Counter

import pytest

from tabletop.scythe.bots.coaching import bid_advice, coach, reasons
from tabletop.scythe.bots.coaching.dangers import dangers
from tabletop.scythe.bots.coaching.facts import Facts
from tabletop.scythe.bots.coaching.following import begins_a_decision, followed
from tabletop.scythe.bots.coaching.gains import Comparison
from tabletop.scythe.bots.search.lines import line_from
from tabletop.scythe.rules.actions import parse
from tests.scythe.bots import coach_trials
from tests.scythe.bots.reason_checks import Case
from tests.scythe.rules.europa import FIVE_STARS, alone, sit

IDLE = "choose bolster, skip, end"


def checked(side, better, played):
    """All that is said against the move played, once it has been found true."""
    start, scripts = line_from(side.match.view(side.seat)), (better.split(", "), played.split(", "))
    moves = [followed(start, list(map(parse, script))) for script in ((), *scripts)]
    facts = [Facts(start, move) for move in moves]
    found = [reasons.for_move(start, *moves[1:])]
    found += [danger.words for danger in dangers(*facts)] if facts[2].stage != "over" else []
    found += [reasons.said([gain.words], False) for gain in Comparison(*facts).gains() if facts[2].stage != "over"]
    Case(side.match.state, side.seat, *scripts).check(" ".join(found))
    return " ".join(found)


def test_all_that_could_be_said_of_two_moves_is_true():
    kinds, failures = coach_trials.differences([7], share=0.12)
    assert not failures and len(kinds) >= 10


def test_verdicts_and_hints_are_true_and_following_a_hint_costs_nothing():
    judged = Counter()
    for state, seat, view, played in coach_trials.erratic_game(6):
        kind = view.position.tasks[0].kind
        if judged[kind] < 2 and (kind == "bid" or begins_a_decision(view)):
            judged[kind] += coach_trials.check_verdict(state, seat, view, played)[0] is not None
            hint = coach.hint(view, 1)
            Case(state, seat, hint.actions).check(hint.reason)
            verdict = coach.judge(view, hint.actions, 2)
            assert verdict is None or verdict.cost == 0
    assert judged.keys() >= {"section", "encounter"}


@pytest.mark.parametrize(
    "lie", ["It deploys mech 1 of 4 this turn.", "It takes you from 0 to 2 metal.", "It is simply good."]
)
def test_the_check_finds_a_false_sentence(lie):
    side = alone()
    with pytest.raises(AssertionError):
        Case(side.match.state, side.seat, IDLE.split(", ")).check(lie)


def test_resources_left_in_a_rivals_reach_are_named():
    side, rival = sit("saxony", "rusviet")
    side.put(workers="e6").stock("e6", metal=4)
    rival.put(character="f5")
    away = "choose move, use move, move worker e6 d7, carry 4 metal, skip, end"
    assert "After your move: Rusviet could take your 4 metal on the tundra at e6." in checked(side, away, IDLE)


def test_a_free_site_is_named_where_both_moves_leave_the_wood():
    side = alone().put(workers="b7", mill="b7").stock("b7", wood=3)
    better, played = "choose move, use move, move worker b7 b8, carry 0 wood, skip, end", "choose move, skip, end"
    assert "gives you a place to Build next turn" in checked(side, better, played)


def test_a_combat_for_a_rivals_sixth_star_is_named():
    side, rival = sit("nordic", "saxony")
    side.put(character="e6").has(power=1, hand=())
    rival.put(character="f5").has(stars=FIVE_STARS, power=7)
    away = "choose move, use move, move character e6 e7, skip, end"
    assert "Saxony could attack the tundra at e6 for its sixth star" in checked(side, away, IDLE)


def test_a_rivals_last_mech_that_could_be_stopped_is_named():
    side, rival = sit("nordic", "saxony")
    side.put(character="f5")
    rival.put(workers="e6 b7", riverwalk="a8", speed="a8", disarm="a8").stock("e6", metal=4)
    rival.has(stars=("upgrades", "structures", "recruits", "workers", "power"), coins=0)
    raid = "choose move, use move, move character f5 e6, skip, end"
    assert "Saxony could Deploy for its sixth star" in checked(side, raid, IDLE)


def test_a_recruits_bonus_that_ends_the_game_is_named():
    side, rival = sit("saxony", "nordic")
    side.put(workers="b7 b8").stock("b8", oil=3)
    rival.has(stars=FIVE_STARS, power=15, recruits="upgrade")
    upgrade = "choose produce, skip, use upgrade, upgrade move deploy, take 2 coins"
    assert "lets Nordic place its sixth star" in checked(side, IDLE, upgrade)


WALK = "choose move, use move, move character e6 {}, {}, skip, end"


def test_a_flag_is_no_reason_where_both_moves_plant_one():
    side = sit("albion", "nordic")[0].put(character="e6")
    better = WALK.format("e7", "use flag")
    assert "flag" not in checked(side, better, WALK.format("d6", "use flag"))
    assert "plants a flag" in checked(side, better, WALK.format("d6", "skip"))
    assert "flag" not in checked(side, better, "choose move, use move, move character e6 d7, skip")


def test_the_next_turn_is_no_reason_against_a_move_that_stops_at_a_combat():
    side, rival = sit("saxony", "nordic")
    side.put(character="e6", workers="b7 b8").stock("b8", oil=4, metal=4, wood=4, food=4)
    rival.put(character="f5")
    assert "next turn" not in checked(side, IDLE, "choose move, use move, move character e6 f5, skip")


def test_an_attack_that_can_end_the_game_says_so():
    side, rival = sit("saxony", "nordic")
    side.put(character="e6").has(stars=FIVE_STARS, power=7)
    rival.put(character="f5")
    attack = "choose move, use move, move character e6 f5, skip"
    assert "for your sixth star, which ends the game" in checked(side, attack, IDLE)


def test_a_hint_to_give_up_a_combat_names_the_price_of_a_win_and_what_its_saving_is_set_against(monkeypatch):
    side, rival = sit("saxony", "nordic")
    side.put(character="e6").has(power=16, popularity=3, hand=(5,))
    rival.put(character="f5", workers="f5 f5 f5 f5").has(power=7)
    side.moves("move character e6 f5, skip")
    monkeypatch.setattr(bid_advice, "_is_sound", lambda bid, found: True)
    monkeypatch.setattr(bid_advice.bidding, "choose", lambda view, seed: parse("bid 1"))
    hint = coach.hint(side.match.view(side.seat), 0)
    Case(side.match.state, side.seat, hint.actions).check(hint.reason)
    assert hint.reason.endswith(
        "A win would cost you 3 popularity. Compared with your highest bid, it saves 6 power and a card worth 5."
    )
