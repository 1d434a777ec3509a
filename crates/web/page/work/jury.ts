// What says which outputs are right, for a problem that the engine does not know.

import type { Source } from "../hunt/languages";
import type { HelperRole, Test } from "../protocol";

/** The program under test is the "source". */
export type Role = "source" | HelperRole;

export interface Jury extends Record<HelperRole, Source> {
  /** What the other way needs is kept, but not used. */
  way: "tests" | "stress";
  tests: Test[];
  /** As it was typed. */
  tolerance: string;
}

type Sources = Source & { jury?: Jury };

export const HELPERS = ["reference", "generator"] as const;
export const NO_SOURCE: Source = { text: "", language: "auto" };
export const NO_TEST: Test = { input: "", answer: "" };
export const NO_JURY: Jury = { way: "tests", tests: [NO_TEST], reference: NO_SOURCE, generator: NO_SOURCE, tolerance: "" };

export const sourceOf = (all: Sources, role: Role): Source => (role === "source" ? all : (all.jury ?? NO_JURY)[role]);

export function withSource<T extends Sources>(all: T, role: Role, edits: Partial<Source>): T {
  return role === "source" ? { ...all, ...edits } : { ...all, jury: { ...all.jury, [role]: { ...sourceOf(all, role), ...edits } } };
}

/** The programs that a hunt needs. */
export const rolesOf = ({ jury }: Sources): Role[] => (jury?.way === "stress" ? ["source", ...HELPERS] : ["source"]);

export const isBlankTest = ({ input, answer }: Test): boolean => !/\S/.test(input + answer);
