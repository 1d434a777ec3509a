// The page's main job: a source goes in, and its mistake comes out.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import cardsExample from "../../../../testdata/learners/first/cards/01.cpp";
import mazeExample from "../../../../testdata/learners/first/maze/03.cpp";
import { read } from "../errands";
import { findMistake, hunting, keptToolchains, stopHunt, warmUp } from "../hunt/hunt";
import { languagesOf, NAMES, toolchainOf } from "../hunt/languages";
import { sizeOf } from "../hunt/toolchains";
import { say } from "../words";
import { startProgram } from "../work/actions";
import { put } from "../work/pieces";
import { go, program } from "../work/place";
import { Editor } from "./Editor";
import { Findings } from "./Findings";
import { Button, FileButton, Menu, Notice, type View } from "./parts";
import { Recent } from "./Recent";

const LANGUAGES = ["auto", "cpp", "c", "python"] as const;
const MOST_SOURCE_BYTES = 1e6;

function Status(): View {
  const [now, toolchain] = [hunting.value, toolchainOf(program.value)];
  const likeliest = program.value.text === "" ? "clang" : toolchain;
  const megabytes = likeliest && keptToolchains.value[likeliest] === false ? Math.ceil(sizeOf(likeliest) / 1e6) : 0;
  if (!now) return <small id="hunting">{megabytes > 0 && say("first-download", { megabytes })}</small>;
  return (
    <span id="hunting" class="row">
      <Button label="stop" act={stopHunt} />
      <progress aria-label={say("progress")} {...(now.download && { value: now.download.done, max: now.download.all })} key={Boolean(now.download)} />
      <small>{now.doing()}</small>
    </span>
  );
}

/** The menu's first entry tells what the source was taken for. */
function automatic(text: string): string {
  const [first, second] = languagesOf({ text, language: "auto" });
  if (first === "unknown") return say(text.trim() ? "auto-unknown" : "auto");
  return say("auto-found", { name: second ? `${NAMES[first]} / ${NAMES[second]}` : NAMES[first] });
}

export function Program(): View {
  const own = program.value;
  const { problem } = own;
  /** The id of the source that was open when a file was refused. */
  const refusedAt = useSignal("");
  useEffect(() => void warmUp(own.text ? own : { text: mazeExample, language: "cpp" }).catch(() => {}), []);
  const find = async (): Promise<void> => {
    refusedAt.value = "";
    await findMistake();
    document.getElementById("findings")?.scrollIntoView({ block: "nearest" });
  };
  const open = async (file: File): Promise<void> => {
    refusedAt.value = file.size > MOST_SOURCE_BYTES ? own.id : "";
    if (refusedAt.value) return;
    const text = (await read(file, "readAsText")).replace(/\r\n?/g, "\n");
    go(() => startProgram(problem, { text, fileName: file.name }));
  };
  const tryExample = (): void => go(() => startProgram(problem, { origin: "example", text: problem === "maze" ? mazeExample : cardsExample }));
  return (
    <div id="clinic">
      <section id="program" aria-labelledby="source-title">
        <div class="bar">
          <h2 id="source-title">{say("source")}</h2>
          <Menu label="written-in" all={LANGUAGES} chosen={own.language} name={(one) => (one === "auto" ? automatic(own.text) : NAMES[one])} pick={(language) => put({ ...own, language })} />
          <FileButton id="source-file" use={open} />
        </div>
        <div role="status">{refusedAt.value === own.id && <Notice tone="note">{say("source-too-large")}</Notice>}</div>
        <Editor key={problem} />
        <p class="row">
          <Button label="find" class="primary" can={own.text.trim() !== "" && !hunting.value} act={find} />
          {!hunting.value && <Button label="wrong-example" act={tryExample} />}
          <Status />
        </p>
        {own.text.includes("\ufffd") && <small>{say("not-utf8")}</small>}
      </section>
      <div>
        <Findings retry={find} />
        <Recent kind="program" />
      </div>
    </div>
  );
}
