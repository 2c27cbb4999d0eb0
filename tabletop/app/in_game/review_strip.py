"""What lies under the table in a review: the graph, the costliest decisions and the way through the game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import Rect

from tabletop.core.coach import with_reason
from tabletop.core.coaching.review import Review
from tabletop.core.i18n import _
from tabletop.session.review_work import ReviewWork
from tabletop.ui.brush import CENTRE, Brush, Pixel
from tabletop.ui.input import keyboard
from tabletop.ui.pictures import Size
from tabletop.ui.theme import ITALIC, SMALL, STRONG, mix
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import FittedLabel, Label, Paragraph
from tabletop.ui.widgets.layout import Box, Column, Flow, Pad, Row
from tabletop.ui.widgets.panels import Panel
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

LINES = "#9c2f24", "#1f5a96", "#2f6b34", "#7a3f94", "#a0620c"
LETTERS = "ABCDE"
"""They tell the lines apart without colour."""
_FAR = 10


@dataclass(eq=False, repr=False)
class Graph(Widget):
    """Each side's chance of winning, from none at the foot to certainty at the top. A click goes there.

    With no `sides`, it is only a line along the game.
    """

    review: Review
    sides: int
    played: int
    on_pick: Callable[[int], object]

    def measure(self, width: int) -> Size:
        return width, self.theme.px(96 if self.sides else 64)

    def paint(self, brush: Brush) -> None:
        review, px, palette, surface = self.review, self.theme.px, self.theme.palette, brush.surface
        faint = mix(palette.paper, palette.ink, 0.25)
        for share in (0, 0.5, 1) if self.sides else (0.5,):
            pygame.draw.line(surface, faint, self._at(0, share), self._at(len(review.steps), share))
        pygame.draw.line(surface, palette.ink, self._at(self.played, 0), self._at(self.played, 1), px(3))
        for side in range(self.sides if len(review.graph()) > 1 else 0):
            known = review.graph()
            points = [self._at(played, chances[side]) for played, chances in known]
            pygame.draw.lines(surface, LINES[side], False, points, max(2, px(2.5)))
            if self.sides > 1:
                at = points[len(points) * (2 * side + 1) // (2 * self.sides)]
                pygame.draw.aacircle(surface, palette.paper, at, px(11, 0.8))
                with brush.unaudited():
                    brush.write(LETTERS[side], at, STRONG, LINES[side], CENTRE)
        for rank, one in enumerate(review.costliest(), 1):
            x, y = self._at(one.decision.played, 1)
            pygame.draw.aacircle(surface, palette.accent, (x, y + px(6)), px(12, 0.8))
            brush.write(str(rank), (x, y + px(6)), SMALL, palette.cream, CENTRE)

    def on_press(self, pixel: Pixel, button: int) -> bool:
        self.on_drag(pixel)
        return True

    def on_drag(self, pixel: Pixel) -> None:
        nearest = min(self.review.moments, key=lambda played: abs(self._at(played, 0)[0] - pixel[0]))
        if nearest != self.played:
            self.on_pick(nearest)

    def _at(self, played: int, chance: float) -> tuple[float, float]:
        plot: Rect = self.rect.inflate(-self.theme.px(30, 0.8), -self.theme.px(16, 1.5))
        return plot.left + plot.width * played / max(1, len(self.review.steps)), plot.bottom - plot.height * chance


@dataclass(frozen=True)
class ReviewStrip:
    coach: ReviewWork
    played: int
    names: Sequence[str]
    go_to: Callable[[int], object]
    try_again: Callable[[], object]
    close: Callable[[], object]

    def build(self) -> Widget:
        review, played = self.coach.review, self.played
        names = [_("The band")] if review.match.game.cooperative else self.names
        tooltip = _("Each side’s chance of winning, as the coach reckons it. Click to go there.")
        if not review.has_forecast:
            names, tooltip = [], _("The game from start to end. Click to go there.")
        graph = Graph(review, len(names), played, self.go_to, key="graph", tooltip=tooltip)
        steps = [
            Button("«", partial(self._step, -_FAR), shortcut="page up", tooltip=_("Ten steps back (Page Up)")),
            Button(
                _("Back"),
                partial(self._step, -1),
                shortcut=",",
                tooltip=_("One step back ({key})").format(key=keyboard.label(",")),
            ),
            Button(
                _("On"),
                partial(self._step, 1),
                shortcut=".",
                tooltip=_("One step on ({key})").format(key=keyboard.label(".")),
            ),
            Button("»", partial(self._step, _FAR), shortcut="page down", tooltip=_("Ten steps on (Page Down)")),
        ]
        ways_out = [
            Button(_("Try again from here"), self.try_again, primary=True, disabled=self._why_no_second_try()),
            Button(_("Close"), self.close),
        ]
        parts = [
            Scroll(Column([graph, _legend(review, names, played)], 0), key="prospects", weight=1),
            Scroll(self._verdicts(), key="verdicts", weight=1),
            Box(Scroll(Flow([*steps, *ways_out], 8, 0.5), key="ways"), 400, growth=0.6),
        ]
        panel = Panel(Row(parts, 20, None), paper=True, curls=False, padding=(20, 12))
        return Box(Pad(panel, (6, 0, 6, 4)), height=176, growth=0.35, exact=True)

    def _verdicts(self) -> Widget:
        review, played = self.coach.review, self.played
        buttons, words = [], ""
        for rank, one in enumerate(review.costliest(), 1):
            decision, verdict = one.decision, one.verdict
            title = (
                _("{rank}. Round {round}, −{cost:.0%}") if review.has_forecast else _("{rank}. Round {round}")
            ).format(rank=rank, round=review.position(decision.played).state.rounds(), cost=max(0.01, verdict.cost))
            is_here = decision.played == played
            buttons.append(Button(title, partial(self.go_to, decision.played), selected=is_here, style=SMALL))
            if is_here:
                words = _("{name}’s move: {played}. Better: {better}").format(
                    name=self.names[decision.seat],
                    played=verdict.played,
                    better=with_reason(verdict.better, verdict.reason),
                )
        return Column([Flow(buttons, 4), Paragraph(words, SMALL) if words else Paragraph(self._news(), ITALIC)], 4)

    def _news(self) -> str:
        review = self.coach.review
        if not self.coach.has_judged_people:
            return _("The coach is going through your decisions: {share:.0%}.").format(share=self.coach.progress)
        if self.coach.trouble:
            return self.coach.trouble
        if review.costliest():
            return _("These cost the most, each beside the best move at the time. Choose one to see what was better.")
        if review.keeps_secrets and not review.judged_seats:
            return _("Decisions are judged once the game is over, since a verdict would give secrets away.")
        return _("The coach found no decision that cost anything.")

    def _step(self, by: int) -> None:
        moments = self.coach.review.moments
        earlier, later = [one for one in moments if one < self.played], [one for one in moments if one > self.played]
        if places := (later[:by] if by > 0 else earlier[by:][::-1]):
            self.go_to(places[-1])

    def _why_no_second_try(self) -> str | None:
        review = self.coach.review
        if review.keeps_secrets:
            return _("Playing on from here would show secrets of a game that is still going on.")
        return _("The game is over here.") if review.match.result() and self.played == len(review.steps) else None


def _legend(review: Review, names: Sequence[str], played: int) -> Widget:
    if not names:
        return Label(_("Action {played} of {all}").format(played=played, all=len(review.steps)), ITALIC, align=0.5)
    shares = [f" {chance:.0%}" for chance in review.chances(played)] or [""] * len(names)
    letters = [f"{letter}: " for letter in LETTERS] if len(names) > 1 else [""]
    sides = [
        Row(
            [
                Box(FittedLabel(letter + name, STRONG, colour), widest=150, growth=0.6),
                Label(share, STRONG, colour),
            ],
            0,
        )
        for letter, name, share, colour in zip(letters, names, shares, LINES, strict=False)
    ]
    return Flow(sides, 10, 0.5)
