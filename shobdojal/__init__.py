"""A Bangla-English semantic network that says how alike two words or short texts are, and why."""

import lazy_loader

__version__ = "0.2.0"

# __init__.pyi lists the public names. Each is imported when it is first used, so that a command starts quickly.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
