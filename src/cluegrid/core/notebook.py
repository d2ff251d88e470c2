"""Pictures in Jupyter. Drawing lies far above this layer, so the package's `__init__` supplies it."""

TYPE_CHECKING = False  # `import cluegrid` comes here, and typing would double its time.
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import ClassVar


class Pictured:
    painter: "ClassVar[Callable[[object], str | None]]"

    def _repr_svg_(self) -> str | None:
        return Pictured.painter(self)
