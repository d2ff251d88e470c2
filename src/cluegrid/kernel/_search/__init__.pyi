"""The compiled search. A literal is 2 * variable + value; `check` raises to stop the work."""

from ._areas import *  # noqa: F403
from ._boxes import *  # noqa: F403
from ._counts import *  # noqa: F403
from ._digits import *  # noqa: F403
from ._loops import *  # noqa: F403
from ._models import *  # noqa: F403
from ._reasoner import *  # noqa: F403
from ._records import *  # noqa: F403
from ._runs import *  # noqa: F403
from ._solver import *  # noqa: F403
from ._stencils import *  # noqa: F403
