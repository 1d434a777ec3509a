// What came of a hunt.

import type { Finding, Report } from "../protocol";
import { DOUBT } from "./marks";

export interface CompileError {
  line: number | null;
  text: string;
}

export type Outcome =
  | { report: Report }
  | { errors: CompileError[] }
  /** The id of a message that says why the page cannot run it. */
  | { refusal: string }
  | { failure: string; isDownload: boolean };

const MOST_ERRORS = 5;

export function compileErrors(log: string): Outcome {
  if (/exceptions disabled/.test(log)) return { refusal: "needs-exceptions" };
  if (/'(ext|tr1|bits)\/.*' file not found/.test(log)) return { refusal: "needs-gcc" };
  if (/maximum memory too small|signature mismatch/.test(log)) return { refusal: "needs-native" };
  // An error inside a template is followed by the line that led to it.
  const errors = log.split(/^(?=.*\berror: )/m).flatMap((report) => {
    const [text, line] = [/\berror: (.*)/.exec(report)?.[1], /^(?:\.\/)?main\.\w+:(\d+):\d+: (?:fatal error|error|note)/m.exec(report)?.[1]];
    return text ? { line: line ? Number(line) : null, text: text.replace(/^\/tmp\/\S+: /, "") } : [];
  });
  return { errors: errors.slice(0, MOST_ERRORS) };
}

/** The id of a message on why `finding` may be the browser's fault and not the program's. */
export function doubtOf({ isSlow, mistakes, stderr, case: number }: Finding): string | undefined {
  if (isSlow || mistakes.includes("too-slow")) return "doubt-slow";
  if (stderr.includes(`${DOUBT}module`)) return "doubt-module";
  if (stderr.includes(`${DOUBT}signature`)) return "doubt-signature";
  // One case needs a few hundred calls at most, which any browser allows.
  return stderr.includes(`${DOUBT}depth`) && number > 1 ? "doubt-depth" : undefined;
}

/** The lines to mark in the editor, each with what there is to say of it. */
export function marksOf(outcome: Outcome): CompileError[] {
  if ("errors" in outcome) return outcome.errors;
  const points = "report" in outcome ? [...outcome.report.findings.flatMap((finding) => (doubtOf(finding) ? [] : finding.points)), ...outcome.report.notes] : [];
  return points.flatMap(({ text, quote }) => (quote ? { line: quote[0], text } : []));
}
