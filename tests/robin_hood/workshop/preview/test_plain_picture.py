"""The plain picture of a draft, and pointing at what is on it."""

import math
from typing import get_args

import numpy as np
import pygame
import pytest
from msgspec.structs import replace
from PIL import Image

from tabletop.robin_hood.editing.address import MAP
from tabletop.robin_hood.rules.schema.map import Spot
from tabletop.robin_hood.rules.schema.scenery import Scenery
from tabletop.robin_hood.workshop.preview.plain_drawings import SHADOW
from tests.robin_hood.workshop.preview.previewing import PreviewScreen, colour_at, written

GRASS = pygame.Color(SHADOW)[:3]
AT, SQUARE, COURSE = [150, 100], [[120, 70], [180, 70], [180, 130], [120, 130]], [[100, 100], [200, 100]]
CROSSED = [[100, 50], [200, 150], [200, 50], [100, 150]]
ONE_OF_EACH = [
    *({"kind": kind, "outline": SQUARE} for kind in ("block", "water", "forest", "field", "yard", "mound")),
    *({"kind": kind, "course": COURSE, "width": 20} for kind in ("river", "road")),
    *({"kind": kind, "at": AT, "length": 40, "width": 30} for kind in ("ford", "bridge")),
    *({"kind": kind, "at": AT} for kind in ("house", "tower", "tree")),
    {"kind": "wall", "course": COURSE},
    {"kind": "prop", "at": AT, "picture": "haystack"},
]
OTHERS = {
    "clearings": {"id": "a", "name": "A", "outline": SQUARE},
    "tiles": {"id": "a", "number": 1, "at": AT, "back": {"picture": "guard", "enemy": "guard"}},
    "platforms": {"id": "a", "name": "A", "at": AT, "ladder": [150, 140], "links": ["a", "nowhere"]},
    "crossings": {"id": "a", "name": "A", "ends": COURSE},
    "spots": {"id": "a", "name": "A", "at": [150, 103]},
    "labels": {"text": "A place", "at": AT},
}


@pytest.fixture
def previewing(sit, tmp_path):
    def previewing(text_size=1, **board):
        player = sit(screen := PreviewScreen(written(tmp_path, **board)), size=(1280, 720), text_size=text_size)
        player.settle()
        return player, screen.draft, screen.preview

    return previewing


def test_every_kind_of_entry_is_seen_and_picked_in_the_frame_after_its_edit(previewing):
    assert {thing["kind"] for thing in ONE_OF_EACH} == {kind.__name__.lower() for kind in get_args(Scenery)}
    player, draft, preview = previewing()
    for table, entry in [*(("scenery", thing) for thing in ONE_OF_EACH), *OTHERS.items()]:
        address = draft.append(MAP / table, entry)
        player.window.step()
        assert colour_at(player, AT) != GRASS and preview.entries_at(AT) == [address], entry
        draft.undo()
        player.window.step()
        assert colour_at(player, AT) == GRASS and not preview.entries_at(AT), entry


def test_a_map_full_of_mistakes_is_drawn_and_each_entry_can_be_picked(previewing):
    outlines = CROSSED, [AT] * 3, [[10, 10], [20, 20], [30, 30]], [[1e300, 5], [math.nan, 5], [5, -math.inf]]
    scenery = [{"kind": kind, "outline": one} for kind in ("water", "mound", "forest") for one in outlines[::-1]]
    scenery += [{"kind": kind, "course": [AT, AT], "width": 5} for kind in ("river", "road")]
    scenery += [{"kind": "wall", "course": [AT, AT]}, {"kind": "prop", "at": AT, "picture": "crossed"}]
    scenery += [{"kind": "prop", "at": AT, "picture": name} for name in ("nothing", "unknown")]
    player, draft, preview = previewing(
        scenery=[*scenery, {"kind": "dragon"}],
        shapes={"crossed": CROSSED, "nothing": []},
        clearings=[{"id": "a", "name": "", "outline": outline} for outline in ([], [AT], *outlines)],
        tiles=[{"id": "a", "number": 1, "at": AT, "size": size} for size in ([0, -5], [1e9, math.nan])],
        platforms=[{"id": name, "name": "", "at": AT, "ladder": AT, "links": ["a", "b"]} for name in "ab"],
        crossings=[{"id": "a", "name": "", "ends": [AT, AT]}],
        labels=[{"text": text, "at": [150, 180]} for text in ("", "long " * 5000)],
    )
    player.click("What blocks")
    assert player.sees("This map could not be painted.") and MAP / "scenery" / len(scenery) not in preview.entries
    for address in preview.entries:
        inside = preview.footprint(address).point_on_surface()
        assert address in preview.entries_at((inside.x, inside.y))
    assert GRASS not in (colour_at(player, (110, 100)), colour_at(player, (190, 100)))
    for size in ([0, 0], [1e12, math.nan], [400, 300]):
        draft.set(MAP / "size", size)
        player.window.step()
    assert preview.scene.camera.shows((400, 300)) and preview.board.size == (400, 300)


def test_the_ground_inside_a_ring_of_wall_stays_open(previewing):
    player, _draft, preview = previewing(scenery=[{"kind": "wall", "course": [*SQUARE, SQUARE[0]]}])
    assert colour_at(player, (150, 95)) == GRASS != colour_at(player, (120, 95)) and not preview.entries_at((150, 95))


def test_small_things_are_picked_before_the_ground_beneath_them(previewing):
    scenery = [{"kind": "tree", "at": AT}, {"kind": "forest", "outline": SQUARE}]
    _player, _draft, preview = previewing(scenery=scenery, **{name: [OTHERS[name]] for name in ("tiles", "clearings")})
    assert [address.keys for address in preview.entries_at(AT)] == [
        ("tiles", 0), ("scenery", 0), ("scenery", 1), ("clearings", 0)
    ]  # fmt: skip
    assert not preview.entries_at((183, 100)) and preview.entries_at((183, 100), slack=4)


def test_a_drag_leaves_no_trail_and_no_edit(previewing):
    player, draft, preview = previewing(scenery=ONE_OF_EACH[::-1], spots=[OTHERS["spots"]])
    before, version, tree = pygame.surfarray.array3d(player.window.surface), draft.version, MAP / "scenery" / 2
    for x in range(20, 290, 30):
        ghost = Spot("new", "", (x, 170))
        preview.try_out({tree: replace(preview.entries[tree], at=(x, 40)), MAP / "spots" / -1: ghost})
        player.window.step()
        assert colour_at(player, (x, 40)) != GRASS and preview.entries_at((x, 40)) == [tree]
    preview.try_out({})
    player.settle()
    assert draft.version == version
    assert np.count_nonzero((pygame.surfarray.array3d(player.window.surface) != before).any(2)) < 200


def test_an_authors_picture_shows_with_its_traced_outline(previewing, tmp_path):
    Image.new("RGBA", (40, 40), "#ff0000").save(tmp_path / "own.png")
    player, _draft, preview = previewing(
        illustrations={"own": {"file": "own.png", "width": 50}},
        scenery=[{"kind": "prop", "at": [60, 100], "picture": "own"}],
        tiles=[{"id": "a", "number": 1, "at": [200, 100], "front": {"picture": "own"}}],
    )
    assert [colour_at(player, at) for at in ((60, 100), (222, 110))] == [pytest.approx((255, 0, 0), abs=8)] * 2
    assert preview.entries_at((222, 110)) == [MAP / "tiles" / 0]  # it has grown, as it does in play

    def pink_across(x):
        return (255, 72, 216) in [colour_at(player, (x + step / 4, 100)) for step in range(-8, 8)]

    assert not pink_across(35)
    player.click("What blocks")
    player.settle()
    assert pink_across(35) and pink_across(175)
