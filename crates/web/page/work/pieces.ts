// The pieces of work: each input and each source, with all that was done with it.

import { signal } from "@preact/signals";
import type { Outcome } from "../hunt/outcome";
import type { Bilingual, Fix, Input, MoveOrder, Problem, Seat, SourceLanguage, Strength } from "../protocol";
import { NO_JURY, type Jury } from "./jury";
import type { Topic } from "./preferences";

export interface Settings {
  marksCrossings: boolean;
  person: Seat;
  opponent: Strength;
  showsValues: boolean;
  depth: number | null;
  prunes: boolean;
  order: MoveOrder;
}

/** How far the user has got with one case, in each way of looking at it. */
export interface Progress extends Settings {
  walk: string;
  step: number;
  turns: number;
  moves: string;
  /** How many of `moves` came with a link or were made from the other seat. They get no review. */
  given: number;
  /** The moves that lead to the root of the game tree. */
  root: string;
}

export type Mode = "answer" | "search" | "play" | "output";

/** What the page made, and can make again. */
const MADE = ["sample", "example", "generated", "designed", "report"] as const;
export type Origin = (typeof MADE)[number] | "typed" | "link" | "earlier";

interface Common {
  id: string;
  origin: Origin;
  fileName?: string;
  /** When it was last opened or its texts were edited. */
  touched: number;
}

/** An input, a program's output for it, and the user's place in them. */
export interface Desk extends Common {
  kind: "desk";
  problem: Problem;
  /** Null until the sample has come. */
  input: string | null;
  /** The bytes of a file that was opened, until it is edited. */
  base64: string | null;
  /** What the generator or the designer made it from, until it is edited. */
  made?: { seed: number; figures?: Bilingual };
  output: string;
  case: number;
  mode: Mode;
  /** By each case's fingerprint, so that it can never be shown on another case. */
  progress: Record<string, Progress>;
  /** By each case's number, until the input has been read. */
  numbered?: Record<number, Progress>;
  /** Those that were last chosen. A case that has no progress starts with them. */
  settings: Settings;
}

export interface Program extends Common {
  kind: "program";
  problem: Topic;
  text: string;
  language: SourceLanguage | "auto";
  /** Only for another problem. */
  jury?: Jury;
  /** The last hunt, the texts that it was made on, and the language that it is told in. Its `fix` is null if a search found none. */
  last?: { text: string; jury?: Jury; outcome: Outcome; spoken?: string; fix?: Fix | null };
}

export type Piece = Desk | Program;

export const USUAL: Settings = { marksCrossings: false, person: "Axel", opponent: "easy", showsValues: false, depth: null, prunes: true, order: "listed" };
export const UNBEGUN = { walk: "", step: 0, turns: 18, moves: "", given: 0, root: "" };

/** By id. A change makes a new piece, so that it can be told from the last by identity. */
export const pieces = signal<ReadonlyMap<string, Piece>>(new Map());

export function put(piece: Piece): void {
  pieces.value = new Map(pieces.peek()).set(piece.id, piece);
}

export function drop(id: string): void {
  pieces.value = new Map([...pieces.peek()].filter(([other]) => other !== id));
}

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export function newDesk(problem: Problem, parts: Partial<Desk> = {}): Desk {
  const blank = { input: null, base64: null, output: "", case: 1, mode: "answer", progress: {}, settings: USUAL } as const;
  return { kind: "desk", id: newId(), problem, origin: "sample", touched: 0, ...blank, ...parts };
}

export function newProgram(problem: Topic, parts: Partial<Program> = {}): Program {
  const jury = problem === "other" ? NO_JURY : undefined;
  return { kind: "program", id: newId(), problem, origin: "typed", touched: 0, text: "", language: "auto", jury, ...parts };
}

/** The latest first. */
export function recent(problem: Topic, kind: Piece["kind"]): Piece[] {
  const all = [...pieces.value.values()].filter((piece) => piece.problem === problem && piece.kind === kind);
  return all.sort((one, other) => other.touched - one.touched);
}

export function textsOf(piece: Piece): string[] {
  if (piece.kind === "desk") return [piece.input ?? "", piece.output, piece.base64 ?? ""];
  const { text, jury } = piece;
  return jury ? [text, jury.reference.text, jury.generator.text, ...jury.tests.flatMap(({ input, answer }) => [input, answer])] : [text];
}

export const isBlank = (piece: Piece): boolean => textsOf(piece).every((text) => !/\S/.test(text));

export function haveSameTexts(one: Piece, other: Piece): boolean {
  const [own, texts] = [textsOf(one), textsOf(other)];
  return own.length === texts.length && own.every((text, index) => text === texts[index]);
}

export function isPlayed(piece: Piece): boolean {
  return piece.kind === "desk" && Object.values(piece.progress).some(({ walk, moves }) => walk !== "" || moves !== "");
}

/** Whether it holds something of the user's. Then only the user may delete it. */
export function isPrecious(piece: Piece): boolean {
  return !isBlank(piece) && (isPlayed(piece) || !MADE.some((origin) => origin === piece.origin));
}

/** Half of a surrogate pair is no text to the engine. */
export const wellFormed = (text: string): string => text.replace(/\p{Cs}/gu, "\ufffd");

export function inputOf({ input, base64 }: Desk): Input {
  return base64 === null ? { text: wellFormed(input ?? "") } : { base64 };
}

export const movesIn = (moves: string): number => moves.match(/\S+/g)?.length ?? 0;
