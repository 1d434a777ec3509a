// What builds and runs programs of one language, for one hunt.

import type { Built, Job, Ran, SourceLanguage } from "../protocol";
import { Silence } from "./cage";

export const LOAD_SECONDS = 300;

export interface Lab {
  /** The log of the errors, if it does not build. A changed copy is built just as its `original` was. */
  build(source: string, original?: number): Promise<(Built & { language: SourceLanguage; name: string }) | string>;
  /** Does all that a run needs but that is not to be timed. */
  prepare(program: number): Promise<void>;
  /** So many runs may go on at once, each in a lane of its own. */
  lanes: number;
  run(program: number, job: Job, lane: number): Promise<Ran>;
  /** Turns the places in a log into lines. This is not timed either. */
  locate?(program: number, log: string): Promise<string>;
  end(): void;
}

/** A run ends itself at its limit, unless it is stuck inside a library. */
export const patience = (job: Job): number => job.mostSeconds + 2;

export function asTimeOut(error: unknown, job: Job): Ran {
  if (error instanceof Silence) return { end: "time", stdout: "", stderr: "", seconds: job.mostSeconds, doubt: null };
  throw error;
}
