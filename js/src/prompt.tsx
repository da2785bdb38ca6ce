import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useDesk } from "./desk";
import { Sums } from "./entry";
import { capital, toned } from "./glyphs";
import { isDoubleClick } from "./keys";
import type { Band, Prompt } from "./types";

const MOST_FACES = 20;

/** The roll that a step waits for. */
export function RollPrompt({ prompt }: { prompt: Prompt }) {
  const { frame, play } = useDesk();
  const [typed, setTyped] = useState("");
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    setTyped("");
    // Only in the view that is being used: a cell that is being typed in keeps the focus.
    if (input.current?.closest(".chase")?.contains(document.activeElement)) input.current.focus();
  }, [frame.revision]);

  const { low, high } = prompt;
  const bands: Band[] = prompt.bands.length ? prompt.bands : [{ low, high, text: "", tone: "" }];
  const holds = (band: Band) => typed !== "" && band.low <= +typed && +typed <= band.high;
  const once = (command: string) => (event: MouseEvent) => isDoubleClick(event) || play(command);
  const faces = (band: Band) =>
    Array.from({ length: band.high - band.low + 1 }, (_, i) => band.low + i).map((n) => (
      <button
        key={n}
        type="button"
        tabIndex={-1}
        class={typed === `${n}` ? "cw-typed" : ""}
        data-command={`roll ${n}`}
        onClick={once(`roll ${n}`)}
      >
        {n}
      </button>
    ));
  return (
    <form
      class="cw-prompt"
      onSubmit={(event) => {
        event.preventDefault();
        play({ words: ["roll", typed.trim()] });
      }}
    >
      <p class="cw-question">
        <span>
          Roll <b>{prompt.dice}</b> for {prompt.who}: {prompt.purpose}
          {prompt.need && `, ${prompt.need}`}.
        </span>
        <small>What the dice show, before modifiers</small>
      </p>
      <Sums working={prompt.working} />
      <div class="cw-bands">
        {bands.map((band) => (
          <div key={band.low} class={`${toned(band.tone)} ${holds(band) ? "cw-holds" : ""}`}>
            {high - low < MOST_FACES ? (
              <span class="cw-faces">{faces(band)}</span>
            ) : (
              <b class="cw-range">{band.low < band.high ? `${band.low}–${band.high}` : band.low}</b>
            )}
            <small>{capital(band.text)}</small>
          </div>
        ))}
      </div>
      <div class="cw-answer">
        <input
          ref={input}
          required
          inputMode="numeric"
          autocomplete="off"
          aria-label={`What ${prompt.dice} shows, from ${low} to ${high}`}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key.toUpperCase() !== "A" || event.ctrlKey || event.metaKey) return;
            event.preventDefault();
            play("roll");
          }}
        />
        <button type="submit" class="cw-button cw-solid">
          Use this roll
        </button>
        <button
          type="button"
          class="cw-button"
          data-command="roll"
          aria-keyshortcuts="A"
          title="Have it rolled (A)"
          onClick={once("roll")}
        >
          Roll for me
        </button>
        <button
          type="button"
          class="cw-link"
          data-command="cancel"
          aria-keyshortcuts="Escape"
          onClick={() => play("cancel", true)}
        >
          Cancel
        </button>
      </div>
    </form>
  );
}
