"""All that the palette offers. Each offer's entry lies at 0,0 until it is placed."""

from collections.abc import Callable
from dataclasses import dataclass

from tabletop.core.i18n import _, pgettext
from tabletop.robin_hood.editing.own_pictures import picture_catalogue
from tabletop.robin_hood.rules.schema import scenery
from tabletop.robin_hood.rules.schema.map import (
    Clearing,
    Crossing,
    Enemy,
    Face,
    Illustration,
    Label,
    Map,
    Platform,
    Spot,
    Tile,
)
from tabletop.robin_hood.rules.schema.scenery import Place, Prop
from tabletop.robin_hood.view import assets
from tabletop.robin_hood.view.board import tile_pictures
from tabletop.robin_hood.workshop.preview.footprints import Entry
from tabletop.ui.pictures import Source

_HERE = (0, 0)


@dataclass(frozen=True)
class Offer:
    key: str
    name: str
    picture: Source
    entry: Entry
    """Its id is the stem from which a fresh one is made."""


@dataclass(frozen=True)
class Shelf:
    title: str
    offers: Callable[[Map], list[Offer]]
    has_captions: bool = True


def shelves() -> dict[str, Shelf]:
    return {
        "land": Shelf(_("Land"), _land),
        "buildings": Shelf(_("Buildings"), _buildings),
        "people": Shelf(pgettext("in the workshop", "People"), _people, has_captions=False),
        "things": Shelf(_("Things"), _things, has_captions=False),
        "enemies": Shelf(_("Enemies"), _enemies),
        "props": Shelf(_("Props"), _props, has_captions=False),
        "places": Shelf(_("Places"), _places),
        "own": Shelf(_("My pictures"), _own),
    }


def _sample(key: str, name: str, entry: Entry) -> Offer:
    return Offer(key, name, f"robin-hood/samples/{key}.webp", entry)


def _land(board: Map) -> list[Offer]:
    return [
        _sample("forest", _("Forest"), scenery.Forest(())),
        _sample("clearing", _("Clearing"), Clearing("clearing", _("The clearing"), ())),
        _sample("road", _("Road"), scenery.Road((), 14)),
        _sample("river", _("River"), scenery.River((), 24)),
        _sample("water", _("Water"), scenery.Water(())),
        _sample("rock", _("Rock"), scenery.Block(())),
        _sample("tree", _("Tree"), scenery.Tree(_HERE, 18)),
        _sample("bush", _("Bush"), scenery.Tree(_HERE, 10)),
        _sample("field", pgettext("scenery", "Field"), scenery.Field(())),
        _sample("yard", _("Yard"), scenery.Yard(())),
        _sample("mound", _("Mound"), scenery.Mound(())),
        _sample("ford", _("Ford"), scenery.Ford(_HERE, 44, 34)),
    ]


def _buildings(board: Map) -> list[Offer]:
    gate = _("The gate")
    closed, opened = Face("gate-closed", gate, wall=True), Face("gate-open", gate)
    return [
        _sample("house", _("House"), scenery.House(_HERE)),
        _sample("hall", _("Stone hall"), scenery.House(_HERE, (44, 22), 15, 13, 6, "stone", "slate")),
        _sample("tower", _("Tower"), scenery.Tower(_HERE)),
        _sample("wall", _("Wall"), scenery.Wall(())),
        Offer("gate", _("Gate"), assets.sprite("tile-gate-closed"), Tile("gate", 0, _HERE, (30, 32), closed, opened)),
        _sample("bridge", _("Bridge"), scenery.Bridge(_HERE, 52, 32)),
    ]


def _places(board: Map) -> list[Offer]:
    return [
        Offer("spot", _("Spot"), assets.sprite("stand-robin"), Spot("spot", _("The spot"), _HERE)),
        Offer("label", _("Place name"), tile_pictures.ribbon("Abc"), Label(_("New place"), _HERE)),
        _sample("platform", _("Tree platform"), Platform("platform", _("The lookout"), _HERE, (-6, 40))),
        _sample("crossing", _("Rope crossing"), Crossing("crossing", _("The rope"), (_HERE, _HERE))),
    ]


def _tile(back: Face, size: Place = (26, 32), name: str = "", stays: bool = False) -> Offer:
    """What `stays` is seen before it can be explored, and leaves a hole when it is taken out."""
    front, recess = (Face(back.picture, back.name), Face("hole")) if stays else (Face(), Face())
    tile = Tile(back.picture, 0, _HERE, size, front, back, recess)
    return Offer(f"tile-{back.picture}", name or back.name, assets.sprite(f"tile-{back.picture}"), tile)


def _enemies(board: Map) -> list[Offer]:
    return [
        _tile(Face("guard", _("Guard"), enemy=Enemy.GUARD)),
        _tile(Face("noble", _("Noble"), enemy=Enemy.NOBLE, loot="sword")),
        _tile(Face("lady", _("Lady"), enemy=Enemy.NOBLE, loot="cloak")),
        _tile(Face("carriage", _("Carriage"), enemy=Enemy.CARRIAGE), (48, 30)),
        _tile(Face("northman", _("Northman"), enemy=Enemy.NORTHMAN)),
        _tile(Face("captain", _("Captain"), enemy=Enemy.SPECIAL)),
    ]


def _people(board: Map) -> list[Offer]:
    people = {
        "miller": _("The miller"), "smith": _("The smith"), "widow": _("The widow"), "priest": _("The priest"),
        "alewife": _("The alewife"), "shepherd": _("The shepherd"), "goose_girl": _("The goose girl"),
        "child": _("The child"), "hermit": _("The hermit"), "charcoal_burner": _("The charcoal burner"),
        "poacher": _("The poacher"), "herbwife": _("The herbwife"), "woodcutter": _("The woodcutter"),
        "pilgrim": _("The pilgrim"), "fisher": _("The fisher"), "washerwoman": _("The washerwoman"),
        "beggar": _("The beggar"), "cook": _("The cook"), "gaoler": _("The gaoler"), "prisoner": _("The prisoner"),
        "abbot": _("The abbot"), "cellarer": _("The cellarer"), "novice": _("The novice"),
        "old_monk": _("The old monk"), "orchard_wife": _("The orchard wife"), "ferrywoman": _("The ferrywoman"),
        "eel_catcher": _("The eel catcher"), "jarl": _("The jarl"), "skald": _("The skald"),
        "archer": _("The archer"), "bride": _("The bride"), "clerk": _("The clerk"), "herald": _("The herald"),
        "knight": _("The knight"), "king": _("The king"), "houndsman": _("The houndsman"),
        "stranger": _("The stranger"),
    }  # fmt: skip
    merchants = {"pedlar": _("The pedlar"), "mercer": _("The mercer"), "armourer": _("The armourer")}
    return [
        _tile(Face(picture, name, question=True, merchant=picture in merchants))
        for picture, name in (people | merchants).items()
    ]


def _things(board: Map) -> list[Offer]:
    things = {
        "chest": _("The chest"), "strongbox": _("The strongbox"), "well": _("The well"),
        "hollow_oak": _("The hollow oak"), "cairn": _("The cairn"), "cave": _("The cave"), "shrine": _("The shrine"),
        "signpost": _("The signpost"), "woodpile": _("The woodpile"), "campfire": _("The campfire"),
        "ruin": _("The ruin"), "target": _("The target"), "reeds": _("The reeds"), "boat": _("The boat"),
        "grave": _("The grave"), "beehives": _("The beehives"), "bell_frame": _("The bell frame"),
        "spring": _("The spring"), "tuck_hut": _("The hut"), "longship": _("The longship"),
        "beacon": _("The beacon"), "barrow": _("The barrow"), "eel_traps": _("The eel traps"),
        "apple_press": _("The apple press"),
    }  # fmt: skip
    beasts = {"hound": _("The hound"), "floury_cat": _("The cat")}
    return [
        *(_tile(Face(picture, name, question=True), (24, 24), stays=True) for picture, name in things.items()),
        *(_tile(Face(picture, name, question=True)) for picture, name in beasts.items()),
        _tile(Face("hay-wagon", _("The hay wagon"), question=True), (48, 30)),
    ]


def _props(board: Map) -> list[Offer]:
    return [_sample(f"prop-{one.name}", one.title, Prop(one.name, _HERE)) for one in picture_catalogue.shipped("prop")]


def own_tile(picture: str, illustration: Illustration, name: str = "") -> Offer:
    words = picture.replace("-", " ").replace("_", " ")
    tile = Tile(picture, 0, _HERE, back=Face(picture, name or words[:1].upper() + words[1:], question=True))
    return Offer(f"own-tile-{picture}", _("To explore"), tile_pictures.illustration(illustration.png), tile)


def _own(board: Map) -> list[Offer]:
    offers = []
    for name, illustration in board.illustrations.items():
        tile = own_tile(name, illustration)
        offers += [tile, Offer(f"own-prop-{name}", _("As scenery"), tile.picture, Prop(name, _HERE))]
    return offers
