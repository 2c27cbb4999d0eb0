"""Release 1.0's saves beside what 1.0 showed of them. If a test here fails, mend the reader, not the files."""

import json
import zlib

import pytest

import tabletop
from tabletop.app.log import whole_log
from tabletop.core.review import Review
from tests.fixtures import FORMAT_1

AS_SHOWN = json.loads((FORMAT_1 / "as-shown.json").read_bytes())
KEYS = {
    "robin-hood": ["round", "question", "hope", "hourglasses", "figures", "guy", "raven", "sides", "white_cubes"],
    "scythe": ["round", "active", "decision", "resources", "discards"],
    "hasha": ["round", "stage", "armies", "pairs", "castles", "duels"],
    "keikoku": ["round", "stage", "armies", "chips", "castles", "duels"],
}
PLAYER_KEYS = ["coins", "power", "popularity", "stars", "character", "mechs", "workers"]
every_save = pytest.mark.parametrize("name", AS_SHOWN)


def path_of(name):
    return FORMAT_1 / "saves" / f"{name}.json"


def digest(match):
    view = match.view(None).to_dict()
    seen = [view[key] for key in KEYS[match.game.id]]
    if match.game.id == "scythe":
        seen += [[player[key] for key in PLAYER_KEYS] for player in view["players"]]
    return f"{zlib.crc32(json.dumps(seen, sort_keys=True).encode()):08x}"


def test_no_save_is_left_out():
    assert sorted(AS_SHOWN) == sorted(path.stem for path in (FORMAT_1 / "saves").iterdir())


@every_save
def test_the_log_the_result_and_every_earlier_position_are_as_they_were(name):
    match, shown = tabletop.load(path_of(name)), AS_SHOWN[name]
    result = match.result()
    assert match.notices == ()
    assert (result and [list(result.winners), list(result.scores)]) == shown["result"]
    assert len(whole_log(match, None)) == shown["log_lines"]
    positions = Review(match).positions
    assert [digest(positions[played]) for played in range(match.played())] == shown["positions"].split()[:-1]
