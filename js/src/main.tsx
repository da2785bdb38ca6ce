import { render } from "preact";
import { Bridge, type Model } from "./bridge";
import { PlayersWindow } from "./players/screen";
import { Shell } from "./shell";
import type { Route, Shown } from "./types";

export default (players = new PlayersWindow()) => ({
  initialize: players.initialize,
  render({ model, el }: { model: Model; el: HTMLElement }) {
    let source = "";
    let route: Route | undefined;
    const paint = () => {
      if (source !== model.get("_route")) {
        source = model.get("_route");
        route = JSON.parse(source);
      }
      const shown: Shown = JSON.parse(model.get("_shown"));
      render(<Shell bridge={bridge} shown={shown} route={route} />, el);
    };
    const bridge = new Bridge(model, () => el.firstElementChild, paint, players);
    model.on("change:_shown", paint); // a new route always comes with a new revision
    paint();
    return () => {
      model.off("change:_shown", paint);
      bridge.close();
      render(null, el);
    };
  },
});
