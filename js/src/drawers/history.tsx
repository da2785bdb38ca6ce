import { useState } from "preact/hooks";
import { useAnswer, useDesk } from "../desk";
import { Story } from "../entry";
import { count } from "../glyphs";
import type { Entry } from "../types";
import { Drawer } from "./drawer";

const PAGE = 50;

export function FullLog() {
  const { steps } = useDesk().frame;
  const hint = `${count(steps, "step")}, newest first. Going back loses nothing.`;
  return <Steps title="Full log" hint={hint} entries={useAnswer("log")} />;
}

export function Lines() {
  const hint = "Where each line of play ended, newest first.";
  return <Steps title="Other lines" hint={hint} entries={useAnswer("lines")?.toReversed()} />;
}

function Steps(props: { title: string; hint: string; entries: Entry[] | undefined }) {
  const { title, hint, entries } = props;
  const { frame, play } = useDesk();
  const [shown, setShown] = useState(PAGE);
  return (
    <Drawer title={title} hint={hint} ready={!!entries}>
      <ol class="cw-steps">
        {entries?.slice(0, shown).map((entry) => (
          <li key={entry.id} aria-current={entry.id === frame.log[0]?.id}>
            <Story entry={entry}>
              <button
                type="button"
                class="cw-link"
                data-command={`goto ${entry.id}`}
                onClick={() => play(`goto ${entry.id}`)}
              >
                {entry.id === frame.log[0]?.id ? "Now" : "Go here"}
              </button>
            </Story>
          </li>
        ))}
      </ol>
      {entries?.length === 0 && <p>Nothing has been played yet.</p>}
      {entries && entries.length > shown && (
        <button type="button" class="cw-link" onClick={() => setShown(shown + PAGE)}>
          Show earlier ones
        </button>
      )}
    </Drawer>
  );
}
