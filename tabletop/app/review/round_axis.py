"""Where each moment of a game lies along the graph. Every round is as wide as the next, however much happened in it."""

from bisect import bisect_left, bisect_right

from tabletop.core.coaching.review import Review


class RoundAxis:
    def __init__(self, review: Review) -> None:
        self._moments = moments = review.moments
        # By bisection, since finding a moment's round means restoring its position.
        numbers = range(review.round_at(moments[0]), review.round_at(moments[-1]) + 1)
        firsts = {bisect_left(moments, number, key=review.round_at): number for number in numbers}
        self._edges = sorted({*firsts, len(moments) - 1})
        self.starts = {number: moments[index] for index, number in firsts.items()}
        """By round, how many actions had been played as its first turn began."""

    def share(self, played: int) -> float:
        """From 0 at the start to 1 at the end."""
        return _place_among(self._edges, _place_among(self._moments, played)) / max(1, len(self._edges) - 1)


def _place_among(marks: list[int], value: float) -> float:
    """The index of that mark, or a fraction between those on either side."""
    index = bisect_right(marks, value) - 1
    if index == len(marks) - 1:
        return index
    return index + (value - marks[index]) / (marks[index + 1] - marks[index])
