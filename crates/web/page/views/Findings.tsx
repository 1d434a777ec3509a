// What the last hunt found, or why there was none.

import { hunting, SEED } from "../hunt/hunt";
import { ENDINGS, languagesOf, NAMES, type Language } from "../hunt/languages";
import { lineNow } from "../hunt/lines";
import type { Outcome } from "../hunt/outcome";
import type { Finding, Point, Report } from "../protocol";
import { language, say } from "../words";
import { startDesk } from "../work/actions";
import { UNBEGUN, USUAL, type Desk, type Mode } from "../work/pieces";
import { program } from "../work/place";
import { problem } from "../work/preferences";
import { wantedLine } from "./Editor";
import { Button, Notice, Prose, type View } from "./parts";
import { useAddress } from "./Picture";
import { explore } from "./reveal";

const MOST_LINES = 16;

/** That of the source as it was when the report was made. */
const reportedLanguage = (): Language => languagesOf({ ...program.value, ...program.value.last })[0];

function Command(): View {
  const ending = ENDINGS[reportedLanguage()];
  return <pre class="command">finalist {problem.value} stress --seed {SEED} -- {ending ? `my.${ending}` : "./my.exe"}</pre>;
}

function Line({ line }: { line: number }): View {
  const now = lineNow(line);
  if (!now) return <s>{say("line", { line })}</s>;
  return <button type="button" class="link" onClick={() => (wantedLine.value = now)}>{now === line ? say("line", { line }) : say("line-moved", { line, now })}</button>;
}

function Points({ points, search }: { points: Point[]; search?: (moves: string) => void }): View {
  return (
    <div class="points">
      {points.map(({ label, text, quote, scene }) => (
        <>
          <b>{label}</b>
          <div>
            <Prose text={text} />
            {quote && <pre><Line line={quote[0]} /> {quote[1]}</pre>}
            {scene && <pre class="scene" tabIndex={0}>{scene.picture}</pre>}
            {scene && <Button label="open-position" act={() => search?.(scene.moves)} />}
          </div>
        </>
      ))}
    </div>
  );
}

function Listing({ label, text }: { label: string; text: string }): View {
  const lines = text.replace(/\n$/, "").split("\n");
  const shown = lines.slice(0, MOST_LINES).map((line) => line.slice(0, 200).replace(/ +$/, (spaces) => "·".repeat(spaces.length)));
  return (
    <div>
      <h4>{say(label)}</h4>
      <pre class={`listing ${label}`} tabIndex={0}>{text ? shown.join("\n") : <i>{say("nothing")}</i>}{lines.length > MOST_LINES && "\n…"}</pre>
    </div>
  );
}

function Drawn({ svg, caption }: { svg: string; caption: string | null }): View {
  return (
    <figure class={problem.value}>
      <img src={useAddress(svg)} alt={say("picture-alt")} />
      {caption && <figcaption>{caption}</figcaption>}
    </figure>
  );
}

function Found({ finding }: { finding: Finding }): View {
  const { title, points, message, input, answer, output, svg, caption, doubt } = finding;
  const open = (mode: Mode, parts: Partial<Desk> = {}): void => explore("viewer", () => startDesk(problem.value, { origin: "report", input, output, case: finding.case, mode, ...parts }));
  // Without pruning the search comes to every move, and at its end each has its value.
  const search = (root: string): void => open("search", { numbered: { [finding.case]: { ...UNBEGUN, ...USUAL, root, prunes: false, depth: 1, step: 1e6 } } });
  return (
    <article class={doubt ? "doubt" : "finding"}>
      <h3>{doubt ? say("not-known") : title}</h3>
      {doubt ? <><p>{say(`doubt-${doubt}`)}</p><Command /></> : <Points points={points} search={search} />}
      <Listing label="input" text={input} />
      <Listing label="right-output" text={answer} />
      <Listing label="your-output" text={output} />
      {message && !doubt && <p><Prose text={message} /></p>}
      {svg && !doubt && <Drawn svg={svg} caption={caption} />}
      <p class="row">
        <Button label="open-case" act={() => open("output")} />
        <Button label="open-search" act={() => open("search")} />
      </p>
    </article>
  );
}

function Reported({ report: { findings, notes, files, cases, isWhole } }: { report: Report }): View {
  return (
    <>
      {findings.length === 0 && (
        <Notice tone={isWhole ? "good" : "note"}>
          <strong>{say("no-mistake")}</strong> {say("tried", { files, cases })} {!isWhole && say("not-all-tried")}
        </Notice>
      )}
      {findings.map((finding) => <Found finding={finding} />)}
      <Points points={notes} />
    </>
  );
}

function Told({ outcome, retry }: { outcome: Outcome; retry: () => void }): View {
  if ("report" in outcome) return <Reported report={outcome.report} />;
  if ("refusal" in outcome) {
    const isRunnable = !["needs-language", "other-program"].includes(outcome.refusal);
    return <Notice tone="note"><Prose text={say(outcome.refusal, { name: NAMES[reportedLanguage()] })} />{isRunnable && <Command />}</Notice>;
  }
  if ("failure" in outcome) {
    return <Notice tone="note">{say(outcome.isDownload ? "download-failed" : "hunt-failed", { why: outcome.failure })} <Button label="retry" act={retry} /><Command /></Notice>;
  }
  return (
    <Notice tone="bad">
      <strong>{say("compile-error")}</strong>
      <ul class="faults">{outcome.errors.map(({ line, text }) => <li>{line && <Line line={line} />} <span lang={/\p{sc=Han}/u.test(text) ? "zh" : "en"}><Prose text={text} /></span></li>)}</ul>
      {reportedLanguage() !== "python" && <><small>{say("other-compiler")}</small><Command /></>}
    </Notice>
  );
}

export function Findings({ retry }: { retry: () => void }): View {
  const { id, last, text } = program.value;
  const isStale = last !== undefined && (last.text !== text || hunting.value?.programId === id);
  return (
    <section id="findings" aria-labelledby="findings-title">
      <h2 id="findings-title">{say(last ? "report" : "how-title")}</h2>
      {!last && say("how").split("\n").map((line) => <p>{line}</p>)}
      {isStale && !hunting.value && <p>{say("source-changed")}</p>}
      {last && "report" in last.outcome && last.spoken !== language.value && !isStale && <p>{say("other-report")} <Button label="retry" act={retry} /></p>}
      <div class={isStale ? "outdated" : ""} aria-live="polite">{last && <Told outcome={last.outcome} retry={retry} />}</div>
    </section>
  );
}
