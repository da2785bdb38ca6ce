"""The state of a chase: small values in named cells.

A position is a flat mapping of the cells that differ from their defaults. Rules see the cells as
attributes of pieces (`me.at = 3`) and write to a draft, so the position itself never changes.
That one shape gives undo, saves that replay no rules, and odds tables keyed by just the cells
that a rule reads.
"""

from collections.abc import Mapping
from typing import Any, Generic, Self, TypeAlias, TypeVar, overload

Value: TypeAlias = int | str | tuple["Value", ...] | None  # None: the cell's default
Key: TypeAlias = tuple[str, str]  # a piece's id and a cell's name
Position: TypeAlias = Mapping[Key, Value]

T = TypeVar("T", bound=Value)


class Draft(dict[Key, Value]):
    """A position being changed."""

    __missing__ = dict.get  # None, with no Python call: reading cells is most of what rules do

    def __init__(self, base: Position) -> None:
        super().__init__(base)
        self.base = base

    def changes(self) -> dict[Key, Value]:
        return {key: value for key, value in self.items() if value != self.base.get(key)}


def changed(position: Position, changes: Position) -> Position:
    after = {**position, **changes}
    for key, value in changes.items():
        if value is None:
            del after[key]
    return after


class Holder:
    """What pieces belong to. An odds engine swaps `cells` to watch what a rule reads."""

    cells: dict[Key, Value]


class Piece:
    """Anything with state: a person, a vehicle, a door. The id is stable, and is in saves."""

    def __init__(self, holder: Holder, id: str, name: str) -> None:
        self.holder, self.id, self.name = holder, id, name

    def forget(self) -> None:
        """Put every cell back to its default."""
        for name in dir(type(self)):
            if isinstance(getattr(type(self), name), Cell):
                self.holder.cells[self.id, name] = None

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<{self.name}>"


class Cell(Generic[T]):
    """An attribute of a piece that lives in the position. Its name and default are in saves.

    A person's cells that are `apart` are for the effects marked so: see `marks.apart`.
    Those that are `steady` seldom change after the start, and the odds keep them aside too.
    """

    def __init__(self, default: T, apart: bool = False, steady: bool = False) -> None:
        self.default, self.apart, self.steady = default, apart, steady

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, piece: None, owner: type) -> Self: ...
    @overload
    def __get__(self, piece: Piece, owner: type) -> T: ...
    def __get__(self, piece: Piece | None, owner: type) -> Any:
        if piece is None:
            return self
        value = piece.holder.cells[piece.id, self.name]
        return self.default if value is None else value

    def __set__(self, piece: Piece, value: T) -> None:
        piece.holder.cells[piece.id, self.name] = None if value == self.default else value
