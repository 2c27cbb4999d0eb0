"""What is held up over the board: the disc just drawn, a seal, or a wanted poster."""

from tabletop.core.i18n import _
from tabletop.robin_hood.rules.log import poster_effect
from tabletop.robin_hood.view import assets
from tabletop.robin_hood.view.director import Spotlight
from tabletop.ui.theme import BODY, CAPITALS
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Column, Row
from tabletop.ui.widgets.panels import slip
from tabletop.ui.widgets.widget import Widget


def held_up(spotlight: Spotlight) -> Widget | None:
    if spotlight.poster:
        words = Column([Label(_("Wanted"), CAPITALS), Label(poster_effect(spotlight.poster), BODY)], 0)
        return slip(Row([Picture(assets.sprite(f"poster-{spotlight.poster}"), 130, 0), words], 16))
    if spotlight.seal:
        return slip(Picture(assets.seal_sprite(spotlight.seal), 64, 0))
    return slip(Picture(assets.sprite(f"disc-{spotlight.disc}"), 130, 0)) if spotlight.disc else None
