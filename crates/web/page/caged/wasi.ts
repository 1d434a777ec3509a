// Runs what Clang has built, in a cage. Its other half is support/runtime.c.

import { ConsoleStdout, Directory, Fd, File, OpenFile, PreopenDirectory, WASI, wasi as wasiNames, type Inode } from "@bjorn3/browser_wasi_shim";
import { FRAME } from "../hunt/marks";
import type { End, Job, Ran } from "../protocol";
import { serve } from "./serve";
import { Watch } from "./watch";

Object.assign(Error, { stackTraceLimit: 128 });

const modules = new Map<number, WebAssembly.Module>();
const SIGNALS = { illegal: 4, abort: 6, arithmetic: 8, memory: 11 };

class Abort extends Error {}

/** A file that hands on what is written to it. */
class Spout extends File {
  constructor(private write: (bytes: Uint8Array) => void) {
    super([]);
  }

  override path_open(): { ret: number; fd_obj: Fd & OpenFile } {
    return { ret: 0, fd_obj: new ConsoleStdout(this.write) as Fd as OpenFile };
  }
}

const folder = (entries: Record<string, Inode>): Directory => new Directory(Object.entries(entries));

/** The working folder, which is also the root. It has Linux's names for the standard streams. */
class Root extends PreopenDirectory {
  constructor(input: Uint8Array, seed: string | undefined, private watch: Watch) {
    const [stdin, stdout, stderr] = [new File(input), new Spout(watch.print), new Spout(watch.complain)];
    const fd = folder({ 0: stdin, 1: stdout, 2: stderr });
    const system = { dev: folder({ stdin, stdout, stderr, fd }), proc: folder({ self: folder({ fd }) }), tmp: folder({}) };
    const seeded: Record<string, Inode> = seed ? { "finalist-seed": new File(new TextEncoder().encode(seed)) } : {};
    super(".", folder({ ...system, ...seeded, "finalist-input": stdin, "finalist-output": stdout }).contents);
  }

  override path_open(...words: Parameters<PreopenDirectory["path_open"]>): ReturnType<PreopenDirectory["path_open"]> {
    const [, path] = words;
    if (path === "dev/null") return { ret: 0, fd_obj: new OpenFile(new File([])) };
    // No other file of the system is here, or may be made.
    if (!/^(dev|proc|sys)\//.test(path) || this.path_lookup(path, 0).inode_obj) return super.path_open(...words);
    this.watch.doubt = "module";
    return { ret: wasiNames.ERRNO_NOENT, fd_obj: null };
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
    const streams = [new OpenFile(new File(input)), new ConsoleStdout(watch.print), new ConsoleStdout(watch.complain), new Root(input, job.arguments[0], watch)];
    const wasi = new WASI(["solution", ...job.arguments], ["ONLINE_JUDGE=1"], streams, { debug: false });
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
