// The breadth-first search, step by step.

import type { Queue } from "../protocol";
import { advance, progress } from "../results";
import { say } from "../words";
import { Button, Scroller, Slider, Switch, type View } from "./parts";

/** A judge's maze has at most 324 states. Of more, only those near the queue's front are listed. */
const MOST_LISTED = 400;

function States({ queue: { states, taken, expanded, touched, step } }: { queue: Queue }): View {
  const first = Math.max(0, Math.min(taken - MOST_LISTED / 2, states.length - MOST_LISTED));
  const stage = (index: number): string => (index === expanded ? "expanded" : index < taken ? "taken" : "queued");
  return (
    <Scroller label="states" class="states" at={step} follows={[".current"]}>
      <table>
        <thead><tr>{["state", "distance", "parent", "stage"].map((id) => <th>{say(id)}</th>)}</tr></thead>
        <tbody>
          {states.slice(first, first + MOST_LISTED).map(({ name, distance, parent }, row) => (
            <tr class={`${stage(first + row)} ${first + row === (touched ?? expanded) ? "current" : ""}`}>
              <td>{name}</td><td>{distance}</td><td>{states[parent ?? -1]?.name ?? "–"}</td><td>{say(stage(first + row))}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

export function MazeSearch({ queue, status, children }: { queue: Queue; status: string; children: View }): View {
  const { states, taken, lastStep, previousTake, nextTake, pseudocode, line } = queue;
  const step = Math.min(progress.value.step, lastStep);
  const go = (to: number): void => advance({ step: to });
  return (
    <div class="search">
      {children}
      <div class="row controls steps">
        <Button label="previous-state" sign="«" can={step > 0} act={() => go(previousTake)} />
        <Button label="previous-step" can={step > 0} act={() => go(step - 1)} />
        <Button label="next-step" class="primary" can={step < lastStep} act={() => go(step + 1)} />
        <Button label="next-state" sign="»" can={step < lastStep} act={() => go(nextTake)} />
        <Slider label="step" at={step} last={lastStep} go={go} />
        <Switch label="mark-crossings" isOn={progress.value.marksCrossings} turn={(marksCrossings) => advance({}, { marksCrossings })} />
      </div>
      <p id="status" class="status" role="status">{status}</p>
      <div id="queue" class="row">
        <b>{say("queue")}</b>
        {states.slice(taken, taken + MOST_LISTED).map(({ name }) => <span class="queued">{name}</span>)}
        {taken === states.length && say("empty")}
      </div>
      <div class="workings">
        <ol class="code" aria-label={say("pseudocode")}>{pseudocode.map((text, index) => <li aria-current={index === line}>{text}</li>)}</ol>
        <States queue={queue} />
      </div>
    </div>
  );
}
