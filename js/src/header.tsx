import type { ComponentChildren } from "preact";
import { Bring } from "./bringing/panel";
import { useDesk } from "./desk";
import { CommandForm } from "./drawers/form";
import { FullLog, Lines } from "./drawers/history";
import { Keys } from "./drawers/keys";
import { More } from "./drawers/more";
import { Settings } from "./drawers/settings";
import { Badge, capital, Icon } from "./glyphs";
import { usePlayersWindow } from "./players/window";

const monsters = { who: "pursuers" };

export function Header({ children }: { children: ComponentChildren }) {
  const { frame, play, open, menu } = useDesk();
  const showPlayers = usePlayersWindow();
  const items = [
    { label: "Reroll the last step", run: () => play("reroll") },
    { label: "Rematch, on fresh dice", run: () => play("rematch", true) },
    { label: "Write a note…", run: () => open(<CommandForm command="note" />) },
    { label: "Bring characters…", run: () => open(<Bring />) },
    { label: "Players’ window", run: showPlayers },
    { label: "Autoplay…", run: () => open(<CommandForm command="autoplay" values={monsters} />) },
    { label: "Rulings…", run: () => open(<More only="Rulings" />) },
    { label: "Chase settings…", run: () => open(<Settings name="chase" />) },
    { label: "Full log", run: () => open(<FullLog />) },
    { label: "Other lines", run: () => open(<Lines />) },
    { label: "Save to a file…", run: () => open(<CommandForm command="save" />) },
    { label: "Export…", run: () => open(<CommandForm command="export" />) },
    { label: "Coach", run: () => play(frame.coach ? "coach off" : "coach on", true) },
    { label: "Step mode", run: () => play(frame.staging ? "step off" : "step on", true) },
    { label: "Rules on one page", run: () => play("reference") },
    { label: "Keys", run: () => open(<Keys />) },
  ];
  return (
    <div class="cw-header">
      <div class="cw-titles">
        <h2>{frame.title}</h2>
        <p>
          {frame.objectives.map(([text, side]) => (
            <span key={side}>
              <Badge side={side} />
              <span class="cw-unseen">{side}: </span>
              {capital(text)}
            </span>
          ))}
        </p>
      </div>
      <div class="cw-tools">
        {!frame.saved && (
          <button
            type="button"
            class="cw-link cw-unsaved"
            title="Steps are not being saved as you play. Click to write the game to a file."
            onClick={() => open(<CommandForm command="save" />)}
          >
            Not saved
          </button>
        )}
        {frame.round > 0 && (
          <p class="cw-round">
            <span class="cw-caps">Round</span> <b>{frame.round}</b>
          </p>
        )}
        <DiceSwitch />
        {children}
        <span class="cw-icons">
          <Travel verb="undo" shortcut="U" can={frame.can_undo} />
          <Travel verb="redo" shortcut="R" can={frame.can_redo} />
          <button
            type="button"
            aria-label="Menu"
            aria-haspopup="menu"
            onClick={(event) => menu(event.currentTarget, "This chase", items)}
          >
            <Icon name="menu" />
          </button>
        </span>
      </div>
    </div>
  );
}

function DiceSwitch() {
  const { frame, play } = useDesk();
  const rolling = frame.table_dice.length;
  const some = rolling > 0 && rolling < frame.cards.filter((card) => card.side).length;
  const choice = (command: string, on: boolean, label: string, title: string) => (
    <button
      type="button"
      data-command={command}
      aria-pressed={on}
      aria-keyshortcuts={on ? undefined : "D"}
      title={title}
      onClick={() => play(command, true)}
    >
      {label}
    </button>
  );
  return (
    <span class="cw-switch">
      {choice("dice auto", !rolling, "Auto dice", "The tracker rolls")}
      {choice(
        "dice ask",
        rolling > 0,
        some ? `Table dice: ${rolling}` : "Table dice",
        some ? `The table rolls for ${frame.table_dice.join(", ")}` : "You roll, and say what fell",
      )}
    </span>
  );
}

function Travel(props: { verb: "undo" | "redo"; shortcut: string; can: boolean }) {
  const { verb, shortcut, can } = props;
  const { play } = useDesk();
  return (
    <button
      type="button"
      data-command={verb}
      data-repeats
      aria-label={capital(verb)}
      aria-disabled={!can}
      aria-keyshortcuts={shortcut}
      title={`${capital(verb)} (${shortcut})`}
      onClick={() => can && play(verb, true)}
    >
      <Icon name={verb} />
    </button>
  );
}
