"""The rule systems. Each is a package with a `SYSTEM`, imported when first played."""

from importlib import import_module

from .core.system import System
from .core.words import match

NAMES = ("coc7", "lead")  # the first is the default


def system(name: str = NAMES[0]) -> System:
    found: System = import_module(f".{match(name, NAMES, 'rule system')}", __package__).SYSTEM
    return found
