import { useDesk } from "./desk";
import { FullLog } from "./drawers/history";
import { Line, Story } from "./entry";
import { Icon } from "./glyphs";

/** The latest step with its arithmetic, and the one before it. */
export function Log() {
  const { frame, open } = useDesk();
  const [latest, earlier] = frame.log;
  if (!latest) return null;
  return (
    <div class="cw-log">
      <Story entry={latest} />
      <Line entry={earlier}>
        <button
          type="button"
          class="cw-link cw-muted"
          aria-keyshortcuts="L"
          onClick={() => open(<FullLog />)}
        >
          Full log <Icon name="down" />
        </button>
      </Line>
    </div>
  );
}
