"""What is held up over the board: the disc just drawn, the dark events, and the cubes of a fight."""

from tabletop.core.i18n import _
from tabletop.robin_hood.decisions.phrases import fight_odds
from tabletop.robin_hood.rules.log import POSTER_EFFECTS
from tabletop.robin_hood.rules.position import Fight, Position
from tabletop.robin_hood.view import assets
from tabletop.robin_hood.view.director import Spotlight
from tabletop.ui.theme import BODY, CAPITALS, SMALL
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Box, Column, Flow, Row
from tabletop.ui.widgets.panels import Plate, slip
from tabletop.ui.widgets.widget import Widget

DARK_STEPS = (
    _("Carriages get away"),
    _("Hope falls"),
    _("A seal is drawn"),
    _("Guards capture whom they see"),
    _("An hourglass runs out"),
    _("Without hope, another runs out"),
)


def held_up(spotlight: Spotlight, position: Position) -> Widget | None:
    if spotlight.dark_step:
        return _dark_events(spotlight)
    if spotlight.poster:
        words = Column([Label(_("Wanted"), CAPITALS), Label(POSTER_EFFECTS[spotlight.poster], BODY)], 0)
        return slip(Row([Picture(assets.sprite(f"poster-{spotlight.poster}"), 130, 0), words], 16))
    if spotlight.disc:
        return slip(Picture(assets.sprite(f"disc-{spotlight.disc}"), 130, 0))
    return _fight(position, position.fight) if position.fight else None


def _dark_events(spotlight: Spotlight) -> Widget:
    step = spotlight.dark_step
    title = _("Dark events · {step} of {steps}").format(step=step, steps=len(DARK_STEPS))
    words = Column([Label(title, CAPITALS), Label(DARK_STEPS[step - 1], BODY)], 0)
    seal = Picture(assets.seal_sprite(spotlight.seal), 64, 0) if spotlight.seal else None
    return slip(Row([Picture(assets.sprite("disc-red"), 64, 0), words, seal], 16))


def _fight(position: Position, fight: Fight) -> Widget:
    drawn = [Picture(assets.sprite(f"cube-{cube}"), 60, 0) for cube in fight.drawn]
    empty = [Box(Label("?", BODY, align=0.5), 60, 60, growth=0) for _draw in range(fight.draws - len(drawn))]
    words = _("Overpowered!") if fight.drawn.count("white") == fight.needs else fight_odds(position, fight)
    slots = Flow([Plate(cube, padding=4) for cube in (*drawn, *empty)], 8, 0.5)
    return slip(Column([slots, Label(words, SMALL, align=0.5)], 6))
