"""What every game in the list must do, at every player count."""

import functools
import json
import os
import pickle
import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import tabletop
from tabletop.core import simulation
from tabletop.core.coaching.review import Review
from tabletop.core.errors import MalformedAction
from tabletop.games import GAMES

TABLES = [(game.id, players) for game in GAMES.values() for players in game.players]
every_table = pytest.mark.parametrize(("game", "players"), TABLES)
# Players who decline half of what they are offered take three times as many decisions to finish.
SELDOM_PLAYED = {"scythe": "skip"}


@functools.cache
def random_game(game, players):
    """A copy of the match before each decision, and at the end. Tests copy them again before playing on."""
    match, chance = tabletop.new_game(game, seed=players, players=players), random.Random(players)
    moments = [match.copy()]
    while match.to_act() and len(moments) < simulation.MOST_DECISIONS:
        seat = chance.choice(match.to_act())
        actions = match.legal_actions(seat)
        if game in SELDOM_PLAYED and chance.random() < 0.9:
            actions = [action for action in actions if str(action) != SELDOM_PLAYED[game]] or actions
        match.apply(seat, chance.choice(actions))
        moments.append(match.copy())
    return moments


def spread(moments, count):
    """Some moments from first to last, with their place in the game."""
    return [(index, moments[index]) for index in (step * (len(moments) - 1) // (count - 1) for step in range(count))]


def record(match):
    return match.state.snapshot(), [(step.seat, str(step.action), list(step.events)) for step in match.steps()]


def play_like(match, model, count):
    for step in model.steps()[match.played() :][:count]:
        match.apply(step.seat, str(step.action))
    return match


def in_another_process(script, hash_seed):
    environment = os.environ | {"PYTHONHASHSEED": hash_seed}
    root = Path(__file__).parent.parent
    done = subprocess.run([sys.executable], input=script, env=environment, cwd=root, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("game", GAMES)
def test_a_game_can_be_sent_to_the_bots_process(game):
    assert pickle.loads(pickle.dumps(GAMES[game])).id == game


@every_table
def test_random_play_ends_with_a_result(game, players):
    *playing, over = random_game(game, players)
    assert all(match.result() is None for match in playing)
    assert over.to_act() == () and all(over.legal_actions(seat) == [] for seat in range(players))
    assert set(over.result().winners) <= set(range(players)) and len(over.result().scores) == players
    with pytest.raises(tabletop.IllegalAction, match="over"):
        over.apply(0, over.last.action)


@every_table
def test_legal_actions_are_ordered_and_their_notation_is_unique_and_parses_back(game, players):
    for _index, match in spread(random_game(game, players), 12):
        for seat in range(players):
            actions = match.legal_actions(seat)
            assert bool(actions) == (seat in match.to_act())
            assert actions == match.copy().legal_actions(seat)
            assert len(set(map(str, actions))) == len(actions)
            assert [match.rules.parse(str(action)) for action in actions] == actions
            for action in actions:
                match.copy().apply(seat, action)


@every_table
def test_illegal_or_malformed_action_changes_nothing_and_says_why(game, players):
    moments = random_game(game, players)
    elsewhere = list(dict.fromkeys(str(step.action) for step in moments[-1].steps()))[:30]
    for _index, moment in spread(moments[:-1], 10):
        match, seat, refused = moment.copy(), moment.to_act()[0], 0
        legal = match.legal_actions(seat)[0]
        for text in ["", "  ", "no such action at all", "\0", "é" * 5000]:
            with pytest.raises(MalformedAction, match=r"\w"):
                match.apply(seat, text)
        wrong_seats = [*(set(range(-1, players + 1)) - set(match.to_act())), None, "0"]
        for who, action in [*((wrong, legal) for wrong in wrong_seats), (seat, None), (seat, 3), (seat, b"draw")]:
            with pytest.raises(tabletop.IllegalAction, match=r"\w"):
                match.apply(who, action)
        assert record(match) == record(moment)
        for action in elsewhere:
            trial = moment.copy()
            try:
                trial.apply(seat, action)
            except tabletop.IllegalAction as refusal:
                assert str(refusal) and (trial.state.snapshot(), trial.last) == (moment.state.snapshot(), moment.last)
                refused += 1
        assert refused


@every_table
def test_copies_are_independent(game, players):
    moments = random_game(game, players)
    for index, moment in spread(moments[:-1], 5):
        original = moment.copy()
        before = pickle.dumps(record(original))
        twin = play_like(original.copy(), moments[-1], 20)
        assert record(original) == pickle.loads(before)
        assert record(play_like(original, moments[-1], 20)) == record(twin) == record(moments[index:][:21][-1])


@every_table
def test_views_are_plain_json_and_do_not_change_afterwards(game, players):
    moments = random_game(game, players)
    for index, moment in spread(moments, 3):
        match = moment.copy()
        views = [match.view(None), match.view(index % players)]
        texts = [json.dumps(view.to_dict(), allow_nan=False) for view in views]
        play_like(match, moments[-1], 20)
        assert [view.to_dict() for view in views] == [json.loads(text) for text in texts]
    with pytest.raises(ValueError, match="no seat"):
        match.view(players)


@every_table
def test_save_and_load_give_the_same_game_and_the_same_future(game, players, tmp_path):
    moments = random_game(game, players)
    for index, moment in spread(moments, 5):
        moment.save(tmp_path / "game.json")
        loaded = tabletop.load(tmp_path / "game.json")
        assert (loaded.notices, record(loaded), loaded.result()) == ((), record(moment), moment.result())
        assert record(play_like(loaded, moments[-1], 30)) == record(moments[index:][:31][-1])
    assert loaded.view(0).to_dict() == moment.view(0).to_dict()


@every_table
def test_every_state_can_be_restored_from_its_snapshot(game, players):
    moments = random_game(game, players)
    for moment, following in zip(moments, [*moments[1:], None], strict=True):
        state = moment.rules.restore(moment.setup, json.loads(json.dumps(moment.state.snapshot())))
        assert state.snapshot() == moment.state.snapshot()
        if following:
            assert list(state.apply(following.last.seat, following.last.action)) == list(following.last.events)


@every_table
def test_record_has_no_floats(game, players, tmp_path):
    random_game(game, players)[-1].save(tmp_path / "game.json")
    floats = []
    json.loads((tmp_path / "game.json").read_bytes(), parse_float=floats.append, parse_constant=floats.append)
    assert not floats


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("kind", [bool, float, np.int64])
def test_seat_given_as_another_kind_of_number_is_recorded_as_a_plain_one(game, kind, tmp_path):
    match = random_game(*next(table for table in TABLES if table[0] == game))[0].copy()
    seat = match.to_act()[0]
    match.apply(kind(seat), match.legal_actions(kind(seat))[0])
    match.save(tmp_path / "game.json")
    assert record(tabletop.load(tmp_path / "game.json")) == record(match)


@every_table
def test_every_event_can_be_told(game, players):
    over = random_game(game, players)[-1]
    view = over.view(None)
    lines = [over.rules.tell(event, view) for event in over.history(None)]
    assert any(lines) and not any("{" in line for line in lines if line)
    assert len(over.rules.roles(over.setup.options)) == players


@every_table
def test_bot_makes_the_same_legal_choice_from_a_view_sent_to_another_process(game, players):
    for _index, match in spread(random_game(game, players)[:-1], 4):
        seat, bot = match.to_act()[0], GAMES[game].bot("easy")
        action = bot(match.view(seat), 1)
        assert bot(pickle.loads(pickle.dumps(match.view(seat))), 1) == action
        match.copy().apply(seat, action)


@every_table
@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_suggest_gives_the_computers_own_choice_and_changes_nothing(game, players, level):
    match = random_game(game, players)[3].copy()
    seat, before = match.to_act()[0], (match.played(), match.state.snapshot())
    action = match.suggest(seat, level)
    assert action == GAMES[game].bot(level)(match.view(seat), match.bot_seed())
    assert (match.played(), match.state.snapshot()) == before
    match.apply(seat, action)


@pytest.mark.parametrize("game", GAMES)
def test_suggest_refuses_an_unknown_level_and_a_seat_that_is_not_to_act(game):
    match = tabletop.new_game(game, seed=1)
    with pytest.raises(ValueError, match="easy, normal, hard"):
        match.suggest(match.to_act()[0], "random")
    with pytest.raises(tabletop.IllegalAction, match="nothing to decide"):
        match.suggest(9)


def transcript(game, players, decisions):
    """The game that these decisions give, with some of its lists of legal actions."""
    match, lists = tabletop.new_game(game, seed=players, players=players), []
    for seat, action in decisions:
        if match.played() % 15 == 0:
            lists.append(list(map(str, match.legal_actions(seat))))
        match.apply(seat, action)
    return ascii((record(match), lists, match.view(None).to_dict()))


@pytest.mark.parametrize("game", GAMES)
def test_one_seed_gives_the_same_game_in_another_process_and_pygame_is_never_imported(game):
    games = [
        (game, players, [(step.seat, str(step.action)) for step in random_game(game, players)[-1].steps()])
        for players in GAMES[game].players
    ]
    script = f"""
import sys
import tabletop.cli
from tests.test_conformance import GAMES, transcript
for played in {games!a}:
    print(transcript(*played))
GAMES[{game!r}].bot("easy")
assert "pygame" not in sys.modules
"""
    other_hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    assert in_another_process(script, other_hash_seed).splitlines() == [transcript(*played) for played in games]


@pytest.mark.parametrize(
    ("game", "by_chance"), [("robin-hood", True), ("hasha", True), ("keikoku", False), ("scythe", True)]
)
def test_a_set_up_differs_by_seed_if_it_leaves_anything_to_chance(game, by_chance):
    matches = [tabletop.new_game(game, seed=seed) for seed in range(8)]
    assert (len({json.dumps(match.state.snapshot()) for match in matches}) > 1) == by_chance


@pytest.mark.parametrize("game", GAMES)
def test_each_game_without_a_seed_gets_another(game):
    assert tabletop.new_game(game).setup.seed != tabletop.new_game(game).setup.seed


@pytest.mark.parametrize("game", GAMES)
def test_unknown_option_or_player_count_is_refused(game):
    for options in ({"colour": "red"}, {"players": GAMES[game].players.stop}, {"seed": "7"}):
        with pytest.raises(ValueError, match=r"colour|players|seed"):
            tabletop.new_game(game, **options)


@pytest.mark.parametrize("game", GAMES)
def test_a_verdict_names_the_actions_that_it_judged_and_a_better_move_that_can_be_played(game):
    review = Review(random_game(game, GAMES[game].players[0])[-1])
    for decision in review.decisions():
        review.judge([decision])
        if len(review.judgements()) == 3:
            break
    assert len(review.judgements()) == 3
    for one in review.judgements():
        decision, verdict = one.decision, one.verdict
        assert verdict.played and verdict.better and verdict.reason and 0 <= review.verdicts[decision.played].cost <= 1
        assert verdict.played_actions and set(verdict.played_actions) <= set(decision.actions)
        assert review.tried(decision.played, decision.seat, verdict.better_actions).actions == verdict.better_actions
