// C and C++ programs: built by Clang, with checks that only a checked run heeds.

import type { Clang } from "../caged/clang";
import type { Wasi } from "../caged/wasi";
import { MOST_MEMORY, STANDARDS, type Dialect } from "../protocol";
import { Cage } from "./cage";
import { asTimeOut, LOAD_SECONDS, patience, type Lab } from "./lab";
import { FRAME } from "./marks";
import { script, type Files } from "./toolchains";

type Language = "c" | "cpp";
type Binary = Uint8Array<ArrayBuffer>;

// The stack is a judge's, and overflows into a trap. The other options are in support/clang.
const LINK = `-fno-sanitize-link-runtime -lwasi-emulated-process-clocks -lwasi-emulated-signal -lc-printscan-long-double
  -Wl,--fatal-warnings,--stack-first,-z,stack-size=${8 << 20},--max-memory=${MOST_MEMORY}`;
/** No more than two, as a run may take a gigabyte. */
const LANES = Math.min(2, navigator.hardwareConcurrency || 1);
const PRECOMPILED = "-include-pch common.pch";
/** For a program with many changes behind a switch. The search needs every error, and checks would triple the time to build. */
const SWITCH = "-ferror-limit=0 -w -g0 -fno-sanitize=all";
/** A switch that takes longer is given up, and the compiler with it. */
const SWITCH_SECONDS = 30;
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

interface Way {
  language: Language;
  isWidened: boolean;
  options: string;
  standard: string;
}

interface Attempt extends Way {
  source: string;
  headers: string;
}

/** The ways to build `original`, the best first. */
function attempts(original: string, { widened, headers }: Dialect, languages: Language[]): Attempt[] {
  return [...new Set([widened, original])].flatMap((source) => {
    const all = STANDARDS.cpp.flatMap((_, age) => languages.flatMap((language) => {
      const standard = STANDARDS[language][age];
      return standard ? { language, isWidened: source === widened, source, headers, options: `-std=${standard}`, standard } : [];
    }));
    // The precompiled headers have more names than the source asked for, and one may clash with its own.
    const quick = /#\s*include\s*<(bits|[^c.][^.]*>)/.test(source) && all[0]?.language === "cpp" ? [{ ...all[0], options: `${all[0].options} ${PRECOMPILED}` }] : [];
    return [...quick, ...all];
  });
}

/** The one way to build a changed `copy` of a program that was built in this `way`. */
function attemptLike(way: Way, copy: string, { widened, headers }: Dialect): Attempt {
  return { ...way, source: way.isWidened ? widened : copy, headers };
}

/** It holds half a gigabyte, and gets much faster with use, so it outlives a hunt. */
let compiler: Cage<Clang> | undefined;
/** The latest build, which may have been begun ahead of the hunt. */
let latest: { key: string; result: ReturnType<Clang["compile"]> } | undefined;

/** A stack counts from the start of the file, and debug information from that of the code. */
function codeStart(binary: Binary): number {
  for (let at = 8; at < binary.length; ) {
    const section = binary[at++];
    let size = 0;
    for (let shift = 0, byte = 128; byte & 128; shift += 7) size |= ((byte = binary[at++] ?? 0) & 127) << shift;
    if (section === 10) return at;
    at += size;
  }
  return 0;
}

/** `languages` are tried in turn. */
export async function nativeLab(files: Files, languages: Language[], dialectOf: (source: string) => Promise<Dialect>): Promise<Lab> {
  const [compilerCode, runnerCode] = [await script(files, "clang.js"), await script(files, "wasi.js")];
  const programs: Program[] = [];
  const runners: Runner[] = [];
  let [holdsCompiler, isEnded] = [false, false];

  async function compile({ language, source, headers, options }: Attempt): ReturnType<Clang["compile"]> {
    const name = `main.${language}`;
    const helpers = language === "cpp" && /\b__(gcd|lg)\b/.test(source) ? "-include gnu.h" : "";
    const wide = source.includes("finalist_wide") ? "-include wide.h" : "";
    const unsynced = language === "cpp" && source.includes("sync_with_stdio") ? "-include unsynced.h" : "";
    const isSwitch = source.includes("finalist_pick");
    const words = `${options} @options ${isSwitch ? SWITCH : ""} ${name} ${helpers} ${wide} ${unsynced} ${LINK}`.split(/\s+/);
    const [key, tree] = [`${words} ${source}`, { [name]: source, bits: language === "cpp" ? { "stdc++.h": headers } : ({} as Record<string, string>) }];
    // An edit often ends a search, and waiting for the copy that it left is quicker than starting a new compiler.
    holdsCompiler = programs.length === 0;
    // That build may yet take the compiler with it.
    await latest?.result.catch(() => {});
    if (isEnded) throw new Error("ended");
    if (!compiler?.isAlive) {
      [compiler, latest] = [new Cage(compilerCode), undefined];
      // If this fails, so does the next call.
      compiler.call(LOAD_SECONDS, "load", files).catch(() => {});
    }
    if (latest?.key !== key) latest = { key, result: compiler.call(isSwitch ? SWITCH_SECONDS : LOAD_SECONDS, "compile", language === "c" ? "clang" : "clang++", words, tree) };
    try {
      return await latest.result;
    } finally {
      holdsCompiler = false;
    }
  }

  return {
    async build(source, original) {
      const [logs, refusals] = [[] as string[], { c: "", cpp: "" }];
      const [dialect, way] = [await dialectOf(source), original === undefined ? undefined : programs[original]?.way];
      for (const attempt of way ? [attemptLike(way, source, dialect)] : attempts(source, dialect, languages)) {
        const [{ log, binary }, { language, standard }] = [await compile(attempt), attempt];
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
      await Promise.all(Array.from({ length: LANES }, async (_, lane) => {
        const { cage, loaded } = (runners[lane] = runners[lane]?.cage.isAlive ? runners[lane] : { cage: new Cage<Wasi>(runnerCode), loaded: new Set() });
        if (!loaded.has(program)) await cage.call(LOAD_SECONDS, "load", program, (programs[program] as Program).binary);
        loaded.add(program);
      }));
    },

    run: (program, job, lane) => (runners[lane] as Runner).cage.call(patience(job), "run", program, job).catch((error) => asTimeOut(error, job)),

    async locate(program, log) {
      const [{ binary, places }, frame] = [programs[program] as Program, new RegExp(`${FRAME}(\\w+)`, "g")];
      const unknown = [...new Set([...log.matchAll(frame)].map(([, offset = ""]) => offset))].filter((offset) => !places.has(offset));
      const found = unknown.length > 0 ? await compiler?.call(LOAD_SECONDS, "locate", binary, unknown.map((offset) => parseInt(offset, 16) - codeStart(binary))) : [];
      // Line 0 is code that the optimiser has merged.
      unknown.forEach((offset, index) => places.set(offset, (found?.[index] ?? "").replace(/^.*:0:0$/gm, "?").replace(/^/gm, "    at ")));
      return log.replace(frame, (_, offset: string) => places.get(offset) ?? "");
    },

    end() {
      for (const { cage } of runners) cage.end();
      isEnded = true;
      if (holdsCompiler) compiler?.end();
    },
  };
}
