// Runs what Clang has built, in a cage. Its other half is support/runtime.c.

import { ConsoleStdout, Fd, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { FRAME } from "../hunt/marks";
import type { End, Job, Ran } from "../protocol";
import { serve } from "./serve";
import { Watch } from "./watch";

Object.assign(Error, { stackTraceLimit: 128 });

const modules = new Map<number, WebAssembly.Module>();
const SIGNALS = { illegal: 4, abort: 6, arithmetic: 8, memory: 11 };

class Abort extends Error {}

/** A file whose bytes count as the output. */
class Spout extends File {
  constructor(private watch: Watch) {
    super([]);
  }

  override path_open(): { ret: number; fd_obj: Fd & OpenFile } {
    return { ret: 0, fd_obj: new ConsoleStdout(this.watch.print) as Fd as OpenFile };
  }
}

const frames = ({ stack = "" }: Error): string => [...stack.matchAll(/wasm-function\[\d+\]:0x(\w+)/g)].map(([, offset]) => `${FRAME}${offset}\n`).join("");

function signalOf(error: Error, watch: Watch): number {
  if (error instanceof Abort) return SIGNALS.abort;
  if (/call stack|recursion/.test(error.message)) watch.doubt = "depth";
  else if (!(error instanceof WebAssembly.RuntimeError)) throw error;
  else if (/signature/.test(error.message)) watch.doubt = "signature";
  return /zero|unrepresentable|overflow/.test(error.message) ? SIGNALS.arithmetic : /unreachable/.test(error.message) ? SIGNALS.illegal : SIGNALS.memory;
}

const api = {
  async load(program: number, binary: Uint8Array<ArrayBuffer>): Promise<void> {
    modules.set(program, await WebAssembly.compile(binary));
  },

  run(program: number, job: Job): Ran {
    const [watch, input] = [new Watch(job), new TextEncoder().encode(job.input)];
    const folder = new Map([["finalist-input", new File(input)], ["finalist-output", new Spout(watch)]]);
    const streams = [new OpenFile(new File(input)), new ConsoleStdout(watch.print), new ConsoleStdout(watch.complain), new PreopenDirectory(".", folder)];
    const wasi = new WASI(["solution"], ["ONLINE_JUDGE=1"], streams, { debug: false });
    const abort = (): never => {
      throw new Abort();
    };
    const look = (): void => void (watch.isOver() && abort());
    const watched = Object.entries(wasi.wasiImport).map(([call, act]) => [call, (...words: unknown[]) => (look(), act(...words))]);
    const { exports } = new WebAssembly.Instance(modules.get(program) as WebAssembly.Module, {
      wasi_snapshot_preview1: Object.fromEntries(watched),
      finalist: { watch: look, abort, is_checked: () => job.isChecked, print_stack: () => watch.log(`${frames(new Error())}\n`) },
    });
    const { memory } = exports as { memory: WebAssembly.Memory };
    let end: End;
    try {
      end = { exit: wasi.start({ exports } as Parameters<WASI["start"]>[0]) & 255 };
    } catch (error) {
      end = { signal: signalOf(error as Error, watch) };
      if (job.isChecked) watch.log(`\nfinalist: signal ${end.signal}\n${frames(error as Error)}`);
      // A container that doubles is refused its memory from a third of the limit on.
      if (end.signal !== SIGNALS.arithmetic && memory.buffer.byteLength > job.mostMemory * 0.45) watch.end ??= "memory";
    }
    return watch.result(end);
  },
};

export type Wasi = typeof api;
serve(api);
