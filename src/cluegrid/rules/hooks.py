"""The types of a genre's hooks, and the general ones. None is imported until a command uses it."""

from typing import TYPE_CHECKING

from ..engine.census import Census
from ..engine.model import Model

if TYPE_CHECKING:
    from ..engine.auditing.auditor import Auditor
    from ..engine.auditing.draft import Draft
    from ..engine.making.request import Maker
    from ..engine.reasoning.course import Course
    from ..engine.reasoning.techniques import Techniques

__all__ = [
    "Auditor",
    "Census",
    "Course",
    "Draft",
    "Maker",
    "Model",
    "Techniques",
    "general_auditor",
    "general_techniques",
]


def general_techniques(model: Model) -> "Techniques":
    """Explains a genre whose clues are `clues_count`, and whose other rules are exact counts."""
    from ..engine.reasoning.techniques import Techniques

    return Techniques(model)


def general_auditor(draft: "Draft") -> "Auditor":
    """Audits a genre whose clues are `clues_count`."""
    from ..engine.auditing.auditor import Auditor

    return Auditor(draft)
