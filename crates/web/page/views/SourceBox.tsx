// One of the open sources: its language, its file and its editor.

import { useSignal, useSignalEffect } from "@preact/signals";
import { read } from "../errands";
import { hunting } from "../hunt/hunt";
import { languagesOf, NAMES } from "../hunt/languages";
import { say } from "../words";
import { openSource } from "../work/actions";
import { sourceOf, withSource, type Role } from "../work/jury";
import { put } from "../work/pieces";
import { go, program } from "../work/place";
import { Editor } from "./Editor";
import { FileButton, Menu, Notice, type View } from "./parts";

const LANGUAGES = ["auto", "cpp", "c", "python"] as const;
const MOST_SOURCE_BYTES = 1e6;

/** The menu's first entry tells what the source was taken for. */
function automatic(text: string): string {
  const [first, second] = languagesOf({ text, language: "auto" });
  if (first === "unknown") return say(text.trim() ? "auto-unknown" : "auto");
  return say("auto-found", { name: second ? `${NAMES[first]} / ${NAMES[second]}` : NAMES[first] });
}

export function SourceBox({ role }: { role: Role }): View {
  const own = program.value;
  const { text, language } = sourceOf(own, role);
  /** The id of the piece that was open when a file was refused. */
  const refusedAt = useSignal("");
  useSignalEffect(() => void (hunting.value && (refusedAt.value = "")));
  const open = async (file: File): Promise<void> => {
    refusedAt.value = file.size > MOST_SOURCE_BYTES ? own.id : "";
    if (refusedAt.value) return;
    const opened = (await read(file, "readAsText")).replace(/\r\n?/g, "\n");
    go(() => openSource(role, opened, file.name));
  };
  return (
    <>
      <div class="bar source">
        <h2 id={`${role}-title`}>{say(role)}</h2>
        <Menu
          label="written-in"
          id={role === "source" ? undefined : `${role}-language`}
          all={LANGUAGES}
          chosen={language}
          name={(one) => (one === "auto" ? automatic(text) : NAMES[one])}
          pick={(one) => put(withSource(own, role, { language: one }))}
        />
        <FileButton id={`${role}-file`} use={open} />
      </div>
      <div role="status">{refusedAt.value === own.id && <Notice tone="note">{say("source-too-large")}</Notice>}</div>
      <Editor key={own.problem} role={role} />
      {text.includes("\ufffd") && <small>{say("not-utf8")}</small>}
    </>
  );
}
