from hashlib import blake2b

from tabletop.core.chance import draw, roll


def test_roll_is_the_hash_that_saves_rely_on():
    assert roll(7, "discs", 3, 1000) == int(blake2b(b"7/discs/3", digest_size=8).hexdigest(), 16) % 1000


def test_each_stream_has_its_own_counter():
    counters = {}
    drawn = [draw(7, counters, stream, 10**9) for stream in ("discs", "cubes", "discs")]
    assert drawn == [roll(7, "discs", 0, 10**9), roll(7, "cubes", 0, 10**9), roll(7, "discs", 1, 10**9)]
    assert len(set(drawn)) == 3 and counters == {"discs": 2, "cubes": 1}
