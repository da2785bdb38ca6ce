import type { ComponentChildren } from "preact";
import { useDesk } from "../desk";
import { useVisit } from "../focus";
import { Icon } from "../glyphs";

interface Props {
  title: string;
  hint?: string | undefined;
  /** Whether its content has arrived, and can take the focus. */
  ready?: boolean;
  children: ComponentChildren;
}

/** A panel under the actions. There is one at a time, and it never covers the board. */
export function Drawer({ title, hint, ready = true, children }: Props) {
  const { open } = useDesk();
  const panel = useVisit<HTMLElement>(ready);
  return (
    <section ref={panel} class="cw-drawer" tabIndex={-1} aria-label={title} aria-busy={!ready}>
      <div class="cw-heading">
        <h3 class="cw-caps">{title}</h3>
        <small>{hint}</small>
        <button
          type="button"
          class="cw-close"
          aria-label="Close"
          aria-keyshortcuts="Escape"
          onClick={() => open()}
        >
          <Icon name="close" />
        </button>
      </div>
      {ready && children}
    </section>
  );
}

/** The answer to a command that makes no step. Indented text is a table, and keeps its columns. */
export function Said({ title, text }: { title: string; text: string }) {
  return (
    <Drawer title={title.replace(/^why step .*/, "Why")}>
      <div class="cw-said" role="status">
        {text.split("\n\n").map((block, i) => {
          const [first, ...rest] = block.split("\n");
          if (/^ {2}/m.test(block)) return <pre key={i}>{block}</pre>;
          return (
            <p key={i}>
              {rest.length ? <b>{first}</b> : first}
              {rest
                .join("\n")
                .split(/^(The game's rule:|Our ruling:|Here:)/m)
                .map((part, n) => (n % 2 ? <em key={n}>{part}</em> : part))}
            </p>
          );
        })}
      </div>
    </Drawer>
  );
}
