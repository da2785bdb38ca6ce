import { useState } from "preact/hooks";
import { shortcutItems } from "../board/shortcuts";
import { useAnswer, useDesk } from "../desk";
import { Why } from "../teaching/why";
import type { Setting, Shortcut } from "../types";
import { Drawer } from "./drawer";
import { CommandForm } from "./form";
import { RowsEditor } from "./rows";

/** The numbers of a person, a place, an obstacle or the chase. Each change is a ruling. */
export function Settings({ name, shortcuts = [] }: { name: string; shortcuts?: Shortcut[] }) {
  const desk = useDesk();
  const { frame, play, open } = desk;
  const settings = useAnswer("settings", name);
  const set = useAnswer("forms")?.find((form) => form.command === "set")?.fields[0]?.name;
  const person = frame.cards.some((card) => card.name === name && card.side);
  const items = person ? shortcutItems(desk, shortcuts, ["token", "drop"], { name }) : [];
  if (set) {
    const run = () => open(<CommandForm command="set" values={{ [set]: name }} />);
    items.push({ label: "Set something else…", run });
  }
  const rolls = frame.table_dice.includes(name);
  const assumed = settings?.some((setting) => setting.assumed);
  const hint = `Each change is a ruling, and can be undone.${assumed ? " Dashed values were assumed." : ""}`;
  return (
    <Drawer title={name} hint={hint} ready={!!settings}>
      {[...new Set(settings?.map((setting) => setting.heading))].map((heading) => (
        <div key={heading} class={heading && "cw-group cw-headed"}>
          {heading && <h4>{heading}</h4>}
          <div class="cw-fields cw-settings">
            {settings
              ?.filter((setting) => setting.heading === heading)
              .map((setting) => (
                <Value key={setting.key} name={name} setting={setting} />
              ))}
          </div>
        </div>
      ))}
      <div class="cw-chips">
        {person && (
          <label class="cw-check">
            <input
              type="checkbox"
              checked={rolls}
              onChange={() => play({ words: ["dice", rolls ? "auto" : "ask", name] }, true)}
            />
            Rolls table dice
          </label>
        )}
        {person && <Why topic={name}>Why these numbers?</Why>}
        {items.map(({ label, run }) => (
          <button key={label} type="button" onClick={run}>
            {label}
          </button>
        ))}
      </div>
    </Drawer>
  );
}

/** Only a figure or a short choice is narrow: words may be typed over anything else. */
function room({ key, value, choices, prose }: Setting) {
  const longest = Math.max(...[value, ...choices].map((text) => text.length));
  if (longest > 36 || prose) return "cw-widest";
  if (longest > 18) return "cw-wider";
  const short = longest <= 8 && (choices.length || /^[-+\d][-+\dD]*$/.test(value));
  return short && !/[^\s_]{12}/.test(key) ? "" : "cw-wide";
}

function Value({ name, setting }: { name: string; setting: Setting }) {
  const { play } = useDesk();
  const { key, value, assumed, choices, example, rows } = setting;
  const [draft, setDraft] = useState<{ of: Setting; text: string }>();
  const shown = draft?.of.value === value ? draft.text : value;
  const set = (to: string) => play({ words: ["set", name, key, to] }, true);
  if (rows) return <RowsEditor owner={name} setting={setting} rows={rows} />;
  const common = {
    name: key,
    value: shown,
    class: assumed ? "cw-assumed" : "",
    onInput: (event: Event) =>
      setDraft({ of: setting, text: (event.target as HTMLInputElement).value }),
    onChange: async (event: Event) => {
      await set((event.target as HTMLInputElement).value);
      setDraft(undefined);
    },
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch is its control
    <label class={room(setting)}>
      <span>
        {key.replaceAll("_", " ")}
        {assumed && <span class="cw-unseen"> (assumed)</span>}
      </span>
      {choices.length ? (
        <select {...common}>
          {[...new Set([...choices, value])].map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      ) : (
        <input
          {...common}
          placeholder={example ? `such as ${example}` : undefined}
          autocomplete="off"
        />
      )}
    </label>
  );
}
