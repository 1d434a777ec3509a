// Clang, and the ways in which it may build a source.

import type { Clang } from "../caged/clang";
import { MOST_MEMORY, STANDARDS, type Dialect } from "../protocol";
import { Cage } from "./cage";
import { LOAD_SECONDS } from "./lab";
import { script, type Files } from "./toolchains";

export type Language = "c" | "cpp";
export type Binary = Uint8Array<ArrayBuffer>;

// The stack is a judge's, and overflows into a trap. The other options are in support/clang.
const LINK = `-fno-sanitize-link-runtime -lwasi-emulated-process-clocks -lwasi-emulated-signal -lc-printscan-long-double
  -Wl,--fatal-warnings,--stack-first,-z,stack-size=${8 << 20},--max-memory=${MOST_MEMORY}`;
const PRECOMPILED = "-include-pch common.pch";
/** For a program with many changes behind a switch. The search needs every error, and checks would triple the time to build. */
const SWITCH = "-ferror-limit=0 -w -g0 -fno-sanitize=all";
/** A switch that takes longer is given up, and the compiler with it. */
const SWITCH_SECONDS = 30;

export interface Way {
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
export function attempts(original: string, { widened, headers }: Dialect, languages: Language[]): Attempt[] {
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
export function attemptLike(way: Way, copy: string, { widened, headers }: Dialect): Attempt {
  return { ...way, source: way.isWidened ? widened : copy, headers };
}

export class Compiler {
  #cage: Cage<Clang> | undefined;
  /** The latest build, which may have been begun ahead of the hunt. */
  #latest: { key: string; result: ReturnType<Clang["compile"]> } | undefined;

  /** Once `signal` is aborted, a build that is still waiting is not begun. */
  async compile(files: Files, attempt: Attempt, signal: AbortSignal): ReturnType<Clang["compile"]> {
    const [{ language, source, headers }, words, code] = [attempt, wordsFor(attempt), await script(files, "clang.js")];
    const [key, tree] = [`${words} ${source}`, { [`main.${language}`]: source, bits: language === "cpp" ? { "stdc++.h": headers } : ({} as Record<string, string>) }];
    // That build may yet take the compiler with it.
    await this.#latest?.result.catch(() => {});
    signal.throwIfAborted();
    if (!this.#cage?.isAlive) {
      [this.#cage, this.#latest] = [new Cage(code), undefined];
      // If this fails, so does the next call.
      this.#cage.call(LOAD_SECONDS, "load", files).catch(() => {});
    }
    const seconds = isSwitch(source) ? SWITCH_SECONDS : LOAD_SECONDS;
    if (this.#latest?.key !== key) this.#latest = { key, result: this.#cage.call(seconds, "compile", language === "c" ? "clang" : "clang++", words, tree) };
    return this.#latest.result;
  }

  /** For each of the `offsets` in a stack: its files and lines. */
  async placesOf(binary: Binary, offsets: number[]): Promise<string[]> {
    return (await this.#cage?.call(LOAD_SECONDS, "locate", binary, offsets.map((offset) => offset - codeStart(binary)))) ?? [];
  }

  end(): void {
    this.#cage?.end();
  }
}

/** It holds half a gigabyte, and gets much faster with use, so it outlives a hunt. */
export const compiler = new Compiler();

export const isSwitch = (source: string): boolean => source.includes("finalist_pick");

function wordsFor({ language, source, options }: Attempt): string[] {
  const helpers = language === "cpp" && /\b__(gcd|lg)\b/.test(source) ? "-include gnu.h" : "";
  const wide = source.includes("finalist_wide") ? "-include wide.h" : "";
  const unsynced = language === "cpp" && source.includes("sync_with_stdio") ? "-include unsynced.h" : "";
  return `${options} @options ${isSwitch(source) ? SWITCH : ""} main.${language} ${helpers} ${wide} ${unsynced} ${LINK}`.split(/\s+/);
}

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
