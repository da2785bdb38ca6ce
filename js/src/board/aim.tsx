import { useEffect, useRef, useState } from "preact/hooks";
import { useDesk } from "../desk";
import type { Route } from "../types";

/** Where an action would lead: the one that waits for its roll, or else the one pointed at. */
export function Aim({ route }: { route: Route }) {
  const { frame } = useDesk();
  const anchor = useRef<HTMLDivElement>(null);
  const [pointed, point] = useState<string>();
  useEffect(() => {
    const root = anchor.current?.closest(".chase");
    const watching = new AbortController();
    const look = ({ target }: Event) =>
      point((target as Element).closest<HTMLElement>("[data-command]")?.dataset.command);
    for (const event of ["pointerover", "pointerleave", "focusin"]) {
      root?.addEventListener(event, look, { signal: watching.signal });
    }
    return () => watching.abort();
  }, []);

  const command = frame.prompt?.command ?? pointed;
  const [start, end, text] =
    frame.buttons.find((button) => button.command === command && !button.refusal)?.arrow ?? [];
  const [from, to] = [start, end].map((id) => route.stops.find((stop) => stop[0] === id));
  if (!from || !to) return <div ref={anchor} hidden />;
  const style = {
    left: `${Math.min(from[2], to[2])}%`,
    width: `${Math.abs(to[2] - from[2])}%`,
    top: `${from[3]}px`,
  };
  return (
    <div ref={anchor} class={`cw-aim ${to[2] < from[2] ? "cw-back" : ""}`} style={style}>
      <svg viewBox="0 0 100 20" preserveAspectRatio="none" aria-hidden="true">
        <path d="M0 20Q50-20 100 20" />
      </svg>
      <b>{text}</b>
    </div>
  );
}
