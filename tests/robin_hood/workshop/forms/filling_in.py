"""Shows one form by itself, on a real draft."""

from tabletop.robin_hood.editing.draft import Draft
from tabletop.robin_hood.workshop.forms.form import form
from tabletop.ui.screen import Screen
from tabletop.ui.widgets.layout import Anchored, Box, Pad
from tabletop.ui.widgets.panels import Panel
from tabletop.ui.widgets.scroll import Scroll
from tests.player import words_in


class FormScreen(Screen):
    """It is its form's bench, and as narrow as the narrowest panel that holds a form."""

    def __init__(self, file, address, table, **options):
        super().__init__()
        self.draft, self.screen, self.problems, self.visited = Draft(file), self, [], []
        self.showing, self.options = (address, table), options

    def build(self):
        return Anchored(Box(Panel(Scroll(Pad(form(self, *self.showing, **self.options), 4))), 460, growth=0.5))

    def go_to(self, address):
        self.visited.append(address)


def keyed(player, key):
    player.window.step()
    widget = player.window.top.find(key)
    assert widget, f"nothing has the key {key}"
    return widget


def click_key(player, key):
    player.click_on(keyed(player, key))


def words_at(player, address):
    return words_in(keyed(player, ("field", address)))
