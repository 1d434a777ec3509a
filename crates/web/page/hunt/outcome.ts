// What came of a hunt.

import type { CompileError, Mishap, Report } from "../protocol";
import type { Role } from "../work/jury";

export const SEED = 1;

/** It is about the program under test, unless it names another `role`. */
export type Outcome = { role?: Role } & (
  | { report: Report }
  | { errors: CompileError[] }
  | { mishap: Mishap }
  /** The id of a message that says why the page cannot run it. */
  | { refusal: string }
  | { failure: string; isDownload: boolean }
);

/** The lines to mark in the editor of `role`, each with what there is to say of it. */
export function marksOf(outcome: Outcome, role: Role): CompileError[] {
  if (role !== (outcome.role ?? "source")) return [];
  if ("mishap" in outcome) return [{ line: outcome.mishap.line, text: outcome.mishap.sentence }];
  if ("errors" in outcome) return outcome.errors;
  const points = "report" in outcome ? [...outcome.report.findings.flatMap((finding) => (finding.doubt ? [] : finding.points)), ...outcome.report.notes] : [];
  return points.flatMap(({ text, quote }) => (quote ? { line: quote[0], text } : []));
}
