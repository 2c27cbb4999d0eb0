"""What lies behind a portrait, a place or an item: soft and plain, with level ground from 62% of the way down."""

from collections.abc import Callable

from PIL import Image, ImageFilter

from tabletop.robin_hood.paint.scenes import settings
from tabletop.robin_hood.paint.scenes.kit import air, land, trees, water, woods
from tabletop.robin_hood.paint.scenes.kit.hours import DAY, NIGHT
from tabletop.robin_hood.paint.scenes.kit.painting import Painting
from tabletop.robin_hood.paint.scenes.subjects import buildings, camp
from tabletop.robin_hood.rules.schema.board_look import Season

SIZE = 480, 600
_SEEN = 224, 0, 896, 840


def _forest(p: Painting) -> None:
    woods.forest(p, 560, 120, pool=(560, 700))
    air.shafts(p, 0.3)
    woods.trunk(p, 236, 610, 70, 14)
    woods.trunk(p, 890, 590, 58, -10)
    woods.leaves(p, [(290, 40, 130, 80), (840, 50, 130, 90), (560, -10, 150, 45)], leaf=7)


def _village(p: Painting) -> None:
    settings.country(p)
    woods.row(p, 200, 920, 482, 110, 0.5)
    p.put(buildings.church(), 800, 496, tall=300, left=True, far=0.35)
    settings.village(p, (290, 522, 220), (930, 526, 200), far=0.2)
    p.put(camp.fence(), 740, 528, far=0.2)


def _castle(p: Painting) -> None:
    settings.country(p)
    land.road(p, "560,516 560,640 560,900", 330, ruts=False)
    p.put(buildings.castle(), 560, 516, tall=470, far=0.3)


def _water(p: Painting) -> None:
    settings.country(p, hills=130)
    woods.row(p, 200, 920, 462, 90, 0.5)
    p.put(trees.oak(1), 240, 466, tall=380, far=0.28)
    p.put(trees.oak(2), 900, 466, tall=300, far=0.3)
    water.water(p, "0,466! 1120,466! 1120,570! 800,556 520,540 300,556 0,570!", frozen=p.season == "winter")
    for x, y in ((250, 590), (320, 566), (860, 586)):
        p.put(trees.reeds(x), x, y, 1.2)


PLACES: dict[str, Callable[[Painting], None]] = {
    "forest": _forest,
    "village": _village,
    "castle": _castle,
    "water": _water,
}


def backdrop(place: str, season: Season, night: bool) -> Image.Image:
    p = Painting(
        season, NIGHT if night else DAY, 450 if place == "water" else 470, 150, sun=(370, 150) if night else None
    )
    PLACES[place](p)
    air.mist(p, 420, 330, 0.24)
    return p.finish().resize(SIZE, Image.Resampling.LANCZOS, _SEEN).filter(ImageFilter.GaussianBlur(1.3))
