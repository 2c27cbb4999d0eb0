"""The command line that the games' lists of sprites share."""

import argparse
from collections.abc import Collection


def names_to_bake(description: str, known: Collection[str]) -> list[str]:
    """The names on the command line, or all if it has none. An unknown name ends the program."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("names", nargs="*", metavar="NAME", help="the pictures to bake; all of them if none is given")
    names: list[str] = parser.parse_args().names or list(known)
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no such picture: {', '.join(unknown)}")
    return names
