"""Regular expressions that are compiled when they are first used.

The reader has dozens, of which a text needs a few. Compiling them all took a tenth of a short run.
"""

import re
from typing import cast


class _LazyPattern:
    def __init__(self, source: str, flags: int) -> None:
        self._source, self._flags = source, flags

    def __getattr__(self, name: str) -> object:
        value = getattr(re.compile(self._source, self._flags), name)
        setattr(self, name, value)  # Later calls then go straight to the compiled pattern.
        return value


def lazy_pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    """Stand in for `re.compile`. Use the result's own methods, and do not pass it to `re`."""
    return cast("re.Pattern[str]", _LazyPattern(source, flags))
