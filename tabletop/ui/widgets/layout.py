"""Widgets that only arrange others. Lengths are units. A None among the children is left out."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from pygame import Rect

from tabletop.ui import pictures
from tabletop.ui.brush import CENTRE, Anchor, Brush, anchored
from tabletop.ui.pictures import Size
from tabletop.ui.theme import Theme
from tabletop.ui.widgets.widget import Index, Widget, WidgetScreen

GAP = 10


@dataclass(eq=False, repr=False)
class Group(Widget):
    items: Sequence[Widget | None]

    def compose(self) -> Sequence[Widget | None]:
        return self.items


@dataclass(eq=False, repr=False)
class Wrapper(Widget):
    child: Widget

    def compose(self) -> Sequence[Widget | None]:
        return [self.child]


class Stack(Group):
    """Children on top of one another, each filling it. Wrap one in `Anchored` to keep its own size."""

    def arrange(self) -> None:
        super().arrange()
        # Painting round a small panel costs more than painting beneath it.
        least = self.rect.width * self.rect.height / 8
        self._covering_above = [
            [widget for widget in child.covering() if widget.rect.width * widget.rect.height > least]
            for child in self.children[1:]
        ]

    def draw(self, brush: Brush) -> None:
        clip = brush.surface.get_clip()
        if brush.record is not None or not any(self._covering_above) or not self.extent.colliderect(clip):
            super().draw(brush)
            return
        for index, child in enumerate(self.children):
            covered = (widget.covered() for above in self._covering_above[index:] for widget in above)
            for part in pictures.outside(clip, filter(None, covered)):
                with brush.clipped(part):
                    child.draw(brush)


@dataclass(eq=False, repr=False)
class Spacer(Widget):
    """Takes the spare room of a row or column."""

    weight: float = 1


@dataclass(eq=False, repr=False)
class Row(Group):
    """Children side by side. When room is short, the widest children give way first."""

    gap: float = GAP
    align: float | None = 0.5
    """From 0 (top) to 1 (bottom); None stretches every child to the row's height."""

    def measure(self, width: int) -> Size:
        wishes = [(child.weight, child.size(width)[0]) for child in self.children]
        per_weight = max((wish / weight for weight, wish in wishes if weight), default=0)
        wanted = sum(round(weight * per_weight) + 1 if weight else wish for weight, wish in wishes) + self._gaps()
        return min(width, wanted), max((child.size(share)[1] for child, share in self._shares(width)), default=0)

    def least_height(self, width: int) -> int:
        return max((child.shortest(share) for child, share in self._shares(width)), default=0)

    def arrange(self) -> None:
        x = self.rect.left
        for child, width in self._shares(self.rect.width):
            slot = Rect(x, self.rect.top, width, self.rect.height)
            if self.align is not None:
                slot = anchored((width, min(slot.height, child.size(width)[1])), slot, (0, self.align))
            child.place(slot)
            x += width + self.theme.px(self.gap)

    def _gaps(self) -> int:
        return self.theme.px(self.gap) * max(0, len(self.children) - 1)

    def _shares(self, width: int) -> list[tuple[Widget, int]]:
        room = left = max(0, width - self._gaps())
        widths: dict[Widget, int] = {}
        wishes = {child: child.size(room)[0] for child in self.children}
        for child in sorted(wishes, key=wishes.__getitem__):
            widths[child] = min(wishes[child], left // (len(wishes) - len(widths)))
            left -= widths[child]
        weighted = [child for child in self.children if child.weight]
        widths |= _by_weight(weighted, left + sum(widths[child] for child in weighted))
        return [(child, widths[child]) for child in self.children]


@dataclass(eq=False, repr=False)
class Column(Group):
    """Children one above another. When room is short, whatever can scroll gives way."""

    gap: float = GAP
    align: float | None = None
    """From 0 (left) to 1 (right); None stretches every child to the column's width."""

    def measure(self, width: int) -> Size:
        sizes = [child.size(width) for child in self.children]
        return max((size[0] for size in sizes), default=0), sum(size[1] for size in sizes) + self._gaps()

    def least_height(self, width: int) -> int:
        return sum(child.shortest(width) for child in self.children) + self._gaps()

    def arrange(self) -> None:
        y = self.rect.top
        for child, height in self._heights().items():
            slot = Rect(self.rect.left, y, self.rect.width, height)
            if self.align is not None:
                slot = anchored((child.size(slot.width)[0], height), slot, (self.align, 0))
            child.place(slot)
            y += height + self.theme.px(self.gap)

    def _gaps(self) -> int:
        return self.theme.px(self.gap) * max(0, len(self.children) - 1)

    def _heights(self) -> dict[Widget, int]:
        width = self.rect.width
        least = {child: child.shortest(width) for child in self.children}
        spare = max(0, self.rect.height - self._gaps() - sum(least.values()))
        wishes = {child: max(0, child.size(width)[1] - least[child]) for child in self.children if not child.weight}
        wished = sum(wishes.values())
        extra = {child: wish if wished <= spare else wish * spare // wished for child, wish in wishes.items()}
        extra |= _by_weight([child for child in self.children if child.weight], spare - sum(extra.values()))
        return {child: least[child] + extra[child] for child in self.children}


def _by_weight(widgets: Sequence[Widget], room: int) -> dict[Widget, int]:
    shares, weight = {}, sum(widget.weight for widget in widgets)
    for widget in widgets:
        shares[widget] = round(room * widget.weight / weight)
        room, weight = room - shares[widget], weight - widget.weight
    return shares


@dataclass(eq=False, repr=False)
class Flow(Group):
    """Children side by side, wrapping like words. Those with a weight share what is left of their line."""

    gap: float = GAP
    align: float = 0

    def measure(self, width: int) -> Size:
        slots = self._slots(width, spread=False)
        return max((slot.right for slot in slots), default=0), max((slot.bottom for slot in slots), default=0)

    def least_height(self, width: int) -> int:
        return self.size(width)[1]

    def arrange(self) -> None:
        for child, slot in zip(self.children, self._slots(self.rect.width, spread=True), strict=True):
            child.place(slot.move(self.rect.topleft))

    def _slots(self, width: int, spread: bool) -> list[Rect]:
        gap, slots, y = self.theme.px(self.gap), [], 0
        for line in self._lines(width, gap):
            spare = (width - sum(child.size(width)[0] + gap for child in line) + gap) if spread else 0
            extra = _by_weight([child for child in line if child.weight], spare)
            x, height = 0 if extra else round(spare * self.align), max(child.size(width)[1] for child in line)
            for child in line:
                wide, tall = child.size(width)
                slots.append(Rect(x, y + (height - tall) // 2, wide + extra.get(child, 0), tall))
                x = slots[-1].right + gap
            y += height + gap
        return slots

    def _lines(self, width: int, gap: int) -> list[list[Widget]]:
        lines: list[list[Widget]] = []
        x = 0
        for child in self.children:
            if not lines or x + child.size(width)[0] > width:
                lines.append([])
                x = 0
            lines[-1].append(child)
            x += child.size(width)[0] + gap
        return lines


@dataclass(eq=False, repr=False)
class Pad(Wrapper):
    """`Pad(child, 8)` all round, `Pad(child, (12, 4))` across and down, or (left, top, right, bottom)."""

    by: float | tuple[float, float] | tuple[float, float, float, float] = GAP

    def compose(self) -> Sequence[Widget | None]:
        sides = self.by if isinstance(self.by, tuple) else (self.by,)
        self._margins = ([self.theme.px(side) for side in sides] * 4)[:4]
        return [self.child]

    def measure(self, width: int) -> Size:
        left, top, right, bottom = self._margins
        wide, tall = super().measure(width - left - right)
        return wide + left + right, tall + top + bottom

    def least_height(self, width: int) -> int:
        left, top, right, bottom = self._margins
        return super().least_height(width - left - right) + top + bottom

    def arrange(self) -> None:
        left, top, right, bottom = self._margins
        size = max(0, self.rect.width - left - right), max(0, self.rect.height - top - bottom)
        self.children[0].place(Rect((self.rect.left + left, self.rect.top + top), size))


@dataclass(eq=False, repr=False)
class Box(Wrapper):
    """Gives its child a width, a least height, or a widest width."""

    width: float | None = None
    height: float = 0
    widest: float | None = None
    growth: float = 1
    """How far these lengths follow the text size: 0 not at all, 1 in full."""
    exact: bool = False
    """Whether `height` is the greatest height as well as the least."""

    def measure(self, width: int) -> Size:
        if limit := self.width or self.widest:
            width = min(width, self.theme.px(limit, self.growth))
        wide, tall = self.child.size(width)
        return width if self.width else wide, max(0 if self.exact else tall, self.theme.px(self.height, self.growth))


@dataclass(eq=False, repr=False)
class Anchored(Wrapper):
    """Keeps its child at its own size, at an anchor of the room it is given."""

    anchor: Anchor = CENTRE

    def arrange(self) -> None:
        width, height = self.child.size(self.rect.width)
        self.child.place(anchored((width, min(height, self.rect.height)), self.rect, self.anchor))


@dataclass(eq=False, repr=False)
class Part(Widget):
    """A part that a rebuild leaves alone, unmeasured and unpainted, while what it is `made_from` stays equal.

    It needs a key, and must not hold `Tabs`, which turn by a rebuild.
    """

    build: Callable[[], Widget | None]
    made_from: object

    def attach(self, screen: WidgetScreen, theme: Theme, place: Hashable) -> None:
        before = screen.find(self.key)
        self.kept = isinstance(before, Part) and (before.made_from, before.theme) == (self.made_from, theme)
        if isinstance(before, Part) and self.kept:
            self.screen, self.theme, self.identity = screen, theme, self.key
            self.rect, self.extent = before.rect, before.extent
            self.children, self._sizes, self._least = before.children, before._sizes, before._least
            self._within: Index = before._within
        else:
            super().attach(screen, theme, place)
            self._within = Index()
            for child in self.children:
                child.enter_in(self._within)

    def enter_in(self, index: Index) -> None:
        index.add(self)
        index.extend(self._within)  # many times quicker than visiting them again

    def compose(self) -> Sequence[Widget | None]:
        return [self.build()]

    def place(self, rect: Rect) -> None:
        if not self.kept or rect != self.rect:
            super().place(rect)
