"""The note that sums up a red disc. It lies in whichever corner of the board hides least."""

from collections.abc import Callable
from dataclasses import dataclass

from tabletop.core.i18n import _
from tabletop.robin_hood.view import assets
from tabletop.robin_hood.view.board.map_scene import MapScene
from tabletop.robin_hood.view.threat import Threat
from tabletop.ui.brush import BOTTOM, BOTTOM_LEFT, BOTTOM_RIGHT, LEFT, RIGHT, TOP_LEFT, TOP_RIGHT, Anchor, anchored
from tabletop.ui.placement import hidden_by
from tabletop.ui.theme import CAPITALS, SMALL, Style
from tabletop.ui.widgets.controls import Clickable
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Box, Column, Pad, Part, Row, Wrapper
from tabletop.ui.widgets.panels import slip
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

_LINE = Style(22, leading=1.2)
_CORNERS = BOTTOM_LEFT, BOTTOM_RIGHT, TOP_LEFT, TOP_RIGHT, LEFT, RIGHT, BOTTOM


def threat_note(threat: Threat, board: MapScene, put_away: Callable[[], object], cramped: bool) -> Widget:
    def note() -> Widget:
        seal = Picture(assets.seal_sprite(threat.seal), 34, 0) if threat.seal else None
        title = Row([Picture(assets.sprite("disc-red"), 34, 0), Label(_("Dark events"), CAPITALS, weight=1), seal])
        lines = [
            Row(
                [
                    Box(Picture(assets.sprite(icon), 30, 0), 34, growth=0),
                    Label(words, SMALL if cramped else _LINE, assets.DANGER if is_grave else None),
                ]
            )
            for icon, words, is_grave in threat.lines
        ]
        paper = slip(Scroll(Column([title, *lines], 4), key="threat lines"))
        return Box(Clickable(paper, put_away, tooltip=_("Click to put this note away")), widest=470, growth=0.7)

    corner = _OutOfTheWay(Part(note, (threat, cramped), key="threat"), board, key="threat corner")
    return Pad(corner, (20, 110 if cramped else 78, 20, 20))


@dataclass
class _Corner:
    anchor: Anchor = BOTTOM_LEFT


@dataclass(eq=False, repr=False)
class _OutOfTheWay(Wrapper):
    board: MapScene

    def measure(self, width: int) -> tuple[int, int]:
        return 0, 0

    def least_height(self, width: int) -> int:
        return 0

    def arrange(self) -> None:
        (width, height), corner = self.child.size(self.rect.width), self.remembered(_Corner)
        size, rects = (
            (width, min(height, self.rect.height)),
            [*map(self.board.camera.at_rest().to_rect, self.board.worth_seeing())],
        )
        # It stays where it is unless another corner is better.
        corner.anchor = min((corner.anchor, *_CORNERS), key=lambda at: hidden_by(anchored(size, self.rect, at), rects))
        self.child.place(anchored(size, self.rect, corner.anchor))
        self.board.under_the_note = self.child.rect
