// The search for a fix, and what it found. The change is hidden at first, so that the learner can try alone.

import { useSignal } from "@preact/signals";
import { fixing, stopFixing } from "../hunt/fix";
import { hunting } from "../hunt/hunt";
import type { Fix as Found } from "../protocol";
import { say } from "../words";
import { program } from "../work/place";
import { wantedText } from "./Editor";
import { Line } from "./Findings";
import { Button, Notice, Prose, type View } from "./parts";

function Change({ fix: { points, mended }, original }: { fix: Found; original: string }): View {
  const { text } = program.value;
  const isApplied = text === mended;
  return (
    <>
      {points.map((point) => <><p><Prose text={point.text} /></p>{point.picture && <pre tabIndex={0}>{point.picture}</pre>}</>)}
      <p class="row">
        <Button label={isApplied ? "undo-fix" : "apply-fix"} can={isApplied || text === original} act={() => (wantedText.value = isApplied ? original : mended)} />
        {isApplied && <small>{say("fix-applied")}</small>}
      </p>
    </>
  );
}

function Offer({ fix, original }: { fix: Found; original: string }): View {
  const { text, jury, last } = program.value;
  const isAsked = useSignal(text === fix.mended);
  const isStale = (text !== original && text !== fix.mended) || JSON.stringify(jury) !== JSON.stringify(last?.jury);
  return (
    <div class={isStale ? "outdated" : ""}>
      <Notice tone={fix.isWhole ? "good" : "note"}>
        <strong>{say(fix.isWhole ? "fix-found" : "fix-found-in-part")}</strong> {say("fix-begins")} <Line line={fix.line} />
        {isStale && <p>{say("fix-outdated")}</p>}
        {isAsked.value ? <Change fix={fix} original={original} /> : <p><Button label="show-fix" act={() => (isAsked.value = true)} /></p>}
      </Notice>
    </div>
  );
}

export function Fix(): View {
  const [{ id, last }, now] = [program.value, fixing.value];
  if (hunting.value?.programId === id || (!now && last?.fix === undefined)) return null;
  return (
    <section id="fix" aria-labelledby="fix-title">
      <h2 id="fix-title">{say(now ? "fix-searching" : "fix-title")}</h2>
      {now && (
        <p class="row">
          <Button label="stop" act={stopFixing} />
          <progress aria-label={say("progress")} />
          <small>{now.doing}</small>
        </p>
      )}
      <div aria-live="polite">
        {last?.fix && <Offer key={id} fix={last.fix} original={last.text} />}
        {last?.fix === null && <p>{say("no-fix")}</p>}
      </div>
    </section>
  );
}
