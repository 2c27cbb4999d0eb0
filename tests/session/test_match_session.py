"""Games played through decisions alone, as several devices at once would play them."""

import os
import random
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

import tabletop
from tabletop.core.decision import Decision
from tabletop.core.folders import ART
from tabletop.core.seating import Seat, Seating
from tabletop.games import GAMES
from tabletop.session.bot_worker import BotWorker
from tabletop.session.computer_seats import ComputerSeats
from tabletop.session.match_session import MatchSession, StaleAnswer

ASK_SEVERAL_AT_ONCE = {"robin-hood", "hasha", "keikoku", "scythe"}


class Device:
    """Keeps all that one seat is sent."""

    def __init__(self, viewer):
        self.viewer, self.events, self.jumps = viewer, [], 0

    def show(self, view, events):
        assert view.seat == self.viewer
        self.events += events

    def jump(self, view):
        self.jumps += 1


def session_of(game, *bots, seed=1, **options):
    match = tabletop.new_game(game, seed, **options)
    match.seating = Seating((*[Seat()] * (match.setup.players - len(bots)), *(Seat(bot=bot) for bot in bots)))
    return MatchSession(match)


def answer(session, seat, *actions):
    session.answer(seat, session.decision(seat).position, actions)


def play_to_the_end(game):
    """Every open decision is fetched first, and then all are answered, in any order. Gives the most open at once."""
    session, dice, most = session_of(game, players=GAMES[game].players[-1]), random.Random(1), 0
    match, seats = session.match, range(session.match.setup.players)
    session.followers += [Device(seat) for seat in (None, *seats)]
    while match.result() is None:
        asked = [(seat, one) for seat in seats if seat not in match.pending and (one := session.decision(seat))]
        assert {seat for seat, _one in asked} >= set(match.to_act()) - set(match.pending)
        if not asked:
            assert session.can_show_pending()
            session.show_pending()
        most = max(most, len(asked))
        for number, (seat, one) in enumerate(dice.sample(asked, len(asked))):
            decision = msgspec.json.decode(msgspec.json.encode(one.decision), type=Decision)
            assert decision == one.decision and decision.prompt and all(choice.label for choice in decision.choices)
            assert all((ART / choice.picture).is_file() for choice in decision.choices if choice.picture)
            # Players who decline half of what they are offered take three times as long.
            choice = dice.choice([one for one in decision.choices if one.actions[0] != "skip"] or decision.choices)
            if number == 0 or decision.is_secret:
                session.answer(seat, one.position, choice.actions)
            else:  # the whole band was asked, and someone else was quicker
                with pytest.raises(StaleAnswer):
                    session.answer(seat, one.position, choice.actions)
    for device in session.followers:
        opening = [event for event in match.opening if event.is_seen_by(device.viewer)]
        assert (*opening, *device.events) == match.history(device.viewer)
    return most


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_to_its_end_through_decisions_alone_without_pygame(game):
    script = f"""
import sys
from tests.session.test_match_session import play_to_the_end
print(play_to_the_end({game!r}) >= {2 if game in ASK_SEVERAL_AT_ONCE else 1}, "pygame" in sys.modules)
"""
    root = Path(__file__).parents[2]
    done = subprocess.run([sys.executable, "-c", script], cwd=root, env=os.environ, capture_output=True, text=True)
    assert done.stdout == "True False\n", done.stderr


def test_a_doubled_or_late_answer_is_refused_and_changes_nothing():
    session = session_of("hasha")
    asked = session.decision(0)
    session.answer(0, asked.position, ["stake 3 5"])
    with pytest.raises(StaleAnswer):
        session.answer(0, asked.position, ["stake 3 5"])
    session.carry_out_undo(session.plan_undo())
    assert session.decision(0).decision == asked.decision
    for stale in (asked.position, MatchSession(session.match).decision(0).position):
        with pytest.raises(StaleAnswer):
            session.answer(0, stale, ["stake 3 5"])
    assert session.match.played() == 0


@pytest.mark.parametrize("actions", [[], ["stake 9 9"], ["stake 3 5", "call 1 1"]])
def test_an_answer_that_is_partly_wrong_is_refused_whole(actions):
    session = session_of("hasha")
    with pytest.raises(tabletop.IllegalAction):
        answer(session, 0, *actions)
    assert session.match.played() == 0


def test_nobody_is_asked_for_a_seat_that_is_not_to_act_or_is_the_computers():
    session = session_of("keikoku", "easy")
    assert session.decision(0) and session.decision(1) is None and session_of("hasha").decision(1) is None
    with pytest.raises(StaleAnswer):
        session.answer(1, session.decision(0).position, ["chip 1"])


def test_set_cards_may_be_changed_until_the_hegemon_decides_and_nobody_hears_of_them_before():
    session = session_of("hasha")
    answer(session, 0, "stake 3 5")
    answer(session, 0, "call 5 2")
    session.followers.append(onlooker := Device(None))
    red, blue = (session.decision(seat) for seat in (1, 2))
    session.answer(1, red.position, red.decision.choices[0].actions)
    assert session.decision(0) is None
    session.answer(2, blue.position, blue.decision.choices[0].actions)
    before_the_change = session.decision(0)
    session.answer(1, red.position, red.decision.choices[1].actions)
    assert session.decision(0) == before_the_change and not onlooker.events
    cards = session.match.view(1).hand[1], session.match.view(2).hand[0]
    answer(session, 0, "reveal")
    assert session.match.view().duels[0].cards == cards and not session.match.pending


def test_a_set_card_is_not_taken_back_without_consent_while_the_hegemon_decides():
    session = session_of("hasha", "easy")
    answer(session, 0, "stake 3 5")
    answer(session, 0, "call 5 2")
    session.act(2, session.match.legal_actions(2)[0])
    answer(session, 1, *session.decision(1).decision.choices[0].actions)
    assert session.decision(0) and session.plan_undo().needs_consent == (0, 1)


def test_the_computer_plays_its_seats_without_a_screen():
    session = session_of("keikoku", "easy", "easy")
    computer = ComputerSeats(session, BotWorker(), on_stuck=lambda seat, why: pytest.fail(why))
    while computer.play(may_move=True):
        pass
    assert session.match.result()
