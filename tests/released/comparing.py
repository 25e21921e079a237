"""Whether a result keeps the promise of a stored one.

A mapping may gain keys. Everything else must be equal, unless it is marked with one of the functions here.
"""

from collections import Counter


def exactly(mapping):
    """For a mapping whose keys are data, such as players: one more would be another result."""
    return {"=": mapping}


def at_least(words):
    """For things that a release may add to. A repeated one must come at least as often."""
    return {">=": sorted(words)}


def differences(stored, found, place="result"):
    if isinstance(stored, dict) and isinstance(found, dict):
        for key, value in stored.items():
            if key not in found:
                yield f"{place}.{key} is gone"
            elif key == ">=":
                yield from (f"{place} lacks {word}" for word in Counter(value) - Counter(found[key]))
            elif key == "=" and value.keys() != found[key].keys():
                yield f"{place} was {value!r}, and is {found[key]!r}"
            else:
                yield from differences(value, found[key], f"{place}.{key}")
    elif isinstance(stored, list) and isinstance(found, list) and len(stored) == len(found):
        for index, pair in enumerate(zip(stored, found, strict=True)):
            yield from differences(*pair, f"{place}[{index}]")
    elif stored != found or isinstance(stored, bool) != isinstance(found, bool):
        yield f"{place} was {stored!r}, and is {found!r}"
