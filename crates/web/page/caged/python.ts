// Python, in a cage. Its other half is support/runner.py.

import "./offline";
import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import runner from "../../support/runner.py";
import type { Job, Ran } from "../protocol";
import { files } from "./files";
import { serve } from "./serve";
import { Watch } from "./watch";

const SIGINT = 2;
/** Python asks for signals far more often than the clock need be read. */
const ASKS_PER_LOOK = 32;

let python: PyodideAPI;
let watch: Watch | undefined;
let [asks, mostMemory] = [0, Infinity];

// Python reads this cell for a signal. Shared memory would need special HTTP headers.
const signals = {
  get 0(): number {
    return ++asks % ASKS_PER_LOOK === 0 && watch?.isOver() ? SIGINT : 0;
  },
  set 0(_: number) {},
};

const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
  if (this.buffer.byteLength + pages * 2 ** 16 > mostMemory) throw new RangeError("the memory limit");
  return grow.call(this, pages);
};

const call = (name: string, ...words: unknown[]): unknown => python.globals.get(name)(...words);

const api = {
  async load(packed: Map<string, Blob>): Promise<void> {
    packed.forEach((file, name) => files.set(name, file));
    python = await loadPyodide({ indexURL: "cage://python/", createPyodideModule, jsglobals: {}, env: { ONLINE_JUDGE: "1" } });
    python.setStdout({ write: (bytes: Uint8Array) => watch?.print(bytes) ?? bytes.length });
    python.setStderr({ write: (bytes: Uint8Array) => watch?.complain(bytes) ?? bytes.length });
    python.setInterruptBuffer(signals as unknown as Uint8Array);
    python.runPython(runner);
  },

  /** What is wrong with its syntax, if anything. */
  compile: (name: string, source: string): string => call("build", name, source) as string,

  run(name: string, source: string, job: Job): Ran {
    const own = new Watch(job);
    [watch, mostMemory] = [own, job.mostMemory];
    const exit = call("run", name, source, job.input, job.isChecked, ...job.arguments) as number;
    watch = undefined;
    // A program may hide the error of an import, and then fail in any way.
    if (call("lacks_a_module", source)) own.doubt = "module";
    const ran = own.result({ exit });
    return exit !== 0 && /^MemoryError/m.test(ran.stderr) ? { ...ran, end: "memory" } : ran;
  },
};

export type Python = typeof api;
serve(api);
