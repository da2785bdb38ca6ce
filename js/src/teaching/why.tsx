import type { ComponentChildren } from "preact";
import { useDesk } from "../desk";

/** Opens a rule, a person's numbers or an action, worked with this chase's numbers. */
export function Why({ topic, children }: { topic: string; children?: ComponentChildren }) {
  const { play } = useDesk();
  const command = `why ${topic}`;
  return topic ? (
    <button type="button" class="cw-why" data-command={command} onClick={() => play(command)}>
      {children ?? `Why? ${topic}`}
    </button>
  ) : null;
}
