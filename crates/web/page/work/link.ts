// A case and a place in it, as the fragment of an address, which no server ever sees.

import { batch } from "@preact/signals";
import type { Problem } from "../protocol";
import { edit, startDesk, startProgram } from "./actions";
import { movesIn, pieces, UNBEGUN, type Mode, type Progress, type Settings } from "./pieces";
import { place, settle, type Place } from "./place";
import { page, problem } from "./preferences";
import { synchronize, unsaved } from "./storage";

export interface Sharing {
  problem: Problem;
  input: string;
  /** In "play" it is a puzzle. */
  mode: Mode;
  progress: Progress;
  /** The walk or the game so far, which may well be the answer. */
  hasMoves: boolean;
  source: string;
}

export function linkTo({ problem: owner, input, mode, progress, hasMoves, source }: Sharing): string {
  const { walk, step, turns, moves, root, person, opponent, marksCrossings, order, prunes, depth } = progress;
  const keys = {
    maze: { play: hasMoves ? { walk } : {}, search: { step, crossings: Number(marksCrossings) }, answer: {}, output: {} },
    cards: {
      play: { moves: hasMoves ? moves : "", as: person, opponent },
      search: { step, root, order, prunes: Number(prunes), depth: depth ?? "" },
      answer: { turns },
      output: {},
    },
  }[owner][mode];
  const fragment = new URLSearchParams({ [owner]: input });
  for (const [key, value] of Object.entries({ ...keys, source })) if (value !== "") fragment.set(key, String(value));
  return new URL(`#${fragment}${mode === "play" ? "&play" : ""}`, location.href).href;
}

function follow(fragment: URLSearchParams): void {
  if (fragment.has("other")) return void (page.value = "other");
  const owner = fragment.has("cards") ? "cards" : "maze";
  const text = (key: string): string => fragment.get(key) ?? "";
  const number = (key: string, otherwise: number): number => (/^\d{1,9}$/.test(text(key)) ? Number(text(key)) : otherwise);
  const among = <T extends string>(key: string, ...all: [T, ...T[]]): T => all.find((one) => one === text(key)) ?? all[0];

  const mode = fragment.has("play") ? "play" : fragment.has("step") ? "search" : "answer";
  const settings: Settings = {
    person: among("as", "Axel", "Birgit"),
    opponent: mode === "play" ? among("opponent", "perfect", "greedy", "easy") : "easy",
    showsValues: false,
    marksCrossings: text("crossings") === "1",
    order: among("order", "listed", "greedy", "best"),
    prunes: text("prunes") !== "0",
    depth: number("depth", 0) || null,
  };
  const progress: Progress = {
    ...settings,
    walk: text("walk"),
    step: number("step", 0),
    turns: number("turns", UNBEGUN.turns),
    moves: text("moves"),
    given: movesIn(text("moves")),
    root: text("root"),
  };
  [problem.value, page.value] = [owner, fragment.has("find") || fragment.has("source") ? "hunt" : "explore"];
  if (text("source")) startProgram(owner, { origin: "link", text: text("source").replace(/\r\n?/g, "\n") });
  if (text(owner)) startDesk(owner, { origin: "link", input: text(owner), mode, settings, numbered: { 1: progress } });
  else if (mode === "play") edit({ mode, settings });
}

/** Goes to the place that this entry of the history holds, or else to where its address leads. */
export function arrive(): void {
  const [held, fragment] = [history.state as Place | null, new URLSearchParams(location.hash.slice(1))];
  const isWhole = held?.open && Object.values(held.open).every((id) => pieces.value.has(id));
  const isFollowed = !isWhole && ["maze", "cards", "other", "play"].some((key) => fragment.has(key));
  batch(() => {
    settle(held?.open ? held : place.value);
    if (isFollowed) follow(fragment);
  });
  synchronize();
  // The link stays in the address only while nothing else would bring its case back.
  history.replaceState(place.value, "", unsaved.value.length > 0 ? location.href : location.pathname + location.search);
}
