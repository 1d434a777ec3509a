// The search for a fix, from the moment that the report is shown until its result is kept.

import { batch, effect, signal } from "@preact/signals";
import type { Fix, Report } from "../protocol";
import { haveSameTexts, put, type Program } from "../work/pieces";
import { program } from "../work/place";

/** It tells what it is doing. It gives the report again, in which a fix may have moved the lines to blame. */
export type Search = (show: (doing: string) => void) => Promise<{ report: Report; fix: Fix | null }>;

export const fixing = signal<{ doing: string; stop: AbortController } | undefined>(undefined);

export const stopFixing = (): void => fixing.peek()?.stop.abort();

export const isOpenAsItWas = (hunted: Program): boolean => program.value.problem === hunted.problem && haveSameTexts(program.value, hunted);

/** `stop` ends the workers of the hunt on `hunted`, which the search goes on with. */
export async function findFix(hunted: Program, search: Search, stop: AbortController): Promise<void> {
  const show = (doing: string): void => void (stop.signal.aborted || (fixing.value = { doing, stop }));
  show("");
  stop.signal.addEventListener("abort", () => (fixing.value = undefined));
  const unwatch = effect(() => void (isOpenAsItWas(hunted) || stop.abort()));
  // Whatever goes wrong here, the report stands.
  const found = await search(show).catch(() => undefined);
  unwatch();
  if (stop.signal.aborted) return;
  const { last } = program.value;
  batch(() => {
    if (last?.text === hunted.text) put({ ...program.value, last: { ...last, fix: found?.fix ?? null, outcome: found?.fix ? { report: found.report } : last.outcome } });
    stop.abort();
  });
}
