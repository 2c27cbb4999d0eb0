"""The neutral signs for units, actions and places, each about 100 across and centred on 0,0."""

from tabletop.paint.shapes import ellipse, polygon, rod, rounded, slab, union
from tabletop.scythe.paint.pieces.drawing import Drawing, cast, mirrored, printed
from tabletop.scythe.paint.pieces.palette import CREAM, INK, TAN


def worker() -> Drawing:
    body = mirrored(polygon(0, -8, 18, -8, 21, 18, 28, 48, 8, 48, 0, 30).buffer(2), rod(16, 16, -2, 33, 15))
    return [
        cast(CREAM, body),
        printed("#8c7850", mirrored(rod(4, 10, -7, 10, 10)), slab(-13, 8, 26, 12, 2)),
        cast(CREAM, ellipse(0, -23, 17)),
        cast(TAN, rounded(-16, -33, -12, -48, 12, -48, 16, -33), rod(7, -27, -32, 27, -32)),
    ]


def tunnel() -> Drawing:
    arch = union(ellipse(0, 0, 47), slab(-47, 0, 94, 42)).intersection(slab(-50, -50, 100, 92))
    mouth = union(ellipse(0, 2, 27), slab(-27, 2, 54, 40))
    joints = mirrored(rod(2.6, 27, 22, 46, 22), rod(2.6, 27, 1, 46, 0), rod(2.6, 21, -15, 37, -27))
    return [
        cast(CREAM, arch),
        printed("#7c6c4c", joints),
        printed(INK, mouth),
        printed(TAN, mirrored(polygon(3, 12, 5, 12, 19, 42, 13, 42)), rod(3, -15, 34, 15, 34), rod(2, -9, 24, 9, 24)),
        cast(CREAM, polygon(-12, -51, 12, -51, 8, -22, -8, -22)),
    ]
