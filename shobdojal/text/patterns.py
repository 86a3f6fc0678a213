"""Regular expressions that are compiled when first used. Compiling them all would take a tenth of a short command."""

import re
from typing import Any, cast


class _LazyPattern:
    def __init__(self, pattern: str) -> None:
        self.pattern = pattern

    def __getattr__(self, name: str) -> Any:
        found = vars(self)[name] = getattr(re.compile(self.pattern), name)
        return found


def lazy_pattern(pattern: str) -> re.Pattern[str]:
    """
    >>> lazy_pattern("a+").findall("bazaar")
    ['a', 'aa']
    """
    return cast(re.Pattern[str], _LazyPattern(pattern))
