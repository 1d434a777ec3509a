// Keeps the results up to date, one small job at a time, so that Stop works between any two.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { Breakdown, Engine } from "./engine";
import { engine, isSound, isStopped, isViewFresh, mode, reading, recorder, results, verdict, wish, type Reading, type Results, type Verdict, type Wish } from "./results";
import { edit } from "./work/actions";
import { inputOf, wellFormed } from "./work/pieces";
import { desk } from "./work/place";
import { page, problem } from "./work/preferences";

type Job = () => Promise<Partial<Results>>;

const running = signal<Job | undefined>(undefined);
/** Why the engine cannot go on. */
export const breakdown = signal<string | undefined>(undefined);
/** The id of a desk whose output was just pasted. Its first wrong case is to be shown. */
export const followsFault = signal<string | undefined>(undefined);

/** Copying from a terminal often drops the last line end, which is not the program's fault. */
const pasted = (output: string): string => wellFormed(output).replace(/\n?$/, "\n");

async function load(): Promise<Partial<Results>> {
  const { input, base64 } = desk.value;
  const loaded = await engine.value.ask(problem.value, "load", inputOf(desk.value));
  return { reading: { ...loaded, input, base64 }, solved: 0, answers: "" };
}

async function look(of: Reading, wanted: Wish): Promise<Partial<Results>> {
  const view = { of, wish: wanted, mode: mode.value };
  try {
    if ("maze" in wanted) return { view: { ...view, maze: await engine.value.ask("maze", "mazeView", wanted.maze) } };
    return { view: { ...view, cards: await engine.value.ask("cards", "cardsView", wanted.cards) } };
  } catch (error) {
    if (error instanceof Breakdown) throw error;
    return { view: { ...view, refusal: (error as Error).message } };
  }
}

async function solve(): Promise<Partial<Results>> {
  const { solved, answers } = results.value;
  const { text, cases } = await engine.value.ask(problem.value, "solve", solved);
  return { solved: cases, answers: answers + text };
}

async function judge(of: Reading): Promise<Partial<Results>> {
  const [begun, { output }] = [verdict.value, desk.value];
  const { cases, wrong } = await engine.value.ask(problem.value, "check", begun ? null : pasted(output));
  return { verdict: { of, output, judged: cases, wrong: [...(begun?.wrong ?? []), ...wrong] } };
}

/** The most urgent one, if there is any. */
const nextJob = computed((): Job | undefined => {
  if (page.value !== "explore" || breakdown.value !== undefined) return undefined;
  const [{ catalogue, solved }, read, wanted] = [results.value, reading.value, wish.value];
  if (!catalogue) return async () => ({ catalogue: await engine.value.ask(problem.value, "catalogue", null) });
  if (desk.value.input === null) return async () => (edit({ input: catalogue.sample }), {});
  if (!read) return load;
  if (wanted && desk.value.case <= read.cases.length && !isViewFresh.value) return () => look(read, wanted);
  if (isStopped.value) return undefined;
  if (solved < read.cases.length) return solve;
  const isDue = desk.value.output !== "" && isSound(read) && (verdict.value?.judged ?? 0) < read.cases.length;
  return isDue ? () => judge(read) : undefined;
});

/** A whole verdict for which known mistakes are still to be found. */
export const suspected = computed(() => {
  const found = page.value === "explore" && !isStopped.value ? verdict.value : undefined;
  return found?.wrong[0] && found.judged === found.of.cases.length && found.mistakes === undefined ? found : undefined;
});

export const isWorking = computed(() => (running.value ?? nextJob.value ?? suspected.value) !== undefined);

async function run(job: Job): Promise<void> {
  const record = recorder();
  running.value = job;
  const more = await job().catch((error: Error) => ((breakdown.value = error.message), {}));
  batch(() => {
    record(more);
    running.value = undefined;
  });
}

/** That can take seconds, so it has an engine of its own. Returns what ends it. */
function suspect(found: Verdict): () => void {
  const [detective, record] = [new Engine("hunt.wasm"), recorder()];
  let isWanted = true;
  const search = async (): Promise<void> => {
    const owner = problem.value;
    const asked = [detective.ask(owner, "load", inputOf(desk.value)), detective.ask(owner, "suspects", pasted(found.output))] as const;
    const [, mistakes] = await Promise.all(asked).catch(() => [null, null] as const);
    if (isWanted) record({ verdict: { ...found, mistakes } });
  };
  void search();
  return () => ((isWanted = false), detective.end());
}

/** Once the input is read, progress goes from the cases' numbers to the cases themselves. */
function tidyDesk(): void {
  const [read, { case: number, numbered = {}, progress }] = [reading.value, desk.value];
  if (!read) return;
  // While the input is broken, the case that is being typed may well come back.
  if (isSound(read) && number > read.cases.length) return edit({ case: read.cases.length });
  const cases = Object.entries(numbered).map(([key, begun]) => ({ key, begun, fingerprint: read.cases[Number(key) - 1] }));
  if (!cases.some(({ fingerprint }) => fingerprint)) return;
  edit({
    progress: { ...progress, ...Object.fromEntries(cases.flatMap(({ fingerprint, begun }) => (fingerprint ? [[fingerprint, begun]] : []))) },
    numbered: Object.fromEntries(cases.flatMap(({ key, fingerprint, begun }) => (fingerprint ? [] : [[key, begun]]))),
  });
}

function followFault(): void {
  const first = followsFault.value === desk.value.id && mode.value !== "play" && verdict.value?.wrong[0];
  if (!first) return;
  followsFault.value = undefined;
  edit({ case: first.case, mode: problem.value === "maze" ? "output" : "answer" });
}

export function keepUp(): void {
  effect(tidyDesk);
  effect(followFault);
  effect(() => {
    const job = running.value ? undefined : nextJob.value;
    if (job) untracked(() => void run(job));
  });
  effect(() => {
    const found = suspected.value;
    return found && untracked(() => suspect(found));
  });
}

export const stop = (): void => recorder()({ stopped: { input: desk.value.input, output: desk.value.output } });
export const goOn = (): void => recorder()({ stopped: undefined });

export function restart(): void {
  engine.value.end();
  batch(() => ([engine.value, breakdown.value] = [new Engine(), undefined]));
}
