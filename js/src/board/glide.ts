import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Piece } from "../types";

export const standing = ({ x, dx, y }: Piece) => `translate(calc(${x}cqw + ${dx}px), ${y}px)`;

const GLIDE = 300; // ms

/** Whoever changes stop glides there. Those who only make room do not, which keeps frames cheap.
 * Steps that come faster than a glide are shown at once, or the map would lag behind the keys. */
export function useGlide(board: RefObject<HTMLElement | null>, pieces: Piece[]) {
  const before = useRef(new Map<string, Piece>());
  const gliding = useRef<(Animation | undefined)[]>([]);
  const shownAt = useRef(-Infinity);
  useLayoutEffect(() => {
    const hurried = performance.now() - shownAt.current < GLIDE;
    shownAt.current = performance.now();
    board.current?.toggleAttribute("data-hurried", hurried);
    for (const glide of gliding.current.splice(0)) glide?.cancel();
    const tokens = pieces.filter((piece) => piece.name);
    for (const token of hurried ? [] : tokens) {
      const was = before.current.get(token.key);
      if (!was || was.stop === token.stop) continue;
      // With the next frame, whose styles the browser must work out anyway.
      requestAnimationFrame(() => {
        if (matchMedia("(prefers-reduced-motion)").matches) return;
        const element = board.current?.querySelector(
          `button[data-name="${CSS.escape(token.name)}"]`,
        );
        const from = [{ transform: standing(was), offset: 0 }];
        gliding.current.push(element?.animate(from, { duration: GLIDE, easing: "ease" }));
      });
    }
    before.current = new Map(tokens.map((token) => [token.key, token]));
  }, [board, pieces]);
}
