"""Trains hard's network from nothing, by games against itself, and writes it to art/. It needs gcc and `.[train]`.

python -m tests.scythe.bots.training FOLDER --games 64000

FOLDER keeps the progress, so a run can be stopped and taken up again, also with a higher number of games.
"""

import argparse
import random
import statistics
import sys
import time
from pathlib import Path

import numpy as np
import torch

from tabletop.scythe.bots.network import network
from tabletop.scythe.rules.options import completed
from tabletop.scythe.rules.play.set_up import lay_out
from tests.scythe.bots.training import box, engine
from tests.scythe.bots.training.model import Model

FIRST_SEED = 10_000_000
"""Far from the seeds of any measurement."""
PLAYERS = {2: 22, 3: 20, 4: 30, 5: 14, 6: 7, 7: 7}
"""How often each number plays."""
BATCH, REUSE, MEMORY = 512, 3, 800_000
"""In samples. Each is learnt from `REUSE` times on average, while it is among the last `MEMORY`."""
GENERATION = 100
"""Games between two lessons."""


def deal(seed):
    lot = random.Random(seed)
    (players,) = lot.choices(list(PLAYERS), list(PLAYERS.values()))
    options = {"players": players, "invaders": players > 5 or lot.random() < 0.6}
    if lot.random() < 0.1:
        options["house_rules"] = ["all-pairs"]
    play = lay_out(box.LEVEL, seed, completed(options))
    # Head starts lead to positions that the network's own play would seldom show it.
    for player in play.position.players if lot.random() < 0.25 else ():
        player.coins += lot.choice((0, 0, 3, 8, 20))
        player.popularity += lot.choice((0, 0, 2, 4, 8))
        player.power += lot.choice((0, 0, 0, 4))
    return engine.game_of(play)


def play(library, seeds, whim, decay, tally):
    samples, count = np.empty(700 * len(seeds), engine.SAMPLE), 0
    for seed in seeds:
        game = deal(seed)
        count += library.play_game(game, seed, whim, decay, engine.ffi.from_buffer("Sample[]", samples[count:]))
        players = list(game.players)[: game.count]
        tally["rounds"].append(game.turn / game.count)
        tally["winning score"].append(max(library.score_of(game, seat) for seat in range(game.count)))
        tally["seats without a mech"] += [not player.mechs for player in players]
        tally["combat stars"] += [player.combat_stars for player in players]
        tally["popularity"] += [player.tracks[2] for player in players]
    return samples[:count]


def train(folder, games):
    model = Model()
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.03, fused=True)
    # The games are played by a running average, which is steadier than the latest lesson.
    average = Model()
    average.load_state_dict(model.state_dict())
    played, memory, stored, progress = 0, np.empty(MEMORY, engine.SAMPLE), 0, folder / "progress.pt"
    if progress.exists():
        played, *states = torch.load(progress)
        for part, state in zip((model, average, optimiser), states, strict=True):
            part.load_state_dict(state)
        recent = np.load(folder / "memory.npy")
        memory[: len(recent)], stored = recent, len(recent)
    library, lot, tally = engine.compiled(folder), np.random.default_rng(played), None
    while played < games:
        if not tally:
            tally = {
                name: []
                for name in (
                    "rounds",
                    "winning score",
                    "seats without a mech",
                    "combat stars",
                    "popularity",
                    "error",
                    "playing",
                    "learning",
                )
            }
        done, began = played / games, time.process_time()
        engine.set_network(library, average.weights())
        seeds = range(FIRST_SEED + played, FIRST_SEED + played + GENERATION)
        samples = play(library, seeds, whim=1.5 - done, decay=0.6, tally=tally)
        tally["playing"].append(time.process_time() - began)
        memory[np.arange(stored, stored + len(samples)) % MEMORY] = samples
        played, stored, began = played + GENERATION, stored + len(samples), time.process_time()
        optimiser.param_groups[0]["lr"] = 1e-3 * (1.05 - done)
        # Early games are soon out of date.
        recent = min(MEMORY, stored if progress.exists() and played > 10_000 else 30_000 + stored // 3, stored)
        for _step in range(REUSE * len(samples) // BATCH):
            loss, missed = model.loss(memory[(stored - 1 - lot.integers(recent, size=BATCH)) % MEMORY])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            with torch.no_grad():
                for mean, latest in zip(average.parameters(), model.parameters(), strict=True):
                    mean.lerp_(latest, max(0.004, 10 / (100 + played)))
            tally["error"].append(network.LEAD_UNIT * (2 * missed.item()) ** 0.5)
        tally["learning"].append(time.process_time() - began)
        if played % 1000 == 0:
            print(
                played, *(f"{name} {statistics.mean(found):.2f}" for name, found in tally.items()), sep=", ", flush=True
            )
            torch.save([played, model.state_dict(), average.state_dict(), optimiser.state_dict()], progress)
            np.save(folder / "memory.npy", memory[np.arange(stored - min(stored, MEMORY // 4), stored) % MEMORY])
            save(average.weights(), folder / f"network-{played}.npz")
            tally = None
    save(average.weights(), network.FILE)


def save(weights, path):
    whole = {name: np.round(part * network.GRAIN).astype(np.int16) for name, part in weights._asdict().items()}
    np.savez_compressed(path, **whole)


def main(arguments):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--games", type=int, default=64_000)
    asked = parser.parse_args(arguments)
    asked.folder.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    train(asked.folder, asked.games)


if __name__ == "__main__":
    main(sys.argv[1:])
