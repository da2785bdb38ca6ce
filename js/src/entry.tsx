import type { ComponentChildren } from "preact";
import { useDesk } from "./desk";
import { Badge, capital, toned } from "./glyphs";
import type { Entry, Working } from "./types";

/** A step in one line, with a control at its end. */
export function Line(props: {
  entry: Entry | undefined;
  full?: boolean;
  children: ComponentChildren;
}) {
  const { entry, full, children } = props;
  return (
    <div class="cw-entry">
      <small>{entry?.round ? `R${entry.round}` : ""}</small>
      <Badge side={entry?.side ?? null} />
      <p>
        {entry?.ruling && <span class="cw-ruling">Ruling</span>} {entry?.text}{" "}
        {full && <code title="The command that would repeat it">{entry?.command}</code>}
      </p>
      <span>{children}</span>
    </div>
  );
}

/** A step in full: its arithmetic, its rules, and the command that would repeat it. */
export function Story({ entry, children }: { entry: Entry; children?: ComponentChildren }) {
  const { play } = useDesk();
  const why = `why step ${entry.id}`;
  return (
    <div class="cw-story">
      <Line entry={entry} full>
        {entry.rules.length > 0 && (
          <button
            type="button"
            class="cw-why"
            data-command={why}
            aria-keyshortcuts={children ? undefined : "W"}
            onClick={() => play(why)}
          >
            Why? {entry.rules.join(", ")}
          </button>
        )}
        {children}
      </Line>
      <Sums working={entry.working} />
    </div>
  );
}

export function Sums({ working }: { working: Working[] }) {
  if (!working.length) return null;
  return (
    <p class="cw-sums">
      {working.map(({ label, roll, text, tone }, i) => (
        <span key={i}>
          <span class="cw-muted">{capital(label)}</span>{" "}
          {roll !== null && <b class="cw-die">{roll}</b>} <span class={toned(tone)}>{text}</span>
        </span>
      ))}
    </p>
  );
}
