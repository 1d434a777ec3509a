// Makes a link to the case, and says what the link gives away.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { engine, mode, progress, results } from "../results";
import { say } from "../words";
import { linkTo } from "../work/link";
import type { Mode } from "../work/pieces";
import { desk, program } from "../work/place";
import { Button, Switch, type View } from "./parts";

interface Contents {
  showsAnswer: boolean;
  hasMoves: boolean;
  hasSource: boolean;
}

export function Share({ children }: { children: ComponentChildren }): View {
  const made = useSignal<(Contents & { of: unknown; link: string; isCopied: boolean }) | undefined>(undefined);
  const box = useRef<HTMLDivElement>(null);
  const shared = made.value?.of === results.value.view ? made.value : undefined;
  const make = async (contents: Contents): Promise<void> => {
    const [{ showsAnswer, hasMoves, hasSource }, { problem, case: number }, of] = [contents, desk.value, results.value.view];
    const shown: Mode = !showsAnswer ? "play" : mode.value === "play" ? "answer" : mode.value;
    const sharing = { problem, mode: shown, progress: progress.value, hasMoves, source: hasSource ? program.value.text : "" };
    if (shared) made.value = { ...shared, ...contents, link: "" };
    const link = linkTo({ ...sharing, input: await engine.value.ask(problem, "share", number) });
    const isCopied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
    made.value = { ...contents, of, link, isCopied };
  };
  useEffect(() => void (shared && box.current?.scrollIntoView({ block: "nearest" })), [shared]);
  const isBegun = progress.value.walk !== "" || progress.value.moves !== "";
  return (
    <>
      <div class="row foot">
        <Button label="share" act={() => make({ showsAnswer: mode.value !== "play", hasMoves: false, hasSource: false })} />
        {children}
      </div>
      <div id="shared" role="status" ref={box}>
        {shared && (
          <div class="notice good">
            {say(shared.isCopied ? "link-copied" : "copy-link")} {say(shared.showsAnswer ? "link-tells" : shared.hasMoves ? "link-goes-on" : "link-hides")}
            <p class="row">
              <input id="link" aria-label={say("link")} readOnly value={shared.link} onFocus={({ currentTarget }) => currentTarget.select()} />
              <Switch label="with-answer" isOn={shared.showsAnswer} turn={(showsAnswer) => make({ ...shared, showsAnswer })} />
              {isBegun && !shared.showsAnswer && <Switch label="with-moves" isOn={shared.hasMoves} turn={(hasMoves) => make({ ...shared, hasMoves })} />}
              {program.value.text && <Switch label="with-source" isOn={shared.hasSource} turn={(hasSource) => make({ ...shared, hasSource })} />}
            </p>
          </div>
        )}
      </div>
    </>
  );
}
