import type { Desk, MenuItem } from "../desk";
import { CommandForm } from "../drawers/form";
import type { Shortcut } from "../types";

export type Names = Partial<Record<"name" | "from" | "to", string>>;

/** The shortcuts for something on the board. One that lacks a name opens its form to ask. */
export function shortcutItems(
  desk: Desk,
  shortcuts: Shortcut[],
  on: string[],
  names: Names,
): MenuItem[] {
  const offered = shortcuts.filter((shortcut) => on.includes(shortcut.on));
  return offered
    .filter(({ label }, i) => offered.findIndex((other) => other.label === label) === i)
    .map(({ label, command, values: blanks, asks }) => {
      const fill = (text: string) =>
        text.replace(/\{(name|from|to)\}/g, (_, key: keyof Names) => names[key] ?? "");
      const values = Object.fromEntries(blanks.map(([field, value]) => [field, fill(value)]));
      return asks || Object.values(values).includes("")
        ? {
            label: `${label.replace(/…$/, "")}…`,
            run: () => desk.open(<CommandForm command={command} values={values} />),
          }
        : { label, run: () => desk.play({ command, values }) };
    });
}
