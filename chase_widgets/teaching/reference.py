"""A system on one page: its checklist, and the gist of each rule that comes up at a table."""

from itertools import groupby

from ..core.rulebook import rulebook
from ..core.system import System


def reference(system: System) -> str:
    """As Markdown, which also reads well in a terminal."""
    items = enumerate(system.guide.checklist.values(), 1)
    parts = [f"# On one page: {system.title}", "## Checklist"]
    parts.append("\n".join(f"{n}. {item.text} ({item.rule})" for n, item in items))
    rules = (rule for rule in rulebook(system.package).values() if rule.gist)
    for section, group in groupby(rules, lambda rule: rule.section):
        rows = (
            f"- {rule.title} ({rule.id}{'*' * bool(rule.ruling)}): {rule.gist}" for rule in group
        )
        parts += [f"## {section}", "\n".join(rows)]
    parts.append(
        "A star marks a rule that holds a ruling of ours. `why ID` gives any rule in full."
    )
    return "\n\n".join(parts)
