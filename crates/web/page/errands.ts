// Where another input comes from: a file, the generator or the designer.

import { batch, signal } from "@preact/signals";
import { Breakdown, Engine } from "./engine";
import type { Design, Order } from "./protocol";
import { language, say, sentence } from "./words";
import { startDesk } from "./work/actions";
import type { Desk } from "./work/pieces";
import { desk, go } from "./work/place";

const MOST_FILE_BYTES = 20e6;

/** It is worded when it is shown, and so follows the language. */
type Note = () => string;

/** It has an engine of its own, so that it can be ended and leave the answers alone. Its note is for one desk. */
export const errand = signal<{ engine?: Engine; note?: Note; deskId?: string }>({});

export function endErrand(note?: Note): void {
  errand.value.engine?.end();
  errand.value = { note, deskId: desk.value.id };
}

/** The task ends with a desk, or with why there is none. */
async function run(task: (engine: Engine, tell: (note: Note) => void) => Promise<Partial<Desk> | Note>): Promise<void> {
  endErrand();
  const [{ problem, id: deskId }, engine] = [desk.value, new Engine()];
  errand.value = { engine, deskId };
  const failure = (error: Error): Note => () => (error instanceof Breakdown ? say("breakdown", { why: error.message }) : sentence(error.message));
  const next = await task(engine, (note) => (errand.value = { engine, note, deskId })).catch(failure);
  if (errand.value.engine !== engine) return;
  if (typeof next === "function") return endErrand(next);
  batch(() => {
    go(() => startDesk(problem, next));
    endErrand();
  });
}

export const freshSeed = (): number => Math.floor(Math.random() * 1e6);

export function generate(order: Order): Promise<void> {
  const { problem } = desk.value;
  return run(async (engine, tell) => {
    let [input, done] = ["", 0];
    for (let next: Order | null = order; ; next = null) {
      const { text, cases, isLast } = await engine.ask(problem, "generate", next);
      [input, done] = [input + text, done + cases];
      if (isLast) return { origin: "generated", input, made: { seed: order.seed } };
      tell(() => say("generated", { done, all: order.count }));
    }
  });
}

export function design(order: Design): Promise<void> {
  return run(async (engine) => {
    const { text, note } = await engine.ask("maze", "design", order);
    if (text === null) return () => sentence(note[language.value]);
    return { origin: "designed", input: text, mode: "play", made: { seed: order.seed, figures: note } };
  });
}

export function read(file: File, how: "readAsText" | "readAsDataURL"): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader[how](file);
  });
}

export function open(file: File): Promise<void> {
  return run(async () => {
    if (file.size > MOST_FILE_BYTES) return () => say("file-too-large");
    const input = (await read(file, "readAsText")).replace(/\r\n?/g, "\n");
    // Names in another encoding reach the engine as the bytes that they are.
    const base64 = input.includes("\ufffd") ? ((await read(file, "readAsDataURL")).split(",").at(-1) ?? "") : null;
    return { origin: "typed", fileName: file.name, input, base64 };
  });
}
