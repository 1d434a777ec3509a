// The page's side of a worker.

import type { Ask, Problem, Reply, Request } from "./protocol";
import { language } from "./words";

type Kind = Ask extends infer One ? (One extends object ? keyof One : never) : never;
type Part<Union, Key extends string> = Union extends Record<Key, infer Value> ? Value : never;

/** The engine cannot go on, as opposed to refusing one request. */
export class Breakdown extends Error {}

export class Engine {
  #worker: Worker;
  #waiting: { resolve: (reply: unknown) => void; reject: (error: Error) => void }[] = [];
  #breakdown: Breakdown | undefined;

  constructor(file = "finalist.wasm") {
    this.#worker = new Worker("worker.js", { type: "module", name: file });
    this.#worker.onerror = () => this.end("worker.js");
    this.#worker.onmessage = ({ data }: MessageEvent<string>) => {
      const reply = JSON.parse(data) as { ok: object } | { error: string } | { breakdown: string };
      if ("breakdown" in reply) this.end(reply.breakdown);
      else if ("error" in reply) this.#waiting.shift()?.reject(new Error(reply.error));
      else this.#waiting.shift()?.resolve(Object.values(reply.ok)[0]);
    };
  }

  get isIdle(): boolean {
    return !this.#breakdown && this.#waiting.length === 0;
  }

  ask<K extends Kind>(problem: Problem, kind: K, asked: Part<Ask, K>, spoken: string = language.value): Promise<Part<Reply, K>> {
    if (this.#breakdown) return Promise.reject(this.#breakdown);
    const request: Request = { problem, language: spoken, ask: { [kind]: asked } as unknown as Ask };
    this.#worker.postMessage(JSON.stringify(request));
    return new Promise<unknown>((resolve, reject) => this.#waiting.push({ resolve, reject })) as Promise<Part<Reply, K>>;
  }

  /** Ends it at once, whatever it is doing. */
  end(why = ""): void {
    this.#worker.terminate();
    this.#breakdown = new Breakdown(why);
    for (const { reject } of this.#waiting.splice(0)) reject(this.#breakdown);
  }
}
