"""What lines are worth to a seat: the network's value, the real result at the game's end, and the odds of combats."""

from collections.abc import Sequence
from statistics import fmean

from tabletop.scythe.bots.network import network
from tabletop.scythe.bots.network.inputs import Knowledge, Rows, rows_of
from tabletop.scythe.bots.network.layout import OWN
from tabletop.scythe.bots.network.network import Value
from tabletop.scythe.bots.search import combats
from tabletop.scythe.bots.search.lines import Line
from tabletop.scythe.rules.content.terms import BOTTOMS, MECHS
from tabletop.scythe.rules.play.play_context import Play
from tabletop.scythe.rules.position import Position
from tabletop.scythe.rules.queries import scoring

WIN_IN_COINS = 25
"""A lead counts too, so that a player who is far ahead or far behind still plays well."""
VICTORY = 100
"""Added for a game that is over and won, so that a win is never put off."""
RESIGNATION = 30
"""From this round on, a player ends even a game that it loses."""
LATE, HASTE = 22, 0.4
"""The network has seen few rounds after `LATE`, and is content to sit on a lead there. So it is told that it is still
that round, and for each further one a turn to the sixth star costs `HASTE`."""
NO_MECH = 2.5
"""In coins. The network plays a few pairs with no mech at all, which a person who attacks it would punish."""
RASHNESS = 4.0
"""In coins, for an attack that is sure to fail. The network makes light of the star that this gives away."""
_NAMES = [one.name for one in OWN]
_ROUND, _TO_GO, _WAITING, _COINS = map(_NAMES.index, ("round", "turns to the sixth star", "deploy: left", "coins"))
_BOTTOMS = [(_NAMES.index(f"{bottom}: left"), _NAMES.index(f"{bottom}: shortfall")) for bottom in BOTTOMS]


def worth_of(value: Value) -> float:
    """In coins."""
    return value.lead + WIN_IN_COINS * value.win + VICTORY * value.is_final


def final_value(position: Position, seat: int) -> Value:
    result = scoring.result(position)
    rivals = [score for other, score in enumerate(result.scores) if other != seat]
    lead = result.scores[seat] - (max(rivals) + fmean(rivals)) / 2
    is_welcome = seat in result.winners or position.round() >= RESIGNATION
    return Value((seat in result.winners) / len(result.winners), lead, is_welcome)


def knowledge_of(play: Play, seat: int) -> Knowledge:
    return Knowledge(seat, play.secrets.hands[seat], play.secrets.objectives[seat])


def rows_for(play: Play, seat: int) -> Rows:
    """The network knows two moments of a turn, the end of the top action and its own end. This takes the nearer."""
    position, task = play.position, play.position.tasks[0]
    if task.kind == "encounter" and not position.answered:
        # The card is not known yet, so the encounter counts as still to come.
        position = position.copy()
        position.tokens += (task.at,)
    is_midway = seat == position.active and task.kind not in ("section", "end")
    turn = position.turn + (task.kind != "section" and not is_midway)
    return rows_of(position, knowledge_of(play, seat), turn, is_midway)


def values_of(lines: Sequence[Line], seat: int) -> list[Value]:
    outcomes = [combats.outcomes(line) for line in lines]
    plays = [line.play for found in outcomes for _chance, line in found]
    each = iter(values_now(plays, seat))
    weighed = [[(chance, next(each)) for chance, _line in found] for found in outcomes]
    return [
        found[0][1] if len(found) == 1 else _gamble(line, found) for line, found in zip(lines, weighed, strict=True)
    ]


def _gamble(line: Line, shares: Sequence[tuple[float, Value]]) -> Value:
    value = blend(shares)
    if line.stop != "bid" or line.seat != line.position.active:
        return value
    return value._replace(lead=value.lead - RASHNESS * max(0, 1 - 2 * combats.chance_of(line)))


def values_now(plays: Sequence[Play], seat: int) -> list[Value]:
    """Of games in which no combat is waiting."""
    going = [rows_for(play, seat) for play in plays if play.position.tasks]
    guessed = iter(guesses(going))
    return [next(guessed) if play.position.tasks else final_value(play.position, seat) for play in plays]


def guesses(batch: Sequence[Rows]) -> list[Value]:
    told = [rows if rows.own[_ROUND] <= LATE else _not_so_late(rows) for rows in batch]
    values = zip(batch, network.values(told) if told else (), strict=True)
    return [Value(value.win, value.lead - _objection(rows.own)) for rows, value in values]


def _not_so_late(rows: Rows) -> Rows:
    return rows._replace(own=rows.own[:_ROUND] + bytes([LATE]) + rows.own[_ROUND + 1 :])


def _objection(row: bytes) -> float:
    found = NO_MECH * (row[_WAITING] == len(MECHS))
    if (overtime := row[_ROUND] - LATE) > 0:
        # Getting a coin or a resource must count as progress too, or a player with none would only pass.
        lacking = min([row[shortfall] for left, shortfall in _BOTTOMS if row[left] == 1], default=4)
        found += HASTE * overtime * (row[_TO_GO] + 0.5 * lacking + 0.3 * (row[_COINS] == 0))
    return found


def blend(shares: Sequence[tuple[float, Value]]) -> Value:
    """A win that is only likely gets no bonus: a gamble to end the game must be worth its risk."""
    win, lead = (sum(share * value[part] for share, value in shares) for part in (0, 1))
    return Value(win, lead, all(value.is_final for _share, value in shares))
