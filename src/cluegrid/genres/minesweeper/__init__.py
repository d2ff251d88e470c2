"""Minesweeper: its rules, which the general explainer and auditor serve as they are."""

from ...rules import hooks
from .rules import Minesweeper, minesweeper
from .spelling import SPELLING

__all__ = ["Minesweeper", "minesweeper"]


minesweeper.techniques, minesweeper.auditor = hooks.general_techniques, hooks.general_auditor
minesweeper.spelling = SPELLING
minesweeper.pzpr_codec = lambda: __import__("importlib").import_module(__name__ + ".pzpr")
minesweeper.tatham_codec = lambda: __import__("importlib").import_module(__name__ + ".tatham")
minesweeper.penpa_codec = lambda: __import__("importlib").import_module(__name__ + ".penpa")
