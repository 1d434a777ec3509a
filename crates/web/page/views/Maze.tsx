// A maze: its route, its search or a walk.

import { useLayoutEffect } from "preact/hooks";
import type { MazeView, Walk } from "../protocol";
import { advance, isViewFresh, progress, results } from "../results";
import { say } from "../words";
import { desk } from "../work/place";
import { fitsPicture } from "../work/preferences";
import { MazeSearch } from "./MazeSearch";
import { Button, Prose, type View } from "./parts";
import { Picture } from "./Picture";

const KEYS: Record<string, string> = { ArrowUp: "N", ArrowRight: "E", ArrowDown: "S", ArrowLeft: "W", Backspace: "-" };
const ARROWS = { W: "←", N: "↑", S: "↓", E: "→" };

/** Quick keys pile up behind the steps that the engine has yet to see. */
function go(letter: string): void {
  const taken = isViewFresh.value ? results.value.view?.maze?.walk?.headings : undefined;
  advance({ walk: (taken ?? progress.value.walk) + letter });
}

function press(event: KeyboardEvent): void {
  const isTyping = (event.target as Element).matches("input:not([type=checkbox]), textarea, select, [contenteditable]");
  const letter = KEYS[event.key];
  if (!letter || isTyping || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  go(letter);
}

function Walking({ walk: { headings, allowed } }: { walk: Walk }): View {
  useLayoutEffect(() => {
    // The arrow keys are to work at once, unless the user is writing.
    if (!document.activeElement?.matches("textarea")) document.getElementById("frame")?.focus();
    document.addEventListener("keydown", press);
    return () => document.removeEventListener("keydown", press);
  }, [desk.value.id]);
  return (
    <div class="row controls">
      {Object.entries(ARROWS).map(([letter, sign]) => (
        <Button label={`go-${letter}`} sign={sign} class="primary arrow" can={allowed.includes(letter)} act={() => go(letter)} />
      ))}
      <span class="row">
        <Button label="step-back" can={headings !== ""} act={() => go("-")} />
        <Button label="start-again" can={headings !== ""} act={() => advance({ walk: "" })} />
      </span>
      <small class="keys">{say("walk-keys")}</small>
    </div>
  );
}

export function Maze({ view: { svg, status, search, walk } }: { view: MazeView }): View {
  const picture = <Picture svg={svg} fits={fitsPicture.value} />;
  if (search) return <MazeSearch queue={search} status={status}>{picture}</MazeSearch>;
  return (
    <>
      {picture}
      {walk && <Walking walk={walk} />}
      <p id="status" class="status" role="status"><Prose text={status} /></p>
    </>
  );
}
