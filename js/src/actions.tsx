import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Action, usePress } from "./action";
import { useDesk } from "./desk";
import { More } from "./drawers/more";
import { focusNext } from "./focus";
import { capital, Icon } from "./glyphs";
import { Why } from "./teaching/why";

/** The few choices that matter now. */
export function Actions({ children }: { children: ComponentChildren }) {
  const { frame, open } = useDesk();
  const press = usePress();
  const row = useRef<HTMLDivElement>(null);
  // After a step, Enter means the likeliest next one, and not whatever took the last one's place.
  useLayoutEffect(() => {
    const root = row.current?.closest<HTMLElement>(".chase");
    if (root && row.current?.contains(document.activeElement)) focusNext(root);
  }, [frame.revision]);
  const ranked = (rank: string) => frame.buttons.filter((button) => button.rank === rank);
  const bar = [...ranked("primary"), ...ranked("bar")]; // so the solid one never leaves the pointer
  const links = ranked("link");
  const active = frame.cards.find((card) => card.active)?.name;
  const costless = bar.every((button) => button.cost === null);
  const shape = bar.length < 3 ? "cw-sparse" : costless ? "cw-costless" : "";
  return (
    <div class="cw-actions">
      <div class="cw-heading">
        {frame.outcome && (
          <b class={`cw-outcome cw-outcome-${frame.outcome}`}>{capital(frame.outcome)}</b>
        )}
        <h3 class="cw-caps">{frame.heading || "Actions"}</h3>
        <small>
          {frame.subheading}
          {frame.subheading && <Why topic={active ?? ""}>Why?</Why>}
        </small>
        <span class="cw-links">
          <button
            type="button"
            class="cw-link"
            aria-keyshortcuts="M /"
            title="Every action and command (M)"
            onClick={() => open(<More />)}
          >
            More <Icon name="down" />
          </button>
          {links.map((button, i) => (
            <button
              key={button.command}
              type="button"
              class="cw-link"
              data-command={button.command}
              aria-disabled={!!frame.prompt}
              aria-keyshortcuts={i === links.length - 1 ? "0" : undefined}
              title={button.refusal || button.detail || undefined}
              onClick={(event) => press(event, button)}
            >
              {button.title}
            </button>
          ))}
        </span>
      </div>
      {bar.length > 0 && (
        <div ref={row} class={`cw-bar ${shape}`}>
          {bar.map((button, i) => (
            <Action key={i} button={button} digit={i < 9 ? i + 1 : undefined} />
          ))}
        </div>
      )}
      {children}
    </div>
  );
}
