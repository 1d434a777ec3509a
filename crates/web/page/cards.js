// Looking at a game: the best play, and a game against the perfect opponent.

import { any, chosen, field, make, menu, offer } from "./dom.js";
import { coalesced } from "./engine.js";
import { show } from "./picture.js";

const LAST_TURN = 18;

let turns = LAST_TURN;
let moves = "";
let undo = false;

export const refresh = coalesced(async () => {
  const mode = chosen("cards-mode");
  const asked = { turns, moves, undo, person: menu("person").value };
  undo = false;
  any("best-controls").hidden = mode !== "best";
  any("play-controls").hidden = mode !== "play";
  /** @type {import("./protocol").CardsView | undefined} */
  const view = await show("cards_view", { [mode]: asked });
  if (!view) return;
  // What was chosen while the engine worked is newer than its reply.
  if (mode === "play" && moves === asked.moves) moves = view.moves;
  if (mode === "best" && turns === asked.turns) {
    turns = view.turns;
    field("turn").max = String(view.total);
    field("turn").valueAsNumber = turns;
  }
  any("turn-text").textContent = `Turn ${view.turns} of ${view.total}`;
  offer("turn-back", view.turns > 0);
  offer("turn-next", view.turns < view.total);
  any("standing").textContent = view.standing;
  const cards = view.undrawn.split(" ").filter(Boolean);
  any("undrawn").replaceChildren(...cards.map((card) => make("span", `card ${card.at(-1)}`, card)));
  listMoves(view);
});

/** @param {import("./protocol").CardsView} view */
function listMoves(view) {
  const list = any("options");
  const hadFocus = list.contains(document.activeElement);
  const withValues = field("values").checked;
  const buttons = view.options.map(({ move, action, scoring, value, isBest }) => {
    const note = withValues ? `${value}${isBest ? " (best)" : ""}` : (scoring ?? "");
    const style = withValues && isBest ? "best" : "";
    const button = make("button", style, make("span", "", action), make("small", "", note));
    button.onclick = () => {
      moves = `${view.moves} ${move}`;
      refresh();
    };
    return button;
  });
  list.replaceChildren(...buttons);
  if (hadFocus) (buttons[0] ?? any("undo")).focus({ preventScroll: true });
}

export function restart() {
  turns = LAST_TURN;
  moves = "";
  return refresh();
}

/** @param {number} turn */
function goTo(turn) {
  turns = Math.max(0, turn);
  refresh();
}

any("cards-modes").onchange = restart;
any("person").onchange = restart;
any("values").onchange = refresh;
any("turn").oninput = () => goTo(field("turn").valueAsNumber);
any("turn-back").onclick = () => goTo(turns - 1);
any("turn-next").onclick = () => goTo(turns + 1);
any("undo").onclick = () => {
  undo = true;
  refresh();
};
