from ...engine.auditing import auditor
from ...engine.auditing.closeups import Closeups


class Auditor(auditor.Auditor):
    CLOSEUPS = Closeups
