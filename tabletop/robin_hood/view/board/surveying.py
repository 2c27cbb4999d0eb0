"""Works out the reachable ground in a thread, since it takes several frames.

The thread must ask pymunk nothing: the drawing loop is using the same space.
"""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor

from tabletop.robin_hood.rules.geometry.collisions import Collisions
from tabletop.robin_hood.rules.routing.outlines import outlines_of
from tabletop.robin_hood.rules.routing.reach import Reach
from tabletop.robin_hood.rules.routing.standing import places_touching
from tabletop.robin_hood.rules.routing.waypoints import routes_of
from tabletop.robin_hood.rules.schema.lengths import Point
from tabletop.robin_hood.view.board.reach_picture import picture_of
from tabletop.ui.scene.backdrop import Overlay

_SURVEYOR = ThreadPoolExecutor(1, "surveyor")


def start_on_the_map(collisions: Collisions) -> None:
    """Fill the caches that the first move, the first ride and the first order to a companion would wait for."""
    _SURVEYOR.submit(outlines_of, collisions)
    _SURVEYOR.submit(routes_of, collisions)


def start(reach: Reach, nearby: Sequence[tuple[str | Point, int]], snowy: bool) -> Future[Overlay]:
    """The ground's picture. Ask `reach` nothing until it has come. `nearby` are the things that might be touched."""

    def survey() -> Overlay:
        # The pointer will ask for these, and each is kept once it is worked out.
        _distances = reach.distances
        for thing, radius in nearby:
            places_touching(reach.collisions, thing, radius)
        return picture_of(reach, snowy)

    return _SURVEYOR.submit(survey)
