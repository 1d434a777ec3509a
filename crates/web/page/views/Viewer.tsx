// One case, in the way that the user has chosen to look at it.

import { isViewFresh, mode, reading, results } from "../results";
import { say, sentence } from "../words";
import { edit } from "../work/actions";
import type { Mode } from "../work/pieces";
import { desk } from "../work/place";
import { fitsPicture, problem } from "../work/preferences";
import { Cards } from "./Cards";
import { Maze } from "./Maze";
import { Button, Switch, Tabs, type View } from "./parts";
import { useAddress } from "./Picture";
import { Share } from "./Share";

function CasePicker({ cases }: { cases: number }): View {
  const number = desk.value.case;
  const type = ({ currentTarget: { valueAsNumber: typed } }: { currentTarget: HTMLInputElement }): void =>
    edit({ case: Math.max(1, Math.min(Math.trunc(typed) || 1, cases)) });
  return (
    <div class="row">
      <Button label="previous-case" sign="‹" can={number > 1} act={() => edit({ case: number - 1 })} />
      <label><span>{say("case")}</span> <input id="case" type="number" min={1} max={cases} key={cases} value={number} onChange={type} /></label>
      <span id="cases">/ {cases}</span>
      <Button label="next-case" sign="›" can={number < cases} act={() => edit({ case: number + 1 })} />
    </div>
  );
}

function Save({ svg }: { svg: string }): View {
  return <a class="button" href={useAddress(svg)} download={`${problem.value}-${desk.value.case}.svg`}>{say("save-svg")}</a>;
}

export function Viewer(): View {
  const [{ view, reading: last }, { output, case: number }] = [results.value, desk.value];
  const hasOwnRoute = problem.value === "maze" && output !== "";
  const modes: Mode[] = ["answer", "search", "play", ...(hasOwnRoute ? (["output"] as const) : [])];
  const isMissing = number > (reading.value?.cases.length ?? Infinity);
  // What was drawn for another way of looking may show the answer, as if it were the user's or to a player.
  const shown = view?.mode === mode.value || ["answer", "search"].includes(mode.value) ? view : undefined;
  const svg = shown?.maze?.svg ?? shown?.cards?.savedSvg;
  return (
    <section id="viewer" tabIndex={-1} aria-label={say("the-case")}>
      <div class="bar">
        <Tabs label="what-to-show" all={modes} chosen={mode.value} name={(one) => say(`${problem.value}-${one}`)} pick={(one) => edit({ mode: one })} />
        {last && Math.max(last.cases.length, number) > 1 && <CasePicker cases={last.cases.length} />}
      </div>
      {isMissing && <p class="status">{say(shown && desk.value.input?.trim() ? "case-broken" : "no-case", { number })}</p>}
      <div class={isViewFresh.value ? "" : "stale"} inert={isMissing} hidden={!desk.value.input?.trim()}>
        {shown?.refusal && <p id="status" class="status">{sentence(shown.refusal)}</p>}
        {shown?.maze && <Maze view={shown.maze} />}
        {shown?.cards && <Cards view={shown.cards} />}
        {shown && (
          <Share>
            {svg && <Save svg={svg} />}
            {shown.maze && <Switch label="whole-picture" isOn={fitsPicture.value} turn={(isOn) => (fitsPicture.value = isOn)} />}
          </Share>
        )}
      </div>
    </section>
  );
}
