"""Play a little with an installed copy, to show that it holds its code, data and bundle."""

import sys
from pathlib import Path

from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

import chase_widgets

package = Path(chase_widgets.__file__).parent
assert package.is_relative_to(sys.prefix), f"{package} is not the installed copy"

source = Path(__file__).resolve().parents[1] / "chase_widgets"
files = (p.relative_to(source) for p in source.rglob("*.*") if "__pycache__" not in p.parts)
missing = [file for file in files if not (package / file).exists()]
assert not missing, f"not installed: {missing}"

shell = InteractiveShell.instance()
with capture_output() as shown:
    shell.run_line_magic("load_ext", "chase_widgets")
    for command in ("new Vera --from Cultist --name alley", "start --roll 40,45", "why G2"):
        shell.run_line_magic("chase", command)
assert shell.user_ns["alley"].round == 1
assert "application/vnd.jupyter.widget-view+json" in shown.outputs[0].data
print(f"The installed copy plays: {package}")
