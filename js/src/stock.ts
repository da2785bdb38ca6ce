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

/** Python sends a card or a piece that is in stock as its number there. One that it sends in full
 * is often as it was a step ago, and then stays the object that it was. */
export function restocking<T extends object>() {
  const texts = new WeakMap<T, string>();
  let last = new Map<string, T>();
  return (parts: (T | number)[], stock: object[] = []) => {
    const before = last;
    last = new Map();
    return parts.map((sent) => {
      const part = typeof sent === "number" ? (stock[sent] as T) : sent;
      const text = texts.get(part) ?? JSON.stringify(part);
      const kept = before.get(text) ?? part;
      texts.set(part, text);
      last.set(text, kept);
      return kept;
    });
  };
}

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
