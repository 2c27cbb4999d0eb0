"""OpenSpiel's information-set MCTS as a bot. It searches to the end of the round, on the real rules."""

import random
from types import SimpleNamespace

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

from tabletop.core.tuples import without
from tabletop.hasha.bots.public_round import unshown
from tabletop.hasha.rules.player_view import SIDES, Stage
from tabletop.hasha.rules.position import Position
from tabletop.hasha.rules.state import State

_TYPE = SimpleNamespace(
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL, information=pyspiel.GameType.Information.IMPERFECT_INFORMATION
)
_GAME = SimpleNamespace(get_type=lambda: _TYPE)
_PUBLIC = ("keikoku", "castles", "round", "stage", "hegemon", "states", "armies", "pairs", "chips", "stake", "call")


class Round:
    """What OpenSpiel asks of a state. Of two seats that set at once, the searching one goes first, unseen."""

    def __init__(self, state, view):
        self.state, self.view = state, view

    def get_game(self):
        return _GAME

    def clone(self):
        return Round(self.state.copy(), self.view)

    def current_player(self):
        asked = self.state.to_act()
        return self.view.seat if self.view.seat in asked else asked[0]

    def is_chance_node(self):
        return False

    def is_terminal(self):
        return self.state.position.round > self.view.round or not self.state.to_act()

    def actions(self):
        return self.state.legal_actions(self.current_player())

    def legal_actions(self, player=None):
        return list(range(len(self.actions())))

    def apply_action(self, number):
        self.state.apply(self.current_player(), self.actions()[number])

    def returns(self):
        won = [len(now) - len(then) for now, then in zip(self.state.position.castles, self.view.castles, strict=True)]
        return np.array(won, float) if any(won) else np.full(len(won), 0.5)

    def information_state_string(self):
        at, seat = self.state.position, self.current_player()
        secret = at.held if seat == at.hegemon else at.hands[at.states.index(seat)]
        return repr((secret, at.stake, at.call, at.duels[len(self.view.duels) :]))


def imagined(view, chance):
    """Any position that fits the view."""
    at = Position(duels=view.duels, **{name: getattr(view, name) for name in _PUBLIC})
    at.replaced = next((duel.replaced for duel in view.duels if duel.replaced is not None), None)
    hands, held = [], []
    for side in SIDES:
        cards = unshown(view.duels, side)
        if view.keikoku:
            hands.append(cards)
            continue
        if view.seat == view.states[side]:
            (missing,) = set(cards) - set(view.hand)
        else:
            missing = view.held[side] if view.held and side != at.replaced else chance.choice(cards)
        hands.append(without(cards, missing))
        held.append(next((duel.cards[side] for duel in view.duels if duel.replaced == side), missing))
        if side == at.replaced:
            at.replaced_card = missing
    at.hands, at.held = tuple(hands), tuple(held) or None
    if view.stage is Stage.DECIDE:
        at.chosen = tuple(map(chance.choice, hands))
    return Round(State(at, 0), view)


def decide(view, seed, simulations=100):
    chance = random.Random(f"{seed}/{view.seat}")
    numbers = np.random.RandomState(chance.getrandbits(32))
    # numpy's own `choice` would take most of a playout's time.
    playouts = mcts.RandomRolloutEvaluator(random_state=chance)
    bot = ismcts.ISMCTSBot(_GAME, playouts, uct_c=0.7, max_simulations=simulations, random_state=numbers)
    bot.set_resampler(lambda state, player: imagined(view, chance))
    root = imagined(view, chance)
    return root.actions()[bot.step(root)]
