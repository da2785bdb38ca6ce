import { useState } from "preact/hooks";
import type { Bridge } from "./bridge";
import { Badge } from "./glyphs";
import { Banner } from "./notices";
import type { Systems } from "./types";

const SIDES = [
  ["quarry", "quarry", "Who runs?", "Vera, Jonah"],
  ["pursuer", "pursuers", "Who chases?", "Cultist, Brute"],
] as const;

/** A chase with no preparation. */
export function NewChase({ bridge, systems }: { bridge: Bridge; systems: Systems }) {
  const [error, setError] = useState<string>();
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    const data = new FormData(event.currentTarget as HTMLFormElement);
    const names = (field: string) =>
      `${data.get(field)}`
        .split(",")
        .map((name) => name.trim())
        .filter(Boolean);
    const rules = data.get("rules");
    const reply = await bridge.send({
      quarry: names("quarry"),
      pursuers: names("pursuers"),
      rules,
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
            <input name={field} required autocomplete="off" placeholder={example} />
          </label>
        ))}
        <label>
          <span>Rules</span>
          <select name="rules">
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
      </div>
      {error && <Banner tone="bad" text={error} />}
    </form>
  );
}
