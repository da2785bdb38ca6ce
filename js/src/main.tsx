import { render } from "preact";
import { Bridge, type Model } from "./bridge";
import { PlayersWindow } from "./players/screen";
import { Shell } from "./shell";
import { lasting, restocking } from "./stock";
import type { Card, Piece, Route, Shown } from "./types";

export default (players = new PlayersWindow()) => ({
  initialize: players.initialize,
  render({ model, el }: { model: Model; el: HTMLElement }) {
    const route = lasting<Route>(model, "_route");
    const stock = lasting<object[]>(model, "_stock");
    const [cards, pieces] = [restocking<Card>(), restocking<Piece>()];
    const paint = () => {
      const shown: Shown = JSON.parse(model.get("_shown"));
      if ("frame" in shown) {
        shown.frame.cards = cards(shown.frame.cards, stock());
        shown.pieces = pieces(shown.pieces, stock());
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
