"""Kills the app while it saves, and checks that the launcher's Continue brings the game back.

    python -m tests.kills [KILLS] [SEED]

Each run of the app continues what the one before was playing, so it is both a check and the next victim.
"""

import os
import random
import sys
import tempfile
import time
import zlib
from collections import Counter
from contextlib import suppress
from multiprocessing import get_context
from pathlib import Path
from unittest.mock import patch

from tabletop.app.app import App
from tabletop.core import folders
from tabletop.core.campaign import band_file
from tabletop.core.campaign.band import FORMAT, Band
from tabletop.core.coaching import results
from tabletop.core.seating import Seat
from tabletop.core.storage import save_file
from tabletop.games import GAMES
from tabletop.session import autosave
from tabletop.session.autosave import Autosave
from tabletop.session.band_store import BandStore
from tabletop.session.bot_worker import BotWorker
from tests.player import Player

BAND = "band"
TABLES = [*GAMES, BAND]
SLOW_DISK = 0.002
"""Seconds added to each step of a write, so that kills land in all of them."""
PATIENCE = 120


def position(match, path):
    """What Continue should bring back, if anything."""
    actions = "\n".join(str(step.action) for step in match.steps())
    return None if match.result() else (path.name, match.played(), zlib.crc32(actions.encode()))


def run_app(home, table, seed, pipe):
    os.environ.update(TABLETOP_HOME=str(home), SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    chance = random.Random(seed)

    class Watched(Autosave):
        def __init__(self, match, path, *others):
            super().__init__(match, path, *others)
            if match.source.stamp:
                pipe.send(("continued", position(match, path)))

        def _queue(self):
            pipe.send(("saving", position(self._match, self.path)))
            super()._queue()

        def _saved(self, record_refusal):
            pipe.send(("saved", record_refusal))
            super()._saved(record_refusal)

    def watch_the_disk(event, details):
        if event == "open" and str(details[0]).endswith(".tmp") and Path(details[0]).parent != folders.cache():
            pipe.send(("writing", Path(details[0]).parent.name))
        if event in ("os.rename", "os.remove"):
            time.sleep(SLOW_DISK)

    sys.addaudithook(watch_the_disk)
    autosave.Autosave = Watched
    player = Player.at(size=(960, 540))
    app = App(player.window, GAMES, BotWorker())
    player.window.chore = None  # or the launcher would warm up all four games
    app.show_launcher()
    player.window.step()
    player.settle()  # the saves are read after the first frame
    if player.controls("Continue"):
        player.click("Continue")
        assert app.host, player.texts()
    else:
        pipe.send(("continued", None))
    with patch("tabletop.app.app.fresh_seed", lambda: chance.getrandbits(32)):
        while True:
            if not app.host or app.host.result():
                start(app, player, table)
            seat = chance.choice(app.host.to_act())
            # Outlaws who stand still are quick to lose, which gives a band its news.
            if table not in ("robin-hood", BAND) or app.host.act(seat, "stay"):
                assert not app.host.act(seat, chance.choice(app.host.legal_actions(seat)))


def start(app, player, table):
    if table == BAND:
        app.campaigns.show_band(BAND)
        player.window.step()
        player.click("Try again" if player.controls("Try again") else "Play the chapter")
        player.click("Set out")
    else:
        players = GAMES[table].players[0]
        app.start(GAMES[table], {"players": players}, [Seat()] * players)


def play_and_kill(context, home, table, chance, allowed):
    """Checks that the app continues at one of the `allowed` positions. Gives those allowed next, and how it ended."""
    ours, theirs = context.Pipe(duplex=False)
    process = context.Process(target=run_app, args=(home, table, chance.getrandbits(32), theirs))
    with theirs:
        process.start()
    # Endings are rare, so some kills wait for one.
    endings = {BAND: ["bands", "record"], "hasha": ["record"], "keikoku": ["record"]}.get(table, [])
    folder = chance.choice(["saves"] * 4 + endings)
    writes = chance.randint(1, 30 if folder == "saves" else 2)
    delay, news = chance.uniform(0, 4 * SLOW_DISK), []
    try:
        while news.count(("writing", folder)) < writes:
            assert ours.poll(PATIENCE), "the app has stopped saving"
            news.append(ours.recv())
        time.sleep(delay)
    finally:
        process.kill()
        process.join()
    with ours, suppress(EOFError, OSError):
        while True:
            news.append(ours.recv())

    (kind, continued), *news = news
    assert kind == "continued" and continued in allowed, f"{table} came back as {continued}, not one of {allowed}"
    was_behind, allowed = continued != allowed[-1], [continued]
    for kind, what in news:
        if kind == "saving":
            allowed = [allowed[-1], what]
        elif kind == "saved":
            assert what is None, what
            allowed = allowed[-1:]
    return allowed, was_behind


def where_it_landed(home, allowed):
    leftovers = list(home.rglob("*.tmp"))
    assert len(leftovers) <= 1, f"half-written files pile up: {leftovers}"
    if not leftovers:
        return "elsewhere in an autosave" if len(allowed) > 1 else "outside an autosave"
    file = leftovers[0].with_suffix("").with_suffix("")
    is_between = not file.exists() and save_file.previous_copy(file).exists()
    return f"{'between the two renames' if is_between else 'while writing'} in {file.parent.name}/"


def check_endings(home):
    """Every finished game is in the record, and its band has counted it once. Gives their number."""
    with patch.dict(os.environ, TABLETOP_HOME=str(home)):
        saves = {path.name: save_file.read(path) for path in folders.saves().glob("*.json")}
        finished = {name for name, save in saves.items() if save.summary.finished}
        assert {saves[name].id for name in finished} <= {entry.id for entry in results.read()[0]}
        assert not results.read()[1]
        if home.name == BAND:
            bands = BandStore(GAMES, print)
            bands.catch_up(BAND)
            counted = [one.save for one in bands.read(BAND)[0].attempts if one.outcome != "under way"]
            assert sorted(counted) == sorted(finished)
    return len(finished)


def kill_often(folder, kills, seed):
    """Gives a count of where the kills landed and what came of them."""
    context = get_context("forkserver" if sys.platform == "linux" else "spawn")
    if sys.platform == "linux":
        tables = [game.screens().table.__module__ for game in GAMES.values()]
        context.set_forkserver_preload(
            ["tabletop.app.app", "tabletop.app.in_game.table_host", "tabletop.app.campaign.band_page", *tables]
        )
    band = Band(FORMAT, "Us", "robin-hood", "a-year-in-sherwood", {}, (Seat(), Seat()), ())
    band_file.write(folder / BAND / "bands" / f"{BAND}.json", band)
    chance, count = random.Random(seed), Counter()
    for number, table in enumerate(TABLES):
        home, allowed = folder / table, [None]
        for run in reversed(range(len(range(number, kills, len(TABLES))) + 1)):
            allowed, was_behind = play_and_kill(context, home, table, chance, allowed)
            count["came back one action behind"] += was_behind
            if run:  # the last run is only there to check the kill before it
                count[f"killed {where_it_landed(home, allowed)}"] += 1
        count["games finished"] += check_endings(home)
    return count


def main(kills=200, seed=1):
    with tempfile.TemporaryDirectory() as folder:
        for what, times in sorted(kill_often(Path(folder), kills, seed).items()):
            print(f"{times:4} {what}")
    print(f"After each of {kills} kills, Continue was at most one action behind.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
