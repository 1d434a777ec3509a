// Where this tab is: its page, its problem and the pieces that it has open.
// Each entry of the tab's history holds a place, so Back and a reload both come back to it.

import { batch, computed, signal } from "@preact/signals";
import type { Problem } from "../protocol";
import { isBlank, newDesk, newProgram, pieces, put, recent, type Desk, type Piece, type Program } from "./pieces";
import { page, problem, topic, type Page, type Topic } from "./preferences";

type Slot = `${Topic} ${Piece["kind"]}`;

export interface Place {
  page: Page;
  problem: Problem;
  /** The pieces' ids. */
  open: Partial<Record<Slot, string>>;
}

const opened = signal<Place["open"]>({});

export const place = computed((): Place => ({ page: page.value, problem: problem.value, open: opened.value }));
export const isOpen = (id: string): boolean => Object.values(opened.value).includes(id);
export const deskOf = (owner: Problem): Desk => pieces.value.get(opened.value[`${owner} desk`] ?? "") as Desk;
export const desk = computed(() => deskOf(problem.value));
export const program = computed(() => pieces.value.get(opened.value[`${topic.value} program`] ?? "") as Program);

/** Puts `piece` where the one of its kind was. */
export function show(piece: Piece): void {
  batch(() => {
    put(piece);
    opened.value = { ...opened.value, [`${piece.problem} ${piece.kind}`]: piece.id };
  });
}

/** What the user has written stays open while it is out of sight, so that Back does not put it away unseen. */
function staying(slot: Slot, { page: shown, problem: owner }: Place): Piece | undefined {
  const piece = pieces.value.get(opened.value[slot] ?? "");
  const isInSight = slot === { hunt: `${owner} program`, explore: `${owner} desk`, other: "other program" }[shown];
  return !isInSight && piece?.origin === "typed" && !isBlank(piece) ? piece : undefined;
}

/** For a piece that is gone or not named, the latest of its kind stands in. */
export function settle(wanted: Place): void {
  batch(() => {
    [page.value, problem.value] = [wanted.page, wanted.problem];
    for (const blank of [newDesk("maze"), newProgram("maze"), newDesk("cards"), newProgram("cards"), newProgram("other")]) {
      const slot = `${blank.problem} ${blank.kind}` as const;
      const piece = staying(slot, wanted) ?? pieces.value.get(wanted.open[slot] ?? "") ?? recent(blank.problem, blank.kind)[0] ?? blank;
      const isReopened = (opened.value[slot] ?? piece.id) !== piece.id;
      show(isReopened ? { ...piece, touched: Date.now() } : piece);
    }
  });
}

/** Makes a move that Back undoes. */
export function go(move: () => void): void {
  const before = JSON.stringify(place.value);
  batch(() => {
    move();
    if (JSON.stringify(place.value) !== before) history.pushState(null, "", location.pathname + location.search);
  });
}
