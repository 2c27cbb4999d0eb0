"""The outlaws on a victory's last page, each with a portrait and their feats."""

from collections.abc import Sequence

from tabletop.core.i18n import _
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.view.book.feats import feats_of, in_words
from tabletop.robin_hood.view.book.framed_art import FramedArt
from tabletop.robin_hood.view.book.page_art import portrait_of
from tabletop.table.table_interface import ShownSeat
from tabletop.ui.theme import ITALIC, Style
from tabletop.ui.widgets.labels import Heading, Label, Paragraph
from tabletop.ui.widgets.layout import Column, Row
from tabletop.ui.widgets.widget import Widget

NAME = Style(24, "SemiBold", leading=1.15)


def glad_portraits(view: PlayerView) -> list[FramedArt]:
    seats = range(len(view.position.outlaws)) if view.position.ending == "victory" else ()
    return [FramedArt(portrait_of(view, seat, "glad"), 150 if len(seats) == 4 else 190) for seat in seats]


class RollOfHonour:
    def __init__(self, view: PlayerView, seats: Sequence[ShownSeat]) -> None:
        self.view, self.seats = view, seats
        self.praise = [in_words(feats) for feats in feats_of(view)]

    def side_by_side(self) -> Widget:
        outlaws = self._outlaws(Style({2: 24, 3: 22}.get(len(self.praise), 20), leading=1.22), weight=1)
        return Column([Heading(_("What each of you did")), Row(outlaws, 24, 0)], 8)

    def one_below_another(self) -> Widget:
        return Column([Heading(_("What each of you did")), *self._outlaws(Style(24), weight=0)], 14)

    def _outlaws(self, style: Style, weight: float) -> list[Widget]:
        rows: list[Widget] = []
        for number, (portrait, praise) in enumerate(zip(glad_portraits(self.view), self.praise, strict=True)):
            seat = self.seats[number]
            player = seat.name if seat.name != seat.role else _("The computer") if seat.computer else ""
            words = [
                Label(self.view.name(number), NAME),
                Label(player, ITALIC, shorten=True) if player else None,
                Paragraph(praise, style),
            ]
            rows.append(Row([portrait, Column(words, 0, weight=1)], 14, 0, weight=weight))
        return rows
