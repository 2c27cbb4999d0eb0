from tabletop.ui import pictures
from tabletop.ui.screen import Screen


class Showing(Screen):
    """A screen made from a function."""

    def __init__(self, build):
        super().__init__()
        self.build = build


def is_up_to_date(window):
    """Whether repainting only the damage has left what a whole repaint would."""
    afresh = pictures.opaque(window.rect.size)
    window.paint(afresh)
    colours = [bytearray(surface.get_buffer()) for surface in (afresh, window.surface)]
    for pixels in colours:
        del pixels[3::4]
    return colours[0] == colours[1]
