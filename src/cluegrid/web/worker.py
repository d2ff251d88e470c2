"""What the static page's Web Worker calls, in place of the server."""

from collections.abc import Callable
from time import monotonic

from ..core import notices
from ..core.deadline import Deadline
from ..service.answering import Answer, answer, request_in
from ..service.operations import OPERATIONS

_SECONDS_BETWEEN_ASKING = 0.1


class _Asking(Deadline):
    """With no second thread to cancel it, it asks now and then whether the work is still wanted."""

    def __init__(self, seconds: float, is_wanted: Callable[[], bool]) -> None:
        super().__init__(seconds)
        self._is_wanted, self._asked = is_wanted, monotonic()

    @property
    def expired(self) -> bool:
        if monotonic() - self._asked > _SECONDS_BETWEEN_ASKING:
            if not self._is_wanted():
                self.cancel()
            self._asked = monotonic()
        return super().expired


def respond(operation: str, request: str, is_wanted: Callable[[], bool]) -> Answer:
    notices.install()
    body, seconds = request_in(request)
    return answer(OPERATIONS[operation], body, _Asking(seconds, is_wanted))
