// The hunt on another problem, for which the user brings the answers.

import generator from "../examples/generator.cpp";
import reference from "../examples/reference.cpp";
import wrong from "../examples/wrong.cpp";
import type { Test } from "../protocol";
import { say } from "../words";
import { editJury } from "../work/actions";
import { HELPERS, isBlankTest, NO_JURY, NO_TEST, type Jury } from "../work/jury";
import { program } from "../work/place";
import { Button, Notice, Tabs, TextBox, type View } from "./parts";
import { Actions, Results } from "./Program";
import { SourceBox } from "./SourceBox";

const EXAMPLE: Jury = {
  ...NO_JURY,
  tests: [{ input: "4\n2 -5 3 4\n", answer: "7\n" }, { input: "2\n-4 -1\n", answer: "-1\n" }],
  reference: { text: reference, language: "auto" },
  generator: { text: generator, language: "auto" },
};

function Tests({ tests }: { tests: Test[] }): View {
  const remove = (test: Test, at: number): void => {
    if (isBlankTest(test) || confirm(say("delete-sure"))) editJury({ tests: tests.filter((_, index) => index !== at) });
  };
  const box = (test: Test, at: number, part: keyof Test, label: string): View => (
    <div>
      <label for={`${part}-${at + 1}`}>{say(label)}</label>
      <TextBox id={`${part}-${at + 1}`} rows={4} text={test[part]} write={(text) => editJury({ tests: tests.map((one, index) => (index === at ? { ...one, [part]: text } : one)) })} />
    </div>
  );
  return (
    <>
      {tests.map((test, at) => (
        <fieldset class="test">
          <legend>{say("test-number", { number: at + 1 })}</legend>
          {box(test, at, "input", "input")}
          {box(test, at, "answer", "right-output")}
          <Button label="delete" sign="×" act={() => remove(test, at)} />
        </fieldset>
      ))}
      <Button label="add-test" act={() => editJury({ tests: [...tests, NO_TEST] })} />
    </>
  );
}

/** As the engine reads it: a decimal number from 0 to below 1, or nothing. */
const isTolerance = (text: string): boolean => /^\s*([\d.]+(e[-+]?\d+)?)?\s*$/i.test(text) && Number(text) < 1;

export function Another(): View {
  const { text, jury = NO_JURY } = program.value;
  const { way, tests, tolerance } = jury;
  const hasAnswers = way === "tests" ? !tests.every(isBlankTest) : HELPERS.every((role) => jury[role].text.trim() !== "");
  return (
    <div id="clinic">
      <section id="program" aria-labelledby="source-title"><SourceBox role="source" /></section>
      <div>
        <section id="jury" aria-label={say("way")}>
          <Tabs label="way" all={["tests", "stress"] as const} chosen={way} name={(one) => say(`way-${one}`)} pick={(one) => editJury({ way: one })} />
          {way === "tests" ? <Tests tests={tests} /> : HELPERS.map((role) => <SourceBox key={role} role={role} />)}
          <p>
            <label for="tolerance">{say("tolerance")}</label>{" "}
            <input id="tolerance" value={tolerance} placeholder={say("no-tolerance")} aria-invalid={!isTolerance(tolerance)} spellcheck={false} onInput={({ currentTarget }) => editJury({ tolerance: currentTarget.value })} />
          </p>
          <div role="status">{!isTolerance(tolerance) && <Notice tone="note">{say("bad-tolerance")}</Notice>}</div>
          <Actions isReady={text.trim() !== "" && hasAnswers && isTolerance(tolerance)} example={{ text: wrong, jury: { ...EXAMPLE, way } }} />
        </section>
        <Results />
      </div>
    </div>
  );
}
