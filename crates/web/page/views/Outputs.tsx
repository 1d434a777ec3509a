// The right output, and the verdict on a pasted one.

import { useState } from "preact/hooks";
import { followsFault, goOn, suspected } from "../jobs";
import type { Wrong } from "../protocol";
import { isSound, isStopped, reading, results, verdict, type Verdict } from "../results";
import { say, sentence } from "../words";
import { edit, typeOutput } from "../work/actions";
import { desk } from "../work/place";
import { problem } from "../work/preferences";
import { Button, LineButton, Notice, Prose, TextBox, type View } from "./parts";

const LISTED_AT_ONCE = 10;

/** If the message names its line, those words are the link. */
function Fault({ wrong: { line, isLayout, message } }: { wrong: Wrong }): View {
  const [text, name, link] = [sentence(message), say("line", { line }), <LineButton box="mine" line={line} />];
  const at = isLayout ? text.indexOf(name) : -1;
  return at < 0 ? <>{link} <Prose text={text} /></> : <>{text.slice(0, at)}{link}<Prose text={text.slice(at + name.length)} /></>;
}

function WrongCases({ wrong }: { wrong: Wrong[] }): View {
  const [listed, list] = useState(LISTED_AT_ONCE);
  const show = (number: number): void => {
    edit({ case: number, mode: problem.value === "maze" ? "output" : "answer" });
    document.getElementById("viewer")?.scrollIntoView({ block: "nearest" });
  };
  return (
    <>
      <ul class="faults">
        {wrong.slice(0, listed).map((one) => (
          <li>
            <button type="button" class="link" aria-current={one.case === desk.value.case} onClick={() => show(one.case)}>{say("case-number", { number: one.case })}</button>{" "}
            <Fault wrong={one} />
          </li>
        ))}
      </ul>
      {wrong.length > listed && <Button label="more" act={() => list(listed * 4)} />}
    </>
  );
}

function Judgement({ found: { of, judged, wrong, mistakes } }: { found: Verdict }): View {
  if (wrong.length === 0) return judged < of.cases.length ? null : <Notice tone="good"><strong>{say("accepted")}</strong></Notice>;
  return (
    <Notice tone="bad">
      <strong>{say(wrong.every(({ isLayout }) => isLayout) ? "presentation-error" : "wrong-answer")}</strong>{" "}
      {say("wrong-cases", { wrong: wrong.length, all: judged })}
      <WrongCases wrong={wrong} />
      {suspected.value && <p>{say("suspecting")}</p>}
      {mistakes !== undefined && <p>{say(mistakes === null ? "too-large-to-tell" : mistakes.length > 0 ? "suspects" : "no-suspect")}</p>}
      {mistakes?.map(({ id, hint }) => <p><code>{id}</code> <Prose text={hint} /></p>)}
    </Notice>
  );
}

/** How far the long work has got. */
function Progress(): View {
  const [read, found, { solved }] = [reading.value, verdict.value, results.value];
  if (!read) return null;
  const judged = desk.value.output !== "" && isSound(read) ? (found?.judged ?? 0) : read.cases.length;
  const isDone = solved === read.cases.length && judged === read.cases.length;
  if (isDone && !(isStopped.value && found?.wrong[0] && found.mistakes === undefined)) return null;
  const [id, done] = solved < read.cases.length ? ["solved", solved] : ["checked", judged];
  return (
    <p id="progress" class="row">
      <progress aria-label={say("progress")} value={done} max={read.cases.length} /> {say(id, { done, all: read.cases.length })}
      {isStopped.value && <Button label="go-on" class="primary" act={goOn} />}
    </p>
  );
}

export function Outputs(): View {
  const [{ answers, verdict: found }, read, { mode, output }] = [results.value, reading.value, desk.value];
  if (mode === "play") {
    return (
      <section id="outputs">
        <p class="row">{say("answers-hidden")} <Button label="show-answers" act={() => edit({ mode: "answer" })} /></p>
      </section>
    );
  }
  const write = (text: string): void => {
    typeOutput(text);
    followsFault.value = desk.value.id;
  };
  return (
    <section id="outputs">
      <h2><label for="output">{say("right-output")}</label></h2>
      <div class={read ? "" : "stale"}><TextBox id="output" rows={5} text={answers} /></div>
      <Progress />
      <h2><label for="mine">{say("your-output")}</label></h2>
      <TextBox id="mine" rows={4} text={output} placeholder={say("output-placeholder")} write={write} />
      <div id="verdict" aria-live="polite">
        {output !== "" && read && !isSound(read) ? (
          <Notice tone="note">{say("mend-input")}</Notice>
        ) : (
          output !== "" && found && <div class={verdict.value ? "" : "stale"} inert={!verdict.value}><Judgement found={found} /></div>
        )}
      </div>
    </section>
  );
}
