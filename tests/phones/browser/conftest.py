"""Real Chromium at phone size, against the real app on loopback."""

import os
import shutil

import pytest

from tests.phones.browser.handset import Handset

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
LOOPBACK_ONLY = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


def missing(reason):
    (pytest.fail if os.environ.get("TABLETOP_NEEDS_BROWSER") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def browser():
    if not (chromium := shutil.which("chromium")):
        missing("the browser tests need `chromium` on the PATH")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        missing("the browser tests need the Python package `playwright`")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=[*QUIET, *LOOPBACK_ONLY])


@pytest.fixture
def player(browser, launch):
    return launch(size=(1280, 720))


@pytest.fixture
def pick_up(browser, player):
    """`pick_up(link)` opens the link on a new phone. No page may raise an error or break the server's policy."""
    handsets = []

    def pick_up(link, **options):
        handsets.append(Handset(browser, player, link, **options))
        return handsets[-1]

    yield pick_up
    for handset in handsets:
        handset.page.context.close()
    assert [error for handset in handsets for error in handset.errors] == []
