import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useDesk } from "../desk";
import { Icon } from "../glyphs";
import type { Piece, Route } from "../types";
import { cast, showing } from "./framing";

const NEXT = 110; // px from a stop to the middle of the obstacle after it

interface Props {
  scroller: RefObject<HTMLElement | null>;
  route: Route;
  pieces: Piece[];
}

/** For a map too wide to fit: keep the action in sight, and say what lies off each side. */
export function Edges({ scroller, route, pieces }: Props) {
  const [fits, setFits] = useState(true);
  const [width, setWidth] = useState(0);
  // The first and the last stop in sight, in percent: so scrolling draws only when one passes.
  const [from, setFrom] = useState(0);
  const [to, setTo] = useState(100);
  const { actor, foe, rear, front } = cast(pieces, useDesk().frame.cards);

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
    if (!element || actor === undefined || fits) return;
    const { scrollLeft, scrollWidth } = element;
    const pixels = (percent: number) => (percent * scrollWidth) / 100;
    const x = pixels(actor);
    const near = [x, x + NEXT, pixels(foe ?? actor), x + width * 0.3];
    const rest = [rear, front, ...route.goals.map(([, at]) => at)].map(pixels);
    const nearest = showing([...near, ...rest], width, scrollWidth);
    if (Math.abs(nearest(scrollLeft) - scrollLeft) < 1) return;
    // More of the way ahead than of the way behind, since that is what the choice is about.
    const left = nearest(x - width * 0.35);
    const far = Math.abs(left - scrollLeft) > width * 0.6; // a cut is calmer than a long pan
    element.scrollTo({ left, behavior: far ? "instant" : "auto" });
  }, [scroller, actor, foe, rear, front, fits, width]);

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
    const goal = route.goals.find(([, x]) => beyond(x))?.[0];
    return (
      <button type="button" hidden={!stops} tabIndex={-1} onClick={turn}>
        {way < 0 && "‹"} <span>{text}</span>{" "}
        {goal && (
          <b class="cw-good">
            <Icon name="safe" /> {goal}
          </b>
        )}{" "}
        {way > 0 && "›"}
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
