"""Which scene belongs to which card."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from tabletop.core.folders import ART
from tabletop.paint.baking import Recipe
from tabletop.scythe.paint.encounters.painting import Painting
from tabletop.scythe.paint.encounters.scenes import daylight, night, overcast, twilight

FOLDER = ART / "scythe" / "encounters"
SCENES: dict[int, Callable[[], Painting]] = {
    1: daylight.windmill,
    2: twilight.raft,
    3: daylight.scarecrow,
    4: overcast.train,
    5: daylight.honey,
    6: daylight.geese,
    7: night.lighthouse,
    8: daylight.gusher,
    9: night.depot,
    10: twilight.pedlar,
    11: daylight.orchard,
    12: daylight.bridge,
    13: twilight.fair,
    14: twilight.catch,
    15: overcast.flood,
    16: overcast.mushrooms,
    17: night.sentry,
    18: night.charcoal,
    19: daylight.airship,
    20: twilight.letters,
    21: twilight.storks,
    22: night.forge,
    23: overcast.shelter,
    24: daylight.washing,
    25: night.kites,
    26: night.wolves,
    27: twilight.bell,
    28: twilight.removal,
}


def paint(card: int) -> Image.Image:
    return SCENES[card]().varnish()


PICTURES = {
    str(card): Recipe(FOLDER / f"{card}.webp", partial(paint, card), quality=88, webp_effort=6) for card in SCENES
}
