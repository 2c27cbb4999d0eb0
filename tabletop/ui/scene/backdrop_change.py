"""Painting a scene's backdrop anew during play, with no long frame and no second backdrop in memory."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from itertools import islice

from pygame import Surface

from tabletop.ui import pictures
from tabletop.ui.animation import Tween
from tabletop.ui.scene.backdrop import Backdrop, Overlay
from tabletop.ui.scene.camera import Camera

Repainting = Callable[[Surface], Iterator[object]]
"""Paints over the whole backdrop, and yields after every millisecond or so."""
STEPS_A_FRAME = 6


class BackdropChange:
    """What was in view stays on show until the work beneath it is done, and then fades away."""

    def __init__(
        self, backdrop: Backdrop, work: Repainting, camera: Camera, overlays: Sequence[Overlay], seconds: float
    ) -> None:
        self._steps = backdrop.repainted(work)
        self.working = True
        self._fade = Tween(seconds)
        self._scale = camera.scale
        seen, shifted = camera.to_rect(camera.world).clip(camera.view), copy(camera)
        shifted.origin = camera.origin[0] - seen.left, camera.origin[1] - seen.top
        self._origin, self._old = shifted.origin, pictures.opaque(seen.size)
        backdrop.paint(self._old, shifted, overlays, zooming=False)

    @property
    def done(self) -> bool:
        return not self.working and self._fade.done

    def advance(self, seconds: float) -> None:
        if self.working:
            self.working = len(list(islice(self._steps, STEPS_A_FRAME))) == STEPS_A_FRAME
        else:
            self._fade.advance(seconds)
            self._old.set_alpha(round(255 * (1 - self._fade.value)))

    def paint(self, surface: Surface, camera: Camera) -> None:
        """After a zoom the old view no longer fits, and the work is seen as it goes."""
        if camera.scale == self._scale:
            surface.blit(self._old, (camera.origin[0] - self._origin[0], camera.origin[1] - self._origin[1]))
