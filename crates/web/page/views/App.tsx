// The whole page.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { endErrand, errand } from "../errands";
import { hunting } from "../hunt/hunt";
import { breakdown, isWorking, restart, stop } from "../jobs";
import { language, say } from "../words";
import { isPrecious } from "../work/pieces";
import { go } from "../work/place";
import { chosenLanguage, page, problem } from "../work/preferences";
import { unsaved } from "../work/storage";
import { Outputs } from "./Outputs";
import { Button, Notice, Tabs, type View } from "./parts";
import { explore, Revealer } from "./reveal";
import { Rules } from "./Rules";
import { Source } from "./Source";
import { Viewer } from "./Viewer";

/** The editor is large, and a shared puzzle does not need it. */
const clinic = signal<{ Program?: () => View; failure?: string }>({});

function Clinic(): View {
  useEffect(() => void import("./Program").then(({ Program }) => (clinic.value = { Program }), (error) => (clinic.value = { failure: String(error) })), []);
  const { Program, failure } = clinic.value;
  if (failure) return <Notice tone="bad">{say("breakdown", { why: failure })} <Button label="retry" act={() => location.reload()} /></Notice>;
  return Program ? <Program /> : null;
}

export function App(): View {
  const hasErrand = errand.value.engine !== undefined;
  const isBusy = isWorking.value || hasErrand;
  const isAtRisk = unsaved.value.some(isPrecious);
  return (
    <div id="app" data-busy={String(isBusy || hunting.value !== undefined || (page.value === "hunt" && !clinic.value.Program))}>
      <header class={page.value}>
        <h1>finalist</h1>
        <Tabs label="problem" all={["maze", "cards"] as const} chosen={problem.value} name={say} pick={(one) => go(() => (problem.value = one))} />
        <Tabs label="page" all={["hunt", "explore"] as const} chosen={page.value} name={(one) => say(`page-${one}`)} pick={(one) => go(() => (page.value = one))} />
        <p>{say(`${problem.value}-about`)}</p>
        <Button label="rules" class="link" act={() => explore("rules")} />
        <Button label="other-language" class="link" act={() => (chosenLanguage.value = language.value === "en" ? "zh" : "en")} />
        {isBusy && <Button label="stop" class="stop" act={() => (hasErrand ? endErrand(() => say("stopped")) : stop())} />}
      </header>
      <div role="alert">
        {breakdown.value !== undefined && (
          <Notice tone="bad">{say("breakdown", { why: breakdown.value })} <Button label="retry" act={restart} /></Notice>
        )}
      </div>
      <main class={page.value}>
        {page.value === "hunt" ? <Clinic /> : <><Viewer /><Source /><Outputs /><Rules /><Revealer /></>}
      </main>
      <footer>{say("privacy")} {!isAtRisk && say(unsaved.value.length === 0 ? "kept" : "not-kept")}</footer>
      <aside id="unsaved" aria-live="polite">{isAtRisk && <Notice tone="bad">{say("not-kept")}</Notice>}</aside>
    </div>
  );
}
