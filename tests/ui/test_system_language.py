import sys

import pygame.system
import pytest

from tabletop.core.i18n import _, level_text, speaking
from tabletop.ui.system_language import language_for, system_language


@pytest.fixture(autouse=True)
def no_variables(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(
    ("variables", "found"),
    [
        ({}, "en"),
        ({"LANG": "de_AT.UTF-8@euro", "LANGUAGE": ""}, "de"),
        ({"LANG": "de_DE", "LC_MESSAGES": "ja_JP.eucJP"}, "ja"),
        ({"LANG": "de_DE", "LC_ALL": "C.UTF-8"}, "en"),
        ({"LC_ALL": "de_DE", "LANGUAGE": "fr:ja:en"}, "ja"),
        ({"LANGUAGE": "en_US:de"}, "en"),
        ({"LANG": "../de"}, "en"),
    ],
)
def test_linux_is_asked_as_gettext_asks_it(monkeypatch, variables, found):
    monkeypatch.setattr(sys, "platform", "linux")
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert system_language() == found


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_elsewhere_the_first_of_the_users_languages_that_we_have_is_taken(monkeypatch, platform):
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setenv("LANG", "en_US")
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": code} for code in ("fr", "ja", "de")])
    assert [language_for(setting) for setting in ("", "de", "xx")] == ["ja", "de", "ja"]


@pytest.mark.parametrize("text", ["", "Close", "{oops", "Mühle|f|dat=der Mühle", "\0\x04\ud800"])
def test_a_level_text_that_we_did_not_ship_stays_as_it_is(text):
    with speaking("de"):
        assert level_text(text) == text and _("") == ""
