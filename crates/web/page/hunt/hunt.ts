// One press of "Find my mistake": fetch a toolchain, build, and serve the engine's hunt.

import { batch, signal as signalOf } from "@preact/signals";
import { Engine } from "../engine";
import type { Dialect, Need, Ran, SourceLanguage, Supply } from "../protocol";
import { language, say } from "../words";
import { pieces, put, wellFormed, type Program } from "../work/pieces";
import { program as openProgram } from "../work/place";
import type { Lab } from "./lab";
import { ENDINGS, languagesOf, toolchainOf, type Source } from "./languages";
import { compileErrors, reported, type Outcome } from "./outcome";
import { nativeLab } from "./native";
import { pythonLab } from "./python";
import { fetchFiles, isKept, Lost, sizeOf, type Toolchain } from "./toolchains";

export const SEED = 1;

const isNative = (name: string): name is "c" | "cpp" => name === "c" || name === "cpp";

interface Running {
  programId: string;
  /** It is worded when it is shown. */
  doing: () => string;
  download?: { done: number; all: number };
  stop: AbortController;
}

export const hunting = signalOf<Running | undefined>(undefined);
/** Which ones the browser has already. */
export const keptToolchains = signalOf<Partial<Record<Toolchain, boolean>>>({});

export async function lookForToolchains(): Promise<void> {
  keptToolchains.value = { clang: await isKept("clang"), python: await isKept("python") };
}

/** Clang's first build takes three times as long as later ones, so one is made while the user gets ready. */
export async function warmUp(program: Source): Promise<void> {
  if (toolchainOf(program) !== "clang" || sizeOf("clang") === 0 || !(await isKept("clang"))) return;
  const files = await fetchFiles("clang", new AbortController().signal, () => {});
  const engine = new Engine("hunt.wasm");
  const lab = await nativeLab(files, languagesOf(program).filter(isNative), (text) => engine.ask("maze", "dialect", text).finally(() => engine.end()));
  await lab.build(wellFormed(program.text));
}

export function stopHunt(): void {
  hunting.value?.stop.abort();
  hunting.value = undefined;
}

/** What is slow only in a browser is not on the hunt's clock. */
class Clock {
  #start = performance.now();

  get seconds(): number {
    return (performance.now() - this.#start) / 1000;
  }

  async without<T>(work: Promise<T>): Promise<T> {
    const from = performance.now();
    return work.finally(() => (this.#start += performance.now() - from));
  }
}

async function supply(lab: Lab, need: Need, clock: Clock, signal: AbortSignal): Promise<Supply> {
  if ("build" in need) {
    const built = await clock.without(lab.build(need.build));
    return { build: typeof built === "string" ? null : built };
  }
  const [{ program, jobs }, runs] = [need.run, [] as Ran[]];
  while (runs.length < jobs.length) {
    signal.throwIfAborted();
    await clock.without(lab.prepare(program));
    const together = jobs.slice(runs.length, runs.length + lab.lanes).map(async (job, lane) => [job, await lab.run(program, job, lane)] as const);
    for (const [job, ran] of await Promise.all(together)) {
      const stderr = job.wantsLines && lab.locate ? await clock.without(lab.locate(program, ran.stderr)) : ran.stderr;
      runs.push({ ...ran, stdout: wellFormed(ran.stdout), stderr: wellFormed(stderr) });
    }
  }
  return { run: runs };
}

/** A source may have been tried both as C and as C++. Its `log` is of one of them. */
function builtAs(log: string, toolchain: Toolchain): { name: string; language: SourceLanguage } {
  const language = toolchain === "python" ? "python" : /\bmain\.c:/.test(log) ? "c" : "cpp";
  return { name: `main.${ENDINGS[language]}`, language };
}

async function examine(program: Program, running: Running, spoken: string): Promise<Outcome> {
  const [{ problem }, { signal }, source, languages] = [program, running.stop, wellFormed(program.text), languagesOf(program)];
  const show = (doing: Running["doing"], download?: Running["download"]): void => {
    if (!signal.aborted) hunting.value = { ...running, doing, download };
  };
  const toolchain = toolchainOf(program);
  if (languages[0] === "unknown") return { refusal: "needs-language" };
  if (!toolchain) return { refusal: languages[0] in ENDINGS ? `needs-${languages[0]}` : "needs-building" };
  const all = sizeOf(toolchain);
  if (all === 0) return { refusal: "needs-compilers" };

  const engine = new Engine("hunt.wasm", spoken);
  signal.addEventListener("abort", () => engine.end());
  const dialectOf = (text: string): Promise<Dialect> => engine.ask(problem, "dialect", text);
  const files = await fetchFiles(toolchain, signal, (done) => {
    show(() => say("downloading", { done: Math.floor(done / 1e6), all: Math.ceil(all / 1e6) }), { done, all });
  });
  show(() => say("building"));
  const lab = await (toolchain === "python" ? pythonLab(files) : nativeLab(files, languages.filter(isNative), dialectOf));
  signal.throwIfAborted();
  signal.addEventListener("abort", lab.end);
  const built = await lab.build(source);
  const attempt = typeof built === "string" ? { ...builtAs(built, toolchain), log: built } : { name: built.name, language: built.language, log: null };
  const obstacle = await engine.ask(problem, "obstacle", { ...attempt, source });
  if (obstacle) return { errors: [obstacle] };
  if (typeof built === "string") return compileErrors(built);

  let pause = await engine.ask(problem, "hunt", { start: { source, name: built.name, language: built.language, built, seed: SEED, lanes: lab.lanes } });
  for (const clock = new Clock(); "waiting" in pause; ) {
    const { doing, need } = pause.waiting;
    show(() => doing || say("starting"));
    const given = await supply(lab, need, clock, signal);
    pause = await engine.ask(problem, "hunt", { resume: { supply: given, seconds: clock.seconds } });
  }
  return "done" in pause ? reported(pause.done, built.language) : { refusal: "other-program" };
}

export async function findMistake(): Promise<void> {
  stopHunt();
  const [program, spoken, stop] = [openProgram.value, language.value, new AbortController()];
  const running = { programId: program.id, doing: () => say("starting"), stop };
  hunting.value = running;
  const outcome = await examine(program, running, spoken).catch((error: Error): Outcome => ({ failure: error.message, isDownload: error instanceof Lost }));
  if (stop.signal.aborted) return;
  // Meanwhile another source may have been opened, or another tab may have taken this one's id.
  const isStillOpen = openProgram.value.problem === program.problem && openProgram.value.text === program.text;
  const subject = isStillOpen ? openProgram.value : (pieces.value.get(program.id) as Program | undefined);
  batch(() => {
    if (subject) put({ ...subject, last: { text: program.text, outcome, spoken } });
    stopHunt();
  });
  await lookForToolchains();
}
