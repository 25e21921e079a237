"""A file's keys and its edition, made into one match and checked against each other."""

import unicodedata
from collections.abc import Iterator, Mapping

from roundsmith.files.document import Document
from roundsmith.files.limits import too_large
from roundsmith.files.validation import salvage, validate
from roundsmith.games.boundaries.load.clocks import read_clock
from roundsmith.games.boundaries.model import EDITIONS, MAX_WIDTH, SECRET_KEYS, BoundariesFile
from roundsmith.games.boundaries.puzzle import BoundariesMatch
from roundsmith.games.boundaries.search.sums import sum_range
from roundsmith.games.boundaries.show.views import Rules, Window
from roundsmith.games.boundaries.show.wording import TITLE, values_text
from roundsmith.games.kit.announced import announced, read_notes, warn_of_names
from roundsmith.games.kit.duel import read_duel
from roundsmith.problems import Problem, ProblemsFound, has_error
from roundsmith.text.phrasing import listed, nearest, quoted


def name_key(name: str) -> str:
    """Names that differ only in case or spacing are one name."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def read_match(document: Document, problems: list[Problem]) -> BoundariesMatch | None:
    faults: list[Problem] = []
    own = validate(BoundariesFile, document.data, faults, SECRET_KEYS)
    problems.extend(faults)
    if own is not None:
        return _read_keys(own, problems)
    if rest := salvage(
        BoundariesFile, document.data, faults, ("edition", "contributors", "values", "default")
    ):
        _read_keys(rest, problems)
    return None


def _read_keys(own: BoundariesFile, problems: list[Problem]) -> BoundariesMatch | None:
    edition = BoundariesFile.model_validate({"game": own.game, **EDITIONS.get(own.edition or "", {})})
    file = edition.model_copy(update={key: getattr(own, key) for key in own.model_fields_set})
    duel, clock = read_duel(file, problems), read_clock(own.clock, edition.clock, problems)
    if file.contributors is None or file.values is None:
        raise ProblemsFound(
            *(_missing(key) for key in ("contributors", "values") if getattr(file, key) is None)
        )
    warn_of_names(file.contributors, "contributors", problems)
    values = tuple(sorted(set(file.values)))
    window = _window(file.window, sum_range(len(file.contributors), values), problems)
    rules = Rules(
        title=announced(file.title or TITLE, ("title",), problems),
        contributors=tuple(file.contributors),
        values=values,
        window=window,
        default=file.default,
        reveal=file.reveal or "private",
        must_learn=file.learn == "required",
        clock=clock,
        duellists=duel.duellists,
        dmo=duel.dmo,
        talking=announced(file.talking or "", ("talking",), problems),
        notes=read_notes(file.notes, problems),
    )
    faults = [*_name_faults(rules), *_value_faults(rules, file.values, own)]
    submitted = None if file.submissions is None else _submitted(file.submissions, rules, faults)
    problems.extend([*faults, *_edition_notes(own, rules)])
    return BoundariesMatch(rules, None if has_error(faults) else submitted) if window.width >= 0 else None


def _missing(key: str) -> Problem:
    description = BoundariesFile.model_fields[key].description
    hint = f'Add "{key}:". {description} Or add "edition:" with {listed(EDITIONS, "or")}.'
    return Problem("schema", f'The key "{key}" is missing or empty.', hint, at=(key,))


def _window(given: list[int] | None, sums: Window, problems: list[Problem]) -> Window:
    if sums.width > MAX_WIDTH:
        message = f"The possible sums, {sums}, span more than {MAX_WIDTH:,}."
        raise too_large(message, "Use values that are closer together, or fewer contributors.", ("values",))
    window = Window(*given) if given else sums
    if window.width < 0:
        hint = f"Put the lower end first, as in {sums}."
        problems.append(Problem("bad-window", f"The window {window} holds no number.", hint, at=("window",)))
    if window.width > MAX_WIDTH:
        raise too_large(f"The window spans more than {MAX_WIDTH:,}.", f"Type {sums}.", ("window",))
    return window


def _name_faults(rules: Rules) -> Iterator[Problem]:
    keys = [name_key(name) for name in rules.contributors]
    for index, name in enumerate(rules.contributors):
        if keys[index] in keys[:index]:
            message = f"Two contributors are called {quoted(name)}."
            yield Problem("schema", message, "Give each their own name.", at=("contributors", index))
        elif keys[index] == "nobody":
            message = f'A contributor cannot be called {quoted(name)}: "learn nobody" asks for no number.'
            yield Problem("schema", message, "Give them another name.", at=("contributors", index))


def _value_faults(rules: Rules, written: list[int], own: BoundariesFile) -> Iterator[Problem]:
    for index, value in enumerate(written):
        if value in written[:index]:
            yield Problem("schema", f"The value {value} is listed twice.", "Keep one.", at=("values", index))
    if rules.default is not None and rules.default not in rules.values:
        whose, at = ("The edition's", "values") if own.default is None else ("The", "default")
        message = f"{whose} default, {rules.default}, is not one of the values."
        yield Problem("bad-submission", message, f'Set "default" to {values_text(rules.values)}.', at=(at,))


def _edition_notes(own: BoundariesFile, rules: Rules) -> Iterator[Problem]:
    is_named = own.contributors is not None and not all(name.isdecimal() for name in own.contributors)
    contributing = {name_key(name) for name in rules.contributors}
    should_contribute = own.edition == "seven-members"
    odd = [name for name in rules.duellists if (name_key(name) in contributing) != should_contribute]
    if own.edition and is_named and odd:
        rule = "both duellists contribute" if should_contribute else "neither duellist contributes"
        message = f"In the {own.edition} edition {rule}, but that is not so for {listed(map(quoted, odd))}."
        hint = "Check the names. The match is played as the file has it."
        yield Problem("edition-differs", message, hint, "note", at=("contributors",))


def _submitted(written: Mapping[str, int | None], rules: Rules, faults: list[Problem]) -> dict[str, int]:
    by_key = {name_key(name): name for name in rules.contributors}
    submitted: dict[str, int | None] = {}
    for typed, number in written.items():
        name, at = by_key.get(name_key(typed)), ("submissions", typed)
        if name is None:
            faults.append(_stranger(typed, rules))
        elif name in submitted:
            message = f"{quoted(name)} has two submissions."
            faults.append(Problem("schema", message, "Keep one of them.", at=at, on_key=True))
        else:
            submitted[name] = number
            if number is not None and number not in rules.values:
                message = f"The submission of {quoted(name)} is not one of the values."
                full = f"{quoted(name)} submitted {number}, which is not one of the values."
                hint = f"Ask them for {values_text(rules.values)}."
                faults.append(Problem("bad-submission", message, hint, at=at, spoiler=full))
    missing = [name for name in rules.contributors if submitted.get(name) is None]
    if missing and rules.default is None:
        message = f"There is no submission from {listed(map(quoted, missing))}, and no default."
        hint = f'Add what is missing, or a line such as "default: {min(rules.values, key=abs)}".'
        faults.append(Problem("bad-submission", message, hint, at=("submissions",)))
    return {name: number for name, number in submitted.items() if number is not None}


def _stranger(typed: str, rules: Rules) -> Problem:
    similar = nearest(typed, rules.contributors)
    hint = f"Did you mean {quoted(similar)}?" if similar else f"Use {listed(rules.contributors, 'or')}."
    # With its colon forgotten, as in {Cy 1}, the name holds the secret number.
    return Problem(
        "unknown-name",
        "This submission is from someone who is not a contributor.",
        f'{hint} Write each as "name: number".',
        at=("submissions", typed),
        on_key=True,
        spoiler=f"{quoted(typed)} has a submission, but is not a contributor.",
    )
