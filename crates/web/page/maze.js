// Looking at a maze: its route, the search, and a walk.

import { any, chosen, offer } from "./dom.js";
import { coalesced } from "./engine.js";
import { show } from "./picture.js";

/** @type {Record<string, string>} */
const ARROW_KEYS = { ArrowUp: "N", ArrowRight: "E", ArrowDown: "S", ArrowLeft: "W" };

let search = { found: 0, total: 0, previousLayer: 0, nextLayer: 0 };
let headings = "";
/** Changes that wait for the last reply, so that quick keys are not lost. */
/** @type {(() => void)[]} */
const changes = [];

export const refresh = coalesced(async () => {
  do {
    changes.shift()?.();
    const mode = chosen("maze-mode");
    any("search-controls").hidden = mode !== "search";
    any("walk-controls").hidden = mode !== "walk";
    /** @type {import("./protocol").MazeView | undefined} */
    const view = await show("maze_view", { [mode]: { found: search.found, headings } });
    if (view?.search) {
      search = view.search;
      for (const id of ["layer-back", "heading-back"]) offer(id, search.found > 0);
      for (const id of ["layer-next", "heading-next"]) offer(id, search.found < search.total);
    }
    if (view?.walk) {
      headings = view.walk.headings;
      for (const letter of "NESW") offer(`go-${letter}`, view.walk.allowed.includes(letter));
      offer("walk-back", headings !== "");
    }
  } while (changes.length > 0);
});

/** @param {() => void} apply */
function change(apply) {
  changes.push(apply);
  return refresh();
}

export function restart() {
  return change(() => {
    search.found = 0;
    headings = "";
  });
}

/** @param {string} letter */
const go = (letter) => change(() => (headings += letter));
const stepBack = () => change(() => (headings = headings.slice(0, -1)));

any("maze-modes").onchange = restart;
any("layer-back").onclick = () => change(() => (search.found = search.previousLayer));
any("layer-next").onclick = () => change(() => (search.found = search.nextLayer));
any("heading-back").onclick = () => change(() => (search.found = Math.max(0, search.found - 1)));
any("heading-next").onclick = () => change(() => (search.found += 1));
any("walk-back").onclick = stepBack;
for (const letter of "NESW") any(`go-${letter}`).onclick = () => go(letter);

// A click on "Walk it" leaves the focus where the arrow keys would change the mode.
any("walk-label").onpointerup = () => setTimeout(() => any("frame").focus({ preventScroll: true }));

document.addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof Element && event.target.matches("input, textarea, select");
  const hasModifier = event.altKey || event.ctrlKey || event.metaKey;
  if (isTyping || hasModifier || any("walk-controls").offsetParent === null) return;
  const letter = ARROW_KEYS[event.key];
  if (letter) go(letter);
  else if (event.key === "Backspace") stepBack();
  else return;
  event.preventDefault();
});
