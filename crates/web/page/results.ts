// What the engine has worked out from the open desk. Each result knows what it was made from, so
// it is always plain which are stale.

import { computed, signal, type Signal } from "@preact/signals";
import { Engine } from "./engine";
import type { CardsView, CardsWish, Catalogue, Loaded, MazeView, MazeWish, Mistake, Problem, Wrong } from "./protocol";
import { language } from "./words";
import { edit } from "./work/actions";
import { UNBEGUN, type Desk, type Mode, type Progress, type Settings } from "./work/pieces";
import { desk } from "./work/place";
import { problem } from "./work/preferences";

export type Reading = Loaded & Pick<Desk, "input" | "base64">;

export interface Verdict {
  of: Reading;
  output: string;
  judged: number;
  wrong: Wrong[];
  /** Undefined until they are known, and null if the input is too large to tell. */
  mistakes?: Mistake[] | null;
}

export interface Results {
  catalogue?: Catalogue;
  reading?: Reading;
  /** So many of the reading's cases have their answers. */
  solved: number;
  answers: string;
  verdict?: Verdict;
  view?: { of: Reading; wish: Wish; mode: Mode; maze?: MazeView; cards?: CardsView; refusal?: string };
  /** The texts for which the user pressed Stop. */
  stopped?: Pick<Desk, "input" | "output">;
}

/** The output is named only if it is drawn. */
export type Wish = { maze: MazeWish; output?: string } | { cards: CardsWish; output?: never };

export const engine = signal(new Engine());

/** Another engine knows nothing yet, and another language needs other words. */
const ofEachProblem = computed((): Record<Problem, Signal<Results>> => {
  void [engine.value, language.value];
  return { maze: signal({ solved: 0, answers: "" }), cards: signal({ solved: 0, answers: "" }) };
});

export const results = computed(() => ofEachProblem.value[problem.value].value);

/** Notes results for the problem that is open now, whichever is open when they come. */
export function recorder(): (more: Partial<Results>) => void {
  const own = ofEachProblem.value[problem.value];
  return (more) => void (own.value = { ...own.peek(), ...more });
}

/** The reading of the input as it is now. */
export const reading = computed(() => {
  const [last, { input, base64 }] = [results.value.reading, desk.value];
  return last?.input === input && last.base64 === base64 ? last : undefined;
});

export const isSound = ({ cases, remarks }: Loaded): boolean => cases.length > 0 && !remarks.some(({ isError }) => isError);

/** The verdict, whole or not, on the texts as they are now. */
export const verdict = computed(() => {
  const last = results.value.verdict;
  return last && last.of === reading.value && last.output === desk.value.output ? last : undefined;
});

export const isStopped = computed(() => {
  const { stopped } = results.value;
  return stopped?.input === desk.value.input && stopped.output === desk.value.output;
});

/** The way of looking that the user chose, if it can be had. */
export const mode = computed((): Mode => {
  const { mode: chosen, output } = desk.value;
  return chosen === "output" && (output === "" || problem.value === "cards") ? "answer" : chosen;
});

/** That of the case that is shown. */
export const progress = computed((): Progress => {
  const { case: number, numbered, progress: all, settings } = desk.value;
  return numbered?.[number] ?? all[results.value.reading?.cases[number - 1] ?? ""] ?? { ...UNBEGUN, ...settings };
});

/** The `settings` hold for this case, and for those that are not begun. */
export function advance(steps: Partial<Progress>, settings: Partial<Settings> = {}): void {
  const fingerprint = reading.value?.cases[desk.value.case - 1];
  if (!fingerprint) return;
  edit({
    progress: { ...desk.value.progress, [fingerprint]: { ...progress.value, ...steps, ...settings } },
    settings: { ...desk.value.settings, ...settings },
  });
}

function mazeWish(): Wish | undefined {
  const [{ case: number, output }, { step, marksCrossings, walk }] = [desk.value, progress.value];
  const modes = { answer: "route", search: { search: { step, marksCrossings } }, play: { walk: { headings: walk } } } as const;
  if (mode.value !== "output") return { maze: { case: number, mode: modes[mode.value] } };
  if (number <= (verdict.value?.judged ?? 0)) return { maze: { case: number, mode: "output" }, output };
  const isVerdictDue = reading.value && isSound(reading.value) && !isStopped.value;
  return isVerdictDue ? undefined : { maze: { case: number, mode: "unjudged" } };
}

function cardsWish(): Wish {
  const { turns, moves, given, root, step, person, opponent, depth, prunes, order } = progress.value;
  const modes = {
    answer: { best: { turns } },
    output: { best: { turns } },
    search: { search: { moves: root, step, depth, prunes, order } },
    play: { play: { person, opponent, moves, given } },
  };
  return { cards: { case: desk.value.case, mode: modes[mode.value] } };
}

/** What is to be drawn. There is nothing while that waits for a verdict. */
export const wish = computed(() => (problem.value === "maze" ? mazeWish() : cardsWish()));

export const isViewFresh = computed(() => {
  const [{ view }, wanted] = [results.value, wish.value];
  if (!view || !wanted || view.of !== reading.value || view.wish.output !== wanted.output) return false;
  return JSON.stringify({ ...view.wish, output: "" }) === JSON.stringify({ ...wanted, output: "" });
});
