"""A time limit that needs no clock."""

from cluegrid import Deadline, OutOfTime


class Fuse(Deadline):
    """Runs out after a number of checks."""

    def __init__(self, checks):
        super().__init__()
        self.left = checks

    def check(self):
        self.left -= 1
        if self.left < 0:
            raise OutOfTime("out of time")
