// What came of a hunt.

import type { Doubt, Mishap, Report, SourceLanguage } from "../protocol";
import type { Role } from "../work/jury";

export const SEED = 1;

export interface CompileError {
  line: number | null;
  text: string;
}

/** It is about the program under test, unless it names another `role`. */
export type Outcome = { role?: Role } & (
  | { report: Report }
  | { errors: CompileError[] }
  | { mishap: Mishap }
  /** The id of a message that says why the page cannot run it. */
  | { refusal: string }
  | { failure: string; isDownload: boolean }
);

const MOST_ERRORS = 5;

export function compileErrors(log: string): Outcome {
  if (/exceptions disabled/.test(log)) return { refusal: "needs-exceptions" };
  if (/'(ext|tr1|bits)\/.*' file not found/.test(log)) return { refusal: "needs-gcc" };
  if (/maximum memory too small|signature mismatch|main\.missing/.test(log)) return { refusal: "needs-native" };
  if (/^\/usr\/.*error: .*(WASI|Setjmp|only meant|not supported)|error: .*\b([gs]etrlimit|rlimit|mmap|pthread_\w+)\b/m.test(log)) return { refusal: "needs-system" };
  // An error inside a template is followed by the line that led to it.
  const errors = log.split(/^(?=.*\berror: )/m).flatMap((report) => {
    const [text, line] = [/\berror: (.*)/.exec(report)?.[1], /^(?:\.\/)?main\.\w+:(\d+):\d+: (?:fatal error|error|note)/m.exec(report)?.[1]];
    return text ? { line: line ? Number(line) : null, text: text.replace(/^\/tmp\/\S+: /, "") } : [];
  });
  return { errors: errors.slice(0, MOST_ERRORS) };
}

export const refusalFor = (doubt: Doubt, language: SourceLanguage): string => (doubt === "module" && language !== "python" ? "needs-system" : `doubt-${doubt}`);

/** A program that needs what the page lacks was not really tested, whatever else it seems to do. */
export function reported(report: Report, language: SourceLanguage): Outcome {
  if (report.findings.every(({ doubt }) => doubt !== "module")) return { report };
  return { refusal: refusalFor("module", language) };
}

/** The lines to mark in the editor of `role`, each with what there is to say of it. */
export function marksOf(outcome: Outcome, role: Role): CompileError[] {
  if (role !== (outcome.role ?? "source")) return [];
  if ("mishap" in outcome) return [{ line: outcome.mishap.line, text: outcome.mishap.sentence }];
  if ("errors" in outcome) return outcome.errors;
  const points = "report" in outcome ? [...outcome.report.findings.flatMap((finding) => (finding.doubt ? [] : finding.points)), ...outcome.report.notes] : [];
  return points.flatMap(({ text, quote }) => (quote ? { line: quote[0], text } : []));
}
