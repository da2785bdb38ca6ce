/** Press the button whose `aria-keyshortcuts` names the key. No key goes on to the notebook. */
export function pressKey(event: KeyboardEvent) {
  event.stopPropagation();
  const target = event.target as Element;
  const typing = event.key !== "Escape" && target.matches("input, select, textarea");
  const held = event.repeat && (event.key === "Enter" || event.key === " ");
  if (held && !typing) event.preventDefault(); // or a resting finger would play the whole chase
  const runCell = event.key === "Enter" && (event.shiftKey || event.ctrlKey || event.metaKey);
  if (runCell) event.preventDefault(); // a notebook habit, not meant for the focused button
  if (typing || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
  const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
  const root = event.currentTarget as Element;
  const buttons = root.querySelectorAll<HTMLElement>(`[aria-keyshortcuts~="${CSS.escape(key)}"]`);
  const innermost = [...buttons].at(-1);
  if (!innermost) return;
  event.preventDefault();
  if (!event.repeat || "repeats" in innermost.dataset) innermost.click();
}

let lastClick = 0;

/** The second half of a double-click would land on the next step's button. */
export function isDoubleClick(event: MouseEvent) {
  const soon = event.timeStamp - lastClick < 350;
  lastClick = event.timeStamp;
  return event.detail > 1 && soon;
}
