import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { count } from "../glyphs";
import type { Piece, Route } from "../types";

interface Props {
  scroller: RefObject<HTMLElement | null>;
  route: Route;
  pieces: Piece[];
}

/** For a map too wide to fit: keep whoever acts in sight, and say what lies off each side. */
export function Edges({ scroller, route, pieces }: Props) {
  const [[from, to], setSeen] = useState([0, 100]); // in percent of the map
  const followed = (pieces.find((piece) => piece.active) ?? pieces.at(-1))?.x;
  const settled = useRef(false);

  useEffect(() => {
    const element = scroller.current;
    if (!element?.firstElementChild) return;
    const measure = () => {
      const { scrollLeft, clientWidth, scrollWidth } = element;
      const percent = (x: number) => (100 * x) / scrollWidth;
      if (scrollWidth) setSeen([percent(scrollLeft), percent(scrollLeft + clientWidth)]);
    };
    const watcher = new ResizeObserver(measure);
    watcher.observe(element);
    watcher.observe(element.firstElementChild);
    element.addEventListener("scroll", measure);
    return () => watcher.disconnect();
  }, [scroller]);

  const fits = to - from > 99.8;
  useEffect(() => {
    const element = scroller.current;
    if (!element || followed === undefined || fits) return;
    const { scrollLeft, clientWidth, scrollWidth } = element;
    const x = (followed * scrollWidth) / 100;
    // More of the way ahead than of the way behind, since that is what the choice is about.
    if (x < scrollLeft + 70 || x > scrollLeft + clientWidth * 0.62) {
      const behavior = settled.current ? "auto" : "instant";
      element.scrollTo({ left: x - clientWidth * 0.35, behavior });
    }
    settled.current = true;
  }, [scroller, followed, fits]);

  if (fits) return null;
  const chip = (way: number, word: string, beyond: (x: number) => boolean) => {
    const stops = route.stops.filter(([, , x]) => beyond(x)).length;
    const names = pieces.filter((piece) => piece.name && beyond(piece.x)).map(({ name }) => name);
    const who =
      names.length > 3 ? `${names.slice(0, 2).join(", ")} +${names.length - 2}` : names.join(", ");
    const text = [count(stops, `${word} location`), who].filter(Boolean).join(" · ");
    const turn = () => scroller.current?.scrollBy(way * scroller.current.clientWidth * 0.7, 0);
    return (
      <button type="button" hidden={!stops} tabIndex={-1} onClick={turn}>
        {way < 0 ? `‹ ${text}` : `${text} ›`}
      </button>
    );
  };
  return (
    <div class="cw-edges">
      {chip(-1, "earlier", (x) => x < from)}
      {chip(1, "further", (x) => x > to)}
    </div>
  );
}
