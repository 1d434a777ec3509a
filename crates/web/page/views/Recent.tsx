// The earlier inputs or sources of this problem.

import { languagesOf, NAMES } from "../hunt/languages";
import { language, say } from "../words";
import { reopen } from "../work/actions";
import { drop, isBlank, isPrecious, recent, textsOf, type Piece } from "../work/pieces";
import { go, isOpen } from "../work/place";
import { topic } from "../work/preferences";
import { Button, type View } from "./parts";

/** Nearly every source starts with such lines, so they tell none from another. */
const PREAMBLE = /^\s*(#\s*include|using |import |from ).*$/gm;

function Entry({ piece }: { piece: Piece }): View {
  const start = (textsOf(piece).find((text) => /\S/.test(text)) ?? "").slice(0, 1000);
  const time = new Date(piece.touched).toLocaleString(language.value, { month: "short", day: "numeric", hour: "2-digit", minute: "2-digit", hourCycle: "h23" });
  const facts = piece.kind === "desk" ? [piece.output && say("with-output")] : [NAMES[languagesOf(piece)[0]], piece.last && say("with-report")];
  const remove = (): void => void ((!isPrecious(piece) || confirm(say("delete-sure"))) && drop(piece.id));
  return (
    <li>
      <button type="button" onClick={() => go(() => reopen(piece))}>
        <span><b>{piece.fileName ?? say(`origin-${piece.origin}`)}</b> <small>{[...facts, piece.touched > 0 && time].filter(Boolean).join(" · ")}</small></span>
        <span class="start">{(start.replace(PREAMBLE, "").trim() || start).replace(/\s+/g, " ").slice(0, 80)}</span>
      </button>
      <Button label="delete" sign="×" act={remove} />
    </li>
  );
}

export function Recent({ kind }: { kind: Piece["kind"] }): View {
  const others = recent(topic.value, kind).filter((piece) => !isOpen(piece.id) && !isBlank(piece));
  if (others.length === 0) return null;
  // The user's own come first, so that no row of designs can hide them.
  const listed = [...others.filter(isPrecious), ...others.filter((piece) => !isPrecious(piece))];
  return (
    <details id="recent" open>
      <summary>{say(`recent-${kind}`, { count: others.length })}</summary>
      <ul>{listed.map((piece) => <Entry key={piece.id} piece={piece} />)}</ul>
    </details>
  );
}
