"""The goal and the open leads, beside the board."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from tabletop.core.i18n import _
from tabletop.core.level_parts.emphasis import marked
from tabletop.robin_hood.decisions.phrases import tally_count
from tabletop.robin_hood.decisions.pictures import named_item_picture
from tabletop.robin_hood.rules.position import Clue, Position
from tabletop.robin_hood.rules.queries.leads import marked_for
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.view import assets
from tabletop.ui.theme import STRONG, Style
from tabletop.ui.widgets.controls import Clickable
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Box, Column, Flow, Row
from tabletop.ui.widgets.panels import Panel, Plate
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

ShowTiles = Callable[[Sequence[str]], object]

GOAL = Style(23, "SemiBold", leading=1.22)
LEAD = Style(18, leading=1.2)
_DENSE, _DENSE_GOAL = Style(18, leading=1.06), Style(18, "SemiBold", leading=1.1)
NOTE = Style(18, "Italic", "soft", leading=1.2)


def in_order(position: Position) -> list[Clue]:
    """The open leads. A riddle comes first, with the clues under it; errands that can wait come last."""
    clues = [clue for clue in position.journal if clue.open]
    has_riddle = any(clue.lead.riddle for clue in clues)

    def rank(clue: Clue) -> int:
        if clue.lead.riddle:
            return 0
        if not clue.lead.tiles:
            return 1 if has_riddle or not clue.lead.optional else 3
        return 4 if clue.lead.optional else 2

    return sorted(clues, key=rank)


def to_puzzle_over(position: Position) -> list[Clue]:
    """The open riddles and clues."""
    return [clue for clue in in_order(position) if clue.lead.riddle or not clue.lead.tiles]


def pressing(position: Position) -> list[Clue]:
    """The open leads that should be in sight without scrolling."""
    return [clue for clue in in_order(position) if clue.lead.riddle or not (clue.lead.tiles and clue.lead.optional)]


def goal_alone(view: PlayerView) -> Widget:
    words = Label(marked(view.words(view.position.goal)), STRONG, align=0.5)
    return Panel(Column([words, _tallies(view)], 2), paper=True, curls=False, padding=(22, 12))


def goal_and_leads(
    view: PlayerView, clues: Sequence[Clue], show: ShowTiles | None, plain: bool, dense: bool = False
) -> Widget:
    """`plain` leaves the ornaments out, and `dense` sets the lines closer."""
    position = view.position
    words = Label(marked(view.words(position.goal)), _DENSE_GOAL if dense else STRONG if plain else GOAL, align=0.5)
    ornament = None if plain else Picture(assets.sprite("vine"), 22, 0)
    listed = Scroll(leads(view, clues, _DENSE if dense else LEAD, show), key="leads", least=70)
    body = Column([words, _tallies(view) or ornament, listed], 4)
    if plain:
        return Panel(body, paper=True, curls=False, padding=(16, 14))
    return Panel(body, _("The goal"), paper=True)


def leads(
    view: PlayerView, clues: Sequence[Clue] | None = None, style: Style = LEAD, show: ShowTiles | None = None
) -> Widget:
    """All the open leads, unless only some are given."""
    position = view.position
    # An open page may be about to give the next lead, or to end the story.
    none = None if position.ending or position.page else Label(_("No leads yet. Try the question marks."), NOTE)
    clues = in_order(position) if clues is None else clues
    return Column([_lead(view, clue, style, show) for clue in clues] or [none], 6)


def _tallies(view: PlayerView) -> Widget | None:
    shown = []
    for tally in view.position.tallies:
        words, tip = tally_count(view, tally), view.words(tally.about or tally.name)
        icon = Picture(named_item_picture(view, tally.picture), 28)
        shown.append(Plate(Row([icon, Label(words, STRONG)], 6), padding=(10, 2), tooltip=tip))
    return Flow(shown, 6, 0.5) if shown else None


def _lead(view: PlayerView, clue: Clue, style: Style, show: ShowTiles | None) -> Widget:
    lead, tiles = clue.lead, marked_for(clue)
    if lead.riddle or lead.tiles:
        icon: Widget = Box(Picture(assets.sprite("question" if lead.riddle else "lead"), 22), 22, growth=0.5)
    else:
        icon = Box(Label("•", replace(style, tone="soft"), align=0.5), 22, growth=0.5)
    words = Paragraph(marked(view.words(lead.text)), replace(style, face="SemiBold") if lead.riddle else style)
    row = Row([icon, words], 6, 0)
    return Clickable(row, partial(show, tiles), tooltip=_("Show on the board")) if show and tiles else row
