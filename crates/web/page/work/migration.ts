// Opens what version 1 of the page stored: one record, of which each tab had a copy too.

import type { Doubt, Finding, Problem } from "../protocol";
import { isBlank, movesIn, newDesk, newProgram, pieces, put, UNBEGUN, USUAL, type Desk, type Piece, type Program, type Progress, type Settings } from "./pieces";
import { chosenLanguage, fitsPicture, page, problem, type Page } from "./preferences";
import { synchronize, unsaved } from "./storage";
import { attempt } from "./store";

const KEY = "finalist";

type OldDesk = Pick<Desk, "input" | "base64" | "output" | "case" | "mode"> & { progress: Record<number, Partial<Progress> & { shared?: string }> };
type OldSource = Pick<Program, "text" | "language">;

interface OldState {
  page?: Page;
  problem: Problem;
  programs?: Record<Problem, OldSource & Pick<Program, "last"> & { earlier?: OldSource[] }>;
  desks: Record<Problem, OldDesk>;
  replaced: Record<Problem, OldDesk[]>;
  settings: Settings & { language: "en" | "zh" | null; fitsPicture: boolean };
}

type OldFinding = Finding & { isSlow: boolean; stderr: string };

/** Version 1 kept the signs from which it worked out a finding's doubt. */
function withDoubt({ isSlow, stderr, ...finding }: OldFinding): Finding {
  const marked = /finalist-doubt (\w+)/.exec(stderr)?.[1] as Doubt | undefined;
  const isBeyondDoubt = marked === undefined || (marked === "depth" && finding.case <= 1);
  return { ...finding, doubt: isSlow || finding.mistakes.includes("too-slow") ? "slow" : isBeyondDoubt ? null : marked };
}

/** One problem's, the latest first. */
function piecesOf(state: OldState, owner: Problem): Piece[] {
  const { language: _language, fitsPicture: _fitsPicture, ...chosen } = state.settings;
  const settings = { ...USUAL, ...chosen };
  const desks = [...state.replaced[owner], state.desks[owner]].map(({ progress, ...rest }) => {
    const cases = Object.entries(progress).map(([number, { shared = "", ...begun }]) => [number, { ...UNBEGUN, ...settings, ...begun, given: movesIn(shared) }]);
    return newDesk(owner, { ...rest, origin: "earlier", settings, numbered: Object.fromEntries(cases) });
  });
  const { earlier = [], last, ...present } = state.programs?.[owner] ?? { text: "", language: "auto" };
  if (last && "report" in last.outcome) last.outcome.report.findings = (last.outcome.report.findings as OldFinding[]).map(withDoubt);
  const sources = [...earlier, present];
  const reported = [present, ...earlier].find(({ text }) => text === last?.text) ?? present;
  const programs = sources.map((source) => newProgram(owner, { ...source, origin: "earlier", last: source === reported ? last : undefined }));
  return [...desks, ...programs].filter((piece) => !isBlank(piece) || (piece.kind === "program" && piece.last)).reverse();
}

function opened(store: () => Storage): { state: OldState; found: Piece[] } | undefined {
  return attempt(() => {
    const { version, state } = JSON.parse(store().getItem(KEY) ?? "") as { version: number; state: OldState };
    return version === 1 ? { state, found: [...piecesOf(state, "maze"), ...piecesOf(state, "cards")] } : undefined;
  });
}

const contentOf = (piece: Piece): string => JSON.stringify({ ...piece, id: "", touched: 0 });

export function migrate(): void {
  const [ofTab, ofAll] = [opened(() => sessionStorage), opened(() => localStorage)];
  const state = (ofTab ?? ofAll)?.state;
  if (!state) return;
  [page.value, problem.value] = [state.page ?? "explore", state.problem];
  [chosenLanguage.value, fitsPicture.value] = [state.settings.language, state.settings.fitsPicture];
  const [known, now] = [new Set([...pieces.value.values()].map(contentOf)), Date.now()];
  for (const [age, piece] of [...(ofTab?.found ?? []), ...(ofAll?.found ?? [])].entries()) {
    if (!known.has(contentOf(piece))) put({ ...piece, touched: now - age });
    known.add(contentOf(piece));
  }
  synchronize();
  // The storage may have no room for both forms at once.
  if (ofAll) localStorage.removeItem(KEY);
  synchronize();
  if (ofTab && unsaved.value.length === 0) sessionStorage.removeItem(KEY);
}
