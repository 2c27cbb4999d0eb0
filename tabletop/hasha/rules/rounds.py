"""How a round begins and ends, and who takes the castles."""

from tabletop.core.chance import roll
from tabletop.core.game import Event
from tabletop.hasha.rules.cards import CARDS
from tabletop.hasha.rules.events import Dealt, GameEnded, RoundBegan, RoundEnded, Took
from tabletop.hasha.rules.player_view import BLUE, CAPITAL, RED, SIDES, TURNS, Castle, Stage
from tabletop.hasha.rules.position import KEIKOKU_CHIPS, PAIRS, ROUNDS, Position, states_beside

CASTLES_TO_WIN = 2


def begin_round(position: Position, seed: int, first_hegemon: int = 0) -> list[Event]:
    position.round += 1
    position.armies = (position.start, position.start)
    position.duels = ()
    position.replaced = position.replaced_card = None
    if position.keikoku:
        position.stage = Stage.CHIP
        position.chips = (KEIKOKU_CHIPS, KEIKOKU_CHIPS)
        position.hands = (CARDS, CARDS)
        return [_round_began(position)]
    position.stage = Stage.STAKE
    last = position.hegemon
    position.hegemon = hegemon = first_hegemon if last is None else _next_hegemon(position, last)
    position.states = states_beside(hegemon)
    position.pairs = PAIRS
    position.held = held = (_blind_draw(seed, "red", position.round), _blind_draw(seed, "blue", position.round))
    position.hands = (position.dealt(RED), position.dealt(BLUE))
    return [
        _round_began(position),
        Took(held, audience=(hegemon,)),
        *(Dealt(position.hands[side], audience=(position.states[side],)) for side in SIDES),
    ]


def round_is_over(position: Position) -> bool:
    return max(position.armies) >= CAPITAL or len(position.duels) == TURNS


def end_round(position: Position, seed: int) -> list[Event]:
    side, castle = _winning_side(position), None
    # Keikoku has no Hegemon, so level armies leave it without a winner.
    winner = position.hegemon if side is None else position.states[side]
    if winner is not None:
        castle = _next_castle(position, seed)
        position.castles = tuple((*won, castle) if seat == winner else won for seat, won in enumerate(position.castles))
    ended = RoundEnded(winner, castle, position.held, position.replaced_card, position.replaced, side)
    if not game_is_won(position):
        return [ended, *begin_round(position, seed)]
    position.stage = Stage.OVER
    return [ended, GameEnded(position.winners())]


def game_is_won(position: Position) -> bool:
    # Hasha plays its third round even at two castles to none.
    scores = position.scores()
    return max(scores) >= CASTLES_TO_WIN and (position.keikoku or sum(scores) >= ROUNDS)


def _round_began(position: Position) -> RoundBegan:
    return RoundBegan(position.round, position.deciding, position.hegemon, position.states, position.start)


def _next_hegemon(position: Position, last: int) -> int:
    return position.castles.index(("odd",)) if position.deciding else states_beside(last)[RED]


def _blind_draw(seed: int, hand: str, round: int) -> int:
    return CARDS[roll(seed, hand, round, len(CARDS))]


def _winning_side(position: Position) -> int | None:
    red, blue = position.armies
    if red == blue or not (position.keikoku or max(red, blue) >= CAPITAL):
        return None
    return RED if red > blue else BLUE


def _next_castle(position: Position, seed: int) -> Castle:
    """One of Hasha's first three castles is the odd one."""
    if position.keikoku or position.deciding or any("odd" in won for won in position.castles):
        return "plain"
    left = ROUNDS - position.round + 1
    return "odd" if roll(seed, "castles", position.round, left) == 0 else "plain"
