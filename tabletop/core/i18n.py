"""Every sentence of the interface passes through here, so that it can be translated."""

import gettext

from tabletop.core.folders import ART

_catalogue = gettext.translation("tabletop", ART / "locale", fallback=True)
_ = _catalogue.gettext
ngettext = _catalogue.ngettext


def language() -> str:
    """The code of the language that sentences are in now."""
    return _catalogue.info().get("language", "en")
