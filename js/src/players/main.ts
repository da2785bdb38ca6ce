import type { Model } from "../bridge";
import { BLOCKED, PlayersWindow, paint } from "./screen";

/** The players' view in a cell. It only listens: nothing in it can send a command. */
export default () => {
  const players = new PlayersWindow();
  const render = ({ model, el }: { model: Model; el: HTMLElement }) => {
    el.innerHTML =
      '<div></div><p class="chase cw-large-tools"><button type="button">' +
      'Open in its own window</button> <span role="alert"></span></p>';
    const [screen, tools] = el.children;
    if (!screen || !tools) return;
    tools.firstChild?.addEventListener("click", () => {
      tools.lastElementChild?.replaceChildren(players.open(tools) ? "" : BLOCKED);
    });
    const follow = () => paint(screen, model.get("_players"));
    model.on("change:_players", follow);
    follow();
    return () => model.off("change:_players", follow);
  };
  return { initialize: players.initialize, render };
};
