"""Attributes that are worked out when first read."""

from typing import TYPE_CHECKING

__all__ = ["cached_property"]

if TYPE_CHECKING:
    from functools import cached_property
else:

    class cached_property:
        """Python 3.11's own takes a lock, which shows in the time of a small puzzle."""

        def __init__(self, func):
            self.func, self.__doc__ = func, func.__doc__

        def __get__(self, instance, owner=None):
            if instance is None:
                return self
            value = instance.__dict__[self.func.__name__] = self.func(instance)
            return value
