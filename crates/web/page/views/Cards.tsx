// A game: its best line, its search, or play against the engine.

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { CardsView, Choice } from "../protocol";
import { advance, isViewFresh, progress, results } from "../results";
import { say } from "../words";
import { edit } from "../work/actions";
import { movesIn } from "../work/pieces";
import { CardsSearch } from "./CardsSearch";
import { Button, Menu, Slider, Switch, type View } from "./parts";
import { Picture } from "./Picture";

/** The engine answers at once, so a double tap's second half would fall on the next turn. */
const DOUBLE_TAP_MS = 400;

/** The `children` stand right under the picture, whose height never changes in a game. */
function Table({ view: { svg, standings, undrawn }, children }: { view: CardsView; children?: ComponentChildren }): View {
  return (
    <div class="table">
      <Picture svg={svg} fits />
      {children}
      <p id="standings">{standings.map((text) => <span>{text}</span>)}</p>
      <div id="undrawn" class="row">
        {undrawn.length > 0 && <small>{say("undrawn")}</small>}
        {undrawn.map((card) => <span class={`card ${card.at(-1)}`}>{card}</span>)}
      </div>
    </div>
  );
}

function SearchFromHere({ view: { moves, undrawn } }: { view: CardsView }): View {
  return <Button label="search-here" can={undrawn.length > 0} act={() => (advance({ root: moves, step: 0 }), edit({ mode: "search" }))} />;
}

function Best({ view }: { view: CardsView }): View {
  const last = view.turns + view.undrawn.length;
  const turn = Math.min(progress.value.turns, last);
  const go = (to: number): void => advance({ turns: to });
  return (
    <>
      <Table view={view}>
        <div class="row controls">
          <Button label="previous-turn" sign="‹" can={turn > 0} act={() => go(turn - 1)} />
          <Slider label="turn" at={turn} last={last} go={go} />
          <Button label="next-turn" sign="›" can={turn < last} act={() => go(turn + 1)} />
          <small id="turn">{say("turn-of", { turn: view.turns, last })}</small>
        </div>
      </Table>
      <p id="status" class="status" role="status">{view.status}</p>
      <div class="row controls"><SearchFromHere view={view} /></div>
    </>
  );
}

function Play({ view }: { view: CardsView }): View {
  const { moves, undone, options, reply, status, turns, undrawn } = view;
  const [{ person, opponent, showsValues, given }, lastTap] = [progress.value, useRef(-Infinity)];
  const play = ({ notation }: Choice, { detail, timeStamp }: MouseEvent): void => {
    if (!isViewFresh.value || detail === 2 || (detail > 0 && timeStamp - lastTap.current < DOUBLE_TAP_MS)) return;
    lastTap.current = timeStamp;
    advance({ moves: `${moves} ${notation}`.trim() });
  };
  const backTo = (earlier: string): void => advance({ moves: earlier, given: Math.min(given, movesIn(earlier)) });
  return (
    <div class="game">
      <Table view={view} />
      <p id="reply" role="status">
        {reply && <mark>{reply}</mark>} {undrawn[0] && <b>{say("your-turn", { turn: turns + 1, person, card: undrawn[0] })}</b>}
      </p>
      <div id="options" role="group" aria-label={say("your-moves")}>
        {options.map((option) => (
          <button type="button" class={showsValues && option.isBest ? "best" : ""} onClick={(event) => play(option, event)}>
            <span><code>{option.notation}</code> {option.action}</span>
            {option.scoring && <small>{option.scoring}</small>}
            {showsValues && <small class="value">{option.isBest ? say("best-value", { value: option.value }) : option.value}</small>}
          </button>
        ))}
      </div>
      <p id="status" class="status" role="status">{status}</p>
      <div class="row controls">
        <Button label="undo" can={undone !== null} act={() => backTo(undone ?? "")} />
        <Button label="new-game" class={undrawn[0] ? "" : "primary"} can={undone !== null} act={() => backTo("")} />
        <Menu label="you-are" all={["Axel", "Birgit"] as const} chosen={person} name={String} pick={(one) => advance({ moves, given: turns }, { person: one })} />
        <Menu label="opponent" all={["easy", "greedy", "perfect"] as const} chosen={opponent} name={(one) => say(`opponent-${one}`)} pick={(one) => advance({ moves }, { opponent: one })} />
        <Switch label="show-values" isOn={showsValues} turn={(isOn) => advance({}, { showsValues: isOn })} />
        <SearchFromHere view={view} />
      </div>
    </div>
  );
}

export function Cards({ view }: { view: CardsView }): View {
  if (view.tree) return <CardsSearch view={view} tree={view.tree}><Table view={view} /></CardsSearch>;
  return results.value.view?.mode === "play" ? <Play view={view} /> : <Best view={view} />;
}
