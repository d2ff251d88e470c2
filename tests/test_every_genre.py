"""The suite that ships with the package, run on every built-in genre."""

from cluegrid import solve
from cluegrid.testing.choosing import pytest_generate_tests  # noqa: F401
from cluegrid.testing.drafts import drafts
from cluegrid.testing.helping import *  # noqa: F403
from cluegrid.testing.leading import *  # noqa: F403
from cluegrid.testing.solving import *  # noqa: F403
from cluegrid.testing.spelling import *  # noqa: F403


def test_the_drafts_have_no_solution_one_and_several(genre):
    assert {solve(draft).status for draft in drafts(genre)} == {"none", "unique", "multiple"}
