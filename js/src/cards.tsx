import { useDesk } from "./desk";
import { Settings } from "./drawers/settings";
import { Badge, Pips, toned } from "./glyphs";
import { useDrawn } from "./stock";
import type { Card, Meter, Shortcut } from "./types";

/** The turn order. A card opens its person's numbers. */
export function Cards({ shortcuts }: { shortcuts: Shortcut[] }) {
  const { frame, open } = useDesk();
  const size = frame.cards.length > 6 ? "cw-many" : frame.cards.length < 5 ? "cw-few" : "";
  const draw = (card: Card) => (
    <li key={card.name} aria-current={card.active} class={card.out ? "cw-out" : ""}>
      <button
        type="button"
        title={`${card.name}: ${card.status}.${card.assumed && ` Assumed: ${card.assumed}.`} Click to edit.`}
        onClick={() => open(<Settings name={card.name} shortcuts={shortcuts} />)}
      >
        {face(card)}
      </button>
    </li>
  );
  return (
    <ol class={`cw-cards ${size}`} aria-label="Turn order">
      {useDrawn(frame.cards, draw, [shortcuts])}
    </ol>
  );
}

function face(card: Card) {
  const [held, spent, owed] = card.pips;
  return (
    <>
      <span class="cw-who">
        <span>
          {card.side && <Badge side={card.side} initials={card.initials} />}
          <b>{card.name}</b>
        </span>{" "}
        <small>{card.corner}</small>
      </span>{" "}
      <span class="cw-status">
        {held + spent + owed > 0 && (
          <span class={toned(card.side)}>
            <Pips n={held} />
            <Pips n={spent} kind="spent" />
            <Pips n={owed} kind="owed" />
          </span>
        )}
        <span class={toned(card.tone)}>{card.status}</span>
      </span>{" "}
      {card.meter && <Gauge meter={card.meter} vehicle={card.vehicle} />}
    </>
  );
}

function Gauge({ meter, vehicle }: { meter: Meter; vehicle: string | undefined }) {
  const { style, label, value, max } = meter;
  return style === "bar" ? (
    <span class="cw-meter">
      {vehicle && <span>{vehicle}</span>}
      <span class="cw-fill">
        <i style={{ width: `${(100 * Math.max(value, 0)) / Math.max(max, 1)}%` }} />
      </span>
      <span>
        <b>{value}</b>/{max} {label}
      </span>
    </span>
  ) : (
    <span class="cw-meter">
      {label}
      <span class="cw-boxes" role="img" aria-label={`${value} of ${max}`}>
        {Array.from({ length: max }, (_, i) => (
          <i key={i} class={i < value ? "cw-full" : ""} />
        ))}
      </span>
    </span>
  );
}
