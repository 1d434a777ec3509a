// The rules of the chosen problem, beside a picture.

import { results } from "../results";
import { say } from "../words";
import { problem } from "../work/preferences";
import { Prose, type View } from "./parts";
import { useAddress } from "./Picture";

function Illustration({ svg }: { svg: string }): View {
  return (
    <figure>
      <img src={useAddress(svg)} alt={say("picture-alt")} />
      <figcaption><Prose text={say(`${problem.value}-figure`)} /></figcaption>
    </figure>
  );
}

export function Rules(): View {
  const { catalogue } = results.value;
  return (
    <section id="rules" tabIndex={-1} aria-labelledby="rules-title">
      <div>
        <h2 id="rules-title">{say("rules")}</h2>
        {say(`${problem.value}-rules`).split("\n").map((text) => <p><Prose text={text} /></p>)}
      </div>
      {catalogue && <Illustration svg={catalogue.illustration} />}
    </section>
  );
}
