"""Run, teach and analyse tabletop RPG chases in Jupyter."""

from .chase import Chase
from .core.errors import ChaseError

__all__ = ["Chase", "ChaseError"]
