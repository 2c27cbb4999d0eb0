"""Finds rewards in an adventure that should not be there, by following every way through its pages."""


def is_reward(do):
    return do.hope > 0 or do.hourglasses > 0 or do.white_cubes > 0


def rewards_for_a_poster(adventure):
    """A wanted poster can turn the crest, and posters only harm."""
    crests = [passage for passage in adventure.passages if passage.id == adventure.crest_turned]
    return [way[0].id for passage in crests for way in _ways(adventure, passage) if any(is_reward(p.do) for p in way)]


def endless_rewards(adventure):
    """The pages whose reward a band could fetch by exploring, as often as it liked."""
    starts = [passage for passage in adventure.passages if passage.at or passage.each]
    parts = [part for passage in adventure.passages for part in (passage, *passage.choices)]
    cleared = {flag for part in parts for flag in part.do.clear}
    ways = [way for start in starts for way in _ways(adventure, start) if not _is_spent(adventure, way, cleared)]
    # A way that uses up an item can be gone again only if another such way gives that item.
    while True:
        given = {item for way in ways for part in way for item in part.do.give}
        stocked = [way for way in ways if _uses_up(way) <= given]
        if len(stocked) == len(ways):
            break
        ways = stocked
    explored = [way for way in ways if way[0].at]
    return sorted({getattr(part, "id", part.text) for way in explored for part in way if is_reward(part.do)})


def _ways(adventure, passage, so_far=()):
    """Each run of passages and choices that begins here."""
    if any(passage is part for part in so_far):
        return
    onward = [((), passage.then), *(((choice,), choice.read) for choice in passage.choices)]
    for choice, name in onward:
        way = (*so_far, passage, *choice)
        if not name:
            yield way
        for following in adventure.passages:
            if following.id == name and following.plus != "add":
                yield from _ways(adventure, following, way)


def _uses_up(way):
    needed = {item for part in way for item in (*part.when.carries, *part.when.band_carries)}
    return needed & {item for part in way for item in part.do.take}


def _is_spent(adventure, way, cleared):
    """Whether going this way once shuts it for good. `cleared` are the flags that any page clears."""
    lasting = {flag for part in way for flag in (*part.do.set, *part.do.remember, *part.when.flags)}
    lasting -= cleared
    gone = {tile for part in way for tile in (*part.do.hide, *part.do.remove, *part.do.hostile)}
    return (
        way[0].once
        or way[0].at in gone
        or any(part.do.end or (part.once and hasattr(part, "read")) for part in way)
        or any(lasting.intersection(part.when.not_flags) for part in way)
        or _moves_the_story_on(adventure, way)
        or any(_is_overruled(adventure, part, part is way[0], lasting) for part in way if hasattr(part, "id"))
    )


def _moves_the_story_on(adventure, way):
    """Whether it raises a tally, at which the book by itself clears a flag that the way needs."""
    raised = {name for part in way for name, by in part.do.tally.items() if by > 0}
    due = [page for page in adventure.passages if page.unprompted and raised & page.when.tally_at_least.keys()]
    return any(set(page.do.clear) & set(way[0].when.flags) for page in due)


def _is_overruled(adventure, passage, is_first, flags):
    """Whether an earlier section is read in its place once these flags are set."""
    for earlier in adventure.passages:
        if earlier is passage:
            break
        is_rival = earlier.at == passage.at if is_first and passage.at else earlier.id == passage.id
        asks_no_more = earlier.when == type(earlier.when)(flags=earlier.when.flags) and flags >= set(earlier.when.flags)
        if is_rival and asks_no_more and not earlier.once and earlier.variant in (None, passage.variant):
            return True
    return False
