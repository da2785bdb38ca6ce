// What Python sends: lessons/page.py, lessons/course.py and core/view.py say what each field means.

import type { Entry, Tone } from "../types";

export interface Choice {
  command: string;
  title: string;
  detail: string;
  cost: number | null;
  chance: string;
  concealed: string;
  tried: boolean;
}

export interface Page {
  caption: string;
  step: number;
  steps: number;
  say: string;
  ask: string;
  kind: "move" | "number" | "choice" | "say" | "play";
  heading: string;
  choices: Choice[];
  hints: string[];
  more_hints: boolean;
  verdict: { tone: Tone; lead: string; text: string; sum: string; rule: string } | null;
  solved: boolean;
  played: Entry[];
  review: string;
  farewell: string;
  following: string;
  problem: string;
}

export type Course = [
  system: string,
  rows: { name: string; label: string; title: string; summary: string; done: number }[],
][];

export interface Staging {
  stages: { name: string; text: string; roll: number | null; tone: Tone; rule: string }[];
  step: number;
  of: number;
  back: boolean;
  forward: boolean;
}
