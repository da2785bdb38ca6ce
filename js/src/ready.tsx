import type { Bridge } from "./bridge";
import type { Ready } from "./types";

/** The scenarios that come with the package, one click each. */
export function ReadyList(props: { bridge: Bridge; ready: Ready; fail: (why?: string) => void }) {
  const { bridge, ready, fail } = props;
  return (
    <div class="cw-ready">
      <h3 class="cw-caps">Or start from one of these</h3>
      {ready.map(([name, title, rules, blurb]) => (
        <button
          key={name}
          type="button"
          onClick={async () => fail((await bridge.send({ ready: name }))?.error)}
        >
          <b>{title}</b> <small>{rules}</small> <span>{blurb}</span>
        </button>
      ))}
    </div>
  );
}
