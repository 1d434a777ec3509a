// The page's main job: a source goes in, and its mistake comes out.

import { useEffect } from "preact/hooks";
import cardsExample from "../../../../testdata/learners/first/cards/01.cpp";
import mazeExample from "../../../../testdata/learners/first/maze/03.cpp";
import { findMistake, hunting, keptToolchains, stopHunt, warmUp } from "../hunt/hunt";
import { toolchainOf } from "../hunt/languages";
import { sizeOf } from "../hunt/toolchains";
import { say } from "../words";
import { startProgram } from "../work/actions";
import { rolesOf, sourceOf } from "../work/jury";
import type { Program as Work } from "../work/pieces";
import { go, program } from "../work/place";
import { Findings } from "./Findings";
import { Fix } from "./Fix";
import { Button, type View } from "./parts";
import { Recent } from "./Recent";
import { SourceBox } from "./SourceBox";

function Status(): View {
  const [now, sources] = [hunting.value, rolesOf(program.value).map((role) => sourceOf(program.value, role))];
  const likeliest = sources.every(({ text }) => text === "") ? (["clang"] as const) : sources.flatMap((source) => toolchainOf(source) ?? []);
  const missing = [...new Set(likeliest)].filter((toolchain) => keptToolchains.value[toolchain] === false);
  const megabytes = Math.ceil(missing.reduce((sum, toolchain) => sum + sizeOf(toolchain), 0) / 1e6);
  if (!now) return <small id="hunting">{megabytes > 0 && say("first-download", { megabytes })}</small>;
  return (
    <span id="hunting" class="row">
      <Button label="stop" act={stopHunt} />
      <progress aria-label={say("progress")} {...(now.download && { value: now.download.done, max: now.download.all })} key={Boolean(now.download)} />
      <small>{now.doing()}</small>
    </span>
  );
}

async function find(): Promise<void> {
  await findMistake();
  document.getElementById("results")?.scrollIntoView({ block: "nearest" });
}

export function Actions({ isReady, example }: { isReady: boolean; example: Partial<Work> }): View {
  const own = program.value;
  // Clang's first build takes three times as long as later ones, so even that of an example pays.
  useEffect(() => warmUp(own.text ? own : { text: mazeExample, language: "cpp" }), [own.text, own.language]);
  return (
    <p class="row">
      <Button label="find" class="primary" can={isReady && !hunting.value} act={find} />
      {!hunting.value && <Button label="wrong-example" act={() => go(() => startProgram(own.problem, { origin: "example", ...example }))} />}
      <Status />
    </p>
  );
}

export function Results(): View {
  return <><div id="results"><Fix /><Findings retry={find} /></div><Recent kind="program" /></>;
}

export function Program(): View {
  const { problem, text } = program.value;
  return (
    <div id="clinic">
      <section id="program" aria-labelledby="source-title">
        <SourceBox role="source" />
        <Actions isReady={text.trim() !== ""} example={{ text: problem === "maze" ? mazeExample : cardsExample }} />
      </section>
      <div><Results /></div>
    </div>
  );
}
