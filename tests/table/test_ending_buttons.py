from unittest.mock import Mock

import pytest

from tabletop.table.ending_buttons import ending_buttons
from tabletop.table.table_interface import WayOn

BACK = "Back to the band’s page"


@pytest.mark.parametrize(
    ("is_cooperative", "has_hints", "way_on", "expected"),
    [
        (False, True, None, ["Leave the table", "Review", "Rematch"]),
        (False, False, None, ["Leave the table", "Rematch"]),
        (True, True, None, ["Review", "Play again", "Leave the table"]),
        (True, True, WayOn(Mock()), ["Review", BACK]),
        (True, True, WayOn(Mock(), Mock()), ["Review", BACK, "Try again"]),
        (True, True, WayOn(Mock(), Mock(), variant_changes=True), ["Review", BACK, "Turn the crest and try again"]),
    ],
)
def test_the_last_button_alone_is_primary_and_none_has_a_key(is_cooperative, has_hints, way_on, expected):
    buttons = ending_buttons(Mock(is_cooperative=is_cooperative, has_hints=has_hints, way_on=lambda: way_on))
    assert [button.text for button in buttons] == expected
    assert [button.text for button in buttons if button.primary] == expected[-1:]
    assert not any(button.shortcut for button in buttons)
