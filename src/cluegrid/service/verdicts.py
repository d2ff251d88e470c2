"""Short words for a result. The board beside them shows the places."""

from collections.abc import Sequence

from ..core.results import Check
from ..core.values import Record, in_words, plural
from ..engine.reasoning.words import sentence
from ..operations.audit import Audit, cite_of
from ..operations.audit_words import ambiguous_amount, conflict_noun, has_clues, spare_in_words
from ..operations.check import NOT_TOGETHER

NO_FORCED_MOVE = {"title": "No move is forced", "text": "More than one solution fits these marks."}
_AMBIGUOUS = {"cell": "tinted cell", "edge": "dotted edge", "link": "dotted link"}
_CLASHING = {"regions": "tinted", "sides": "boxed", "cages": "boxed"}


def of_check(
    found: Check, loose: int, pieces: int = 0, piece: str = "", picture: Sequence[str] = ()
) -> Record:
    """The wrong marks make up so many whole `pieces`, with some left `loose`. A solved `picture` is named."""
    if found.status == "solved":
        return {"title": "Solved", "text": " ".join(["Every rule holds.", *picture])}
    if found.status == "on-track":
        return {"title": "Right so far", "text": "No mark is wrong."}
    if not found.mistakes:
        return {"title": "No solution", "text": "The clues cannot all hold, whatever the marks."}
    if NOT_TOGETHER in found.violations:
        amount = plural(loose + pieces, "mark")
        return {
            "title": "These marks cannot all be right",
            "text": f"{sentence(NOT_TOGETHER)} Taking back {amount} would do.",
            "legend": "One way is to take back what is picked out in red.",
        }
    kinds = (pieces, piece, "is outlined in red"), (loose, "mark", "has a diamond round it")
    return {
        "title": " and ".join(plural(count, f"wrong {noun}") for count, noun, _ in kinds if count),
        "text": "",
        "legend": " ".join(f"Each wrong {noun} {look}." for count, noun, look in kinds if count),
    }


def of_unfinished(reason: str, misfits: int) -> Record:
    also = f" No room is left for {plural(misfits, 'tinted clue')}." if misfits else ""
    return {"title": "Not finished", "text": reason + also, "unfinished": True}


def of_audit(found: Audit) -> Record:
    said = []
    if found.status == "timeout":
        return {"title": "Out of time", "text": "Nothing is proved."}
    if found.status == "unique":
        title = f"Unique: {found.label} (level {found.level})" if found.level else "Unique"
        if found.redundant:
            said.append(f"{spare_in_words(found)}.")
        elif "redundant" not in found.unknown and has_clues(found):
            said.append("Every clue is needed.")
    elif found.status == "multiple":
        title = "More than one solution"
        if found.ambiguous:
            said.append(f"They disagree on {ambiguous_amount(found, _AMBIGUOUS)}.")
    else:
        title = "No solution"
        if found.reason:
            said.append(f"{found.reason[0].upper()}{found.reason[1:]}.")
        if found.conflict:
            clash = "cannot hold" if len(found.conflict) == 1 else "cannot all hold"
            looks = {_CLASHING.get(cite_of(clue).layer, "starred") for clue in found.conflict}
            noun = f"{' or '.join(sorted(looks))} {conflict_noun(found)}"
            said.append(f"{plural(len(found.conflict), noun)} {clash}.")
        if found.unfitted:
            said.append(f"Nothing can cover {plural(len(found.unfitted), 'tinted cell')}.")
    unknown = f"Not worked out: {in_words(found.unknown)}." if found.unknown else ""
    return {"title": title, "text": " ".join(said), "unknown_words": unknown}
