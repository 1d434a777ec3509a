// One press of "Find my mistake", from its start until its outcome is kept.

import { batch, signal } from "@preact/signals";
import { language, say } from "../words";
import { pieces, put, type Program } from "../work/pieces";
import { program as openProgram } from "../work/place";
import { buildAhead, examine, type Examined, type Show } from "./examine";
import { findFix, fixing, isOpenAsItWas, stopFixing } from "./fix";
import { toolchainOf, type Source } from "./languages";
import { isKept, Lost, sizeOf, type Toolchain } from "./toolchains";

interface Running {
  programId: string;
  /** It is worded when it is shown. */
  doing: () => string;
  download?: { done: number; all: number };
  stop: AbortController;
}

/** Longer than most pauses between two keys. */
const PAUSE_MS = 400;

let warming: AbortController | undefined;

export const hunting = signal<Running | undefined>(undefined);
/** Which ones the browser has already. */
export const keptToolchains = signal<Partial<Record<Toolchain, boolean>>>({});

export async function lookForToolchains(): Promise<void> {
  keptToolchains.value = { clang: await isKept("clang"), python: await isKept("python") };
}

/** Builds `program` while the user gets ready, once it has been left alone for a moment. Gives what calls that off. */
export function warmUp(program: Source): () => void {
  const own = (warming = new AbortController());
  const build = async (): Promise<void> => {
    const isReady = toolchainOf(program) === "clang" && sizeOf("clang") > 0 && (await isKept("clang"));
    if (isReady && !hunting.peek() && !fixing.peek()) await buildAhead(program, own.signal);
  };
  setTimeout(() => void (own.signal.aborted || build().catch(() => {})), PAUSE_MS);
  return () => own.abort();
}

export function stopHunt(): void {
  hunting.value?.stop.abort();
  hunting.value = undefined;
}

export async function findMistake(): Promise<void> {
  stopHunt();
  stopFixing();
  warming?.abort();
  const [program, spoken, stop] = [openProgram.value, language.value, new AbortController()];
  const running = { programId: program.id, doing: () => say("starting"), stop };
  hunting.value = running;
  const show: Show = (doing, download) => {
    if (!stop.signal.aborted) hunting.value = { ...running, doing, download };
  };
  const { search, ...outcome } = await examine(program, spoken, stop.signal, show).catch((error: Error): Examined => ({ failure: error.message, isDownload: error instanceof Lost }));
  if (stop.signal.aborted) return;
  // Meanwhile another source may have been opened, or another tab may have taken this one's id.
  const subject = isOpenAsItWas(program) ? openProgram.value : (pieces.value.get(program.id) as Program | undefined);
  batch(() => {
    if (subject) put({ ...subject, last: { text: program.text, jury: program.jury, outcome, spoken } });
    if (search && "report" in outcome) void findFix(program, search, stop);
    else stop.abort();
    hunting.value = undefined;
  });
  await lookForToolchains();
}
