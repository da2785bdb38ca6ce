// What Python sends: chase_widgets/core/view.py and tracker/payload.py say what each field means.

import type { Course, Page, Staging } from "./teaching/types";

export type Side = "quarry" | "pursuer";
export type Tone = "" | Side | "good" | "bad";
export type Span = [text: string, tone: Tone];

export interface Meter {
  style: "bar" | "boxes";
  label: string;
  value: number;
  max: number;
}

export interface Card {
  name: string;
  initials: string;
  side: Side | null;
  active: boolean;
  out: boolean;
  corner: string;
  pips: [held: number, spent: number, owed: number];
  status: string;
  vehicle?: string;
  tone: Tone;
  meter: Meter | null;
  assumed: string;
}

export type Figures = Record<string, string | number | boolean>;

export interface Rows {
  noun: string;
  labels: Record<string, string>;
}

export interface Setting {
  key: string;
  value: string;
  heading?: string;
  rows?: [Rows, Record<string, Figures>];
  assumed: boolean;
  choices: string[];
  example: string;
  prose: boolean;
}

export interface Button {
  command: string;
  title: string;
  terms: string;
  detail: string;
  cost: number | null;
  chance: string;
  arrow: [start: string, end: string, text: string] | null;
  refusal: string;
  rule: string;
  rank: "primary" | "bar" | "link" | "more";
  asks: boolean;
}

export interface Field {
  name: string;
  label: string;
  help: string;
  kind: "text" | "number" | "flag" | "choice";
  choices: string[];
  required: boolean;
}

export interface Form {
  command: string;
  help: string;
  group: string;
  fields: Field[];
}

export interface Working {
  label: string;
  roll: number | null;
  text: string;
  tone: Tone;
}

export interface Entry {
  id: string;
  round: number;
  side: Side | null;
  text: string;
  working: Working[];
  rules: string[];
  command: string;
  ruling: boolean;
}

export interface Band {
  low: number;
  high: number;
  text: string;
  tone: Tone;
}

export interface Prompt {
  command: string;
  who: string;
  dice: string;
  purpose: string;
  need: string;
  low: number;
  high: number;
  bands: Band[];
  working: Working[];
}

export interface Notice {
  text: string;
  tone: Tone;
  buttons: [label: string, command: string][];
}

export interface Frame {
  revision: number;
  title: string;
  objectives: Span[];
  round: number;
  outcome: string;
  sentence: Span[];
  cards: Card[];
  heading: string;
  subheading: string;
  buttons: Button[];
  prompt: Prompt | null;
  log: Entry[];
  steps: number;
  table_dice: string[];
  can_undo: boolean;
  can_redo: boolean;
  saved: boolean;
  notices: Notice[];
  coach?: [text: string, rule: string][];
  staging?: Staging;
  lesson?: Page;
}

export interface Shortcut {
  on: "stop" | "link" | "mark" | "token" | "end" | "drop";
  label: string;
  command: string;
  values: [field: string, value: string][];
  asks: boolean;
}

export type Place = [id: string, name: string, percent: number, y: number];

export interface Route {
  markup: string;
  width: number;
  height: number;
  stops: Place[];
  goals: [label: string, percent: number][];
  shortcuts: Shortcut[];
}

export interface Piece {
  key: string;
  name: string;
  title: string;
  stop: string;
  active: boolean;
  x: number;
  dx: number;
  y: number;
  markup: string;
}

export type Systems = [name: string, title: string][];
export type Ready = [name: string, title: string, rules: string, blurb: string][];
export type Shown =
  { frame: Frame; pieces: Piece[] } | { systems: Systems; ready: Ready } | { course: Course };

export type Values = Record<string, string | boolean>;

/** A whole command, a filled form, words for Python to quote, or characters who are to join. */
export type Order =
  { command: string; values?: Values } | { words: string[] } | { sheets: object[] };

export interface Answers {
  more: Button[];
  forms: Form[];
  settings: Setting[];
  log: Entry[];
  lines: Entry[];
}

export interface Reply {
  id: string;
  error?: string;
  force?: string;
  said?: string;
  command?: string;
  stale?: boolean;
  answer?: unknown;
}
