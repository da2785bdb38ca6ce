import { useRef } from "preact/hooks";
import type { Bridge } from "./bridge";
import { useSteadyFocus } from "./focus";
import { pressKey } from "./keys";
import { NewChase } from "./new-chase";
import { Banner } from "./notices";
import { CourseList } from "./teaching/course";
import { Tracker } from "./tracker";
import type { Route, Shown } from "./types";

const TROUBLE = {
  silent:
    "The kernel has not answered. If a cell is running, your click will follow it. " +
    "If the kernel was restarted, run this chase’s cell again, then press Resume.",
  gone: "The kernel was restarted or shut down. Run this chase’s cell again, then press Resume.",
};

/** The root: it keeps keys and focus to itself, and says when the kernel is gone. */
export function Shell(props: { bridge: Bridge; shown: Shown; route: Route | undefined }) {
  const { bridge, shown, route } = props;
  const root = useRef<HTMLElement>(null);
  const frame = "frame" in shown ? shown.frame : undefined;
  useSteadyFocus(root);
  return (
    <section
      ref={root}
      class="chase cw-live"
      aria-label={
        frame ? `Chase tracker: ${frame.title}` : "course" in shown ? "Lessons" : "New chase"
      }
      tabIndex={-1}
      data-revision={frame?.revision}
      data-kernel={bridge.kernel}
      onKeyDown={pressKey}
      // JupyterLab looks for this on the focused element itself, before any key reaches us.
      onFocusIn={({ target }) => (target as Element).setAttribute("data-lm-suppress-shortcuts", "")}
    >
      {bridge.kernel !== "ready" && <Banner tone="bad" text={TROUBLE[bridge.kernel]} />}
      {"systems" in shown ? (
        <NewChase bridge={bridge} {...shown} />
      ) : "course" in shown ? (
        <CourseList bridge={bridge} {...shown} />
      ) : (
        route && <Tracker bridge={bridge} {...shown} route={route} />
      )}
    </section>
  );
}
