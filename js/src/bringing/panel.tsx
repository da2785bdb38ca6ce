import { useLayoutEffect, useRef } from "preact/hooks";
import { useDesk } from "../desk";
import { Drawer } from "../drawers/drawer";
import { Badge, Icon } from "../glyphs";
import { Banner } from "../notices";
import { type Sheet, type Sheets, type Source, useSheets, useSources } from "./sheets";

/** Where characters are pasted or dropped, with the account of each one that was read. */
export function Panel({ brought }: { brought: Sheets }) {
  const { sheets, errors, text, setText, add } = brought;
  const panel = useRef<HTMLDivElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  useSources(panel, add);
  return (
    <div ref={panel} class="cw-bring">
      {sheets.length > 0 && (
        <ol>
          {sheets.map((sheet) => (
            <Account key={sheet.key} sheet={sheet} brought={brought} />
          ))}
        </ol>
      )}
      {errors.map((error) => (
        <Banner key={error} tone="bad" text={error} />
      ))}
      <div class="cw-line">
        <textarea
          aria-label="Paste a stat block or a roster"
          placeholder="Paste a stat block, or drop files: Dhole’s House, Foundry, Roll20, CSV, xlsx"
          rows={text ? 6 : 1}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          data-first
        />
        {text && (
          <button type="button" class="cw-button" onClick={() => add([text])}>
            Read it
          </button>
        )}
        <button type="button" class="cw-button" onClick={() => picker.current?.click()}>
          Choose files…
        </button>
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget }) => {
            add([...(currentTarget.files ?? [])]);
            currentTarget.value = ""; // so that the same file can be chosen again
          }}
        />
      </div>
    </div>
  );
}

function Account({ sheet, brought }: { sheet: Sheet; brought: Sheets }) {
  const { key, name, source } = sheet;
  const side = (side: Sheet["side"], label: string) => (
    <button
      type="button"
      aria-pressed={sheet.side === side}
      onClick={() => brought.change(key, { side })}
    >
      <Badge side={side === "quarry" ? side : "pursuer"} /> {label}
    </button>
  );
  return (
    <li aria-label={name}>
      <div class="cw-line">
        <input
          aria-label="Name"
          required
          readOnly={sheet.vehicle}
          value={name}
          onInput={(event) => brought.change(key, { name: event.currentTarget.value })}
        />
        <span class="cw-switch">
          {side("quarry", "Runs")}
          {side("pursuers", "Chases")}
        </span>
        <small>
          {source}
          {sheet.vehicle && ": driven by whoever is just above on its side, or else by a stranger"}
        </small>
        <button
          type="button"
          class="cw-close"
          aria-label={`Leave out ${name}`}
          onClick={() => brought.remove(key)}
        >
          <Icon name="close" />
        </button>
      </div>
      <dl>
        {sheet.account.map(([heading, text]) => (
          <div key={heading} data-part={heading}>
            <dt class="cw-caps">{heading}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </li>
  );
}

/** In a chase: nobody joins until the accounts are confirmed. */
export function Bring({ first = [] }: { first?: Source[] }) {
  const { bridge, play } = useDesk();
  const brought = useSheets(bridge);
  const { sheets } = brought;
  const confirm = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => void brought.add(first), []);
  useLayoutEffect(() => confirm.current?.scrollIntoView({ block: "nearest" }), [sheets.length]);
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    if (sheets.length) play({ sheets });
  };
  return (
    <Drawer title="Bring characters" hint="Check what was read, and choose their sides.">
      <form onSubmit={submit}>
        <Panel brought={brought} />
        {sheets.length > 0 && (
          <button ref={confirm} type="submit" class="cw-button cw-solid">
            Join the chase
          </button>
        )}
      </form>
    </Drawer>
  );
}

/** Opens that drawer on a paste or a drop. Once open, it takes them itself. */
export function Catcher() {
  const { open } = useDesk();
  const here = useRef<HTMLElement>(null);
  useSources(here, (sources) => {
    const opened = here.current?.closest(".cw-live")?.querySelector(".cw-bring");
    if (!opened) open(<Bring first={sources} />);
  });
  return <span ref={here} hidden />;
}
