// What the last hunt found, or why there was none.

import { hunting } from "../hunt/hunt";
import { ENDINGS, languagesOf, NAMES, type Language } from "../hunt/languages";
import { asReported, lineNow, reportedRole } from "../hunt/lines";
import { SEED, type Outcome } from "../hunt/outcome";
import type { Finding, Point, Report } from "../protocol";
import { language, say, sentence } from "../words";
import { startDesk } from "../work/actions";
import { sourceOf, type Role } from "../work/jury";
import { UNBEGUN, USUAL, type Desk, type Mode } from "../work/pieces";
import { program } from "../work/place";
import { problem, topic } from "../work/preferences";
import { wantedLine } from "./Editor";
import { Button, Notice, Prose, type View } from "./parts";
import { useAddress } from "./Picture";
import { explore } from "./reveal";

/** Another problem's input cannot be opened in Explore, so a report has far more of it. */
const MOST_SHOWN = { builtIn: { lines: 16, columns: 200 }, other: { lines: 1000, columns: 10_000 } };

const isOther = (): boolean => topic.value === "other";

/** That of the source as it was when the report was made. */
const reportedLanguage = (role: Role = reportedRole.value): Language => languagesOf(sourceOf(asReported.value, role))[0];

function fileOf(role: Role, stem: string): string {
  const ending = ENDINGS[reportedLanguage(role)];
  return ending ? `${stem}.${ending}` : `./${stem}.exe`;
}

function Command(): View {
  const { jury } = asReported.value;
  const ways = { tests: "test tests", stress: `stress --seed ${SEED} --gen ${fileOf("generator", "gen")} --reference ${fileOf("reference", "brute")}` };
  const words = jury ? [ways[jury.way], jury.tolerance.trim() && `--tolerance ${jury.tolerance.trim()}`] : [problem.value, `stress --seed ${SEED}`];
  return <pre class="command">finalist {words.filter(Boolean).join(" ")} -- {fileOf("source", "my")}</pre>;
}

export function Line({ line }: { line: number }): View {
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
  const most = MOST_SHOWN[isOther() ? "other" : "builtIn"];
  const shown = lines.slice(0, most.lines).map((line) => line.slice(0, most.columns).replace(/ +$/, (spaces) => "·".repeat(spaces.length)));
  return (
    <div>
      <h4>{say(label)}</h4>
      <pre class={`listing ${label}`} tabIndex={0}>{text ? shown.join("\n") : <i>{say("nothing")}</i>}{lines.length > most.lines && "\n…"}</pre>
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
      <h3>{doubt ? say("not-known") : title} {isOther() && finding.case > 0 && <small>{say("test-number", { number: finding.case })}</small>}</h3>
      {doubt ? <><p>{say(`doubt-${doubt}`)}</p><Command /></> : <Points points={points} search={search} />}
      <Listing label="input" text={input} />
      <Listing label="right-output" text={answer} />
      <Listing label="your-output" text={output} />
      {message && !doubt && <p><Prose text={message} /></p>}
      {svg && !doubt && <Drawn svg={svg} caption={caption} />}
      {!isOther() && (
        <p class="row">
          <Button label="open-case" act={() => open("output")} />
          <Button label="open-search" act={() => open("search")} />
        </p>
      )}
    </article>
  );
}

function Reported({ report: { findings, notes, files, cases, isWhole } }: { report: Report }): View {
  const way = asReported.value.jury?.way;
  return (
    <>
      {findings.length === 0 && (
        <Notice tone={isWhole ? "good" : "note"}>
          <strong>{say("no-mistake")}</strong> {say(way ? `tried-${way}` : "tried", { files, cases })} {!isWhole && say("not-all-tried")}
        </Notice>
      )}
      {findings.map((finding) => <Found finding={finding} />)}
      <Points points={notes} />
    </>
  );
}

/** Names the source that a notice is about, unless it is the program under test. */
function Culprit(): View {
  return reportedRole.value === "source" ? null : <h3>{say(reportedRole.value)}</h3>;
}

function Told({ outcome, retry }: { outcome: Outcome; retry: () => void }): View {
  if ("report" in outcome) return <Reported report={outcome.report} />;
  if ("mishap" in outcome) {
    const { line, details } = outcome.mishap;
    return <Notice tone="bad">{sentence(outcome.mishap.sentence)} {line && <Line line={line} />}{details && <pre>{details}</pre>}</Notice>;
  }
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
  const { id, last, text, jury } = program.value;
  const isStale = last !== undefined && (last.text !== text || JSON.stringify(last.jury) !== JSON.stringify(jury) || hunting.value?.programId === id);
  return (
    <section id="findings" aria-labelledby="findings-title">
      <h2 id="findings-title">{say(last ? "report" : "how-title")}</h2>
      {!last && say(jury ? `how-${jury.way}` : "how").split("\n").map((line) => <p>{line}</p>)}
      {isStale && !hunting.value && <p>{say(jury ? "work-changed" : "source-changed")}</p>}
      {last && ("report" in last.outcome || "mishap" in last.outcome) && last.spoken !== language.value && !isStale && <p>{say("other-report")} <Button label="retry" act={retry} /></p>}
      <div class={isStale ? "outdated" : ""} aria-live="polite"><Culprit />{last && <Told outcome={last.outcome} retry={retry} />}</div>
    </section>
  );
}
