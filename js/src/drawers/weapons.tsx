import { useState } from "preact/hooks";
import type { Figures } from "../types";

type Arms = Record<string, Figures>;

/** A row of figures for each weapon, and a line on which to add one. */
export function Weapons({ arms, set }: { arms: Arms; set: (value: string) => Promise<unknown> }) {
  return (
    <fieldset class="cw-weapons">
      <legend>weapons</legend>
      {Object.entries(arms).map(([name, figures]) => {
        const { [name]: _, ...others } = arms;
        return (
          <fieldset key={name} aria-label={name} class="cw-chips">
            <b>{name}</b>
            {Object.entries(figures).map(([key, value]) => (
              <Figure
                key={key}
                name={key}
                value={value}
                set={(to) => set(written({ ...arms, [name]: { ...figures, [key]: to } }))}
              />
            ))}
            <button type="button" onClick={() => set(written(others))}>
              Remove
            </button>
          </fieldset>
        );
      })}
      <input
        key={Object.keys(arms).length}
        name="weapons"
        aria-label="Add a weapon"
        placeholder="Add one: revolver, or axe: 1D8"
        autocomplete="off"
        onChange={({ currentTarget: { value } }) => value.trim() && set(written(arms, value))}
      />
    </fieldset>
  );
}

function Figure(props: {
  name: string;
  value: Figures[string];
  set: (value: Figures[string]) => Promise<unknown>;
}) {
  const { name, value, set } = props;
  const [draft, setDraft] = useState<string>();
  return typeof value === "boolean" ? (
    <label class="cw-check">
      <input type="checkbox" name={name} checked={value} onChange={() => set(!value)} />
      {name === "bonus" ? "bonus in melee" : name}
    </label>
  ) : (
    <label class="cw-check">
      {name}
      <input
        name={name}
        value={draft ?? value}
        autocomplete="off"
        onInput={(event) => setDraft(event.currentTarget.value)}
        onChange={(event) => set(event.currentTarget.value).then(() => setDraft(undefined))}
      />
    </label>
  );
}

/** As a scenario has it, since the log repeats it: quoted only where it must be. */
function written(value: Arms | Figures | Figures[string], ...more: string[]): string {
  if (typeof value !== "object") {
    return /^\w([\w +/-]*\w)?$/.test(`${value}`) ? `${value}` : JSON.stringify(value);
  }
  const pairs = Object.entries(value).map(([key, part]) => `${written(key)}: ${written(part)}`);
  return `{${[...pairs, ...more].join(", ")}}`;
}
