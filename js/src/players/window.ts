import { useDesk } from "../desk";
import { BLOCKED } from "./screen";

/** Open the players' window from the tracker. Python draws their page from then on. */
export function usePlayersWindow() {
  const { bridge, warn } = useDesk();
  return async () => {
    const root = bridge.root();
    const opened = root && bridge.players.open(root);
    const error = opened ? (await bridge.send({ project: true }))?.error : BLOCKED;
    if (error) warn({ text: error });
  };
}
