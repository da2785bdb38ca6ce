import { useState } from "preact/hooks";
import type { Bridge } from "./bridge";
import { Panel } from "./bringing/panel";
import { useSheets } from "./bringing/sheets";
import { Badge } from "./glyphs";
import { Banner } from "./notices";
import { ReadyList } from "./ready";
import type { Ready, Systems } from "./types";

const SIDES = [
  ["quarry", "quarry", "Who runs?", "Vera, Jonah"],
  ["pursuer", "pursuers", "Who chases?", "Cultist, Brute"],
] as const;

/** A chase with no preparation. */
export function NewChase(props: { bridge: Bridge; systems: Systems; ready: Ready }) {
  const { bridge, systems, ready } = props;
  const [error, setError] = useState<string>();
  const [picked, pick] = useState(systems[0]?.[0]);
  const brought = useSheets(bridge, picked);
  const { sheets } = brought;
  const rules = sheets[0]?.rules ?? picked;
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    const data = new FormData(event.currentTarget as HTMLFormElement);
    const names = (field: string) =>
      `${data.get(field)}`
        .split(",")
        .map((name) => name.trim())
        .filter(Boolean);
    const reply = await bridge.send({
      quarry: names("quarry"),
      pursuers: names("pursuers"),
      rules,
      sheets,
    });
    setError(reply?.error);
  };
  return (
    <form onSubmit={submit}>
      <div class="cw-header">
        <div class="cw-titles">
          <h2>A new chase</h2>
          <p>Names are enough. Change any number, and add to the route, as you play.</p>
        </div>
      </div>
      <div class="cw-new cw-fields">
        {SIDES.map(([side, field, question, example]) => (
          <label key={side}>
            <span>
              <Badge side={side} /> {question}
            </span>
            <input
              name={field}
              required={!sheets.some((sheet) => sheet.side === field)}
              autocomplete="off"
              placeholder={example}
            />
          </label>
        ))}
        <label>
          <span>Rules</span>
          <select
            name="rules"
            value={rules}
            disabled={sheets.length > 0}
            onChange={(event) => pick(event.currentTarget.value)}
          >
            {systems.map(([name, title]) => (
              <option key={name} value={name}>
                {title}
              </option>
            ))}
          </select>
        </label>
        <button type="submit" class="cw-button cw-solid">
          Set up the chase
        </button>
        <Panel brought={brought} />
      </div>
      {error && <Banner tone="bad" text={error} />}
      {!sheets.length && <ReadyList bridge={bridge} ready={ready} fail={setError} />}
    </form>
  );
}
