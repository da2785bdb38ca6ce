"""One notation for `%chase`, `Chase.do`, the buttons, saves and lessons.

A command is a frozen dataclass: its fields are its arguments and its docstring is its help. That
is all that parsing, printing, completion, the tracker's forms and the reference page need.
"""

import argparse
import csv
import inspect
import io
import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import MISSING, dataclass, field, fields, replace
from functools import lru_cache
from itertools import takewhile
from typing import Any, ClassVar, NamedTuple, NoReturn, Self, TypeVar, cast

from .errors import ChaseError
from .view import Field, Form
from .words import UNPRINTABLE, capital, guess, listing, match, suggestion

MAX_LENGTH = 10_000  # room for a whole character sheet
MAX_NAME_WORDS = 10  # a longer name needs quotes

Names = Callable[[str], Collection[str]]  # the names of one kind: "person", "location"


F = TypeVar("F", bound=Callable[..., Any])


def _cached(function: F) -> F:
    """A cache for functions of a command's class, which mypy takes to be unhashable."""
    return cast(F, lru_cache(1024)(function))


class Arg(NamedTuple):
    metavar: str
    help: str
    names: str = ""  # the kind of name that it must be
    suggests: str = ""  # the kind of name that it often is
    choices: tuple[str, ...] = ()
    bare: bool = False  # an option that takes any words left over: move fire escape
    also: tuple[str, ...] = ()  # other spellings of an option
    positional: bool = False
    name: str = ""
    type: Any = str
    default: Any = MISSING

    @property
    def flag(self) -> str:
        return "--" + self.name.strip("_").replace("_", "-")

    def offered(self, names: Names) -> list[str]:
        kind = self.names or self.suggests
        return list(names(kind) if kind else self.choices)

    def __str__(self) -> str:
        value = "|".join(self.choices) or self.metavar
        shown = value if self.positional else f"{self.flag} {value}".strip()
        return shown if self.default is MISSING else f"[{shown}]"


def word(metavar: str, help: str, default: Any = MISSING, **more: Any) -> Any:
    """A positional argument. The last one takes all the words left, so it needs no quotes."""
    return field(default=default, metadata={"arg": Arg(metavar, help, positional=True, **more)})


def option(metavar: str, help: str, default: Any = "", **more: Any) -> Any:
    return field(default=default, metadata={"arg": Arg(metavar, help, **more)})


def flag(help: str, **more: Any) -> Any:
    return option("", help, False, **more)


@dataclass(frozen=True)
class Command:
    verb: ClassVar[str]
    group: ClassVar[str]  # its heading in help and menus
    verbatim: ClassVar[bool] = False  # its one argument is the rest of the line, as typed
    also: ClassVar[tuple[str, ...]] = ()  # other verbs: "run", or "grab = {} --goal grab"

    @classmethod
    def tidy(cls, words: list[str], flags: Collection[str]) -> list[str]:
        """The words, as the parser takes them. With no arguments, options need no dashes."""
        return words if any(a.positional for a in arguments(cls)) else dashed(words, flags)

    def named(self, names: Names) -> Self:
        """With each name and choice spelled in full."""
        values = vars(self) | self._parted(names)
        full = {
            arg.name: match(values[arg.name], arg.offered(names), arg.names or arg.name.strip("_"))
            for arg in arguments(type(self))
            if (arg.names or arg.choices) and values[arg.name] != arg.default
        }
        return replace(self, **values | full) if full else self

    def _parted(self, names: Names) -> dict[str, str]:
        """Where a name ends and the next value begins: place Old Tom back stairs."""
        args = [a for a in arguments(type(self)) if a.positional]
        args += [a for a in arguments(type(self)) if a.bare and not getattr(self, a.name)]
        if len(args) < 2 or not args[0].names or args[1].type is not str:
            return {}
        first, second = args[:2]
        name, rest = str(getattr(self, first.name)), str(getattr(self, second.name))
        known = first.offered(names)
        if name in known and (not rest or not second.positional or rest in second.offered(names)):
            return {}  # the parser parted them rightly
        words, folded = f"{name} {rest}".split(), {name.casefold() for name in known}
        spare = len(words) - 1 if second.default is MISSING else len(words)
        for n in range(min(spare, MAX_NAME_WORDS), 0, -1):  # the longest name wins
            if (head := " ".join(words[:n])).casefold() in folded:
                return {first.name: head, second.name: " ".join(words[n:]) or second.default}
        return {}

    def __str__(self) -> str:
        return spell(type(self), vars(self))


@_cached
def arguments(command: type[Command]) -> tuple[Arg, ...]:
    return tuple(
        f.metadata["arg"]._replace(
            name=f.name, type=int if f.type == int | None else f.type, default=f.default
        )
        for f in fields(command)
    )


def dashed(words: list[str], flags: Collection[str]) -> list[str]:
    """Up to the first option, a word that names one is that option: move to alley."""
    plain = list(takewhile(lambda word: not word.startswith("--"), words))
    named = (f"--{word.lower()}" if f"--{word.lower()}" in flags else word for word in plain)
    return [*named, *words[len(plain) :]]


def spell(command: type[Command], values: Mapping[str, object]) -> str:
    """The text of a command with these arguments."""
    given = [
        (arg, value)
        for arg in arguments(command)
        if (value := values.get(arg.name)) not in (None, "", arg.default)
    ]
    if command.verbatim:
        return " ".join([command.verb, *(str(value) for _, value in given)])
    words = [word for arg, value in given if arg.positional for word in _words(value)]
    for arg, value in given:
        if not arg.positional:
            words += [arg.flag] if arg.type is bool else [arg.flag, *_words(value)]
    return f"{command.verb} {quote(*words)}" if words else command.verb


def _words(value: object) -> list[str]:
    return [str(item) for item in value] if isinstance(value, list | tuple) else [str(value)]


def quote(*words: str) -> str:
    line = io.StringIO()
    csv.writer(line, delimiter=" ", lineterminator="").writerow(words)
    return line.getvalue()


def split(text: str) -> list[str]:
    """Only `"` quotes, and `""` is one inside quotes: O'Malley and C:\\games need no escapes."""
    line = re.sub(r"\s", " ", text).strip()
    try:
        return next(csv.reader([line], delimiter=" ", skipinitialspace=True, strict=True), [])
    except csv.Error:
        raise ChaseError(
            f'A quote is out of place in {line[:60]}. Quote as in "back stairs".'
        ) from None


def usage(command: type[Command]) -> str:
    args = sorted(arguments(command), key=lambda arg: not arg.positional)
    return " ".join([command.verb, *map(str, args)])


def summary(command: type[Command]) -> str:
    return " ".join((inspect.getdoc(command) or "").split())


def form(command: type[Command], names: Names) -> Form:
    def fill_in(arg: Arg) -> Field:
        return Field(
            name=arg.name,
            label=capital(arg.name.replace("_", " ").strip()),
            help=arg.help,
            kind="flag" if arg.type is bool
            else "number" if arg.type is int
            else "choice" if arg.names or arg.choices
            else "text",
            choices=arg.offered(names),
            required=arg.default is MISSING,
        )  # fmt: skip

    blanks = [fill_in(arg) for arg in arguments(command)]
    return Form(command=command.verb, help=summary(command), group=command.group, fields=blanks)


_NO_SUCH = "Type actions for what is open now, or help for every command."


def find(text: str, table: Mapping[str, type[Command]]) -> tuple[type[Command], str]:
    """The command that the text begins with, and the rest of the text."""
    if len(text) > MAX_LENGTH:
        raise ChaseError(f"A command has at most {MAX_LENGTH:,} characters.")
    if UNPRINTABLE.search(text):
        raise ChaseError("That command has an invisible control character. Type it afresh.")
    words, verbs = text.split(), _verbs(tuple(table.values()))
    for n in (3, 2, 1):
        if len(words) >= n and (found := verbs.get(_key(" ".join(words[:n])))):
            return found[0], found[1].format("".join(text.split(None, n)[n:])).strip()
    first = words[0].lower() if words else ""
    if family := [verb for verb in table if verb.startswith(f"{first} ")]:
        raise ChaseError(f"{capital(first)} what? Type {listing(family, 'or')}.")
    hint = f"To give a roll, type roll {first}." if first.isdigit() else guess(first, table, 0.7)
    raise ChaseError(f'There is no command "{first}". {hint or _NO_SUCH}')


def _key(verb: str) -> str:
    return re.sub("[-_]", " ", verb.lower())


def other_verbs(command: type[Command]) -> dict[str, str]:
    """Each with the arguments that it stands for, around `{}` for those that are typed."""
    parts = (verb.partition(" = ") for verb in vars(command).get("also", ()))  # not inherited
    return {verb: rest or "{}" for verb, _, rest in parts}


@_cached
def _verbs(commands: tuple[type[Command], ...]) -> dict[str, tuple[type[Command], str]]:
    others = {verb: (kind, rest) for kind in commands for verb, rest in other_verbs(kind).items()}
    return others | {_key(kind.verb): (kind, "{}") for kind in commands}


_PLAINER = {
    r"^argument (\S+): invalid int value:": r"\1 needs a whole number, not",
    r"^argument (\S+): expected .*": r"\1 needs a value",
    r"^the following arguments are required: ([^,]+).*": r"\1 is missing",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        for theirs, ours in _PLAINER.items():
            message = re.sub(theirs, ours, message)
        stop = "" if message.endswith((".", "?")) else "."
        raise ChaseError(f"{message}{stop} Usage: {self.prog}")


class _Join(argparse.Action):
    def __call__(self, _: Any, namespace: Any, values: Any, option_string: Any = None) -> None:
        if values:
            setattr(namespace, self.dest, " ".join(values))


@_cached
def _parser(command: type[Command], extra: type[Command]) -> _Parser:
    parser = _Parser(usage(command), add_help=False, argument_default=argparse.SUPPRESS)
    parser._negative_number_matcher = re.compile(r"-\d")  # -1D4 and {forest: -2} are no options
    args = arguments(command) + arguments(extra)
    last = [arg for arg in args if arg.positional][-1:]
    for arg in args:
        how: dict[str, Any] = {"type": arg.type, "metavar": arg.metavar}
        required = arg.default is MISSING
        if arg.type is bool:
            how = {"action": "store_true"}
        elif arg.type == tuple[str, ...]:  # several names, a word each
            how |= {"type": str, "nargs": "*" if arg.positional and not required else "+"}
        elif arg.type is str and (arg in last or not arg.positional):
            how |= {"action": _Join, "nargs": "*" if arg.positional and not required else "+"}
        elif arg.positional and not required:
            how |= {"nargs": "?", "default": arg.default}
        if arg.positional:
            parser.add_argument(arg.name, **how)
        else:
            parser.add_argument(arg.flag, *arg.also, dest=arg.name, required=required, **how)
    return parser


@_cached
def parse(command: type[Command], rest: str, extra: type[Command] = Command) -> tuple[Any, Any]:
    """The command, and the `extra` options that ride on it."""
    if command.verbatim:
        (only,) = arguments(command)
        if not rest and only.default is MISSING:
            raise ChaseError(f"{only.metavar} is missing. Usage: {usage(command)}")
        given = {only.name: " ".join(rest.split())} if rest else {}
        return command(**given), extra()
    parser = _parser(command, extra)
    flags = [a.flag for a in arguments(command) + arguments(extra) if not a.positional]
    words = command.tidy([_plain(word) for word in split(rest)], flags)
    values, unknown = parser.parse_known_args(words)
    bare = next((a for a in arguments(command) if a.bare and a.name not in values), None)
    stray = next((word for word in unknown if word.startswith("-")), "")
    if unknown and bare and not stray:
        values, unknown = parser.parse_known_args([*words, bare.flag, " ".join(unknown)])[0], []
    if unknown:
        hint = suggestion(stray, flags) if stray else ""
        parser.error(f'{command.verb} does not take "{stray or unknown[0]}". {hint}'.strip())

    def build(kind: type[Command]) -> Command:
        return kind(
            **{a.name: getattr(values, a.name) for a in arguments(kind) if a.name in values}
        )

    return build(command), build(extra)


def _plain(word: str) -> str:
    """Options ignore case, and an arrow is no option."""
    return word.lower() if re.fullmatch(r"--[\w-]+", word) else word.replace("->", "→")


def complete(
    text: str, table: Mapping[str, type[Command]], names: Names, extra: Iterable[Arg] = ()
) -> Sequence[str]:
    """What may come next after these whole words."""
    words = split(text)
    try:
        command, rest = find(text, table)
    except ChaseError:
        verbs = (verb.split() for verb in table)
        begun = [word.lower() for word in words]
        longer = (verb for verb in verbs if len(verb) > len(begun) and verb[: len(begun)] == begun)
        return list(dict.fromkeys(verb[len(begun)] for verb in longer))
    args, words = (*arguments(command), *extra), split(rest)
    waiting = [a for a in args if words and a.flag == words[-1] and a.type is not bool]
    if not waiting and not any(word.startswith("--") for word in words):
        waiting = [arg for arg in args if arg.positional][len(words) :]
    if waiting and (offered := waiting[0].offered(names)):
        return [quote(name) for name in offered]
    return [arg.flag for arg in args if not arg.positional and arg.flag not in words]
