// C and C++ programs: built by Clang, with checks that only a checked run heeds.

import type { Wasi } from "../caged/wasi";
import { STANDARDS, type Dialect } from "../protocol";
import { Cage } from "./cage";
import { attemptLike, attempts, compiler, Compiler, isSwitch, type Binary, type Language, type Way } from "./compiler";
import { asTimeOut, LOAD_SECONDS, patience, type Lab } from "./lab";
import { FRAME } from "./marks";
import { script, type Files } from "./toolchains";

/** No more than two, as a run may take a gigabyte. */
const LANES = Math.min(2, navigator.hardwareConcurrency || 1);
/** No other standard would help with these. */
const HOPELESS = /file not found|exceptions disabled|error: expected ';' after (return|struct|class)|undefined symbol/;

interface Program {
  binary: Binary;
  way: Way;
  /** By offset: its frames, as a log has them. */
  places: Map<string, string>;
}

interface Runner {
  cage: Cage<Wasi>;
  loaded: Set<number>;
}

/** `languages` are tried in turn. */
export async function nativeLab(files: Files, languages: Language[], dialectOf: (source: string) => Promise<Dialect>): Promise<Lab> {
  const [runnerCode, programs, stop] = [await script(files, "wasi.js"), [] as Program[], new AbortController()];
  const newRunner = (): Runner => ({ cage: new Cage<Wasi>(runnerCode), loaded: new Set() });
  // They start while the program is being built.
  const runners = Array.from({ length: LANES }, newRunner);
  // A switch takes long to build, and the next hunt must not wait for one that was left behind.
  const switchCompiler = new Compiler();
  // Stop then ends the shared compiler too, as that build may never end. A copy's build is like its original's.
  let holdsCompiler = false;

  return {
    async build(source, original) {
      const [logs, refusals] = [[] as string[], { c: "", cpp: "" }];
      const [dialect, way] = [await dialectOf(source), original === undefined ? undefined : programs[original]?.way];
      for (const attempt of way ? [attemptLike(way, source, dialect)] : attempts(source, dialect, languages)) {
        holdsCompiler = programs.length === 0;
        const { log, binary } = await (isSwitch(source) ? switchCompiler : compiler).compile(files, attempt, stop.signal).finally(() => (holdsCompiler = false));
        const { language, standard } = attempt;
        if (binary) return { program: programs.push({ binary, way: attempt, places: new Map() }) - 1, warnings: log, standard, refusal: refusals[language], language, name: `main.${language}` };
        logs.push(log);
        if (standard === STANDARDS[language][0]) refusals[language] = log;
        if (language === "cpp" && HOPELESS.test(log)) break;
      }
      const errors = (log: string): number => log.split("error: ").length;
      return logs.reduce((least, log) => (errors(log) < errors(least) ? log : least));
    },

    lanes: LANES,

    async prepare(program) {
      await Promise.all(runners.map(async (runner, lane) => {
        const { cage, loaded } = (runners[lane] = runner.cage.isAlive ? runner : newRunner());
        if (!loaded.has(program)) await cage.call(LOAD_SECONDS, "load", program, (programs[program] as Program).binary);
        loaded.add(program);
      }));
    },

    run: (program, job, lane) => (runners[lane] as Runner).cage.call(patience(job), "run", program, job).catch((error) => asTimeOut(error, job)),

    async locate(program, log) {
      const [{ binary, places }, frame] = [programs[program] as Program, new RegExp(`${FRAME}(\\w+)`, "g")];
      const unknown = [...new Set([...log.matchAll(frame)].map(([, offset = ""]) => offset))].filter((offset) => !places.has(offset));
      const found = unknown.length > 0 ? await compiler.placesOf(binary, unknown.map((offset) => parseInt(offset, 16))) : [];
      // Line 0 is code that the optimiser has merged.
      unknown.forEach((offset, index) => places.set(offset, (found[index] ?? "").replace(/^.*:0:0$/gm, "?").replace(/^/gm, "    at ")));
      return log.replace(frame, (_, offset: string) => places.get(offset) ?? "");
    },

    end() {
      for (const { cage } of runners) cage.end();
      stop.abort();
      switchCompiler.end();
      if (holdsCompiler) compiler.end();
    },
  };
}
