import { useDesk } from "./desk";
import { CommandForm } from "./drawers/form";
import { count, Icon, Pips } from "./glyphs";
import { isDoubleClick } from "./keys";
import type { Button } from "./types";

/** A refused action is sent too: the reply gives the rule, and offers to force it. */
export function usePress() {
  const { frame, play, open } = useDesk();
  return (event: MouseEvent, button: Button) => {
    if (isDoubleClick(event) || frame.prompt) return;
    if (button.asks) open(<CommandForm command={button.command} />);
    else play(button.command);
  };
}

export function Action({ button, digit }: { button: Button; digit?: number | undefined }) {
  const { prompt } = useDesk().frame;
  const press = usePress();
  const { command, title, terms, detail, cost, chance, refusal } = button;
  const look = prompt
    ? prompt.command === command && "cw-chosen"
    : button.rank === "primary" && "cw-primary";
  return (
    <button
      type="button"
      class={`cw-action ${refusal ? "cw-refused" : ""} ${look || ""}`}
      data-command={command}
      aria-disabled={!!prompt}
      aria-keyshortcuts={digit?.toString()}
      title={command}
      onClick={(event) => press(event, button)}
    >
      <span class="cw-deed">
        <b>{title}</b> {terms && <small>{terms}</small>}
      </span>{" "}
      {digit && <kbd>{digit}</kbd>}
      <small>{detail}</small>{" "}
      {refusal ? (
        <span class="cw-terms">
          <Icon name="refused" />
          <span>
            <span class="cw-unseen">Refused: </span>
            {refusal}
          </span>
        </span>
      ) : (
        <span class="cw-terms">
          {cost !== null && (
            <>
              <Pips n={cost} />
              <span>{cost ? count(cost, "action") : "Free"}</span>{" "}
            </>
          )}
          {chance ? <em>{chance}</em> : cost !== null && <i>no roll</i>}
        </span>
      )}
    </button>
  );
}
