"""Lets the computer play adventures, for their authors.

python -m tests.robin_hood.trial tune ID ...    win rates as they would be with fewer or more hourglasses
python -m tests.robin_hood.trial crest ID ...   + mode, with the crest turned at every stage of the game
python -m tests.robin_hood.trial story ID       one game's log, with its pages in full
python -m tests.robin_hood.trial table [ID ...] the table in docs/measurements.md
python -m tests.robin_hood.trial levels [ID ...] easy, normal and hard outlaws on the same games
python -m tests.robin_hood.trial tuck [ID ...]  how often the Sheriff catches Friar Tuck
"""

import argparse
import random
import statistics
import sys
from collections import namedtuple
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise, product

from rich.progress import track

import tabletop
from tabletop.core.simulation import choose, play_one
from tabletop.games import GAMES
from tabletop.robin_hood.bots.skill import LEVELS
from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.loading.levels import adventure_files, read_adventure
from tabletop.robin_hood.rules.play import plus_mode
from tabletop.robin_hood.rules.queries.player_view import Question
from tabletop.robin_hood.rules.state import play_on

BANDS = (2, 3, 4)
SPARE_HOURGLASSES = 4
MOST_DECISIONS = 3000
Outcome = namedtuple("Outcome", "is_won rounds is_finished")


def book_of(adventure):
    return read_adventure(adventure_files()[adventure])


def by_chapter():
    return sorted(adventure_files(), key=lambda name: (book_of(name).chapter, name))


def played(adventure, seed, spare=0, turns_at=(), level="normal", **options):
    """With `spare` more hourglasses, and the crest turned before each of the discs numbered in `turns_at`."""
    match = tabletop.new_game("robin-hood", seed, adventure=adventure, **options)
    play, discs = match.state.play, 0
    play.position.hourglasses += spare
    while match.to_act() and match.played() < MOST_DECISIONS:
        if play.view.asking()[0] is Question.DRAW:
            discs += 1
            if discs in turns_at:
                plus_mode.turn_the_crest(play)
                play_on(play)
                continue
        match.play(match.to_act()[0], choose(match, match.to_act()[0], level))
    return match


def is_won(match):
    return bool(match.result() and match.result().winners)


def least_left(match):
    return min([99, *(event.left for event in match.history(None) if isinstance(event, events.HourglassesChanged))])


def where_it_stopped(match):
    position = match.state.play.position
    leads = [clue.lead.id for clue in position.journal if clue.open and not clue.lead.optional]
    page = position.page.title if position.page else "unfinished"
    return f"round {position.round}, crest {position.crest}, “{page}”, open leads {leads}"


def tune(asked):
    """Sound as long as no passage asks how many hourglasses are left."""
    changes = range(-3, SPARE_HOURGLASSES + 1)
    for adventure in asked.adventures:
        book, read = book_of(adventure), set()
        print(f"{adventure}: % won with so many more hourglasses:", *(f"{change:+4}" for change in changes))
        for variant, players in product([asked.variant] if asked.variant else book.variants(), BANDS):
            options = {"variant": variant, "players": players, "memories": asked.memories}
            games = [played(adventure, seed, SPARE_HOURGLASSES, **options) for seed in seeds_of(asked)]
            margins = [least_left(match) - SPARE_HOURGLASSES for match in games if is_won(match)]
            rates = (round(100 * sum(margin + change > 0 for margin in margins) / len(games)) for change in changes)
            rounds = statistics.median(match.state.rounds() for match in games)
            print(
                f"  variant {variant}, {players} outlaws, median {rounds:4} rounds:", *(f"{rate:4}" for rate in rates)
            )
            for match in [match for match in games if not is_won(match)][:2]:
                print(f"      lost even so: seed {match.setup.seed}, {where_it_stopped(match)}")
            read.update(name for match in games for name in match.state.play.secrets.read)
        print("  never read:", *dict.fromkeys(page.id for page in book.passages if page.id not in read))


def with_the_crest_turning(adventure, seed):
    """In + mode, with time to spare. Successive seeds turn the crest later and later, and some turn it back."""
    first = 1 + seed * 3 % 40
    turns = {first, *random.Random(seed).sample(range(first, first + 15), seed % 3)}
    return played(adventure, seed, 12, turns, plus=True, players=BANDS[seed // 3 % 3], difficulty="easy")


def crest(asked):
    lost = False
    for adventure in asked.adventures:
        games = [with_the_crest_turning(adventure, seed) for seed in seeds_of(asked)]
        print(f"{adventure}: {sum(map(is_won, games))} of {len(games)} won")
        for match in (match for match in games if not is_won(match)):
            print(f"  lost: seed {match.setup.seed}, {where_it_stopped(match)}")
            lost = True
    return lost


def story(asked):
    options = {"variant": asked.variant or 1, "players": asked.players, "memories": asked.memories}
    adventure = asked.adventures[0]
    match = with_the_crest_turning(adventure, asked.seed) if asked.plus else played(adventure, asked.seed, **options)
    dull = (events.Moved, events.SavedStrength, events.DiscDrawn, events.CubeDrawn, events.TileTurned, events.SealDrawn)
    for event in match.history(None):
        if isinstance(event, events.PageRead):
            print(f"\n## {event.title}\n{event.text}" + (f"\n[{event.rule}]" if event.rule else "") + "\n")
        elif not isinstance(event, dull) and (line := match.rules.tell(event, match.view())):
            print(f"  {line}")
    print(where_it_stopped(match))


def wins(job):
    adventure, options, level, players, seeds = job
    game = GAMES["robin-hood"]
    return sum(
        bool(play_one(game, {"adventure": adventure, **options}, [level] * players, seed).winners) for seed in seeds
    )


def table(asked):
    adventures = asked.adventures or by_chapter()
    seeds, few = seeds_of(asked), seeds_of(asked)[: asked.games // 8]
    rows = [(adventure, variant) for adventure in adventures for variant in book_of(adventure).variants()]
    jobs = [
        (adventure, {"variant": variant}, level, players, seeds if level != "random" else few)
        for (adventure, variant), level, players in product(rows, ("normal", "random"), BANDS)
    ]
    with ProcessPoolExecutor() as pool:
        counts = list(track(pool.map(wins, jobs), "Playing", len(jobs), disable=not sys.stdout.isatty()))
    print("| adventure | variant | 2 outlaws | 3 | 4 | all | random play |\n|---|---|---|---|---|---|---|")
    for index, (adventure, variant) in enumerate(rows):
        bots, chance = counts[6 * index :][:3], counts[6 * index + 3 :][:3]
        shares = [f"{count / len(seeds):.0%}" for count in (*bots, sum(bots) / 3)]
        cells = [book_of(adventure).title, "I" * variant, *shares, f"{sum(chance)} of {3 * len(few)}"]
        print("|", " | ".join(cells), "|")


def with_interval(values, form):
    """The mean, and half the width of its 95% interval."""
    half = 1.96 * statistics.stdev(values) / len(values) ** 0.5
    return f"{statistics.fmean(values):{form}} ± {half:{form.lstrip('+')}}"


def games_of(asked, adventures):
    """Each game's adventure, seed and options. Every game has a seed of its own."""
    rows = [(adventure, variant) for adventure in adventures for variant in book_of(adventure).variants()]
    games = list(enumerate(product(range(asked.games), rows, BANDS), asked.seed))
    for seed, (_, (adventure, variant), players) in track(games, "Playing", disable=not sys.stdout.isatty()):
        yield adventure, seed, {"variant": variant, "players": players, "spare": asked.spare}


def levels(asked):
    """Every game is played once at each level."""
    outcomes = {level: [] for level in asked.levels or LEVELS}
    for adventure, seed, options in games_of(asked, asked.adventures or by_chapter()[1:]):
        for level, so_far in outcomes.items():
            match = played(adventure, seed, level=level, **options)
            so_far.append(Outcome(is_won(match), match.state.rounds(), bool(match.result())))
    for level, all_games in outcomes.items():
        won = [100 * game.is_won for game in all_games]
        print(f"{level}: won {sum(won) // 100} of {len(won)}, {with_interval(won, '.1f')}%")
    for weaker, stronger in pairwise(outcomes):
        pairs = list(zip(outcomes[weaker], outcomes[stronger], strict=True))
        points = [100 * (new.is_won - old.is_won) for old, new in pairs]
        rounds = [new.rounds - old.rounds for old, new in pairs if old.is_won and new.is_won]
        print(f"{stronger} against {weaker}: {with_interval(points, '+.1f')} points", end="")
        print(f", {with_interval(rounds, '+.2f')} rounds where both won" if len(rounds) > 1 else "")
    print("unfinished:", sum(not game.is_finished for all_games in outcomes.values() for game in all_games))


def catches(match):
    """How often the Sheriff reached Tuck. A catch that wins the game, as a trap's does, is not counted."""
    kinds = (events.SheriffRode, events.HourglassesChanged, events.TurnBegan)
    story = [event for event in match.history(None) if isinstance(event, kinds)]
    return sum(getattr(event, "caught", False) for event in (story[:-1] if is_won(match) else story))


def tuck(asked):
    adventures = asked.adventures or [name for name in by_chapter() if book_of(name).tuck_caught]
    for level in asked.levels or ["normal"]:
        caught = {adventure: [] for adventure in adventures}
        for adventure, seed, options in games_of(asked, adventures):
            caught[adventure].append(catches(played(adventure, seed, level=level, **options)) > 0)
        caught["all"] = [game for own in caught.values() for game in own]
        for name, games in caught.items():
            print(f"{level}, {name}: Tuck was caught in {sum(games)} of {len(games)} games")


def seeds_of(asked):
    return range(asked.seed, asked.seed + asked.games)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = {command.__name__: command for command in (tune, crest, story, table, levels, tuck)}
    parser.add_argument("command", choices=commands)
    parser.add_argument("adventures", nargs="*", metavar="ID")
    parser.add_argument("--games", type=int, default=20, help="for each variant and size of band")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--variant", type=int, choices=[1, 2])
    parser.add_argument("--players", type=int, default=3, help="for story")
    parser.add_argument("--plus", action="store_true", help="for story: the game that crest plays with this seed")
    parser.add_argument("--levels", nargs="+", choices=LEVELS, help="for levels and tuck")
    parser.add_argument("--spare", type=int, default=0, help="for levels and tuck: hourglasses more, or fewer")
    parser.add_argument("--memories", nargs="*", default=[])
    arguments = parser.parse_args()
    sys.exit(commands[arguments.command](arguments))
