import { useState } from "preact/hooks";
import { unique } from "../bridge";
import { useAnswer, useDesk } from "../desk";
import { capital } from "../glyphs";
import type { Field, Values } from "../types";
import { Drawer } from "./drawer";

/** Any command, as a form. Python spells what is filled in. */
export function CommandForm(props: { command: string; values?: Record<string, string> }) {
  const { command, values = {} } = props;
  const { play } = useDesk();
  const form = useAnswer("forms")?.find((form) => form.command === command);
  const fields = form?.fields ?? [];
  const first = fields.find((field) => !values[field.name]);
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const data = new FormData(event.currentTarget as HTMLFormElement);
    const filled: Values = {};
    for (const { name, kind } of fields) {
      filled[name] = kind === "flag" ? data.has(name) : `${data.get(name)}`.trim();
    }
    play({ command, values: filled });
  };
  return (
    <Drawer title={spoken(command)} hint={form?.help.replaceAll("`", "")} ready={!!form}>
      <form onSubmit={submit}>
        <div class="cw-fields">
          {fields.map((field) => (
            <Blank
              key={field.name}
              field={field}
              value={values[field.name]}
              first={field === first}
            />
          ))}
        </div>
        <button type="submit" class="cw-button cw-solid" data-first>
          {spoken(command)}
        </button>
      </form>
    </Drawer>
  );
}

export const spoken = (command: string) => capital(command.replaceAll("-", " "));

function Blank(props: { field: Field; value: string | undefined; first: boolean }) {
  const { field, value = "", first } = props;
  const { name, kind, required, choices } = field;
  const [id] = useState(unique);
  const [chosen, choose] = useState(value);
  const common = { id, name, required, "data-first": first || undefined };
  return (
    <label for={id} class={kind === "flag" ? "cw-flagged" : ""}>
      <span>
        {field.label}
        {required && <span aria-hidden="true"> *</span>}
      </span>
      {kind === "flag" ? (
        <input {...common} type="checkbox" defaultChecked={!!value} />
      ) : kind === "choice" ? (
        <select {...common} value={chosen} onChange={(event) => choose(event.currentTarget.value)}>
          {["", ...choices].map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      ) : (
        <input {...common} type={kind} list={`${id}s`} autocomplete="off" defaultValue={value} />
      )}
      {kind === "text" && (
        <datalist id={`${id}s`}>
          {choices.map((choice) => (
            <option key={choice} value={choice} />
          ))}
        </datalist>
      )}
      <small>{field.help}</small>
    </label>
  );
}
