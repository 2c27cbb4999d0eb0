"""The list of portraits that are baked."""

from functools import partial

from tabletop.core.folders import ART
from tabletop.paint.baking import Recipe
from tabletop.robin_hood.paint.portraits import cat
from tabletop.robin_hood.paint.portraits.cast import CAST
from tabletop.robin_hood.paint.portraits.likeness import SIZE, bust

FOLDER = ART / "robin-hood" / "portraits"

_PAINTS = {f"{name}-{mood}": partial(bust, person, mood) for name, person in CAST.items() for mood in person.moods}
_PAINTS |= {"cat-calm": partial(cat.cat, cat.BLACK), "white_cat-calm": partial(cat.cat, cat.FLOURY)}
PORTRAITS = {name: Recipe(FOLDER / f"{name}.webp", paint, quality=56, size=SIZE) for name, paint in _PAINTS.items()}
