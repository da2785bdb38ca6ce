import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Problem, useDesk } from "./desk";
import { Icon } from "./glyphs";
import { Why } from "./teaching/why";
import type { Tone } from "./types";

export function Banner(props: { text: string; tone: Tone; children?: ComponentChildren }) {
  const bad = props.tone === "bad";
  return (
    <div class={`cw-banner ${bad ? "cw-trouble" : ""}`} role={bad ? "alert" : "status"}>
      <p>{props.text}</p>
      {props.children}
    </div>
  );
}

export function Notices() {
  const { frame, play } = useDesk();
  return frame.notices.map(({ text, tone, buttons }) => (
    <Banner key={text} text={text} tone={tone}>
      {buttons.map(([label, command], i) => (
        <button
          key={command}
          type="button"
          class={i ? "cw-link" : "cw-button"}
          data-command={command}
          // Only a carried edit has more to say than the board will show.
          onClick={() => play(command, !command.endsWith("--carry"))}
        >
          {label}
        </button>
      ))}
    </Banner>
  ));
}

/** Why a command was refused. It goes away with the position that it was about. */
export function Warning({ problem }: { problem: Problem }) {
  const { frame, play, warn } = useDesk();
  const { force } = problem;
  const raised = useRef(frame.revision);
  const end = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (frame.revision !== raised.current) warn();
    else end.current?.scrollIntoView({ block: "nearest" });
  }, [frame.revision, warn]);
  return (
    <Banner text={problem.text} tone="bad">
      {force && <Why topic={force.replace(/ --force$/, "")}>Why?</Why>}
      {force && (
        <button
          type="button"
          class="cw-button"
          data-command={force}
          aria-keyshortcuts="F"
          onClick={() => play(force)}
        >
          Do it anyway, as a ruling
        </button>
      )}
      <button
        ref={end}
        type="button"
        class="cw-close"
        aria-label="Dismiss"
        aria-keyshortcuts="Escape"
        onClick={() => warn()}
      >
        <Icon name="close" />
      </button>
    </Banner>
  );
}

/** What a screen reader says after each step. */
export function Announcer() {
  const { log, sentence, heading, prompt } = useDesk().frame;
  const news = prompt
    ? [`Roll ${prompt.dice} for ${prompt.who}: ${prompt.purpose}.`, prompt.need]
    : [log[0]?.text, sentence.map(([text]) => text).join(""), heading];
  return (
    <p class="cw-unseen cw-news" role="status">
      {news.join(" ")}
    </p>
  );
}
