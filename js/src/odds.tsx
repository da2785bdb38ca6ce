import { useEffect, useRef, useState } from "preact/hooks";
import { unique } from "./bridge";
import { useDesk } from "./desk";

const QUIET = 120; // ms after a step before any work is asked for, in case another follows
const pause = (ms: number) => new Promise((done) => setTimeout(done, ms));

type Progress = { parts: Record<string, string>; done: boolean; rest: number };

export function OddsSwitch({ on, set }: { on: boolean; set: (on: boolean) => void }) {
  return (
    <button
      type="button"
      class="cw-link cw-toggle"
      role="switch"
      aria-checked={on}
      aria-keyshortcuts="O"
      title="Show the odds (O)"
      onClick={() => set(!on)}
    >
      Odds <i />
    </button>
  );
}

/** Python draws it, and works for as long as it is asked. Nothing is asked during a click. */
export function Odds() {
  const { bridge, frame, play } = useDesk();
  const [view] = useState(unique);
  const [policy, setPolicy] = useState("sensible");
  const [method, setMethod] = useState("");
  const [parts, setParts] = useState<Record<string, [string, string]>>({});
  const [ended, end] = useState({ asked: "", error: "" });
  const panel = useRef<HTMLElement>(null);
  const asked = [frame.revision, policy, method].join();

  useEffect(() => {
    let wanted = true;
    const pressed = () => bridge.playing || panel.current?.parentElement?.matches(":active");
    const attempt = unique();
    (async () => {
      for (await pause(QUIET); wanted; await pause(pressed() ? 30 : 0)) {
        if (pressed()) continue;
        const styled = !!panel.current?.firstChild?.textContent;
        bridge.polledAt = performance.now();
        const reply = await bridge.send({ odds: view, asked: attempt, policy, method, styled });
        if (!reply) return;
        const answer = reply.answer as Progress | undefined;
        const drawn = Object.entries(answer?.parts ?? {}).map(([k, html]) => [k, [asked, html]]);
        if (drawn.length) setParts((old) => ({ ...old, ...Object.fromEntries(drawn) }));
        if (!answer || answer.done) return end({ asked, error: reply.error ?? "" });
        await pause(answer.rest);
      }
    })();
    return () => {
      wanted = false;
    };
  }, [bridge, view, asked, policy, method]);

  // A long review opens at its latest step.
  useEffect(() => void panel.current?.querySelector("ol")?.scrollTo(1e6, 0), [parts.review?.[1]]);

  const done = ended.asked === asked;
  const part = (name: string) => (
    <div
      class={`cw-odds-${name}`}
      inert={parts[name]?.[0] !== asked}
      dangerouslySetInnerHTML={{ __html: parts[name]?.[1] ?? "" }}
    />
  );
  const run = (event: Event) => {
    const command = (event.target as Element).closest<HTMLElement>("[data-run]")?.dataset.run;
    if (command) play(command, true);
  };
  const choice = (label: string, value: string, set: (to: string) => void, options: string[][]) => (
    <label>
      {label}
      <select value={value} onChange={(event) => set(event.currentTarget.value)}>
        {options.map(([text, option = text]) => (
          <option key={text} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: it only hears the clicks of real buttons
    <section ref={panel} class="cw-odds" aria-label="Odds" aria-busy={!done} onClick={run}>
      <style>{parts.style?.[1]}</style>
      <div class="cw-odds-top">
        {done && ended.error ? (
          <div role="alert">{ended.error}</div>
        ) : parts.gauge ? (
          part("gauge")
        ) : (
          <div>Working out the odds…</div>
        )}
        <div hidden={!parts.style}>
          {choice("Policy", policy, setPolicy, [["sensible"], ["run"], ["best"]])}
          {choice("Method", method, setMethod, [["either", ""], ["exact"], ["simulate"]])}
        </div>
        {part("basis")}
      </div>
      {part("actions")}
      {part("lines")}
      {part("review")}
    </section>
  );
}
