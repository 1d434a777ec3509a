// Python programs, with Pyodide.

import type { Python } from "../caged/python";
import type { Job, Ran } from "../protocol";
import { Cage } from "./cage";
import { asTimeOut, LOAD_SECONDS, patience, type Lab } from "./lab";
import { script, type Files } from "./toolchains";

const NAME = "main.py";

export async function pythonLab(files: Files): Promise<Lab> {
  const [code, sources] = [await script(files, "python.js"), [] as string[]];
  let cage: Cage<Python>;

  async function awake(source: string): Promise<string> {
    if (!cage?.isAlive) await (cage = new Cage(code)).call(LOAD_SECONDS, "load", files);
    return cage.call(LOAD_SECONDS, "compile", NAME, source);
  }

  /** Recursion through C code can use up the browser's stack, which the interpreter does not survive. */
  function asDeath(error: Error, job: Job): Ran {
    if (!/call stack|recursion/.test(error.message)) return asTimeOut(error, job);
    return { end: { signal: 11 }, stdout: "", stderr: "", seconds: 0, doubt: "depth" };
  }

  return {
    async build(source) {
      const errors = await awake(source);
      return errors || { program: sources.push(source) - 1, warnings: "", standard: null, refusal: "", language: "python", name: NAME };
    },
    lanes: 1,
    prepare: async (program) => void (cage.isAlive || (await awake(sources[program] ?? ""))),
    async run(program, job) {
      const ran = await cage.call(patience(job), "run", NAME, sources[program] ?? "", job).catch((error) => asDeath(error, job));
      const isLacking = /^(ModuleNotFoundError|ImportError|NotImplementedError|OSError: \[Errno (52|138)\]|\w+Error: \[Errno.*'\/(dev|proc|sys)\/)/m.test(ran.stderr);
      return isLacking ? { ...ran, doubt: "module" } : ran;
    },
    end: () => cage?.end(),
  };
}
