// What the user does to pieces. No other text ever takes a piece's place: it gets one of its own.

import { batch } from "@preact/signals";
import type { Problem } from "../protocol";
import { NO_JURY, NO_SOURCE, sourceOf, withSource, type Jury, type Role } from "./jury";
import { drop, haveSameTexts, isBlank, isPlayed, isPrecious, newDesk, newProgram, put, recent, type Desk, type Piece, type Program } from "./pieces";
import { desk, deskOf, isOpen, program, show } from "./place";
import type { Topic } from "./preferences";

/** Of the pieces that the page can make again, so many of each kind are kept. */
const MOST_SPARE = 5;
/** Taking out fewer characters than this is always an edit. */
const LEAST_REPLACED = 10;

export function reopen(piece: Piece): void {
  batch(() => {
    show({ ...piece, touched: Date.now() });
    const spare = recent(piece.problem, piece.kind).filter((other) => !isOpen(other.id) && !isPrecious(other));
    // A blank one is not listed, but Back may lead to it.
    const kept = [spare.find(isBlank), ...spare.filter((other) => !isBlank(other)).slice(0, MOST_SPARE)];
    for (const other of spare) if (!kept.includes(other)) drop(other.id);
  });
}

const twinOf = <T extends Piece>(piece: T): T | undefined => recent(piece.problem, piece.kind).find((other) => haveSameTexts(other, piece)) as T | undefined;

/** Opens another input, in the way that the last one was looked at unless `parts` names one. */
export function startDesk(problem: Problem, parts: Partial<Desk>): void {
  const { mode, settings } = deskOf(problem);
  const next = newDesk(problem, { mode, settings, ...parts });
  // A link or a file that is opened every day is not to fill the list.
  const repeated = recent(problem, "desk").filter((other) => other.origin === next.origin && haveSameTexts(other, next));
  for (const other of repeated) if (!isOpen(other.id) && !isPlayed(other)) drop(other.id);
  reopen(next);
}

/** A source that is already there opens with its report. */
export function startProgram(problem: Topic, parts: Partial<Program>): void {
  const next = newProgram(problem, parts);
  const twin = twinOf(next);
  reopen(twin && isPrecious(twin) ? twin : { ...twin, ...next, id: twin?.id ?? next.id });
}

export const edit = (edits: Partial<Desk>): void => put({ ...desk.value, ...edits });

/** Whether most of `before` went in one stroke, as when another text is pasted over it. */
function isReplaced(before: string, after: string): boolean {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end >= Math.max(LEAST_REPLACED, before.length / 2);
}

/** The open piece becomes `edited`, or stays as it is and gives way to `another`. */
function type<T extends Piece>(before: string, after: string, edited: T, another: T): void {
  const isAnother = isReplaced(before, after);
  // Undoing a paste leads back to the piece that it replaced.
  const twin = isAnother || before === "" ? twinOf(another) : undefined;
  if (twin && !isBlank(twin)) reopen(isPrecious(twin) ? twin : { ...twin, origin: "typed" });
  else if (isAnother) reopen(another);
  else put({ ...edited, origin: "typed", touched: Date.now() });
}

export function typeInput(input: string): void {
  const { problem, output, mode, settings } = desk.value;
  const edited = { ...desk.value, input, base64: null, made: undefined };
  batch(() => {
    type(desk.value.input ?? "", input, edited, newDesk(problem, { origin: "typed", input, output, settings }));
    // The text may be that of an earlier piece, which was left with its answer showing.
    edit({ mode });
  });
}

export function typeOutput(output: string): void {
  edit({ output, origin: "typed", touched: Date.now() });
}

/** A new piece with this text as one source, and the rest as in the open one. */
function withOtherSource(role: Role, text: string): Program {
  const { problem, text: own, language, jury } = program.value;
  return withSource(newProgram(problem, { text: own, language, jury }), role, { ...NO_SOURCE, text });
}

/** The texts may be those of an earlier piece, whose choices are not to come back with them. */
function keepingChoices(change: () => void): void {
  const { jury } = program.value;
  batch(() => {
    change();
    if (jury) editJury({ way: jury.way, tolerance: jury.tolerance });
  });
}

export function typeSource(role: Role, text: string): void {
  const { text: before, last } = program.value;
  // Applying a fix or undoing it is an edit, however much lies between its changes.
  const isFix = role === "source" && [before, text].every((one) => one === last?.text || one === last?.fix?.mended);
  if (isFix) return put({ ...program.value, text, origin: "typed", touched: Date.now() });
  keepingChoices(() => type(sourceOf(program.value, role).text, text, withSource(program.value, role, { text }), withOtherSource(role, text)));
}

export function openSource(role: Role, text: string, fileName: string): void {
  const next = { ...withOtherSource(role, text), fileName: role === "source" ? fileName : program.value.fileName };
  keepingChoices(() => startProgram(next.problem, next));
}

export function editJury(edits: Partial<Jury>): void {
  const { jury = NO_JURY, origin } = program.value;
  put({ ...program.value, jury: { ...jury, ...edits }, origin: edits.tests ? "typed" : origin, touched: Date.now() });
}
