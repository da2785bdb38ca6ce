// Most of what is shown outlasts a step. It stays the same object, and is not drawn again.

import type { ComponentChild } from "preact";
import { useMemo } from "preact/hooks";
import type { Model } from "./bridge";

/** A reader of JSON in the model, which parses it only when it has changed. */
export function lasting<T>(model: Model, name: string) {
  let source = "";
  let value: T | undefined;
  return () => {
    if (source !== model.get(name)) {
      source = model.get(name);
      value = JSON.parse(source);
    }
    return value;
  };
}

/** Python sends a card or a piece that is in stock as its number there. */
export const fromStock = <T>(parts: (T | number)[], stock: object[] = []) =>
  parts.map((part) => (typeof part === "number" ? (stock[part] as T) : part));

/** As `parts.map(draw)`. Preact skips an element that it has seen, so each is kept. */
export function useDrawn<T extends object>(
  parts: T[],
  draw: (part: T) => ComponentChild,
  inputs: unknown[],
) {
  const drawn = useMemo(() => new WeakMap<T, ComponentChild>(), inputs);
  return parts.map((part) => {
    if (!drawn.has(part)) drawn.set(part, draw(part));
    return drawn.get(part);
  });
}
