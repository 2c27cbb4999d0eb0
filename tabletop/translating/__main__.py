"""Updates every language's `.po` files, and lists what is left to translate."""

import argparse

from tabletop.core.languages import catalogues
from tabletop.core.storage.files import write_safely
from tabletop.translating import updating
from tabletop.translating.templates import templates


def main() -> None:
    parser = argparse.ArgumentParser("python -m tabletop.translating", description=__doc__)
    parser.add_argument("new", nargs="*", metavar="CODE", help="a language to add, such as fr")
    languages = [*catalogues.languages()[1:], *parser.parse_args().new]
    for name, template in templates().items():
        for language in languages:
            file = catalogues.file_of(language, name)
            catalogue = updating.updated(updating.read(file, language), template)
            write_safely(file, updating.as_bytes(catalogue))
            for fault in updating.faults(catalogue, template, name != catalogues.PROGRAM):
                print(f"{language}/{name}.po: {fault}")


if __name__ == "__main__":
    main()
