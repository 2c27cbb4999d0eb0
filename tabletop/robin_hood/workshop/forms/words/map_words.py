"""The keys of a map's file."""

from tabletop.core.i18n import _
from tabletop.robin_hood.workshop.forms.words.words import Words


def _named() -> dict[str, Words]:
    return {
        "id": Words(_("Id"), _("Its short name in the workshop. Players never see it.")),
        "name": Words(_("Name")),
    }


def board() -> dict[str, Words]:
    return {
        "name": Words(_("The map’s name")),
        "size": Words(_("Size"), _("In millimetres. A figure is 16 across."), parts=(_("Width"), _("Height"))),
        "scenery": Words(_("Scenery")),
        "clearings": Words(_("Clearings")),
        "tiles": Words(_("Tiles")),
        "platforms": Words(_("Tree bridges")),
        "crossings": Words(_("Rope crossings")),
        "spots": Words(_("Spots")),
        "labels": Words(_("Place names")),
        "seals": Words(_("Seals"), _("The red disc draws one from the bag, and it turns tiles over.")),
        "escaped_carriages": Words(
            _("Tiles that count escaped carriages"), _("One is revealed for each that gets away.")
        ),
        "shapes": Words(_("Solid outlines"), _("What a picture of this name blocks, drawn about its centre.")),
        "illustrations": Words(_("Your own pictures"), _("Drop a picture on the window to add one.")),
        "extends": Words(_("Adds to the map"), _("It then has all of that map, and its size."), _("None")),
        "board_picture": Words(_("A picture as the whole board"), _("It is shown in place of the painting.")),
        "west": Words(_("Land added in the west"), _("In millimetres.")),
    }


def tile() -> dict[str, Words]:
    return _named() | {
        "number": Words(_("Number"), _("Printed on the tile.")),
        "at": Words(_("Place")),
        "size": Words(_("Size"), _("In millimetres."), parts=(_("Width"), _("Height"))),
        "front": Words(_("While it is hidden"), _("Its front. Most tiles show only the ground.")),
        "back": Words(_("Once it is revealed")),
        "recess": Words(_("Once it is removed"), _("The recess beneath the tile.")),
        "watches": Words(_("Watches the clearing"), _("A guard or Northman captures whom he sees there."), _("None")),
    }


def face() -> dict[str, Words]:
    return {
        "picture": Words(_("Picture"), unset=_("Only the ground")),
        "name": Words(_("Name")),
        "question": Words(_("Can be explored"), _("It shows a question mark, and needs a passage.")),
        "merchant": Words(_("A merchant"), _("Its page also offers a swap.")),
        "villager": Words(_("A villager"), _("Takes a gift of gold, which raises hope.")),
        "wall": Words(_("Stops arrows"), _("As a closed gate does.")),
        "enemy": Words(_("Enemy"), unset=_("No enemy")),
        "mark": Words(_("A bow can beat it"), _("A guard can always be shot.")),
        "loot": Words(_("Loot"), _("What beating it gives."), _("Nothing")),
        "reset": Words(_("Revealed at set-up"), _("On the front: every adventure starts with the tile turned over.")),
    }


def clearing() -> dict[str, Words]:
    return _named() | {"outline": Words(_("Outline"))}


def platform() -> dict[str, Words]:
    return _named() | {
        "at": Words(_("Place")),
        "ladder": Words(_("Foot of the ladder"), _("On ground where a figure can stand.")),
        "links": Words(_("Bridges lead to")),
    }


def crossing() -> dict[str, Words]:
    return _named() | {"ends": Words(_("Ends"), _("One on each side of the wall."))}


def spot() -> dict[str, Words]:
    return _named() | {"at": Words(_("Place"))}


def label() -> dict[str, Words]:
    return {"text": Words(_("Name"), _("Written on the board.")), "at": Words(_("Place"))}


def seal() -> dict[str, Words]:
    return {
        "id": Words(_("Id"), _("For a seal’s own picture, use lion-1 to lion-4 or eagle-1 to eagle-4.")),
        "turns": Words(_("Turns these tiles")),
        "carriage": Words(_("Reveals the carriage"), unset=_("No carriage")),
        "hope": Words(_("Extra hope lost")),
    }


def illustration() -> dict[str, Words]:
    return {"file": Words(_("File")), "width": Words(_("Width"), _("In millimetres. A figure is 16 across."))}


def scenery() -> dict[str, Words]:
    """What the kinds of scenery share, and the keys that only one kind has."""
    return {
        "at": Words(_("Place")),
        "outline": Words(_("Outline")),
        "course": Words(_("Course")),
        "width": Words(_("Width"), _("In millimetres. A figure is 16 across.")),
        "height": Words(_("Height of the walls")),
        "radius": Words(_("Radius")),
        "roof": Words(_("Roof")),
        "reedy": Words(_("With reeds")),
        "crop": Words(_("Crop"), _("As in summer. It changes with the season.")),
        "cobbled": Words(_("Cobbled")),
        "size": Words(_("Size"), _("In millimetres."), parts=(_("Along the ridge"), _("Across it"))),
        "rise": Words(_("Height of the roof")),
        "turn": Words(_("Turned by"), _("In degrees.")),
        "walls": Words(_("Walls")),
        "chimney": Words(_("With a chimney")),
        "thickness": Words(_("Thickness")),
        "spire": Words(_("Height of the spire"), _("With 0, it has battlements.")),
        "emblem": Words(_("On top")),
        "leaves": Words(_("Leaves"), _("As in summer. They change with the season.")),
        "picture": Words(_("Picture")),
        "scale": Words(_("Size"), _("1 is the picture’s own size.")),
    }


def bridge_or_ford() -> dict[str, Words]:
    return {
        "length": Words(_("From west to east"), _("In millimetres.")),
        "width": Words(_("From north to south"), _("In millimetres. A figure is 16 across.")),
    }


def tree() -> dict[str, Words]:
    return {"radius": Words(_("Radius of the crown"), _("Up to 13.5 it is a bush, and shows no trunk."))}
