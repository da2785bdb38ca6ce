import { useState } from "preact/hooks";
import { Action } from "../action";
import { useAnswer, useDesk } from "../desk";
import type { Form } from "../types";
import { Drawer } from "./drawer";
import { CommandForm, spoken } from "./form";

/** Everything that is not on the bar. Its command line also narrows the lists as you type. */
export function More({ only }: { only?: string }) {
  const { play } = useDesk();
  const [typed, setTyped] = useState("");
  const actions = useAnswer("more");
  const forms = useAnswer("forms");
  const words = typed.toLowerCase().split(/\s+/);
  const fits = (text: string) => words.every((word) => text.toLowerCase().includes(word));
  const offered = only ? [] : (actions ?? []).filter((b) => fits(`${b.command} ${b.title}`));
  const commands = (forms ?? []).filter(
    (form) =>
      (!only || form.group === only) &&
      (fits(form.command) || typed.toLowerCase().startsWith(`${form.command} `)),
  );
  return (
    <Drawer title={only ?? "More"}>
      <form
        class="cw-line"
        onSubmit={(event) => {
          event.preventDefault();
          play(typed.replace(/^\s*%chase\s/, ""));
        }}
      >
        <input
          data-first
          required
          autocomplete="off"
          spellcheck={false}
          aria-label="Search, or type a command"
          placeholder="Search, or type any command and press Enter"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" class="cw-button">
          Run
        </button>
      </form>
      <div class="cw-others">
        {offered
          .toSorted((a, b) => +!!a.refusal - +!!b.refusal)
          .map((button) => (
            <Action key={button.command} button={button} />
          ))}
      </div>
      {[...new Set(commands.map((form) => form.group))].map((group) => (
        <Group key={group} title={group} forms={commands.filter((form) => form.group === group)} />
      ))}
    </Drawer>
  );
}

function Group({ title, forms }: { title: string; forms: Form[] }) {
  const { play, open } = useDesk();
  return (
    <div class="cw-group">
      <h4>{title}</h4>
      <div class="cw-chips">
        {forms.map(({ command, help, fields }) => (
          <button
            key={command}
            type="button"
            title={help}
            data-form={command}
            onClick={() =>
              fields.length ? open(<CommandForm command={command} />) : play(command)
            }
          >
            {spoken(command)}
            {fields.length ? "…" : ""}
          </button>
        ))}
      </div>
    </div>
  );
}
