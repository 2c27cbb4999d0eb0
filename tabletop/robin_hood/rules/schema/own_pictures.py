"""Which of an author's picture files a level names."""

from tabletop.robin_hood.rules.schema.adventure import Adventure
from tabletop.robin_hood.rules.schema.map import Map


def files_named_by(level: Map | Adventure) -> list[tuple[tuple[str, ...], str]]:
    """The keys that name each file, and its name. The files lie beside the level's own."""
    if isinstance(level, Adventure):
        return [(("pictures", name), file) for name, file in level.pictures.items()]
    named: list[tuple[tuple[str, ...], str]] = [
        (("illustrations", name, "file"), one.file) for name, one in level.illustrations.items()
    ]
    return named + ([(("board_picture", "file"), level.board_picture.file)] if level.board_picture else [])


def shown_on_pages(adventure: Adventure) -> set[str]:
    """The adventure's own pictures that a page shows, by their name or as `item-NAME`."""
    wanted = {passage.picture for passage in adventure.passages}
    return {name for name in adventure.pictures if name in wanted or f"item-{name}" in wanted}
