import { useLayoutEffect, useRef } from "preact/hooks";
import { useDesk } from "../desk";
import { Settings } from "../drawers/settings";
import { focusStep } from "../focus";
import { Spans } from "../glyphs";
import { useDrawn } from "../stock";
import type { Piece, Place, Route } from "../types";
import { Aim } from "./aim";
import { useDrag } from "./drag";
import { Edges } from "./edges";
import { standing, useGlide } from "./glide";
import { type Names, shortcutItems } from "./shortcuts";

const HINT = "Map. Left and right arrows visit places and obstacles; up and down, people.";
const ARROWS: Record<string, [string, number]> = {
  ArrowLeft: [".cw-route [data-on]", -1],
  ArrowRight: [".cw-route [data-on]", 1],
  ArrowUp: ["button.cw-piece", -1],
  ArrowDown: ["button.cw-piece", 1],
};

/** The sentence and the map. Python draws; this places its markup and listens to it. */
export function Board({ route, pieces }: { route: Route; pieces: Piece[] }) {
  const desk = useDesk();
  const scroller = useRef<HTMLDivElement>(null);
  const here = pieces.find((piece) => piece.active)?.stop;

  const choose = (anchor: Element, on: string, names: Names) => {
    const items = shortcutItems(desk, route.shortcuts, on === "token" ? [on, "drop"] : [on], names);
    const { name } = names;
    if (name && ["token", "stop", "mark"].includes(on)) {
      const run = () => desk.open(<Settings name={name} shortcuts={route.shortcuts} />);
      items.push({ label: "Edit…", run });
    }
    if (items.length === 1) items[0]?.run();
    else if (items.length) desk.menu(anchor, name ?? `${names.from} → ${names.to}`, items);
  };
  const drag = useDrag(route, (token, piece: Piece, [, to]: Place) =>
    choose(token, "drop", { name: piece.name, to }),
  );
  const activate = ({ target }: Event) => {
    const spot = (target as Element).closest<HTMLElement>("[data-on]");
    if (spot?.dataset.on && !drag.justDropped()) choose(spot, spot.dataset.on, { ...spot.dataset });
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const arrow = ARROWS[event.key];
    if (arrow) focusStep(scroller.current?.querySelectorAll(arrow[0]) ?? [], arrow[1]);
    else if (event.key === "Enter" || event.key === " ") activate(event);
    else return;
    event.preventDefault();
  };

  useGlide(scroller, pieces);
  useLayoutEffect(() => {
    const stop = scroller.current?.querySelector(`[data-stop="${CSS.escape(here ?? "")}"]`);
    stop?.classList.add("cw-here");
    return () => stop?.classList.remove("cw-here");
  }, [here, route]);

  return (
    <div class="cw-board">
      <p class="cw-sentence">
        <Spans spans={desk.frame.sentence} />
      </p>
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset cannot scroll its drawing */}
      <div
        ref={scroller}
        class="cw-scroller"
        role="group"
        aria-label={HINT}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and its arrows lead inside
        tabIndex={0}
        onClick={activate}
        onKeyDown={onKeyDown}
      >
        <div class="cw-stage" style={{ minWidth: `${route.width}px`, height: `${route.height}px` }}>
          <svg class="cw-map cw-route" dangerouslySetInnerHTML={{ __html: route.markup }} />
          <Aim route={route} />
          {useDrawn(pieces, (piece) => drawPiece(piece, drag.start), [route])}
        </div>
      </div>
      <Edges scroller={scroller} route={route} pieces={pieces} />
    </div>
  );
}

function drawPiece(piece: Piece, grab: (event: PointerEvent, piece: Piece) => void) {
  const style = { transform: standing(piece) };
  const art = (
    <svg class="cw-map" aria-hidden="true" dangerouslySetInnerHTML={{ __html: piece.markup }} />
  );
  return piece.name ? (
    <button
      key={`token ${piece.key}`}
      type="button"
      class="cw-piece"
      style={style}
      tabIndex={-1}
      title={piece.title}
      aria-label={piece.title}
      data-on="token"
      data-name={piece.name}
      onPointerDown={(event) => grab(event, piece)}
    >
      {art}
    </button>
  ) : (
    <span key={piece.key} class="cw-piece" style={style}>
      {art}
    </span>
  );
}
