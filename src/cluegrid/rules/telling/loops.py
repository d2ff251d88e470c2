"""Sentences about the loop as a whole."""

from ...core.cells import pieces
from ...core.marks import OPEN
from ...engine.model import DOTS
from ...engine.reasoning.events import Kind
from ...engine.reasoning.words import counted
from ..primitives.loop import track_of
from .moment import Moment, Told
from .words import listing

SUMMARIES = {
    "early-loop": "The loop must not close while there is more for it to do.",
    "loop-closed": "Once the loop is closed, nothing else is a line.",
    "inside-outside": "The loop leaves any part of the board as often as it enters it.",
    "last-loop": "Drawing nothing is not a loop, so if only one ring is left, it is the loop.",
}


def told(moment: Moment) -> Told:
    if moment.event.kind == Kind.EARLY_CYCLE:
        return Told("early-loop", "the loop must not close too soon")
    if name := _count_behind(moment):
        return Told("inside-outside", f"{name} must be satisfied in a way that lets the loose ends pair off")
    if moment.event.kind in (Kind.SIDES, Kind.TWINS):
        return Told("inside-outside", f"loose ends of the line must pair off. {_pocket(moment)}")
    if moment.event.kind == Kind.CLOSED_LOOP:
        return Told("loop-closed", "the loop is closed, so nothing else is a line.")
    return Told("last-loop", "there must be a loop, and only one ring is left")


def _count_behind(moment: Moment) -> str | None:
    """The name of the clue or group that a step about loose ends also needs."""
    tally = moment.tally(moment.event.subject) if moment.event.kind == Kind.TWINS else None
    return tally.name if tally and tally.family != DOTS else None


def _pocket(moment: Moment) -> str:
    """The smallest part of the board that can be left only by the event's edge, or through its count."""
    track, board, event = track_of(moment.slots), moment.puzzle.board, moment.event
    gate = [event.subject] if event.kind == Kind.SIDES else moment.tally(event.subject).open
    onward: list[list[int]] = [[] for _ in range(track.points)]
    lines = [0] * track.points
    for edge, ends in enumerate(track.ends):
        for point, other in (ends, ends[::-1]):
            lines[point] += moment.known[edge] == 1
            onward[point] += [other] * (moment.known[edge] == OPEN and edge not in gate)
    beside = [point for edge in gate for point in track.ends[edge]]
    parts = [part for part in pieces(range(track.points), onward) if set(part).intersection(beside)]
    pocket = min([part for part in parts if part[1:]] or parts, key=len)
    name = board.point_name if moment.slots.kind == "edge" else board.cell_name
    loose = [name(point) for point in sorted(pocket) if lines[point] == 1]
    ways = [edge for edge in gate if len(set(track.ends[edge]).intersection(pocket)) == 1]
    has = f"{counted(len(loose), 'end')}{f' ({listing(loose)})' * bool(loose)}"
    way_out = f"can be left only by {' or '.join(map(moment.slots.places.name, ways))}"
    return f"The open area at {name(min(pocket))} holds {has}, and {way_out}"


def clash(moment: Moment) -> str:
    if name := _count_behind(moment):
        return f"every way to satisfy {name} would leave an odd number of loose ends somewhere"
    if moment.event.kind in (Kind.SIDES, Kind.TWINS):
        return "some part of the board would hold an odd number of loose ends"
    is_empty = moment.event.kind == Kind.NO_LOOP
    return "there would be no loop at all" if is_empty else "the loop would close too soon"
