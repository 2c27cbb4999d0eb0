"""Chance that replays: each bag or deck is a counter hashed with the seed and its name."""

import secrets
from hashlib import blake2b


def fresh_seed() -> int:
    return secrets.randbits(48)


def roll(seed: int, stream: str, count: int, sides: int) -> int:
    """The stream's draw number `count`, from 0 to `sides` - 1."""
    digest = blake2b(f"{seed}/{stream}/{count}".encode(), digest_size=8).digest()
    return int.from_bytes(digest, "big") % sides


def draw(seed: int, counters: dict[str, int], stream: str, sides: int) -> int:
    """The stream's next draw. Its counter moves on."""
    count = counters.get(stream, 0)
    counters[stream] = count + 1
    return roll(seed, stream, count, sides)
