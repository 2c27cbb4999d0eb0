"""Places and groups that many scenes share."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from tabletop.paint.shapes import Point, slab
from tabletop.robin_hood.paint.scenes.kit import air, land, sky, woods
from tabletop.robin_hood.paint.scenes.kit.painting import Lamp, Painting, Placed
from tabletop.robin_hood.paint.scenes.people import held
from tabletop.robin_hood.paint.scenes.people.figure import person
from tabletop.robin_hood.paint.scenes.people.heads import Look
from tabletop.robin_hood.paint.scenes.people.poses import (
    BACK,
    CHEST,
    DOWN,
    HIP,
    HOLD,
    LAP,
    RIDE,
    STAND,
    STEP,
    STRUM,
    WALK,
    Arm,
    Legs,
)
from tabletop.robin_hood.paint.scenes.subjects import beasts, buildings, camp, vessels

CANDLELIGHT = 1.12, 0.92, 0.66
Sized = tuple[float, float, float]
"""Where something stands, and how many pixels tall it is."""


def country(p: Painting, cloudy: float = 0.4, hills: float = 90, turf: tuple[str, ...] = ()) -> None:
    sky.sky(p, cloudy)
    land.hills(p, hills)
    land.ground(p, colours=turf)


def village(p: Painting, *cottages: Sized, smoking: bool = True, far: float | None = None) -> None:
    for index, (x, y, tall) in enumerate(cottages):
        house = p.put(buildings.cottage(tiled=index % 3 == 2), x, y, tall=tall, left=x > 560, far=far)
        if smoking:
            air.chimney_smoke(p, house.at(*buildings.CHIMNEY), tall * 0.7)


def castle_on_hill(p: Painting, x: float, tall: float, far: float = 0.45) -> None:
    y, half = p.horizon - tall * 0.16, tall * 2.1
    foot = p.horizon + 8
    p.put(buildings.castle(), x, y + 4, tall=tall, on=foot, far=far)
    land.bank(
        p,
        f"{x - half},{foot}! {x - half * 0.46},{y + 3} {x},{y} {x + half * 0.46},{y + 3} {x + half},{foot}!",
        foot + 8,
    )


def firelight(x: float, y: float, reach: float = 340) -> Lamp:
    return Lamp(x, y - 60, y, reach)


def campfire(p: Painting, x: float, y: float, size: float = 1, stew: str = "") -> None:
    zoom = p.zoom(y) * size
    land.bare_earth(p, x, y, zoom * 78, zoom * 17)
    if stew:
        p.put(camp.tripod(), x, y - 4, size)
    air.flames(p, x, y - zoom * 7, zoom * 62, zoom * (52 if stew else 78))
    p.put(camp.hearth(), x, y, size, on=y)
    if stew:
        p.put(camp.pot(stew), x, y - zoom * 38, size, on=y)
        air.chimney_smoke(p, (x, y - zoom * 72), zoom * 70)
    elif p.hour.is_dark:
        air.sparks(
            p, f"{x},{y - zoom * 60} {x + zoom * 8},{y - zoom * 130} {x + zoom * 30},{y - zoom * 200}", zoom * 14, 30
        )


def camp_glade(p: Painting, gap: float = 480, tents: Sequence[float] = (860,)) -> None:
    woods.forest(p, gap, pool=(540, 700))
    for x in tents:
        p.put(camp.tent(), x, p.horizon + 92, left=x < 560)
    if not p.hour.is_dark:
        air.shafts(p, 0.5)


def rider(
    p: Painting,
    name: str,
    x: float,
    y: float,
    look: Look = "calm",
    *,
    left: bool = False,
    walking: bool = True,
    far: Arm = LAP,
    nod: float = 0,
    size: float = 1,
) -> Placed:
    coat, cloth = {"guy": (beasts.BLACK, "#7844ac"), "sheriff": (beasts.GREY, "#b42c28")}.get(
        name, (beasts.BAY, "#b42c28")
    )
    horse = p.put(beasts.horse(coat, cloth, walking), x, y, size, left=left)
    return person(p, name, *horse.at(*beasts.SADDLE), look, RIDE, LAP, far, left=left, on=y, nod=nod, size=size * 0.95)


def drawn_cart(p: Painting, load: vessels.Load, x: float, y: float, left: bool = False, size: float = 1) -> Placed:
    p.put(beasts.horse(), x + p.zoom(y) * size * (-265 if left else 265), y - 2, size, left=left)
    return p.put(vessels.cart(load), x, y, size, left=left)


def crowd(
    p: Painting,
    look: Look,
    *people: tuple[str, float, float],
    left: bool = False,
    arms: Sequence[Arm] = (DOWN,),
    nod: float = 0,
) -> None:
    for index, (name, x, y) in enumerate(people):
        person(p, name, x, y, look, STAND, (DOWN, CHEST, HIP)[index % 3], arms[index % len(arms)], left=left, nod=nod)


def geese(p: Painting, *places: Point, facing: float = 560) -> None:
    for x, y in places:
        p.put(beasts.goose(), x, y, 0.8, left=x > facing)


def minstrel(p: Painting, x: float, y: float, legs: Legs = STAND, left: bool = False) -> None:
    person(p, "alan", x, y, "singing", legs, STRUM.holding(held.lute, 64), HOLD, left=left)


@contextmanager
def lit_window(p: Painting, x: float, sill: float, zoom: float, on: float) -> Iterator[None]:
    """The castle wall round a candlelit room. What is painted meanwhile is in the room."""
    p.wash(slab(x - 70 * zoom, sill - 160 * zoom, 140 * zoom, 170 * zoom), "#78381c")
    p.glow(x - 36 * zoom, sill - 45 * zoom, 62 * zoom, "#ffb848", 0.95)
    yield
    p.put(buildings.window_wall(), x, sill, tall=230 * zoom, on=on, far=0)
    p.wash(slab(x - 49 * zoom, sill - 20 * zoom, 6 * zoom, 20 * zoom), "#fff0c8")
    air.flames(p, x - 46 * zoom, sill - 21 * zoom, 4 * zoom, 13 * zoom)


def spearmen(p: Painting, *places: Point, left: bool = False, look: Look = "calm", marching: bool = True) -> None:
    for index, (x, y) in enumerate(places):
        legs = (WALK, STEP)[index % 2] if marching else STAND
        person(
            p,
            "guard",
            x,
            y,
            look,
            legs,
            BACK if legs is STEP else DOWN,
            HOLD.holding(held.spear, index % 3 * 4 - 2),
            left=left,
        )
