// One run's limits and output, whatever its language.

import type { Doubt, End, Job, Ran } from "../protocol";

/** So much is kept of each end of standard error. */
const STDERR_KEPT = 64 << 10;
/** The hunt reads no further in the output of a run that was ended. */
const lastWords = (job: Job): number => (64 << 10) + 8 * job.input.length;

export class Watch {
  /** The limit that the run has met. */
  end: End | undefined;
  /** The limit of the browser's own that it has met. */
  doubt: Doubt | null = null;
  #job: Job;
  #start = performance.now();
  #written = 0;
  #decoders = [new TextDecoder(), new TextDecoder()] as const;
  #stdout = "";
  #stderr = "";

  constructor(job: Job) {
    this.#job = job;
  }

  get #seconds(): number {
    return (performance.now() - this.#start) / 1000;
  }

  isOver(): boolean {
    if (this.#seconds > this.#job.mostSeconds) this.end ??= "time";
    return this.end !== undefined;
  }

  print = (bytes: Uint8Array): number => {
    if ((this.#written += bytes.length) > this.#job.mostOutput) this.end ??= "flood";
    if (!this.end) this.#stdout += this.#decoders[0].decode(bytes, { stream: true });
    return bytes.length;
  };

  complain = (bytes: Uint8Array): number => {
    this.log(this.#decoders[1].decode(bytes, { stream: true }));
    return bytes.length;
  };

  log(text: string): void {
    this.#stderr += text;
    if (this.#stderr.length > 4 * STDERR_KEPT) this.#stderr = this.#stderr.slice(0, STDERR_KEPT) + this.#stderr.slice(-STDERR_KEPT);
  }

  result(own: End): Ran {
    const stdout = this.end ? this.#stdout.slice(0, lastWords(this.#job)) : this.#stdout;
    return { end: this.end ?? own, stdout, stderr: this.#stderr, seconds: this.#seconds, doubt: this.doubt };
  }
}
