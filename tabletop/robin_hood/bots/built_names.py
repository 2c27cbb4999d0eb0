"""Names that hold another name, such as "the ladder to the old oak", and can still be asked for their case."""

from tabletop.core.i18n import language
from tabletop.core.languages import catalogues
from tabletop.core.languages.word_forms import ready


def built_name(message: str, **values: object) -> str:
    """The message is marked with `N_`. Its translation may list forms, and each is filled in before they are read."""
    translation = catalogues.shipped(language()).gettext(message)
    name, *forms = (ready(part).format(**values) for part in translation.split("|"))
    # A bar in an author's name would be taken for the start of a form.
    return ready("|".join([name, *forms])) if forms and "|" not in name else name
