// The whole page.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { endErrand, errand } from "../errands";
import { hunting } from "../hunt/hunt";
import { breakdown, isWorking, restart, stop } from "../jobs";
import { language, say } from "../words";
import { isPrecious } from "../work/pieces";
import { go } from "../work/place";
import { chosenLanguage, page, problem, topic, type Topic } from "../work/preferences";
import { unsaved } from "../work/storage";
import { Outputs } from "./Outputs";
import { Button, Notice, Tabs, type View } from "./parts";
import { explore, Revealer } from "./reveal";
import { Rules } from "./Rules";
import { Source } from "./Source";
import { Viewer } from "./Viewer";

/** The editor is large, and a shared puzzle does not need it. */
const LOADERS = { hunt: async () => (await import("./Program")).Program, other: async () => (await import("./Another")).Another };
const clinics = signal<{ hunt?: () => View; other?: () => View; failure?: string }>({});

function Clinic({ name }: { name: keyof typeof LOADERS }): View {
  useEffect(() => void LOADERS[name]().then((view) => (clinics.value = { ...clinics.value, [name]: view }), (error) => (clinics.value = { failure: String(error) })), [name]);
  const { [name]: Program, failure } = clinics.value;
  if (failure) return <Notice tone="bad">{say("breakdown", { why: failure })} <Button label="retry" act={() => location.reload()} /></Notice>;
  return Program ? <Program /> : null;
}

function choose(chosen: Topic): void {
  if (chosen === "other") page.value = chosen;
  else [problem.value, page.value] = [chosen, page.value === "other" ? "hunt" : page.value];
}

export function App(): View {
  const hasErrand = errand.value.engine !== undefined;
  const isBusy = isWorking.value || hasErrand;
  const isBuiltIn = topic.value !== "other";
  const isAtRisk = unsaved.value.some(isPrecious);
  return (
    <div id="app" data-busy={String(isBusy || hunting.value !== undefined || (page.value !== "explore" && !clinics.value[page.value]))}>
      <header class={page.value}>
        <h1>finalist</h1>
        <Tabs label="problem" all={["maze", "cards", "other"] as const} chosen={topic.value} name={say} pick={(one) => go(() => choose(one))} />
        {isBuiltIn && <Tabs label="page" all={["hunt", "explore"] as const} chosen={page.value} name={(one) => say(`page-${one}`)} pick={(one) => go(() => (page.value = one))} />}
        <p>{say(`${topic.value}-about`)}</p>
        {isBuiltIn && <Button label="rules" class="link" act={() => explore("rules")} />}
        <Button label="other-language" class="link" act={() => (chosenLanguage.value = language.value === "en" ? "zh" : "en")} />
        {isBusy && <Button label="stop" class="stop" act={() => (hasErrand ? endErrand(() => say("stopped")) : stop())} />}
      </header>
      <div role="alert">
        {breakdown.value !== undefined && (
          <Notice tone="bad">{say("breakdown", { why: breakdown.value })} <Button label="retry" act={restart} /></Notice>
        )}
      </div>
      <main class={page.value}>
        {page.value !== "explore" ? <Clinic name={page.value} /> : <><Viewer /><Source /><Outputs /><Rules /><Revealer /></>}
      </main>
      <footer>{say("privacy")} {!isAtRisk && say(unsaved.value.length === 0 ? "kept" : "not-kept")}</footer>
      <aside id="unsaved" aria-live="polite">{isAtRisk && <Notice tone="bad">{say("not-kept")}</Notice>}</aside>
    </div>
  );
}
