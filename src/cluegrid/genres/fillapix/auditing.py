from ...auditing import auditor
from ...auditing.closeups import Closeups


class Auditor(auditor.Auditor):
    CLOSEUPS = Closeups
