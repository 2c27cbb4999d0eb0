"""Measures Scythe's coach, for the figures in docs/measurements.md.

python -m tests.scythe.bots.coach_trials reasons --games 20      # the sentences of real verdicts and hints
python -m tests.scythe.bots.coach_trials differences --games 20  # all that could be said of two moves
python -m tests.scythe.bots.coach_trials forecast --games 300
python -m tests.scythe.bots.coach_trials blunders FOLDER     # of games that `contest --keep FOLDER` has played
"""

import argparse
import json
import sys
import traceback
from collections import Counter, defaultdict
from dataclasses import replace
from functools import partial
from itertools import chain, groupby, pairwise, starmap
from pathlib import Path
from random import Random
from statistics import fmean

import tabletop
from tabletop.core import simulation
from tabletop.scythe.bots.coaching import coach
from tabletop.scythe.bots.coaching import reasons as wording
from tabletop.scythe.bots.coaching.dangers import dangers
from tabletop.scythe.bots.coaching.facts import Facts
from tabletop.scythe.bots.coaching.following import begins_a_decision, followed
from tabletop.scythe.bots.coaching.gains import Comparison
from tabletop.scythe.bots.search.lines import line_from
from tabletop.scythe.rules.actions import Build, Choose, Deploy, Enlist, Upgrade, parse
from tests import coach_trials
from tests.scythe.bots import reason_checks

_GROWTH = Upgrade, Deploy, Build, Enlist


def erratic_game(seed):
    """Easy players who sometimes slip. Gives each decision's state, seat and view, and the actions from there on."""
    chance = Random(seed)
    match = tabletop.new_game("scythe", seed, players=2 + seed % 6, invaders=True)
    asked = []
    while (seats := match.to_act()) and match.state.rounds() < 40:
        seat = chance.choice(seats)
        action = str(simulation.choose(match, seat, "random" if chance.random() < 0.05 else "easy"))
        asked.append((match.state.copy(), seat, match.view(seat), action))
        match.apply(seat, action)
    for _seat, run in groupby(asked, lambda one: one[1]):
        run = list(run)
        for index, (state, seat, view, _action) in enumerate(run):
            yield state, seat, view, [one[3] for one in run[index:]]


def check_verdict(state, seat, view, played):
    """Gives the verdict, if there is one, and the kinds of its sentences."""
    verdict = coach.judge(view, played, 0)
    if verdict is None:
        return None, []
    is_fault = verdict.played_actions != verdict.better_actions
    assert list(verdict.played_actions) == played[: len(verdict.played_actions)] != []
    assert (verdict.played != verdict.better) == is_fault and 0 <= verdict.cost <= is_fault
    case = reason_checks.Case(state, seat, verdict.better_actions, verdict.played_actions if is_fault else None)
    return verdict, case.check(verdict.reason)


def check_differences(state, seat, view, played, chance):
    """Every difference between the move and another one made by lot, either way round. It needs no search."""
    start, other = line_from(view), []
    trial = state.copy()
    while trial.to_act() == (seat,) and other[-1:] != ["end"]:
        legal = trial.legal_actions(seat)
        action = chance.choice(legal[:-1] or legal)
        trial.apply(seat, action)
        other.append(str(action))
    now, kinds = Facts(start, followed(start, ())), []
    moves = [followed(start, [parse(action) for action in actions]) for actions in (played, other)]
    for own, instead in (moves, moves[::-1], (moves[0], None)):
        facts = now, Facts(start, own), Facts(start, instead) if instead else now
        case = reason_checks.Case(state, seat, *([str(one) for one in move.actions] for move in (own, instead) if move))
        sentences = [wording.for_move(start, own, instead)]
        if "over" not in (one.stage for one in facts):
            sentences += [wording.said([gain.words], not instead) for gain in Comparison(*facts).gains()]
            sentences += [danger.words for danger in dangers(*facts)]
        kinds += case.check(" ".join(sentences))
    return kinds


def differences(seeds, share):
    kinds, failures = Counter(), 0
    for seed in seeds:
        chance = Random(seed)
        for state, seat, view, played in erratic_game(seed):
            is_late = any(len(player.stars) == 5 for player in view.position.players)
            if chance.random() < share * (1 + 2 * is_late) and begins_a_decision(view) and "reveal" not in played[0]:
                try:
                    kinds.update(check_differences(state, seat, view, played, chance))
                except AssertionError:
                    failures += 1
                    print(seed, view.position.turn, played, traceback.format_exc(-1))
    return kinds, failures


def reasons(seeds, share, is_telling):
    """Checks that share of the turns, and every other decision. A hint's sentence is that of a move without fault."""
    kinds, firsts, failures = Counter(), Counter(), 0
    for seed in seeds:
        chance = Random(seed)
        for state, seat, view, played in erratic_game(seed):
            task = view.position.tasks[0].kind
            if task == "section" and chance.random() > share:
                continue
            try:
                verdict, found = check_verdict(state, seat, view, played)
                if verdict and chance.random() < 0.25:
                    hint = coach.hint(view, seed)
                    found += reason_checks.Case(state, seat, hint.actions).check(hint.reason)
                    as_hinted = coach.judge(view, hint.actions, 0)
                    assert as_hinted is None or as_hinted.cost == 0
            except Exception:
                failures += 1
                print(seed, view.position.turn, task, played, traceback.format_exc(-2), coach.judge(view, played, 0))
                continue
            kinds.update(found)
            if verdict:
                firsts[verdict.cost > 0, found[0] == reason_checks.LAST_RESORT] += 1
                kinds[f"({task})"] += 1
            if verdict and is_telling:
                print(f"{verdict.cost:.1%} {verdict.played} | {verdict.better} | {verdict.reason}")
    print(dict(kinds.most_common()))
    for is_fault, name in ((True, "verdicts with a fault"), (False, "verdicts without")):
        print(f"{firsts[is_fault, True] + firsts[is_fault, False]} {name}: {firsts[is_fault, True]} by the last resort")
    print(f"{sum(count for kind, count in kinds.items() if kind[0] != '(')} sentences; {failures} failures")


def kept_games(folder, which=slice(None)):
    """Each with its seats' levels."""
    for file in sorted(folder.glob("*.json"))[which]:
        kept = json.loads(file.read_text())
        match = tabletop.new_game("scythe", kept["seed"], **kept["options"])
        for line in kept["actions"]:
            seat, action = line.split(" ", 1)
            match.apply(int(seat), action)
        yield match, kept["levels"]


def mixed_game(seed):
    """A third of the games have easy players alone, since the others take much longer."""
    chance = Random(seed)
    players = chance.choice([2, 2, 3, 3, 4, 4, 5, 5, 6, 7])
    match = tabletop.new_game("scythe", seed, players=players, invaders=players > 5 or chance.random() < 0.5)
    normal = chance.choice([0, 1, 2])
    simulation.play_out(match, chance.sample(["normal"] * normal + ["easy"] * (players - normal), players))
    return match


def forecast(matches):
    """Every ninth turn's, for each seat. The average to beat is one over the number of players."""
    pairs, guessed = defaultdict(list), []
    for match in matches:
        found = list(coach_trials.forecasts_of(match, every=9))
        pairs[match.setup.players] += found
        guessed += [(1 / match.setup.players - won) ** 2 for _chance, won in found]
    for players, found in sorted(pairs.items()):
        print(f"{players} players: {coach_trials.forecast_report(found)}")
    report = coach_trials.forecast_report([pair for found in pairs.values() for pair in found])
    print(f"All: {replace(report, brier_of_the_average=fmean(guessed))}")


def with_a_blunder(whole, levels):
    """A hard seat plays a turn by lot and without a bottom action, where it had taken one.

    That is the first such turn in the last two fifths of the game. The seat plays on as hard, its rivals as normal.
    """
    chance, steps, seat = Random(whole.setup.seed), whole.steps(), levels.index("hard")
    starts = [step.number - 1 for step in steps if type(step.action) is Choose]
    for start, end in pairwise(starts[len(starts) * 3 // 5 :]):
        if steps[start].seat == seat and any(type(step.action) in _GROWTH for step in steps[start:end]):
            break
    else:
        return None
    match = whole.rewound(start)
    while match.to_act() == (seat,) and (match.played() == start or str(match.steps()[-1].action) != "end"):
        is_bottom = match.view(seat).position.tasks[0].kind == "bottom"
        match.apply(seat, "skip" if is_bottom else chance.choice(match.legal_actions(seat)))
    planted = range(start, match.played())
    simulation.play_out(match, ["hard" if one == seat else "normal" for one in range(len(levels))])
    return match, seat, planted


def main(arguments):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("trial", choices=["reasons", "differences", "forecast", "blunders"])
    parser.add_argument("folder", type=Path, nargs="?", help="of kept games")
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--share", type=float, default=0.25, help="of the turns whose reasons are checked")
    parser.add_argument("--tell", action="store_true", help="print each verdict")
    asked = parser.parse_args(arguments)
    seeds = range(asked.seed, asked.seed + asked.games)
    if asked.trial == "reasons":
        reasons(seeds, asked.share, asked.tell)
    elif asked.trial == "differences":
        kinds, failures = differences(seeds, asked.share)
        print(f"{dict(kinds.most_common())}\n{kinds.total()} sentences of {len(kinds)} kinds; {failures} failures")
    elif asked.trial == "forecast":
        kept = kept_games(asked.folder) if asked.folder else ()
        forecast(chain(map(mixed_game, seeds), (match for match, _levels in kept)))
    else:
        games = kept_games(asked.folder, slice(seeds.start, seeds.stop))
        print(coach_trials.blunder_trial(starmap(with_a_blunder, games), partial(print, flush=True)))


if __name__ == "__main__":
    main(sys.argv[1:])
