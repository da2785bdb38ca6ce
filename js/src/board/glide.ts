import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Piece } from "../types";

export const standing = ({ x, dx, y }: Piece) => `translate(calc(${x}cqw + ${dx}px), ${y}px)`;

/** Whoever changes stop glides there. Those who only make room do not, which keeps frames cheap. */
export function useGlide(board: RefObject<HTMLElement | null>, pieces: Piece[]) {
  const before = useRef(new Map<string, Piece>());
  useLayoutEffect(() => {
    const tokens = pieces.filter((piece) => piece.name);
    for (const token of tokens) {
      const was = before.current.get(token.key);
      if (!was || was.stop === token.stop) continue;
      // With the next frame, whose styles the browser must work out anyway.
      requestAnimationFrame(() => {
        if (matchMedia("(prefers-reduced-motion)").matches) return;
        board.current
          ?.querySelector(`button[data-name="${CSS.escape(token.name)}"]`)
          ?.animate([{ transform: standing(was), offset: 0 }], { duration: 300, easing: "ease" });
      });
    }
    before.current = new Map(tokens.map((token) => [token.key, token]));
  }, [board, pieces]);
}
