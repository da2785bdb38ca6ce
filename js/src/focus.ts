import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Give the focus to whatever is wanted next: a roll, the first action, or the tracker itself. */
export function focusNext(root: HTMLElement) {
  const wanted = [".cw-prompt input", ".cw-primary", ".cw-bar .cw-action:not(.cw-refused)"];
  const next = wanted.map((what) => root.querySelector<HTMLElement>(what)).find(Boolean);
  if (next !== document.activeElement) (next ?? root).focus({ preventScroll: true });
}

/** When the focused element leaves the page, its keys would go to the notebook. Keep them. */
export function useSteadyFocus(root: RefObject<HTMLElement | null>) {
  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return;
    let last: Element | undefined;
    const enter = (event: Event) => {
      last = event.target as Element;
    };
    const leave = (event: Event) =>
      queueMicrotask(() => {
        if (last === event.target && last.isConnected) last = undefined;
      });
    const watcher = new MutationObserver(() => {
      if (last && !last.isConnected && document.activeElement === document.body) focusNext(element);
    });
    element.addEventListener("focusin", enter);
    element.addEventListener("focusout", leave);
    watcher.observe(element, { childList: true, subtree: true });
    return () => watcher.disconnect();
  }, [root]);
}

/** A ref for a panel that takes the focus once it is `ready`, and hands it back when it closes. */
export function useVisit<E extends HTMLElement>(ready = true) {
  const panel = useRef<E>(null);
  useLayoutEffect(() => {
    const element = panel.current;
    if (!element || !ready) return;
    const opener = document.activeElement as HTMLElement | null;
    if (opener?.closest(".cw-menu")) return; // opened while this was on its way, and would close
    (element.querySelector<HTMLElement>("[data-first]") ?? element).focus({ preventScroll: true });
    element.scrollIntoView({ block: "nearest" });
    return () => {
      if (element.contains(document.activeElement)) opener?.focus({ preventScroll: true });
    };
  }, [ready]);
  return panel;
}

/** Move the focus along a list, round and round. */
export function focusStep(items: Iterable<HTMLElement>, by: number) {
  const list = [...items];
  const at = list.indexOf(document.activeElement as HTMLElement);
  list.at(at < 0 ? Math.min(by, 0) : (at + by) % list.length)?.focus();
}
