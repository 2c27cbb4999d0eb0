"""How rich the shipped adventures are to explore, and how evenly they share out the work.

python -m tests.robin_hood.census exploring [ID ...]  places that give, people who inform or help, merchants who answer
python -m tests.robin_hood.census work [ID ...]       the busiest outlaw's share of the story's steps
"""

import argparse
import statistics
from collections import Counter, defaultdict

import tabletop
from tabletop.core.simulation import choose
from tabletop.robin_hood.paint.pieces.things import dale_places, places
from tabletop.robin_hood.rules.loading.map_files import FOLDER, read_map
from tests.robin_hood.trial import MOST_DECISIONS, book_of, by_chapter, is_won

PLACES = {painter.__name__ for painter in (*places.PAINTERS, *dale_places.PAINTERS)} | {"hay-wagon", "hole"}
SCENES = {"fire", "carriage", "carriage-small", "gate-open", "gate-closed"}
"""Neither a place to search nor a person to ask."""


def effects_from(book, pages, choices=()):
    """Every `do` that reading these pages, or making these choices, can lead to."""
    effects, seen = [choice.do for choice in choices], set()
    waiting = [*pages, *(page for page in book.passages if page.id in {choice.read for choice in choices})]
    while waiting:
        if id(page := waiting.pop()) not in seen:
            seen.add(id(page))
            effects += [page.do, *(choice.do for choice in page.choices)]
            onward = {page.then, *(choice.read for choice in page.choices)}
            waiting += [other for other in book.passages if other.id in onward]
    return effects


def helps(book, choice):
    """With an item, white cubes, hope or a lift to another place."""
    return any(do.give or do.white_cubes or do.hope > 0 or do.move_to for do in effects_from(book, [], [choice]))


def informs(book, choice):
    return any(do.leads for do in effects_from(book, [], [choice]))


def may_be_asked_either(book, page):
    """One choice writes in the journal, and another helps."""
    pairs = ((one, other) for one in page.choices for other in page.choices if one is not other)
    return any(informs(book, one) and helps(book, other) for one, other in pairs)


def exploring_in(adventure):
    """By kind, and then by tile: whether it offers what the rules lead one to expect."""
    book, pages = book_of(adventure), defaultdict(list)
    faces = {tile.id: tile.back for tile in read_map(FOLDER / "maps" / f"{book.map}.toml").tiles}
    for page in (page for page in book.passages if page.at):
        pages[page.at].append(page)
    found = {"places": {}, "people": {}, "merchants": {}}
    for tile, own in pages.items():
        picture = (tile in book.tiles and book.tiles[tile].picture) or faces[tile].picture
        if faces[tile].merchant:
            found["merchants"][tile] = any(informs(book, choice) for page in own for choice in page.choices)
        elif picture in PLACES - SCENES:
            found["places"][tile] = any(do.give for do in effects_from(book, own))
        elif picture not in SCENES:
            found["people"][tile] = any(may_be_asked_either(book, page) for page in own)
    return found


def exploring(asked):
    met, all_of = Counter(), Counter()
    for adventure in asked.adventures or by_chapter():
        print(adventure)
        for kind, tiles in exploring_in(adventure).items():
            met[kind], all_of[kind] = met[kind] + sum(tiles.values()), all_of[kind] + len(tiles)
            print(f"  {kind}: {sum(tiles.values())} of {len(tiles)}; not:", *(one for one in tiles if not tiles[one]))
    print(", ".join(f"{kind} {met[kind]} of {all_of[kind]}" for kind in all_of))


def steps_by_seat(match):
    """Plays the match out. A step is a turn in which a lead that the story needs is closed, or the game is won."""
    position, steps, turns, seat = match.state.play.position, {}, 0, None

    def closed():
        return {clue.lead.id for clue in position.journal if not clue.open and not clue.lead.optional}

    while match.to_act() and match.played() < MOST_DECISIONS:
        if position.turn:
            seat = position.turn.seat
        elif not position.page:
            turns, seat = turns + 1, None
        before = closed()
        match.play(match.to_act()[0], choose(match, match.to_act()[0], "normal"))
        if seat is not None and (closed() - before or position.ending == "victory"):
            steps[turns, seat] = seat
    return Counter(steps.values())


def work(asked):
    print("| adventure | variant | 3 outlaws | 4 | steps |\n|---|---|---|---|---|")
    for adventure in asked.adventures or by_chapter():
        for variant in book_of(adventure).variants():
            shares, lengths = defaultdict(list), []
            for players in (3, 4):
                for seed in range(asked.seed, asked.seed + asked.games):
                    match = tabletop.new_game("robin-hood", seed, adventure=adventure, variant=variant, players=players)
                    if (steps := steps_by_seat(match)) and is_won(match):
                        shares[players].append(max(steps.values()) / steps.total())
                        lengths.append(steps.total())
            medians = [f"{statistics.median(shares[size]):.0%}" if shares[size] else "none won" for size in (3, 4)]
            cells = [book_of(adventure).title, "I" * variant, *medians, f"{statistics.median(lengths or [0]):g}"]
            print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("command", choices=("exploring", "work"))
    parser.add_argument("adventures", nargs="*", metavar="ID")
    parser.add_argument("--games", type=int, default=10, help="for each variant and size of band")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    {"exploring": exploring, "work": work}[arguments.command](arguments)
