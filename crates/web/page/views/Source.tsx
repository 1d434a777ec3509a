// The input, what is wrong with it, and the ways to get another.

import type { ComponentChildren } from "preact";
import { design, endErrand, errand, freshSeed, generate, open } from "../errands";
import type { Level, Remark } from "../protocol";
import { reading, results } from "../results";
import { language, say, sentence } from "../words";
import { startDesk, typeInput } from "../work/actions";
import { desk, go } from "../work/place";
import { problem } from "../work/preferences";
import { FileButton, LineButton, Notice, Prose, TextBox, type View } from "./parts";
import { Recent } from "./Recent";

const MOST_REMARKS = 5;

function Said({ remark: { isError, line, message, quote, advice } }: { remark: Remark }): View {
  return (
    <Notice tone={isError ? "bad" : "note"}>
      <LineButton box="input" line={line} /> <Prose text={sentence(message)} />
      {quote && <pre>{quote[0]}<mark>{quote[1] || " "}</mark>{quote[2]}</pre>}
      {advice.map((text) => <p><Prose text={sentence(text)} /></p>)}
    </Notice>
  );
}

function Whole({ name, ...rest }: { name: string; min: number; max: number; defaultValue: number }): View {
  return <label>{say(name)} <input name={name} type="number" required {...rest} /></label>;
}

interface FormProps {
  name: string;
  children: ComponentChildren;
  use: (field: (name: string) => string, seed: number) => void;
}

function Form({ name, children, use }: FormProps): View {
  const submit = (event: Event): void => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget as HTMLFormElement);
    const field = (key: string): string => String(fields.get(key));
    use(field, field("seed") === "" ? freshSeed() : Number(field("seed")));
  };
  return (
    <details>
      <summary>{say(`${name}-title`)}</summary>
      <form id={name} class="fields" onSubmit={submit}>
        {children}
        <label>{say("seed")} <input name="seed" type="number" min={0} max={Number.MAX_SAFE_INTEGER} placeholder={say("any-seed")} /></label>
        <button class="primary">{say(name)}</button>
      </form>
    </details>
  );
}

/** How an errand is going, or else what the input was made from. */
function note(): string {
  const [{ note: news, deskId }, { id, made }] = [errand.value, desk.value];
  if (news && deskId === id) return news();
  return [made && say("seed-was", { seed: String(made.seed) }), made?.figures && sentence(made.figures[language.value])].filter(Boolean).join(" ");
}

export function Source(): View {
  const { catalogue, reading: last } = results.value;
  const kinds = catalogue?.kinds ?? [];
  const randomFirst = [...kinds].sort((one, other) => Number(other.name === "random") - Number(one.name === "random"));
  const pick = ({ currentTarget: menu }: { currentTarget: HTMLSelectElement }): void => {
    const kind = kinds.find(({ name }) => name === menu.value);
    menu.value = "";
    endErrand();
    if (kind) void generate({ kind: kind.name, seed: 1, count: kind.count });
    else go(() => startDesk(problem.value, { input: catalogue?.sample ?? null }));
  };
  const write = (input: string): void => {
    typeInput(input);
    endErrand();
  };
  return (
    <section id="source">
      <div class="bar">
        <h2><label for="input">{say("input")}</label></h2>
        <select id="example" aria-label={say("examples")} onChange={pick}>
          <option value="">{say("examples")}</option>
          <option value="sample">{say("sample")}</option>
          {kinds.map(({ name, about }) => <option key={name} value={name}>{about}</option>)}
        </select>
        <FileButton id="file" use={open} />
      </div>
      <TextBox id="input" rows={10} text={desk.value.input ?? ""} placeholder={say("input-placeholder")} write={write} />
      <p><small id="errand" role="status">{note()}</small></p>
      <div id="remarks" class={reading.value ? "" : "stale"} aria-live="polite">
        {last?.remarks.slice(0, MOST_REMARKS).map((remark) => <Said remark={remark} />)}
      </div>
      <Form name="generate" use={(field, seed) => generate({ kind: field("kind"), count: Number(field("count")), seed })}>
        <label class="wide">
          {say("kind")}
          <select name="kind" key={problem.value}>
            {randomFirst.map(({ name, about }) => <option key={name} value={name}>{about}</option>)}
          </select>
        </label>
        <Whole name="count" min={1} max={10_000} defaultValue={10} />
      </Form>
      {problem.value === "maze" && (
        <Form name="design" use={(field, seed) => design({ rows: Number(field("rows")), cols: Number(field("cols")), level: field("level") as Level, seed })}>
          <Whole name="rows" min={2} max={20} defaultValue={4} />
          <Whole name="cols" min={2} max={20} defaultValue={4} />
          <label>
            {say("level")}
            <select name="level">{["easy", "medium", "hard"].map((level) => <option value={level}>{say(`level-${level}`)}</option>)}</select>
          </label>
        </Form>
      )}
      <Recent kind="desk" />
    </section>
  );
}
