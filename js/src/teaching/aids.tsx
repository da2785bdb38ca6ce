import { useDesk } from "../desk";
import { Icon, toned } from "../glyphs";
import { Why } from "./why";

/** Step mode and the coach, when they are on. */
export function Aids() {
  const { frame, play } = useDesk();
  const { staging, coach } = frame;
  const control = (command: string, label: string, key: string, can: boolean, look = "") => (
    <button
      type="button"
      class={`cw-button ${can ? look : "cw-muted"}`}
      data-command={command}
      aria-disabled={!can}
      aria-keyshortcuts={key}
      onClick={() => can && play(command, true)}
    >
      {label}
    </button>
  );
  const off = (what: string) => (
    <button
      type="button"
      class="cw-close"
      aria-label={`Turn ${what} off`}
      data-command={`${what} off`}
      onClick={() => play(`${what} off`, true)}
    >
      <Icon name="close" />
    </button>
  );
  return (
    <>
      {staging && (
        <section class="cw-aid cw-staging" aria-label="Step mode">
          <div class="cw-heading">
            <h3 class="cw-caps">Step mode</h3>
            <small>
              {staging.step
                ? `Step ${staging.step}, stage ${staging.stages.length} of ${staging.of}`
                : "Play a step, to see it one stage at a time."}
            </small>
            {control("step back", "Back", ",", staging.back)}
            {control("step next", "Forward", ".", staging.forward, "cw-solid cw-primary")}
            {off("step")}
          </div>
          <div role="status">
            {staging.stages.map(({ name, text, roll, tone, rule }, i) => (
              <p key={i}>
                <b class="cw-caps">{name}</b>
                <span class={toned(tone)}>
                  {text} {roll !== null && <b class="cw-die">{roll}</b>}
                </span>
                <Why topic={rule} />
              </p>
            ))}
          </div>
        </section>
      )}
      {coach && (
        <section class="cw-aid cw-coach" aria-label="Coach">
          <div>
            {coach.map(([text, rule], i) => (
              <p key={text}>
                <b class="cw-caps">{i ? "Advice" : "Next"}</b>
                <span>{text}</span>
                <Why topic={rule} />
              </p>
            ))}
          </div>
          {off("coach")}
        </section>
      )}
    </>
  );
}
