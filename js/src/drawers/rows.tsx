import { useRef, useState } from "preact/hooks";
import { useDesk } from "../desk";
import type { Figures, Rows, Setting } from "../types";

type Things = Record<string, Figures>;

/** A row of figures for each thing, such as a weapon, and a line on which to add one. */
export function RowsEditor(props: { owner: string; setting: Setting; rows: [Rows, Things] }) {
  const { owner, setting } = props;
  const [{ noun, labels }, things] = props.rows;
  const latest = useDesk();
  const desk = useRef(latest);
  desk.current = latest;

  /** All the rows are sent, so they are asked for afresh: those shown may be a step behind. */
  const edit = async (change: (now: Things) => Things, ...more: string[]) => {
    const reply = await desk.current.bridge.send({ ask: "settings", name: owner });
    const settings = reply?.answer as Setting[] | undefined;
    const now = settings?.find(({ key }) => key === setting.key)?.rows?.[1];
    if (!now) return;
    const words = ["set", owner, setting.key, written(change(now), ...more)];
    await desk.current.play({ words }, true);
  };
  return (
    <fieldset class="cw-rows">
      <legend>{setting.key}</legend>
      {Object.entries(things).map(([name, figures]) => (
        <fieldset key={name} aria-label={name} class="cw-chips">
          <b>{name}</b>
          {Object.entries(figures).map(([key, value]) => (
            <Figure
              key={key}
              name={key}
              label={labels[key] ?? key}
              value={value}
              set={(to) => edit((now) => ({ ...now, [name]: { ...now[name], [key]: to } }))}
            />
          ))}
          <button type="button" onClick={() => edit(({ [name]: _, ...others }) => others)}>
            Remove
          </button>
        </fieldset>
      ))}
      <input
        key={Object.keys(things).length}
        name={setting.key}
        aria-label={`Add a ${noun}`}
        placeholder={`Add one: ${setting.example}`}
        autocomplete="off"
        onChange={({ currentTarget: { value } }) => value.trim() && edit((now) => now, value)}
      />
    </fieldset>
  );
}

function Figure(props: {
  name: string;
  label: string;
  value: Figures[string];
  set: (value: Figures[string]) => Promise<unknown>;
}) {
  const { name, label, value, set } = props;
  const [draft, setDraft] = useState<string>();
  return typeof value === "boolean" ? (
    <label class="cw-check">
      <input type="checkbox" name={name} checked={value} onChange={() => set(!value)} />
      {label}
    </label>
  ) : (
    <label class="cw-check">
      {label}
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
function written(value: Things | Figures | Figures[string], ...more: string[]): string {
  if (typeof value !== "object") {
    return /^\w([\w +/-]*\w)?$/.test(`${value}`) ? `${value}` : JSON.stringify(value);
  }
  const pairs = Object.entries(value).map(([key, part]) => `${written(key)}: ${written(part)}`);
  return `{${[...pairs, ...more].join(", ")}}`;
}
