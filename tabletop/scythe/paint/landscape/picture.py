"""The whole board, layer by layer."""

from collections.abc import Callable

from PIL import Image

from tabletop.scythe.paint.landscape import ground, marks, territories, trees, waters, wilds
from tabletop.scythe.paint.landscape.painting import SCALE, Painting
from tabletop.scythe.paint.landscape.survey import Survey
from tabletop.scythe.rules.content.map import Map


def paint(map: Map, progress: Callable[[float], None]) -> Image.Image:
    progress(0)
    painting = Painting(Survey(map))
    ground.wash(painting)
    waters.lakes(painting)
    progress(0.25)
    for done, hex in enumerate(map.terrain, 1):
        territories.furnish(painting, hex)
        progress(0.25 + 0.15 * done / len(map.terrain))
    wilds.tracks(painting)
    for base in map.bases:
        wilds.camp(painting, base)
    wilds.woods(painting)
    marks.grid(painting, 0.7)
    progress(0.45)
    painting.paint_standing()
    trees.forget_models()
    progress(0.8)
    # Again, more faintly, so that the grid shows through whatever rises over it.
    marks.grid(painting, 0.6)
    waters.rivers(painting)
    marks.tunnels(painting)
    progress(0.9)
    picture = ground.weathered(painting.canvas.image.reduce(SCALE), painting.survey)
    marks.badges(picture, map)
    progress(1)
    return picture
