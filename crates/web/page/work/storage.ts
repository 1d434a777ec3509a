// Keeps each piece under a key of its own. A tab writes only over a version that it has read.

import { batch, effect, signal } from "@preact/signals";
import { drop, haveSameTexts, isPrecious, newId, pieces, put, textsOf, type Piece } from "./pieces";
import { isOpen, show } from "./place";
import { attempt, namesAfter, read, write } from "./store";

const PIECE = "piece.";
/** Large texts take a while to save, so changes are gathered. */
const PAUSE_MS = 300;
/** No browser stores more. */
const MOST_CHARACTERS = 5.3e6;

/** Each piece, here and in the storage, when the two were last brought together. */
const agreed = new Map<string, { piece: Piece | undefined; text: string | null }>();

/** Those that did not fit. */
export const unsaved = signal<Piece[]>([]);

function parse(text: string): Piece | undefined {
  const piece = attempt(() => JSON.parse(text) as Piece);
  return piece && attempt(() => textsOf(piece).every((one) => typeof one === "string")) ? piece : undefined;
}

/** Takes in what another tab has done to a piece. */
function receive(id: string): void {
  const [mine, text, last] = [pieces.value.get(id), read(PIECE + id), agreed.get(id)];
  if (text === (last?.text ?? null)) return;
  const [theirs, isChangedHere] = [text === null ? undefined : parse(text), mine !== last?.piece];
  const isInUse = mine !== undefined && (isChangedHere || isOpen(id));
  if (!theirs) {
    if (!isInUse) drop(id);
    agreed.set(id, { piece: isInUse ? last?.piece : undefined, text });
  } else if (isInUse && isChangedHere && last?.piece && haveSameTexts(theirs, last.piece)) {
    agreed.set(id, { ...last, text });
  } else {
    // Where the texts have parted, both go on as pieces of their own.
    if (isInUse && !haveSameTexts(mine, theirs)) (isOpen(id) ? show : put)({ ...mine, id: newId() });
    const isShown = isOpen(id) && mine?.kind === "desk";
    const piece = isShown ? { ...theirs, mode: mine.mode, case: mine.case } : theirs;
    put(piece);
    agreed.set(id, { piece, text });
  }
}

function store(id: string, piece: Piece | undefined, isKept = true): boolean {
  if (piece && isKept && textsOf(piece).reduce((sum, { length }) => sum + length, 0) > MOST_CHARACTERS) return false;
  const text = piece && isKept ? JSON.stringify(piece) : null;
  const isStored = write(PIECE + id, text);
  if (isStored) agreed.set(id, { piece, text });
  return isStored;
}

/** What the page can make again gives way to what it cannot. */
function makeRoom(): void {
  for (const piece of pieces.value.values()) if (!isPrecious(piece) && !isOpen(piece.id)) store(piece.id, piece, false);
}

export function synchronize(): void {
  batch(() => {
    for (const id of new Set([...namesAfter(PIECE), ...agreed.keys()])) receive(id);
    for (const [id, { piece }] of agreed) if (piece && !pieces.value.has(id)) store(id, undefined);
    const changed = [...pieces.value.values()].filter((piece) => piece !== agreed.get(piece.id)?.piece);
    const refused = changed.filter((piece) => !store(piece.id, piece) && (isPrecious(piece) || isOpen(piece.id)));
    if (refused.length > 0) makeRoom();
    const left = refused.filter((piece) => !store(piece.id, piece));
    if (left.length + unsaved.value.length > 0) unsaved.value = left;
  });
}

export function keepSynchronized(): void {
  let pending: number | undefined;
  effect(() => {
    void pieces.value;
    pending ??= setTimeout(() => ((pending = undefined), synchronize()), PAUSE_MS);
  });
  for (const event of ["storage", "pageshow", "pagehide", "visibilitychange"]) addEventListener(event, synchronize);
  addEventListener("beforeunload", (event) => {
    synchronize();
    if (unsaved.value.some(isPrecious)) event.preventDefault();
  });
}
