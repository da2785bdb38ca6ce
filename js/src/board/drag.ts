import { useRef } from "preact/hooks";
import type { Piece, Place, Route } from "../types";

const SLOP = 5; // px that a click may wander
const REACH = 70; // px from a stop within which a drop lands on it
const EDGE = 36; // px from the map's side at which a drag scrolls it

/** Dragging a token onto a stop, by mouse, pen or finger. */
export function useDrag(route: Route, drop: (token: Element, piece: Piece, on: Place) => void) {
  const dropped = useRef(Number.NEGATIVE_INFINITY);
  const latest = useRef(drop);
  latest.current = drop;

  function start(down: PointerEvent, piece: Piece) {
    const token = down.currentTarget as HTMLElement;
    const stage = token.parentElement;
    const scroller = stage?.parentElement;
    if (down.button || !stage || !scroller) return;
    if (!route.shortcuts.some((shortcut) => shortcut.on === "drop")) return;
    const origin = scroller.scrollLeft;
    const listening = new AbortController();
    let pointer = down;
    let frame = 0;

    const nearest = () => {
      const { left, top, width } = stage.getBoundingClientRect();
      const distance = ([, , x, y]: Place) =>
        Math.hypot(left + (width * x) / 100 - pointer.clientX, top + y - pointer.clientY);
      const best = route.stops.reduce((a, b) => (distance(b) < distance(a) ? b : a));
      return distance(best) < REACH ? best : undefined;
    };
    const aim = (place?: Place) => {
      stage.querySelector(".cw-aimed")?.classList.remove("cw-aimed");
      if (place) {
        stage.querySelector(`[data-stop="${CSS.escape(place[0])}"]`)?.classList.add("cw-aimed");
      }
    };
    const follow = () => {
      const { left, right } = scroller.getBoundingClientRect();
      const x = Math.min(Math.max(pointer.clientX, left + 16), right - 16);
      if (x < left + EDGE || x > right - EDGE) {
        scroller.scrollBy({ left: x < left + EDGE ? -10 : 10, behavior: "instant" });
      }
      const dx = x - down.clientX + scroller.scrollLeft - origin;
      token.style.translate = `${dx}px ${pointer.clientY - down.clientY}px`;
      aim(nearest());
      frame = requestAnimationFrame(follow);
    };
    const move = (event: PointerEvent) => {
      pointer = event;
      const moved = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
      if (frame || moved < SLOP) return;
      token.classList.add("cw-dragged");
      follow();
    };
    const end = (event: PointerEvent) => {
      listening.abort();
      if (!frame) return;
      cancelAnimationFrame(frame);
      dropped.current = performance.now();
      token.classList.remove("cw-dragged");
      token.style.translate = "";
      aim();
      const place = event.type === "pointerup" && nearest();
      if (place && place[0] !== piece.stop) latest.current(token, piece, place);
    };
    token.setPointerCapture(down.pointerId);
    token.addEventListener("pointermove", move, listening);
    token.addEventListener("pointerup", end, listening);
    token.addEventListener("pointercancel", end, listening);
  }

  // The browser follows a drag with a click.
  return { start, justDropped: () => performance.now() - dropped.current < 100 };
}
