"""The errors that users see."""

from types import UnionType


class ChaseError(Exception):
    """Bad input, with its cause and its fix. Whatever raised it has changed nothing."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a traceback."""
        return [f"ChaseError: {self}"]


def expect(value: object, kind: type | UnionType, rule: str) -> None:
    """For an argument from a cell, where no type checker has looked."""
    if not isinstance(value, kind):
        raise ChaseError(f"{rule}, and not {value!r:.40}.")


class Refusal(ChaseError):
    """An action that a rule forbids, and that the game master may still force (G1)."""

    def __init__(self, rule: str, reason: str, fix: str = "") -> None:
        super().__init__(rule, reason, fix)
        self.rule, self.reason, self.fix = rule, reason, fix

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule}). {self.fix or 'Add --force to overrule.'}"
