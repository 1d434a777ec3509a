// One hunt: fetch the toolchains, build each program, and serve the engine.

import { Engine } from "../engine";
import type { Dialect, Entrant, Helper, HelperRole, Pause, SourceLanguage, Step, Supply } from "../protocol";
import { say } from "../words";
import { isBlankTest, rolesOf, sourceOf, type Jury, type Role } from "../work/jury";
import { wellFormed, type Program } from "../work/pieces";
import { attempts, compiler } from "./compiler";
import type { Search } from "./fix";
import type { Lab } from "./lab";
import { Clock, Labs } from "./labs";
import { ENDINGS, languagesOf, NAMES, toolchainOf, type Source } from "./languages";
import { nativeLab } from "./native";
import { SEED, type Outcome } from "./outcome";
import { pythonLab } from "./python";
import { fetchFiles, sizeOf, type Files, type Toolchain } from "./toolchains";

/** Tells what is going on. That is worded when it is shown. */
export type Show = (doing: () => string, download?: { done: number; all: number }) => void;

/** With a `search`, the workers are still needed. */
export type Examined = Outcome & { search?: Search };

/** In the search for a fix, builds count once they have taken so long, or it might go on for minutes. */
const SPARE_SECONDS = 30;

type Entrants = Record<Role, Entrant>;

const isNative = (name: string): name is "c" | "cpp" => name === "c" || name === "cpp";

/** The browser optimises an engine as it works, so it outlives a hunt. */
let keptEngine: Engine | undefined;

/** Takes over the engine, until `signal` is aborted. It keeps to the `spoken` language whatever the page does. */
function engineUntil(signal: AbortSignal, spoken?: string): Pick<Engine, "ask"> {
  signal.throwIfAborted();
  if (!keptEngine?.isIdle) {
    keptEngine?.end();
    keptEngine = new Engine("hunt.wasm");
  }
  const engine = keptEngine;
  return { ask: async (problem, kind, asked) => (signal.throwIfAborted(), engine.ask(problem, kind, asked, spoken)) };
}

/** Makes the build that a hunt on `program` would begin with. */
export async function buildAhead(program: Source, signal: AbortSignal): Promise<void> {
  const [files, source] = [await fetchFiles("clang", signal, () => {}), wellFormed(program.text)];
  const [first] = attempts(source, await engineUntil(signal).ask("maze", "dialect", source), languagesOf(program).filter(isNative));
  if (first) await compiler.compile(files, first, signal);
}

/** A source may have been tried both as C and as C++. Its `log` is of one of them. */
function builtAs(log: string, toolchain: Toolchain | undefined): { name: string; language: SourceLanguage } {
  const language = toolchain === "python" ? "python" : /\bmain\.c:/.test(log) ? "c" : "cpp";
  return { name: `main.${ENDINGS[language]}`, language };
}

function refusalOf(source: Source): string | undefined {
  const [[language], toolchain] = [languagesOf(source), toolchainOf(source)];
  if (language === "unknown") return "needs-language";
  if (!toolchain) return language in ENDINGS ? `needs-${language}` : "needs-building";
  return sizeOf(toolchain) === 0 ? "needs-compilers" : undefined;
}

async function fetchToolchains(sources: Source[], signal: AbortSignal, show: Show): Promise<Record<Toolchain, Files>> {
  const fetched: Record<Toolchain, Files> = { clang: new Map(), python: new Map() };
  for (const toolchain of new Set(sources.flatMap((source) => toolchainOf(source) ?? []))) {
    const all = sizeOf(toolchain);
    fetched[toolchain] = await fetchFiles(toolchain, signal, (done) => {
      show(() => say("downloading", { done: Math.floor(done / 1e6), all: Math.ceil(all / 1e6) }), { done, all });
    });
  }
  return fetched;
}

function firstStep(entrants: Entrants, jury: Jury | undefined, lanes: number): Step {
  const start = { program: entrants.source, seed: SEED, lanes };
  if (!jury) return { start };
  const helper = (role: HelperRole): Helper => ({ name: say("helper-name", { language: NAMES[entrants[role].language] }), program: entrants[role] });
  const tests = jury.tests.map(({ input, answer }) => (isBlankTest({ input, answer }) ? null : { input: wellFormed(input), answer: wellFormed(answer) }));
  const answers = jury.way === "tests" ? { tests } : { stress: { generator: helper("generator"), reference: helper("reference") } };
  return { startAny: { ...start, answers, tolerance: jury.tolerance.trim() || null } };
}

export async function examine(program: Program, spoken: string, signal: AbortSignal, show: Show): Promise<Examined> {
  // Every request names one of the two problems, which a hunt on another does not look at.
  const [roles, problem] = [rolesOf(program), program.problem === "other" ? "maze" : program.problem];
  for (const role of roles) {
    const refusal = refusalOf(sourceOf(program, role));
    if (refusal) return { refusal, role };
  }

  const engine = engineUntil(signal, spoken);
  const dialectOf = (text: string): Promise<Dialect> => engine.ask(problem, "dialect", text);
  const files = await fetchToolchains(roles.map((role) => sourceOf(program, role)), signal, show);
  show(() => say("building"));

  const [labs, entrants] = [new Labs(), {} as Entrants];
  // An interpreter is slow to start, so the programs in Python share one.
  let python: Lab | undefined;
  let lanes = 1;
  for (const role of roles) {
    const own = sourceOf(program, role);
    const [source, toolchain] = [wellFormed(own.text), toolchainOf(own)];
    const lab = toolchain === "python" ? (python ??= await pythonLab(files.python)) : await nativeLab(files.clang, languagesOf(own).filter(isNative), dialectOf);
    signal.addEventListener("abort", lab.end);
    if (signal.aborted) lab.end();
    signal.throwIfAborted();
    const built = await labs.build(lab, source);
    const { name, language } = typeof built === "string" ? builtAs(built, toolchain) : built;
    const obstacle = await engine.ask(problem, "obstacle", { source, name, language, log: typeof built === "string" ? built : null });
    if (obstacle || typeof built === "string") return { ...(obstacle ?? { errors: [] }), role };
    entrants[role] = { source, name, language, built };
    if (role === "source") lanes = lab.lanes;
  }

  const first = await engine.ask(problem, "hunt", firstStep(entrants, program.jury, lanes));
  const clock = new Clock();
  const resume = (supply: Supply): Promise<Pause> => engine.ask(problem, "hunt", { resume: { supply, seconds: clock.seconds } });

  /** Until the engine has something to show. */
  async function serve(pause: Pause, tell: (doing: string) => void): Promise<Pause> {
    while ("waiting" in pause && !("show" in pause.waiting.need)) {
      tell(pause.waiting.doing);
      pause = await resume(await labs.supply(pause.waiting.need, clock, signal));
    }
    return pause;
  }

  const search: Search = async (tell) => {
    clock.spareOnly(SPARE_SECONDS);
    const end = await serve(await resume({ shown: null }), tell);
    return (end as Extract<Pause, { searched: unknown }>).searched;
  };

  const pause = await serve(first, (doing) => show(() => doing || say("starting")));
  if ("done" in pause) return { report: pause.done };
  if ("mishap" in pause) return { mishap: pause.mishap, role: pause.mishap.role };
  if ("refused" in pause) return { refusal: pause.refused.refusal, role: pause.refused.role ?? "source" };
  if ("waiting" in pause && "show" in pause.waiting.need) return { report: pause.waiting.need.show, search };
  throw new Error("no report");
}
