"""Opens the workshop on a new adventure.

player = open_workshop(launch, tab="Story"); bench = bench_of(player); bench.draft, bench.page, bench.go_to(...)
"""

from tabletop.robin_hood.editing.adventures import templates
from tabletop.robin_hood.entry import ROBIN_HOOD


def new_adventure(template="lost-hound", title="The Lost Hound"):
    """`template` is "lost-hound" (small, can be won), "meadow", "sherwood-story" or a shipped adventure's id."""
    file = next(one.file for one in (*templates.templates(), *templates.shipped()) if one.file.stem == template)
    return templates.begin(file, title, "")


def open_workshop(launch, template="lost-hound", tab=None, file=None, size=(1280, 720), **options):
    """`file` is an adventure to open in place of a new one. The options are those of `launch`."""
    player = launch([ROBIN_HOOD], size=size, **options)
    file = file or new_adventure(template)
    player.app.open_workshop(ROBIN_HOOD)
    player.app.workshop.edit(file)
    if tab:
        bench = bench_of(player)
        bench.turn_to(type(bench.tab)[tab.upper()])
    player.window.step()
    return player


def bench_of(player):
    return player.app.workshop.editor
