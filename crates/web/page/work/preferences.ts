// The few choices that belong to the person, and to no piece of work.

import { computed, signal, type Signal } from "@preact/signals";
import type { Problem } from "../protocol";
import { read, write } from "./store";

/** "other" is the hunt on another problem, which has nothing to explore. */
export type Page = "hunt" | "explore" | "other";
export type Topic = Problem | "other";

/** Each has a key of its own, so that a tab overwrites only what was chosen in it. */
function preference<T>(name: string, all: [T, ...T[]]): Signal<T> {
  const stored = read(name);
  const chosen = signal(all.find((one) => String(one) === stored) ?? all[0]);
  chosen.subscribe((one) => write(name, String(one)));
  return chosen;
}

/** Null follows the browser. */
export const chosenLanguage = preference<"en" | "zh" | null>("language", [null, "en", "zh"]);
export const fitsPicture = preference("fits-picture", [false, true]);
export const page = preference<Page>("page", ["hunt", "explore", "other"]);
export const problem = preference<Problem>("problem", ["maze", "cards"]);
export const topic = computed((): Topic => (page.value === "other" ? "other" : problem.value));
