import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Piece, Route } from "../types";

interface Props {
  scroller: RefObject<HTMLElement | null>;
  route: Route;
  pieces: Piece[];
}

/** For a map too wide to fit: keep whoever acts in sight, and say what lies off each side. */
export function Edges({ scroller, route, pieces }: Props) {
  const [fits, setFits] = useState(true);
  const [width, setWidth] = useState(0);
  // The first and the last stop in sight, in percent: so scrolling draws only when one passes.
  const [from, setFrom] = useState(0);
  const [to, setTo] = useState(100);
  const followed = (pieces.find((piece) => piece.active) ?? pieces.at(-1))?.x;

  useEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const measure = () => {
      const { scrollLeft, clientWidth, scrollWidth } = element;
      if (!scrollWidth) return;
      const xs = route.stops.map(([, , x]) => x);
      const inset = (x: number) => (x * scrollWidth) / 100 - scrollLeft;
      setFits(scrollWidth <= clientWidth + 1);
      setWidth(clientWidth);
      setFrom(Math.min(...xs.filter((x) => inset(x) >= 0)));
      setTo(Math.max(...xs.filter((x) => inset(x) <= clientWidth)));
    };
    const watcher = new ResizeObserver(measure);
    watcher.observe(element);
    element.addEventListener("scroll", measure);
    return () => {
      watcher.disconnect();
      element.removeEventListener("scroll", measure);
    };
  }, [scroller, route]);

  useEffect(() => {
    const element = scroller.current;
    if (!element || followed === undefined || fits) return;
    const { scrollLeft, clientWidth, scrollWidth } = element;
    const x = (followed * scrollWidth) / 100;
    // More of the way ahead than of the way behind, since that is what the choice is about.
    if (x < scrollLeft + 70 || x > scrollLeft + clientWidth * 0.7) {
      const left = x - clientWidth * 0.35;
      const far = Math.abs(left - scrollLeft) > clientWidth * 0.6; // a cut is calmer than a long pan
      element.scrollTo({ left, behavior: far ? "instant" : "auto" });
    }
  }, [scroller, followed, fits, width]);

  if (fits) return null;
  const chip = (way: number, beyond: (x: number) => boolean) => {
    const stops = route.stops.filter(([, , x]) => beyond(x)).length;
    const names = pieces.filter((piece) => piece.name && beyond(piece.x)).map(({ name }) => name);
    const who =
      names.length > 3 ? `${names.slice(0, 2).join(", ")} +${names.length - 2}` : names.join(", ");
    const text = [`${stops} more ${stops > 1 ? "places" : "place"}`, who]
      .filter(Boolean)
      .join(" · ");
    const turn = () => scroller.current?.scrollBy(way * scroller.current.clientWidth * 0.7, 0);
    return (
      <button type="button" hidden={!stops} tabIndex={-1} onClick={turn}>
        {way < 0 ? `‹ ${text}` : `${text} ›`}
      </button>
    );
  };
  return (
    <div class="cw-edges">
      {chip(-1, (x) => x < from)}
      {chip(1, (x) => x > to)}
    </div>
  );
}
