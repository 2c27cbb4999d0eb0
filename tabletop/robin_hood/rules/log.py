"""Events as lines of the game log."""

import re
from collections.abc import Callable

from tabletop.core.game import Event
from tabletop.core.i18n import N_, _, language, ngettext, pgettext
from tabletop.core.languages.catalogues import ORIGINAL
from tabletop.core.level_parts.emphasis import marked
from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.geometry.chain import figure_name, saves_strength
from tabletop.robin_hood.rules.position import Poster
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.book import Disc
from tabletop.robin_hood.rules.schema.map import Side

_PLACED = {
    "pushed": N_("{name} steps aside."),
    "led": N_("{name} is led to another place."),
    "climbed": N_("{name} is up on the tree bridges."),
    "roped": N_("{name} climbs the wall by rope."),
    "boarded": N_("{name} hides in the hay wagon."),
    "carried": N_("{name} rides along under the hay."),
    "captured": N_("{name} is captured!"),
    "freed": N_("{name} is free."),
    "out": N_("{name} is out of the adventure."),
}
_POSTER_EFFECTS = {
    "hope": N_("Hope falls by one."),
    "cubes": N_("A violet cube for each outlaw goes into the bag."),
    "guard": N_("The nearest hidden guard turns out."),
    "guy": N_("Guy rides, or hope falls if he is away."),
    "crest": N_("The crest turns."),
}
_DISCS = {
    "grey": N_("the grey disc"),
    "white": N_("the white disc"),
    "red": N_("the red disc"),
    "violet": N_("the violet disc"),
    "robin": N_("Robin Hood’s disc"),
    "marian": N_("Maid Marian’s disc"),
    "john": N_("Little John’s disc"),
    "will": N_("Will Scarlet’s disc"),
}


def poster_effect(poster: Poster) -> str:
    return _(_POSTER_EFFECTS[poster])


def disc_name(disc: Disc) -> str:
    return _(_DISCS[disc])


def seal_name(seal: str) -> str:
    family, _dash, number = seal.partition("-")
    name = {"lion": pgettext("seal", "Lion"), "eagle": pgettext("seal", "Eagle")}.get(family, family)
    return numbered(name, number).strip()


def numbered(name: str, number: object) -> str:
    # Translators: a seal or an enemy, such as "Lion 3" or "Guard 12".
    return pgettext("Robin Hood", "{name} {number}").format(name=name, number=number)


def tell(event: Event, view: PlayerView) -> str | None:
    return (
        _of_outlaws(event, view)
        or _of_the_bag(event, view)
        or _of_tiles(event, view)
        or _of_the_story(event, view.words)
    )


def _of_outlaws(event: Event, view: PlayerView) -> str | None:
    match event:
        case events.Moved(seat=seat, legs=legs, hidden=hidden):
            walks = saves_strength([leg.figure for leg in legs])
            if event.disguised and not hidden:
                line = _("{name} walks, safe in disguise.") if walks else _("{name} runs, safe in disguise.")
            elif walks:
                line = _("{name} walks and is hidden.") if hidden else _("{name} walks and is exposed.")
            else:
                line = _("{name} runs and is hidden.") if hidden else _("{name} runs and is exposed.")
            return line.format(name=view.name(seat))
        case events.Placed(seat=seat, how=how):
            return _(_PLACED[how]).format(name=view.name(seat))
        case events.SavedStrength(seat=seat):
            return _("{name} saves strength: a white cube goes into the bag.").format(name=view.name(seat))
        case events.Explored(seat=seat, name=place):
            return _("{name} explores: {place}.").format(name=view.name(seat), place=view.words(place))
        case events.FightBegan(seat=seat, name=enemy, arrow_hits=arrow):
            line = _("{name} shoots an arrow: {enemy}.") if arrow else _("{name} attacks: {enemy}.")
            return line.format(name=view.name(seat), enemy=view.words(enemy))
        case events.FightEnded(seat=seat, won=won):
            line = _("{name} wins the fight!") if won else _("{name} does not win this time.")
            return line.format(name=view.name(seat))
        case events.ItemMoved(item=item, giver=int(giver), taker=int(taker)):
            line = _("{giver} hands to {taker}: {item}.")
            return line.format(giver=view.name(giver), taker=view.name(taker), item=view.item_name(item))
        case events.ItemMoved(item=item, taker=int(taker)):
            line = _("{name} takes along: {item}.") if view.position.is_figure(item) else _("{name} gains: {item}.")
            return line.format(name=view.name(taker), item=view.item_name(item))
        case events.ItemMoved(item=item, giver=int(giver)):
            is_figure = view.position.is_figure(item)
            line = _("{name} takes leave of: {item}.") if is_figure else _("{name} parts with: {item}.")
            return line.format(name=view.name(giver), item=view.item_name(item))
        case events.RavenMoved(distracted=True):
            return _("The raven distracts the guard, who captures nobody.")
        case events.RavenMoved(tile=tile):
            return _("Marian’s raven settles on a guard.") if tile else _("The raven flies back to Marian.")
        case events.Spared(seat=seat):
            return _("{name} wriggles free, and keeps the last figure.").format(name=view.name(seat))
        case events.FigureLost(seat=seat, figure=figure):
            return _("{name} loses a {figure}.").format(name=view.name(seat), figure=figure_name(figure))
    return None


def mid_sentence(name: str) -> str:
    """A name such as "The Butts", as it is written inside a sentence. Other languages ask for its forms."""
    if language() != ORIGINAL:
        return name
    return re.sub(r"^(The|An?|One|Some)(?= )", lambda article: article[0].lower(), name)


def with_a_full_stop(words: str) -> str:
    """A title or a name as a sentence, unless it is one already."""
    if words.endswith(tuple(".!?…。！？")):
        return words
    return pgettext("a title or a name, standing as a sentence", "{words}.").format(words=words)


def _of_the_bag(event: Event, view: PlayerView) -> str | None:
    match event:
        case events.RoundBegan(round=number):
            return _("Round {number}: all discs go back into the bag.").format(number=number)
        case events.DiscDrawn(disc=disc):
            return _("Out of the bag comes {disc}.").format(disc=disc_name(disc))
        case events.DiscJoined(disc=disc):
            return _("Into the bag goes {disc}.").format(disc=disc_name(disc))
        case events.CubeDrawn(cube=cube):
            return {
                "white": _("A white cube!"),
                "violet": _("A violet cube."),
                "red": _("A red cube: the Sheriff hears."),
            }[cube]
        case events.CubesAdded(cube="white", count=count) if count > 0:
            line = ngettext("A white cube goes into the bag.", "{n} white cubes go into the bag.", count)
            return line.format(n=count)
        case events.CubesAdded(cube="violet", count=count):
            line = ngettext("A violet cube goes into the bag.", "{n} violet cubes go into the bag.", count)
            return line.format(n=count)
        case events.CubesAdded(cube="red", count=count):
            return ngettext("A red cube goes into the bag.", "{n} red cubes go into the bag.", count).format(n=count)
        case events.PosterDrawn(poster=poster):
            return _("A wanted poster goes up. {effect}").format(effect=poster_effect(poster))
        case events.SheriffPlaced(at=at):
            return _("The Sheriff is abroad.") if at else _("The Sheriff leaves.")
        case events.SheriffRode(caught=True):
            return _("The Sheriff catches Friar Tuck!")
        case events.SheriffRode(way=way):
            return (
                _("The Sheriff rides after Friar Tuck.") if way[1:] else _("The Sheriff has lost the trail, and waits.")
            )
        case events.TuckWaits():
            return _("Friar Tuck waits for someone to fetch him.")
        case events.SealDrawn(seal=seal):
            return _("A seal is drawn: {seal}.").format(seal=seal_name(seal))
        case events.CarriageEscaped():
            return _("A carriage gets away to the castle.")
        case events.GuyPlaced(at=at):
            return _("Guy of Gisbourne is abroad.") if at else _("Guy of Gisbourne leaves.")
        case events.GuyRode(hit=int(seat)):
            return _("Guy of Gisbourne catches {name}!").format(name=view.name(seat))
        case events.GuyRode(after=int(seat)):
            return _("Guy of Gisbourne rides towards {name}.").format(name=view.name(seat))
        case events.GuyRode():
            return _("Guy of Gisbourne finds no trail, and stays where he is.")
    return None


def _of_tiles(event: Event, view: PlayerView) -> str | None:
    if not isinstance(event, events.TileTurned):
        return None
    if event.side is Side.BACK and event.face.name:
        line, name = _("Tile {number} turns up: {name}."), event.face.name
    else:
        line, name = _("Tile {number} turns away: {name}."), event.was
    return line.format(number=view.open_level.tiles[event.tile].number, name=view.words(name)) if name else None


def _of_the_story(event: Event, words: Callable[[str], str]) -> str | None:
    match event:
        case events.PageRead(title=title):
            return _("The book: {title}").format(title=with_a_full_stop(words(title)))
        case events.Noted(text=text):
            return marked(words(text))
        case events.CrestTurned(crest=crest):
            return _("The crest turns to II.") if crest == 2 else _("The crest turns to I.")
        case events.TallyChanged(tally=tally):
            return _("{name}: {count} of {most}.").format(name=words(tally.name), count=tally.count, most=tally.most)
        case events.Chose(text=text):
            return _("The band chooses: {choice}").format(choice=marked(words(text)))
        case events.ClueFound(text=text):
            return _("Clue: {clue}").format(clue=marked(words(text)))
        case events.GoalChanged(goal=goal):
            return _("The goal: {goal}").format(goal=marked(words(goal)))
        case events.HopeChanged(hope=hope, by=by):
            return (_("Hope rises to {hope}.") if by > 0 else _("Hope falls to {hope}.")).format(hope=hope)
        case events.HourglassesChanged(left=left):
            return ngettext("One hourglass is left.", "{n} hourglasses are left.", left).format(n=left)
        case events.Ended(won=won):
            return _("The outlaws have won!") if won else _("The Bad Ending has come.")
    return None
