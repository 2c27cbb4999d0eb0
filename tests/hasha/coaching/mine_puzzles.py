"""Mines Hasha's puzzles from the first rounds of the computer's games, and writes levels/hasha/puzzles.

python -m tests.hasha.coaching.mine_puzzles [ROUNDS [FIRST_SEED]]

A position is kept if the search of the endgame finds one right answer, and the coach puts every other well behind it.
"""

import sys
from collections import Counter, defaultdict

import msgspec

from tabletop.core import folders
from tabletop.core.puzzle import Puzzle
from tabletop.hasha.bots.coaching import endgame, puzzles
from tabletop.hasha.bots.coaching.endgame import NO_BONUS, SEARCHED_TURNS, Endgame, by_side
from tabletop.hasha.bots.search_effort import HARD
from tabletop.hasha.bots.searching_player import weigh
from tabletop.hasha.rules.cards import beats
from tabletop.hasha.rules.player_view import TURNS, Stage
from tests.hasha.coaching.games import mixed_game

DECISION, STAKE, SURE, ORDER = puzzles.KINDS
CLEAR_LEAD = 0.15
"""Of the round, by the coach's own search."""
OF_EACH_GRADE = 4


def hegemons_puzzle(view, game, actions):
    """Grade 1 if every wrong answer can lose a capital at once; otherwise the turns to look through."""
    kind = STAKE if view.stage is Stage.STAKE else DECISION
    right = [action for action in actions if puzzles.KINDS[kind].mark(view, action).is_solved]
    if len(right) != 1:
        return None

    def can_fall(action):
        if kind == STAKE:
            plans = [((action.red, action.blue), NO_BONUS, replaced) for replaced in game.decisions()]
        else:
            plans = [(view.stake, view.call, getattr(action, "side", None))]
        return all(any(map(game.falls, game.duels(*plan))) for plan in plans)

    return kind, right[0], 1 if all(can_fall(action) for action in actions if action != right[0]) else len(game.pairs)


def states_puzzle(view, game, actions):
    side, turn = view.states.index(view.seat), (view.stake, view.call)
    enemys = game.cards[1 - side]
    sure = [card for card in actions if not endgame.escapes(game, side, *turn, card.number)]
    if len(sure) == 1:
        at_once = all(game.falls(game.duel(*turn, by_side(side, sure[0].number, other))) for other in enemys)
        return SURE, sure[0], 1 if at_once else len(game.pairs)
    for card, other in (actions, actions[::-1]) if len(actions) == 2 and not sure else ():
        certain, possible = (endgame.last_two(game, side, *turn, one.number) for one in (card, other))
        if certain[0] > possible[1] and len(certain[0]) >= len(possible[1]) + 2:
            # It is harder if the weaker card must go first, and if the other order has its chances too.
            strengths = [sum(beats(one.number, enemy) for enemy in enemys) for one in (card, other)]
            return ORDER, card, 1 + (strengths[0] <= strengths[1]) + bool(possible[1])
    return None


def puzzle_at(match, seat):
    view, actions = match.view(seat), match.legal_actions(seat)
    is_hegemon = seat == view.hegemon
    if len(actions) == 1 or view.stage is Stage.CALL or not (is_hegemon or endgame.is_replacement_spent(view)):
        return None
    if not (found := (hegemons_puzzle if is_hegemon else states_puzzle)(view, Endgame.of(view), actions)):
        return None
    kind, answer, grade = found
    worth = {choice.action: choice.worth for choice in weigh(view, HARD)}
    if any(worth[answer] - worth[other] < CLEAR_LEAD for other in actions if other != answer):
        return None
    before = tuple(f"{step.seat} {step.action}" for step in match.steps())
    seed = match.setup.seed
    return Puzzle(f"{seed}-{len(before)}", kind, grade, seed, {}, before, seat, (str(answer),))


def candidates(seeds):
    for seed in seeds:
        for match in mixed_game("hasha", seed):
            if match.state.rounds() > 1:
                break
            if len(match.state.position.duels) >= TURNS - SEARCHED_TURNS:
                yield from filter(None, [puzzle_at(match, match.to_act()[0])])


def chosen(found):
    """Of each kind and grade, those whose seat, answer and turn are the least used so far; one from a game."""
    kept, seeds = defaultdict(list), set()
    groups = defaultdict(list)
    for puzzle in found:
        groups[puzzle.kind, puzzle.grade].append(puzzle)
    for (kind, _grade), group in sorted(groups.items(), key=lambda item: len(item[1])):
        for _puzzle in range(OF_EACH_GRADE):
            used = Counter(trait for one in kept[kind] for trait in traits(one))
            if fresh := [one for one in group if one.seed not in seeds]:
                kept[kind].append(best := min(fresh, key=lambda one: sum(used[trait] for trait in traits(one))))
                seeds.add(best.seed)
    return kept


def traits(puzzle):
    return puzzle.seat, puzzle.solution, ("actions", len(puzzle.before) // 5)


def main(rounds=2500, first=50000):
    folder = folders.LEVELS / "hasha" / "puzzles"
    folder.mkdir(exist_ok=True)
    for kind, kept in chosen(candidates(range(int(first), int(first) + int(rounds)))).items():
        kept.sort(key=lambda puzzle: (puzzle.grade, puzzle.seed))
        (folder / f"{kind}.json").write_bytes(b"[\n" + b",\n".join(map(msgspec.json.encode, kept)) + b"\n]\n")
        print(kind, [(puzzle.grade, puzzle.seat, *puzzle.solution) for puzzle in kept])


if __name__ == "__main__":
    main(*sys.argv[1:])
