"""Words about an audit that the command line and the page share."""

from collections import Counter
from collections.abc import Mapping
from itertools import groupby

from ..core.values import in_words, plural
from ..rules.auditing.editors import editors_of
from ..rules.auditing.editors.cells import RepeatEditor
from ..rules.genre import declared
from .audit import Audit, cite_of


def repair_in_words(found: Audit) -> list[str]:
    editors, layers = editors_of(found.puzzle), groupby(found.repair, lambda change: cite_of(change).layer)
    edits = ((layer, {cite_of(each).place: each.clue for each in changes}) for layer, changes in layers)
    return [words for layer, edit in edits for words in editors[layer].all_told(edit)]


def spare_in_words(found: Audit) -> str:
    """Says what would be left of the spare clues, if anything."""
    editors, fate, number = editors_of(found.puzzle), "go", len(found.redundant)
    if not declared(found.puzzle, "audit").auditor:
        cites = map(cite_of, found.redundant)
        left = {editors[cite.layer].gone(editors[cite.layer].held[cite.place]) for cite in cites}
        if left == {"#"}:
            fate = "become plain blocks" if number > 1 else "become a plain block"
        elif left == {"?"}:
            fate = 'become "?"'
        elif isinstance(editors.get("clues"), RepeatEditor):  # No cell may be left blank.
            fate = "change to a number that its row and column lack"
    return f"{plural(number, 'clue')} could {fate}" + ", though maybe only one at a time" * (number > 1)


def has_clues(found: Audit) -> bool:
    """False for a draft that is all layout, such as regions or dots."""
    return any(editor.held and not editor.is_layout for editor in editors_of(found.puzzle).values())


def conflict_noun(found: Audit) -> str:
    return editors_of(found.puzzle)[cite_of(found.conflict[0]).layer].noun if found.conflict else "clue"


def ambiguous_amount(found: Audit, nouns: Mapping[str, str] | None = None) -> str:
    """As in "8 links and 2 cells". `nouns` gives other words for the kinds of place."""
    counts = Counter(map(found.puzzle.slots.places.kind_of, found.ambiguous_places))
    amounts = [plural(number, (nouns or {}).get(kind, kind)) for kind, number in counts.items()]
    return "at least " * ("ambiguous" in found.unknown) + in_words(amounts)
