import { useState } from "preact/hooks";
import type { Bridge } from "./bridge";
import { Badge } from "./glyphs";
import { Banner } from "./notices";
import type { Systems } from "./types";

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
        <label>
          <span>
            <Badge side="quarry" /> Who runs?
          </span>
          <input name="quarry" required autocomplete="off" placeholder="Vera, Jonah" />
        </label>
        <label>
          <span>
            <Badge side="pursuer" /> Who chases?
          </span>
          <input name="pursuers" required autocomplete="off" placeholder="Cultist, Brute" />
        </label>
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
