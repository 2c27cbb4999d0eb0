"""`tabletop check` for one file. It finds all that keeps a level from loading, and what merely spoils its play."""

from collections.abc import Sequence
from pathlib import Path

from tabletop.core.errors import LoadError
from tabletop.core.folders import own_levels
from tabletop.core.problems import N_, Problem, Sentence, problems_behind
from tabletop.core.storage.files import read_toml, toml_data
from tabletop.robin_hood.rules.loading import all_problems, levels
from tabletop.robin_hood.rules.loading.all_problems import Source
from tabletop.robin_hood.rules.loading.campaign_files import campaign_problems
from tabletop.robin_hood.rules.loading.level_kinds import Kind, kind_of, why_passed_over
from tabletop.robin_hood.rules.schema.adventure import Memory
from tabletop.robin_hood.rules.schema.numbers import Numbers
from tabletop.robin_hood.rules.schema.scenery import Shapes


def check(path: Path) -> list[str]:
    try:
        return list(map(str, _problems(path)))
    except LoadError as error:
        return list(map(str, problems_behind(error)))


def _problems(path: Path) -> Sequence[Problem]:
    def of_the_file(cause: Sentence | str | None) -> list[Problem]:
        return [Problem((), cause, file=str(path))] if cause else []

    source = Source.read(path)
    tables, kind, folder = toml_data(source.text, str(path)), kind_of(path), path.resolve().parent.name
    if not tables and folder != "shapes":
        return of_the_file(N_("The file is empty."))
    if kind is Kind.ADVENTURE:
        found = all_problems.of_adventure(source)
        if not any(problem.stops_play for problem in found):
            levels.gather(path)  # the loader has the last word
        return of_the_file(_why_not_listed(path)) + found
    if kind is Kind.MAP:
        return all_problems.of_map(source)
    if kind is Kind.CAMPAIGN:
        return [*campaign_problems(path), *all_problems.of_translations(path)]
    if levels.is_in_players_folder(path):
        return of_the_file(N_("This is not an adventure, a map or a campaign, so the app does not read it."))
    if path.name == "numbers.toml":
        read_toml(path, Numbers)
    elif path.name == "memories.toml":
        read_toml(path, dict[str, Memory])
    elif folder == "shapes":
        read_toml(path, Shapes)
    else:
        return of_the_file(N_("This is not a level: an adventure has `passages`, and a map a `size`."))
    return []


def _why_not_listed(path: Path) -> Sentence | str | None:
    if cause := why_passed_over(path):
        return cause
    if levels.is_in_players_folder(path) and not any(map(path.samefile, levels.adventure_files().values())):
        too_deep = N_("The lobby looks only {depth} folders deep into {folder}. Move the adventure up.")
        return too_deep.format(depth=levels.DEEPEST, folder=own_levels())
    return None
