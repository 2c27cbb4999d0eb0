"""A search for chains that shares nothing with the move finder, to measure the finder against.

It lays figures in random directions over a field of distances to the obstacles, and lays more like those that got to
the edge of what is reached. It knows nothing of corners or tangents. Every chain keeps `SPARE` clear of all that
blocks, ends that much short of its full length, and touches with that much to spare. All is in tenths of a millimetre.
"""

from itertools import combinations

import numpy as np
import shapely

from tabletop.robin_hood.rules.geometry.chain import Chain, Figure, Leg

SPARE = 5
MOVING, STANDING, TOUCH = 40 + SPARE, 80 + SPARE, 90 - SPARE
LENGTH = {Figure.SHORT: 400, Figure.GREY: 600, Figure.LONG: 800}
GRID, CELL, FARTHEST_FELT = 5, 20, 240


def whole(places):
    return np.rint(places.real) + 1j * np.rint(places.imag)


def pair(place):
    return int(place.real), int(place.imag)


class Field:
    """The distance to the nearest obstacle's edge, on a square about a place."""

    def __init__(self, collisions, centre, radius):
        self.corner = centre - (radius + 4 * GRID) * (1 + 1j)
        self.size = 2 * (radius + 4 * GRID) // GRID + 2
        self.cells = np.full((self.size, self.size), FARTHEST_FELT, np.float32)
        shapes = [obstacle.shape for obstacle in [*collisions.physics.scenery, *collisions.on_tiles.values()]]
        shapes.append(shapely.box(*collisions.physics.top_left, *collisions.physics.bottom_right))
        for ring in shapely.get_rings(shapes):
            corners = shapely.get_coordinates(ring) @ (1, 1j) - self.corner
            for start, end in zip(corners[:-1].tolist(), corners[1:].tolist(), strict=True):
                self._mark(start, end, 0)
        for x, y in collisions.riders.values():
            self._mark(complex(x, y) - self.corner, complex(x, y) - self.corner, 80)

    def _mark(self, start, end, radius):
        felt = FARTHEST_FELT + radius
        columns, rows = (
            slice(max(0, int(min(ends) - felt) // GRID), min(self.size, int(max(ends) + felt) // GRID + 2))
            for ends in ((start.real, end.real), (start.imag, end.imag))
        )
        if columns.start >= columns.stop or rows.start >= rows.stop:
            return
        x = np.arange(columns.start, columns.stop, dtype=np.float32)[:, None] * GRID - start.real
        y = np.arange(rows.start, rows.stop, dtype=np.float32) * GRID - start.imag
        edge = end - start
        share = np.clip((x * edge.real + y * edge.imag) / max(abs(edge) ** 2, 1), 0, 1)
        far = np.sqrt((x - share * edge.real) ** 2 + (y - share * edge.imag) ** 2) - radius
        np.minimum(self.cells[columns, rows], far, out=self.cells[columns, rows])

    def at(self, places):
        x, y = (places.real - self.corner.real) / GRID, (places.imag - self.corner.imag) / GRID
        column, row = x.astype(np.intp), y.astype(np.intp)
        x, y, index, cells = x - column, y - row, column * self.size + row, self.cells.ravel()
        left, right = (cells[top] + (cells[top + 1] - cells[top]) * y for top in (index, index + self.size))
        return left + (right - left) * x

    def follow(self, starts, directions, lengths):
        """Places along each line while it is clear: the line's number, and how far along."""
        line, far, found = np.arange(len(starts)), np.zeros(len(starts)), []
        while len(line):
            room = self.at(starts[line] + directions[line] * far) - MOVING
            clear = room >= 0
            line, far, room = line[clear], far[clear], room[clear]
            found.append((line, far))
            on = far < lengths[line]
            line = line[on]
            far = np.minimum(far[on] + np.maximum(room[on], 6), lengths[line])
        return (np.concatenate(column) for column in zip(*found, strict=True))


class Search:
    def __init__(self, collisions, origin, figures, chance, lines=24_000):
        self.collisions, self.origin, self.chance, self.lines = collisions, complex(*origin), chance, lines
        self.radius = sum(LENGTH[figure] for figure in figures) + 160
        self.field = Field(collisions, self.origin, self.radius + 200)
        self.width = 2 * (self.radius + 100) // CELL + 1
        self.corner = self.origin - (self.radius + 100) * (1 + 1j)
        middles = (np.arange(self.width) + 0.5) * CELL
        self.open = self.field.at((self.corner + middles[:, None] + 1j * middles).ravel()) >= MOVING - CELL / 3
        self.at, self.before, self.figure = np.array([self.origin]), np.array([0]), [None]
        """Every joint that was kept, the joint before it, and the figure between."""
        self.edge, self.inside = {(): np.array([0])}, {(): np.array([0])}
        """For each choice of figures, the joints at the edge of what it reaches, and one joint in each cell."""
        figures = tuple(sorted(figures))
        for size in range(1, len(figures) + 1):
            for hand in sorted(set(combinations(figures, size))):
                self._lay(hand)
        self.hands = {False: figures, True: tuple(figure for figure in figures if figure is Figure.SHORT)}

    def _cell(self, places):
        offsets = (places - self.corner) / CELL
        return offsets.real.astype(np.intp) * self.width + offsets.imag.astype(np.intp)

    def _lay(self, hand):
        chance, lasts = self.chance, sorted(set(hand))
        rests = [self.edge[hand[: hand.index(last)] + hand[hand.index(last) + 1 :]] for last in lasts]
        starts = np.concatenate(rests)
        kinds = np.repeat(np.arange(len(lasts)), [len(rest) for rest in rests])
        lengths = np.array([LENGTH[last] for last in lasts])[kinds] + 80.0 * (len(hand) == 1)
        # Starts of one kind that lie together come together, so that a near number is mostly a near place.
        tiles = self.at[starts] - self.corner
        order = np.lexsort((np.angle(self.at[starts] - self.origin), tiles.real // 150, tiles.imag // 150, kinds))
        starts, kinds, lengths = starts[order], kinds[order], lengths[order]

        count = self.lines // (8 if len(hand) == 1 else 1)
        source, angle = chance.integers(len(starts), size=count), chance.uniform(-np.pi, np.pi, count)
        ends, sources = np.zeros(0, complex), np.zeros(0, np.intp)
        reached = np.zeros(self.width**2, bool)
        for scatter in (0.2, 0.06, 0.02, 0):
            start, direction = self.at[starts[source]], np.exp(1j * angle)
            line, far = self.field.follow(start, direction, lengths[source])
            # Long steps over open ground leave cells out, so each step has one more place somewhere behind it.
            line, far = np.tile(line, 2), np.append(far, (far - chance.uniform(0, 200, len(far))).clip(0))
            places = whole(start[line] + direction[line] * far)
            long = np.flatnonzero(abs(places - start[line]) > lengths[source[line]])
            places[long] = whole(start[line[long]] + direction[line[long]] * (far[long] - 0.72))
            ends, sources = np.append(ends, places), np.append(sources, source[line])
            reached[self._cell(places)] = True
            edge, inside = self._outermost(ends, reached)
            kept = np.append(edge, inside)
            ends, sources = ends[kept], sources[kept]
            if not len(edge):
                break
            like = chance.integers(len(edge), size=count // 2)
            source = np.rint(sources[like] + chance.normal(0, 1.5, len(like))).astype(np.intp).clip(0, len(starts) - 1)
            angle = np.angle(ends[like] - self.at[starts[source]]) + scatter * chance.normal(0, 1, len(like)) ** 3 / 2
        numbers = len(self.at) + np.arange(len(ends))
        self.at, self.before = np.append(self.at, ends), np.append(self.before, starts[sources])
        self.figure += [lasts[kind] for kind in kinds[sources].tolist()]
        self.edge[hand], self.inside[hand] = np.append(numbers[: len(edge)], 0), numbers[len(edge) :]

    def _outermost(self, places, reached):
        """In each cell beside open ground that is not reached, the place nearest to that; and one in every cell."""
        grid = reached.reshape(self.width, self.width)
        around = [(x, y) for x in range(-2, 3) for y in range(-2, 3)]
        neighbours = sum(np.roll(grid, shift, (0, 1)).view(np.uint8) for shift in around if max(map(abs, shift)) == 1)
        wanted = self.open.reshape(grid.shape) & ~grid & (neighbours < 7)
        pull = sum(np.roll(wanted, (-x, -y), (0, 1)) * np.complex64(complex(x, y)) for x, y in around).ravel()
        cells = self._cell(places)
        near = np.flatnonzero(pull[cells] != 0)
        score = (places[near] * pull[cells[near]].conj()).real
        best = np.full(len(pull), -np.inf)
        np.maximum.at(best, cells[near], score)
        chosen = np.full((2, len(pull)), -1)
        winners = near[score == best[cells[near]]]
        chosen[0, cells[winners]], chosen[1, cells] = winners, np.arange(len(cells))
        return chosen[0][chosen[0] >= 0], chosen[1][chosen[1] >= 0]

    def chains_to(self, places, walking):
        """Each place that a chain was found to, with its last joint. `chain` gives the whole of it."""
        hand = self.hands[walking]
        places = places[abs(places - self.origin) <= self.radius]
        places = places[self.field.at(places) >= STANDING]
        for x, y in self.collisions.figures:
            places = places[abs(places - complex(x, y)) >= STANDING + 80]
        joints = np.append(self.edge[hand], self.inside[hand])
        if not len(places):
            return {}
        dots = [shapely.points(np.stack([some.real, some.imag], 1)) for some in (self.at[joints], places)]
        place, nearest = shapely.STRtree(dots[0]).query_nearest(dots[1], 160, all_matches=False)
        places, joints = places[place], joints[nearest]
        offsets = places - self.at[joints]
        found = abs(offsets) <= 80 - SPARE + 80 * (joints == 0)
        for share in np.linspace(0, 1, 20):
            found &= self.field.at(self.at[joints] + share * offsets) >= MOVING - 1
        return dict(zip(map(pair, places[found]), joints[found].tolist(), strict=True))

    def chain(self, stand, joint):
        legs = []
        while joint:
            legs.insert(0, Leg(self.figure[joint], pair(self.at[joint])))
            joint = self.before[joint]
        return Chain(tuple(legs), stand)

    def touching(self, shape, radius, walking):
        """A chain that touches a shape grown by `radius`, or None."""
        if shape.distance(shapely.Point(pair(self.origin))) > self.radius + TOUCH + radius:
            return None
        zone = shape.buffer(radius + TOUCH)
        left, top, right, bottom = map(int, zone.bounds)
        places = (np.arange(left, right + 1, 3)[:, None] + 1j * np.arange(top, bottom + 1, 3)).ravel()
        places = places[shapely.contains_xy(zone, places.real, places.imag)]
        # A thin sample finds most, and only the rest need every place.
        found = self.chains_to(places[::37], walking) or self.chains_to(self._near_reach(places, walking), walking)
        return next((self.chain(*one) for one in found.items()), None)

    def _near_reach(self, places, walking):
        hand = self.hands[walking]
        joints = self.at[np.append(self.edge[hand], self.inside[hand])]
        joints = joints[abs(joints - places.mean()) < abs(places - places.mean()).max() + 160]
        if not len(joints):
            return places[:0]
        near = shapely.multipoints(np.stack([joints.real, joints.imag], 1)).convex_hull.buffer(160)
        return places[shapely.contains_xy(near, places.real, places.imag)]
