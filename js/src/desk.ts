import { type ComponentChild, createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Bridge } from "./bridge";
import type { Answers, Frame, Order } from "./types";

export interface MenuItem {
  label: string;
  run: () => void;
}

export interface Problem {
  text: string;
  /** The command that would do it regardless, as a ruling. */
  force?: string | undefined;
}

/** What every part of the tracker works with. */
export interface Desk {
  bridge: Bridge;
  frame: Frame;
  /** Whether it was done. The drawer then closes, unless it is to `stay`. */
  play(order: Order | string, stay?: boolean): Promise<boolean>;
  /** Show a drawer under the actions; with nothing, close it. */
  open(drawer?: ComponentChild): void;
  menu(anchor: Element, title: string, items: MenuItem[]): void;
  warn(problem?: Problem): void;
}

export const DeskContext = createContext<Desk>(undefined as never);
export const useDesk = () => useContext(DeskContext);

/** Something that Python gives on demand, asked for again after every step. */
export function useAnswer<T extends keyof Answers>(topic: T, name = ""): Answers[T] | undefined {
  const { bridge, frame, warn, open } = useDesk();
  const [answer, setAnswer] = useState<Answers[T]>();
  useEffect(() => {
    let wanted = true;
    bridge.send({ ask: topic, name, revision: frame.revision }).then((reply) => {
      if (!wanted || !reply) return;
      if (!reply.error) return setAnswer(reply.answer as Answers[T]);
      open();
      if (!answer) warn({ text: reply.error }); // else a step has renamed or removed the subject
    });
    return () => {
      wanted = false;
    };
  }, [bridge, topic, name, frame.revision, open, warn]);
  return answer;
}
