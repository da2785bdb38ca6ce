import { useLayoutEffect } from "preact/hooks";
import type { MenuItem } from "./desk";
import { focusStep, useVisit } from "./focus";

export interface MenuProps {
  anchor: Element;
  title: string;
  items: MenuItem[];
  close: () => void;
}

const MARGIN = 8;
const clamp = (value: number, most: number) => Math.max(MARGIN, Math.min(value, most - MARGIN));

/** A menu under what was clicked. It stays inside the tracker, since a cell's output is clipped. */
export function Menu({ anchor, title, items, close }: MenuProps) {
  useLayoutEffect(() => {
    const element = menu.current;
    const root = element?.offsetParent?.getBoundingClientRect();
    if (!element || !root) return;
    const { left, width, bottom } = anchor.getBoundingClientRect();
    const x = left + width / 2 - root.left - element.offsetWidth / 2;
    element.style.left = `${clamp(x, root.width - element.offsetWidth)}px`;
    element.style.top = `${clamp(bottom - root.top + 4, root.height - element.offsetHeight)}px`;
  }, [anchor]);
  const menu = useVisit<HTMLDivElement>();

  const onKeyDown = (event: KeyboardEvent) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (by) focusStep(menu.current?.querySelectorAll("button") ?? [], by);
    if (event.key === "Escape") close();
    if (!["Enter", " ", "Tab"].includes(event.key)) event.preventDefault();
  };
  return (
    <div
      ref={menu}
      class="cw-menu"
      role="menu"
      tabIndex={-1}
      aria-label={title}
      onKeyDown={onKeyDown}
      onMouseDown={(event) => event.preventDefault()} // Safari would take the focus out of the menu
      onFocusOut={(event) => event.currentTarget.contains(event.relatedTarget as Node) || close()}
    >
      <p class="cw-caps" aria-hidden="true">
        {title}
      </p>
      {items.map(({ label, run }, i) => (
        <button
          key={label}
          type="button"
          role="menuitem"
          data-first={i ? undefined : ""}
          onClick={() => {
            (anchor as HTMLElement).focus({ preventScroll: true });
            close();
            run();
          }}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
