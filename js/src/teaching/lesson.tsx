import { useDesk } from "../desk";
import { Story } from "../entry";
import { count, Icon, Pips } from "../glyphs";
import { isDoubleClick } from "../keys";
import { Banner } from "../notices";
import type { Page } from "./types";
import { Why } from "./why";

/** The lesson's page says all there is to say, so no reply opens a drawer. */
function useCommand() {
  const { play, open } = useDesk();
  return (command: string, key?: string) => ({
    type: "button" as const,
    "data-command": command,
    "aria-keyshortcuts": key,
    onClick: async (event: MouseEvent) =>
      isDoubleClick(event) || ((await play(command, true)) && open()),
  });
}

/** Above the board: where the learner is, the question, and the reply to the last try. */
export function Question({ page }: { page: Page }) {
  const { frame, bridge } = useDesk();
  const command = useCommand();
  const { step, steps, solved, verdict, following } = page;
  const onward = "cw-button cw-solid cw-primary";
  return (
    <>
      <div class="cw-header">
        <div class="cw-titles">
          <h2>{frame.title}</h2>
          <p>{page.caption}</p>
        </div>
        <div class="cw-tools">
          <span class="cw-caps cw-muted">
            Step {step} of {steps}
          </span>
          <span class="cw-dots" aria-hidden="true">
            {Array.from({ length: steps > 12 ? 0 : steps }, (_, i) => (
              <i key={i} class={i < step - +!solved ? "cw-done" : i < step ? "cw-current" : ""}>
                <Icon name="check" />
              </i>
            ))}
          </span>
          <span>
            {step > 1 && (
              <button class="cw-link cw-muted" {...command("back")}>
                Back
              </button>
            )}
            <button class="cw-link cw-muted" {...command("leave")}>
              Leave
            </button>
          </span>
        </div>
      </div>
      {page.problem && <Banner tone="" text={page.problem} />}
      <div class="cw-lesson">
        <div aria-live="polite">
          <p class="cw-say">{page.say}</p>
          <p class="cw-ask">{page.ask}</p>
        </div>
        <div class="cw-replies" role="status">
          {verdict && (
            <div class={`cw-verdict cw-verdict-${verdict.tone}`}>
              <Icon name={solved ? "check" : "close"} />
              <p>
                <b class={`cw-${verdict.tone}`}>{verdict.lead}</b> {verdict.text}
                {verdict.sum && <br />} <span class="cw-sum">{verdict.sum}</span>
                <Why topic={verdict.rule} />
              </p>
            </div>
          )}
          {page.hints.map((hint, i) => (
            <p key={hint} class="cw-verdict">
              <b>Hint {i + 1}</b> {hint}
            </p>
          ))}
          {!solved && !verdict && !page.hints.length && (
            <small>{page.kind === "play" ? "Play" : "Answer"} under the board.</small>
          )}
          {page.farewell && <b>{page.farewell}</b>}
        </div>
        <div key={`${step} ${solved}`} class="cw-help">
          {!solved ? (
            <>
              <button class="cw-button" disabled={!page.more_hints} {...command("hint", "H")}>
                <Icon name="bulb" /> Hint
              </button>
              {page.kind !== "play" && (
                <button class="cw-link cw-muted" {...command("solution")}>
                  Show the answer
                </button>
              )}
            </>
          ) : step < steps ? (
            <button class={onward} {...command("next", "N")}>
              Next step
            </button>
          ) : following ? (
            <button
              type="button"
              class={onward}
              data-command={`lesson ${following}`}
              onClick={(event) => isDoubleClick(event) || bridge.send({ lesson: following })}
            >
              {page.caption.startsWith("Drill") ? "New numbers" : "Next lesson"}
            </button>
          ) : (
            <button class={onward} {...command("leave")}>
              All lessons
            </button>
          )}
        </div>
        {page.review && <div class="cw-review" dangerouslySetInnerHTML={{ __html: page.review }} />}
      </div>
    </>
  );
}

/** Under the board: the ways to answer or, once it is answered, what the engine did. */
export function Answers({ page }: { page: Page }) {
  const { play } = useDesk();
  const command = useCommand();
  if (page.solved) {
    return page.played.length ? (
      <div class="cw-log">
        {page.played.map((entry) => (
          <Story key={entry.id} entry={entry} />
        ))}
      </div>
    ) : null;
  }
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const input = (event.currentTarget as Element).querySelector("input");
    input?.select();
    play(`answer ${input?.value}`, true);
  };
  return (
    <div key={page.step} class="cw-actions">
      <div class="cw-heading">
        <h3 class="cw-caps">{page.heading}</h3>
      </div>
      {page.kind === "number" ? (
        <form class="cw-prompt cw-answer" onSubmit={submit}>
          <input required inputMode="numeric" autocomplete="off" aria-label={page.ask} />
          <button type="submit" class="cw-button cw-solid">
            Check
          </button>
        </form>
      ) : (
        <div class="cw-bar">
          {page.choices.map(({ title, detail, cost, chance, concealed, tried, ...choice }, i) => (
            <button
              key={choice.command}
              class={`cw-action ${tried ? "cw-refused" : ""}`}
              {...command(choice.command, `${i + 1}`)}
            >
              <b>{title}</b> <small>{detail}</small>{" "}
              <span class="cw-terms">
                {cost !== null && (
                  <>
                    <Pips n={cost} />
                    <span>{cost ? count(cost, "action") : "Free"}</span>
                  </>
                )}
                {concealed && <span class="cw-muted">{concealed}</span>}
                {tried && <b class="cw-bad">✕ Tried</b>}
                {chance && <em>{chance}</em>}
              </span>
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
