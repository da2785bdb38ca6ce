import type { Card, Piece } from "../types";

const CLEAR = 70; // px kept between the map's side and whatever is to be seen

/** Where they stand, in percent: the actor, the nearest opponent, the last and the first. */
export function cast(pieces: Piece[], cards: Card[]) {
  const sides = new Map(cards.filter((card) => !card.out).map((card) => [card.name, card.side]));
  const running = pieces.filter((piece) => sides.has(piece.name));
  const actor = pieces.find((piece) => piece.active) ?? pieces.at(-1);
  const away = (piece: Piece) => Math.abs(piece.x - (actor?.x ?? 0));
  const [foe] = running
    .filter((piece) => sides.get(piece.name) !== sides.get(actor?.name ?? ""))
    .sort((a, b) => away(a) - away(b));
  const xs = running.map((piece) => piece.x);
  return { actor: actor?.x, foe: foe?.x, rear: Math.min(100, ...xs), front: Math.max(0, ...xs) };
}

/** From any scroll position to the nearest that shows all it can of `wanted`, in that order. */
export function showing(wanted: number[], width: number, whole: number) {
  let [least, most] = [0, whole - width];
  for (const x of wanted) {
    const from = Math.max(least, Math.min(x + CLEAR, whole) - width);
    const to = Math.min(most, Math.max(x - CLEAR, 0));
    if (from <= to) [least, most] = [from, to];
  }
  return (left: number) => Math.min(Math.max(left, least), most);
}
