// The labs of one hunt, whose programs may be in several languages.

import type { Built, Need, Ran, Supply } from "../protocol";
import { wellFormed } from "../work/pieces";
import type { Lab } from "./lab";

/** What is slow only in a browser is not on the hunt's clock. */
export class Clock {
  #start = performance.now();
  #spareMs = Infinity;

  get seconds(): number {
    return (performance.now() - this.#start) / 1000;
  }

  /** From now on it stands still for only so long in all. */
  spareOnly(seconds: number): void {
    this.#spareMs = seconds * 1000;
  }

  async without<T>(work: Promise<T>): Promise<T> {
    const from = performance.now();
    return work.finally(() => {
      const spared = Math.min(performance.now() - from, this.#spareMs);
      this.#start += spared;
      this.#spareMs -= spared;
    });
  }
}

export class Labs {
  /** By the number that the engine knows: each program's lab, and its number there. */
  #programs: [Lab, number][] = [];

  async build(lab: Lab, source: string, original?: number): ReturnType<Lab["build"]> {
    const built = await lab.build(source, original);
    return typeof built === "string" ? built : { ...built, program: this.#programs.push([lab, built.program]) - 1 };
  }

  #homeOf(program: Built["program"]): [Lab, number] {
    return this.#programs[program] as [Lab, number];
  }

  async supply(need: Exclude<Need, { show: unknown }>, clock: Clock, signal: AbortSignal): Promise<Supply> {
    signal.throwIfAborted();
    if ("build" in need) {
      const [lab, original] = this.#homeOf(need.build.original);
      const built = await clock.without(this.build(lab, need.build.source, original));
      return typeof built === "string" ? { errors: wellFormed(built) } : { build: built };
    }
    const [[lab, program], { jobs }, runs] = [this.#homeOf(need.run.program), need.run, [] as Ran[]];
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
}
