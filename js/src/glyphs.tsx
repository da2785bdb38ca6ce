import type { Side, Span, Tone } from "./types";

const PATHS = {
  undo: "M5.5 3l-3 3l3 3M2.5 6h7a3.7 3.7 0 010 7.4H6",
  redo: "M10.5 3l3 3l-3 3M13.5 6h-7a3.7 3.7 0 000 7.4H10",
  menu: "M3 7.6v.8M8 7.6v.8M13 7.6v.8M2.6 8h.8M7.6 8h.8M12.6 8h.8",
  down: "M4 6.5l4 4l4-4",
  close: "M4 4l8 8M12 4l-8 8",
  check: "M3 8.5l3.5 3.5L13 4.5",
  bulb: "M6 12h4M6.5 14.2h3M5.7 10v-.5a4.2 4.2 0 114.6 0v.5z",
  safe: "M8 1.5a6.5 6.5 0 100 13a6.5 6.5 0 000-13zM5.2 8.2l2 2l3.6-4.2",
  refused: "M8 2a6 6 0 100 12A6 6 0 008 2zM4 12l8-8",
};

export function Icon({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg class="cw-icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export const toned = (tone: Tone | null) => (tone ? `cw-${tone}` : "");

/** A circle for a quarry and a diamond for a pursuer. */
export function Badge({ side, initials }: { side: Side | Tone | null; initials?: string }) {
  const letters = initials && Math.min([...initials].length, 3);
  return (
    <span class={`cw-badge ${toned(side)}`} data-letters={letters} aria-hidden="true">
      <span>{initials}</span>
    </span>
  );
}

const MOST_PIPS = 8;

/** Actions, as chevrons. The words beside them give the number. */
export function Pips({ n, kind = "held" }: { n: number; kind?: "held" | "spent" | "owed" }) {
  const shown = Math.min(n, MOST_PIPS);
  return shown > 0 ? (
    <svg class={`cw-pips cw-${kind}`} width={8 * shown + 3} height="12" aria-hidden="true">
      <path d={`M1 1${"h4.5l4 5l-4 5h-4.5l4-5zm8 0".repeat(shown)}`} />
    </svg>
  ) : null;
}

export function Spans({ spans }: { spans: Span[] }) {
  return spans.map(([text, tone], i) =>
    tone ? (
      <b key={i} class={toned(tone)}>
        {text}
      </b>
    ) : (
      text
    ),
  );
}

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;
