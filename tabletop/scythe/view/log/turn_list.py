"""Turns as a scrolling list, of which one may be unfolded."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from pygame import Rect

from tabletop.core.i18n import _
from tabletop.scythe.view import assets
from tabletop.scythe.view.log import summary
from tabletop.scythe.view.log.summary import Kind
from tabletop.scythe.view.log.turn_line import TurnLine
from tabletop.scythe.view.log.turns import Turn
from tabletop.scythe.view.log.wording import Wording
from tabletop.ui.theme import Style, lit
from tabletop.ui.widgets.controls import Clickable
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Column, Pad, Part
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

_DETAIL = Style(18, leading=1.2)
_ROUND = Style(18, "Italic", "soft", leading=1.1)
_ALARM = lit(assets.ALARM, 0.25)
_COLOURS = {
    Kind.GIFT: assets.GOOD,
    Kind.LOSS: _ALARM,
    Kind.COMBAT: _ALARM,
    Kind.FIND: assets.GOOD,
    Kind.STAR: assets.GOLD,
}


@dataclass(eq=False, repr=False)
class TurnEntry(Clickable):
    """A turn's line, with its details while it is unfolded."""

    turn: Turn = field(kw_only=True)
    explain: Callable[[], str] = field(kw_only=True)
    """The tooltip, which is worded only when it is wanted."""

    def tip(self) -> str:
        return self.explain()

    def tip_target(self) -> Rect:
        """The whole list, so that the tooltip hides no other line."""
        rows = [one.rect for one in self.screen.widgets if isinstance(one, TurnEntry)]
        seen = next(one.rect for one in self.screen.widgets if isinstance(one, _TurnScroll))
        return self.rect.unionall(rows).clip(seen)


def key_of(turn_number: int) -> str:
    """Not a tuple, which the key marks would take for a choice."""
    return f"turn {turn_number}"


def turn_list(
    turns: Sequence[Turn],
    wording: Wording,
    unfolded: int | None,
    on_click: Callable[[Turn], object],
    key: str,
    first: Widget | None = None,
    least: float = 60,
) -> Widget:
    def rows() -> Iterator[Widget | None]:
        yield first
        round = None
        for turn in turns:
            if turn.seat is not None and turn.round != round:
                round = turn.round
                title = partial(Label, _("Round {round}").format(round=round), _ROUND, align=0.5)
                yield Part(title, round, key=f"round {round}")
            is_unfolded = turn.number == unfolded
            entry = partial(_entry, turn, wording, is_unfolded, on_click)
            yield Part(entry, (turn, is_unfolded), key=f"part of turn {turn.number}")

    return _TurnScroll(Column(list(rows()), 2), unfolded is None, least, unfolded, key=key)


def _entry(turn: Turn, wording: Wording, is_unfolded: bool, on_click: Callable[[Turn], object]) -> Widget:
    chips = summary.chips_of(turn, wording.faction_of)
    if turn.seat is None:
        line = TurnLine(None, [_("Auction")], chips)
    else:
        line = TurnLine(wording.faction_of(turn.seat), wording.ever_shorter_names(turn.seat), chips)
    body = Column([line, _details(turn, wording)], 3) if is_unfolded else line
    explain = str if is_unfolded else partial(_tooltip, turn, wording)
    return TurnEntry(body, partial(on_click, turn), turn=turn, explain=explain, key=key_of(turn.number))


def _details(turn: Turn, wording: Wording) -> Widget:
    lines = [
        Label(line, _DETAIL, _COLOURS[kind] if (kind := summary.kind_of(event)) else None)
        for event, line in wording.details(turn)
    ]
    return Pad(Column(lines, 3), (12, 0, 2, 6))


def _tooltip(turn: Turn, wording: Wording) -> str:
    if turn.seat is None:
        return _("Click to see the bids.")
    notable = [line for event, line in wording.details(turn) if summary.kind_of(event)]
    return "\n".join(
        [*notable, _("Click to unfold and replay this turn of {name}.").format(name=wording.in_full(turn.seat))]
    )


@dataclass(eq=False, repr=False)
class _TurnScroll(Scroll):
    """Brings a turn into sight as it unfolds, and goes back to where it was as it folds."""

    unfolded: int | None = None

    @dataclass
    class State:
        unfolded: int | None = None
        offset: int | None = None
        """From before anything was unfolded. None is the end, however far that has moved."""

    def arrange(self) -> None:
        super().arrange()
        key = self.identity, "unfolding"
        state = self.screen.memory.setdefault(key, _TurnScroll.State())
        assert isinstance(state, _TurnScroll.State)
        if state.unfolded != self.unfolded:
            state.unfolded = self.unfolded  # first, since scrolling arranges it again
            entries = (one for one in self.child.walk() if isinstance(one, TurnEntry))
            if entry := next((one for one in entries if one.turn.number == self.unfolded), None):
                self.reveal(entry.rect)
            elif self.unfolded is None:
                self.scroll_to(self.child.rect.height if state.offset is None else state.offset)
        elif self.unfolded is None:
            is_at_end = self.child.rect.bottom <= self.rect.bottom
            state.offset = None if is_at_end else self.rect.top - self.child.rect.top
