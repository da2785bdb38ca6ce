"""Write the pages of docs/ that are made from the code: `python -m tools.docs`."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import groupby
from pathlib import Path
from textwrap import fill

from chase_widgets import exports, lessons, systems
from chase_widgets.chase import command_table
from chase_widgets.core import notation
from chase_widgets.core.notation import Command
from chase_widgets.core.referee import Riders
from chase_widgets.core.rulebook import Rule, rulebook
from chase_widgets.magics.commands import COMMANDS, Header
from chase_widgets.teaching.reference import reference

DOCS = Path(__file__).resolve().parents[1] / "docs"

COMMANDS_PAGE = """\
# Commands

<!-- Made from the table of commands by `python -m tools.docs`. Edit the code, not this page. -->

One notation serves `%chase`, `Chase.do`, the tracker's buttons and saved games. These three are
the same step:

```python
%chase move --caution 1 --roll 81
hotel.do("move --caution 1", rolls=[81])
hotel.move(caution=1, rolls=[81])
```

- A command acts for whoever must decide next. One that is refused says why and changes nothing.
- Names match whatever their case, exactly or else by a unique prefix or a word of them: `door` is
  the locked door.
- The usual option needs no name: `move fire escape`, `maneuver Vera trip`, `hide hard`. `attack`,
  `ram` and `shoot` also take a vehicle or a barrier, and `join` any key of a sheet: `--str 80`.
- Only `"` quotes, and `""` is a quote inside quotes. An option's value and a command's last
  argument need none, except in `new`, where each word is a person.
- A command has at most {limit:,} characters.

## The magics

`%load_ext chase_widgets` adds both. In terminal IPython they show text in place of the tracker.

| Type | To |
|---|---|
| `%%chase hotel`, then a scenario | open a chase, bind it to `hotel`, and show its tracker |
| `%chase COMMAND` | act on the chase that was opened last, and print what happened |
| `%chase hotel COMMAND` | act on the chase in the variable `hotel`, however it was made |
| `%chase`, `%chase hotel`, or `hotel` | show the tracker; with no chase yet, a form to make one |
| `%chase help`, `%chase help move`, `%chase move?` | list the commands, or explain one |
| Tab | complete a chase, a command, an option or a name |

`$x` and `{{x}}` are not expanded: to build a command in Python, use `hotel.do(...)`.

{header}

A name must be fit for a Python variable. It cannot be a command, a built-in such as `print`, or a
variable that holds anything but a chase. Running the cell again goes back to the start, in every
view of that chase; `resume` returns to the game as it was left.

## Options of any step

A step is a command that plays or makes a ruling. `--as` and `--force` are for actions.

{riders}

## Under any rules

The commands that open a chase belong to `%chase`. In Python they are `Chase.new`,
`Chase.ready` and `Chase.load`.

{sections}
"""

RULES_PAGE = """\
# Rules: {title}

<!-- Made from the rulebook.yaml files by `python -m tools.docs`. Edit those, not this page. -->

These are the rules that a chase with `rules: {name}` follows, retold in our own words. This project
is unofficial: the game's authors and publishers have not made, checked or endorsed it, and this
page is no substitute for their book.

Where the game is silent or unclear we had to decide, and each such decision is marked **Our
ruling**. The game master can overrule any of it (G1).

The log and every refusal cite rules by these ids. `%chase why G2` shows one rule, `%chase why dice`
finds rules by a word, and a bare `%chase why` shows those behind the last step.

{sections}
"""


def commands_page() -> str:
    tables = {name: list(command_table(name).values()) for name in systems.NAMES}
    own = {name: systems.system(name).commands for name in systems.NAMES}
    default = systems.NAMES[0]
    shared = COMMANDS | {k.verb: k for k in tables[default] if k not in own[default]}
    sections = [_groups([*shared.values(), *lessons.COMMANDS.values()])]
    sections += [f"## Under `{name}`\n\n{_groups(kinds)}" for name, kinds in own.items()]
    return COMMANDS_PAGE.format(
        limit=notation.MAX_LENGTH,
        header=_entry(Header),
        riders=_arguments(Riders),
        sections="\n\n".join(sections),
    )


def _groups(kinds: Iterable[type[Command]]) -> str:
    groups: dict[str, list[str]] = {}
    for kind in kinds:
        groups.setdefault(kind.group, [f"### {kind.group}"]).append(_entry(kind))
    return "\n\n".join(part for group in groups.values() for part in group)


def _entry(kind: type[Command]) -> str:
    parts = [f"**`{notation.usage(kind)}`**", notation.summary(kind), _arguments(kind)]
    if others := notation.other_verbs(kind):
        parts.append(f"Also typed as {', '.join(f'`{verb}`' for verb in others)}.")
    return "\n\n".join(filter(None, parts))


def _arguments(kind: type[Command]) -> str:
    return "\n".join(f"- `{str(arg).strip('[]')}`: {arg.help}" for arg in notation.arguments(kind))


def rules_page(name: str) -> str:
    system = systems.system(name)
    sections = []
    for section, rules in groupby(rulebook(system.package).values(), lambda rule: rule.section):
        sections += [f"## {section}", *map(_rule, rules)]
    return RULES_PAGE.format(title=system.title, name=name, sections="\n\n".join(sections))


def reference_page(name: str) -> str:
    title, _, rest = reference(systems.system(name)).partition("\n")
    made = "<!-- Made from the rulebook.yaml files by `python -m tools.docs`. Edit those. -->"
    return f"{title}\n\n{made}\n{rest}\n"


def _rule(rule: Rule) -> str:
    ruling = f"**Our ruling:** {rule.ruling}" if rule.ruling else ""
    paragraphs = [fill(text, 100, break_on_hyphens=False) for text in (rule.text, ruling) if text]
    return "\n\n".join([f"### {rule.id}. {rule.title}", *paragraphs])


PAGES: dict[str, Callable[[], str]] = {
    "commands.md": commands_page,
    **{f"rules-{name}.md": partial(rules_page, name) for name in systems.NAMES},
    **{f"reference-{name}.md": partial(reference_page, name) for name in systems.NAMES},
    **{f"{name}.schema.json": partial(exports.schema, name) for name in systems.NAMES},
}

if __name__ == "__main__":
    for name, page in PAGES.items():
        (DOCS / name).write_text(page(), encoding="utf-8", newline="\n")
