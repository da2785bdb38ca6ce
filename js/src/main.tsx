import { render } from "preact";
import { Bridge, type Model } from "./bridge";
import { PlayersWindow } from "./players/screen";
import { Shell } from "./shell";
import { fromStock, lasting } from "./stock";
import type { Route, Shown } from "./types";

export default (players = new PlayersWindow()) => ({
  initialize: players.initialize,
  render({ model, el }: { model: Model; el: HTMLElement }) {
    const route = lasting<Route>(model, "_route");
    const stock = lasting<object[]>(model, "_stock");
    const paint = () => {
      const shown: Shown = JSON.parse(model.get("_shown"));
      if ("frame" in shown) {
        shown.frame.cards = fromStock(shown.frame.cards, stock());
        shown.pieces = fromStock(shown.pieces, stock());
      }
      render(<Shell bridge={bridge} shown={shown} route={route()} />, el);
    };
    const bridge = new Bridge(model, () => el.firstElementChild, paint, players);
    model.on("change:_shown", paint); // a new route or stock always comes with a new revision
    paint();
    return () => {
      model.off("change:_shown", paint);
      bridge.close();
      render(null, el);
    };
  },
});
