"""Names a hint or a mistake by what it says, so that seeing it again does not count again."""

import hashlib


def hint_id(*facts: object) -> str:
    """Return a digest of what a hint starts from and what it says."""
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:12]
