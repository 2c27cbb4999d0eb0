"""Plain data as a careless editor might leave it."""


def edits(data, wrong):
    """The data with one value, at any depth, left out, doubled or changed to one of the `wrong` ones."""
    yield from wrong
    for key in keys(data):
        yield from reshaped(data, key)
        yield from (replaced(data, key, edited) for edited in edits(data[key], wrong))


def keys(data):
    return list(data) if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()


def reshaped(data, key):
    if isinstance(data, dict):
        return [{other: kept for other, kept in data.items() if other != key}]
    return [data[:key] + data[key + 1 :], data[: key + 1] + data[key:]]


def replaced(data, key, value):
    return data | {key: value} if isinstance(data, dict) else [*data[:key], value, *data[key + 1 :]]
