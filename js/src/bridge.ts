import type { PlayersWindow } from "./players/screen";
import type { Reply } from "./types";

/** As much of anywidget's model as the tracker uses. */
export interface Model {
  get(name: string): string;
  send(message: object): void;
  on(event: string, listener: (message: Reply) => void): void;
  off(event: string, listener: (message: Reply) => void): void;
}

export type Kernel = "ready" | "silent" | "gone";

const PATIENCE = 2500; // ms without a reply before the tracker says so

// Just after other traffic, Jupyter's socket holds a reply back until the browser acknowledges the
// message before it (Nagle's algorithm), which takes 40 ms. Anything sent does that at once.
const NUDGES = [6, 14, 24]; // ms after a command that is still unanswered
const RECENT = 120; // ms

/** An id that no other tracker on the page has. */
export const unique = () => `cw${Math.random().toString(36).slice(2)}`;

/** One view's line to the kernel. Every view of a model hears every reply, so ids are unique. */
export class Bridge {
  kernel: Kernel = "ready";
  playing = false;
  polledAt = -Infinity; // when the odds last asked
  private readonly waiting = new Map<string, (reply: Reply) => void>();

  constructor(
    private readonly model: Model,
    readonly root: () => Element | null,
    private readonly changed: () => void,
    readonly players: PlayersWindow,
  ) {
    model.on("msg:custom", this.hear);
  }

  /** The reply; or nothing, if the kernel cannot be reached. */
  send(message: object): Promise<Reply | undefined> {
    const id = unique();
    return new Promise((resolve) => {
      try {
        this.model.send({ id, ...message });
      } catch {
        this.become("gone");
        return resolve(undefined);
      }
      const timer = setTimeout(() => this.become("silent"), PATIENCE);
      this.waiting.set(id, (reply) => {
        clearTimeout(timer);
        this.become("ready");
        resolve(reply);
      });
    });
  }

  /** As `send`, for a command. While one is on its way, the tracker says so and takes no other. */
  async play(message: object): Promise<Reply | undefined> {
    this.playing = true;
    this.root()?.toggleAttribute("data-waiting", true);
    // Styles go by another attribute, or every click would cost a frame before its reply.
    const timer = setTimeout(() => this.root()?.toggleAttribute("data-slow", true), 300);
    const nudges = performance.now() - this.polledAt < RECENT ? NUDGES : [];
    const timers = [timer, ...nudges.map((ms) => setTimeout(() => this.model.send({}), ms))];
    const reply = await this.send(message);
    timers.forEach(clearTimeout);
    this.playing = false;
    for (const state of ["data-waiting", "data-slow"]) this.root()?.removeAttribute(state);
    return reply;
  }

  close() {
    this.model.off("msg:custom", this.hear);
  }

  private readonly hear = (reply: Reply) => {
    this.waiting.get(reply.id)?.(reply);
    this.waiting.delete(reply.id);
  };

  private become(kernel: Kernel) {
    if (kernel === this.kernel) return;
    this.kernel = kernel;
    this.changed();
  }
}
