// An open source, in CodeMirror.

import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type ChangeSpec, type Extension, type Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { signal, useSignal, useSignalEffect } from "@preact/signals";
import detectIndent from "detect-indent";
import { diffLines } from "diff";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { languagesOf } from "../hunt/languages";
import { lineNow, reportedRole } from "../hunt/lines";
import { marksOf } from "../hunt/outcome";
import { say } from "../words";
import { typeSource } from "../work/actions";
import { sourceOf, type Role } from "../work/jury";
import { program } from "../work/place";
import { pythonIndent } from "./indent";
import type { View } from "./parts";

/** Setting it selects that line, in the source that the report is about. */
export const wantedLine = signal<number | undefined>(undefined);

/** Setting it changes the program under test to that text, as one edit that can be undone. */
export const wantedText = signal<string | undefined>(undefined);

/** Each source's history of edits, by its piece's id and its role. */
const states = new Map<string, EditorState>();
/** The grammar, the marks and the words. */
const changing = new Compartment();

async function grammarOf(isPython: boolean): Promise<Extension> {
  return isPython ? (await import("@codemirror/lang-python")).python() : (await import("@codemirror/lang-cpp")).cpp();
}

function stateOf(id: string, doc: string): EditorState {
  const kept = states.get(id);
  if (kept?.doc.toString() === doc) return kept;
  const unit = indentUnit.compute(["doc"], (state) => detectIndent(state.doc.toString()).indent || "    ");
  const keys = keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]);
  return EditorState.create({ doc, extensions: [lineNumbers(), history(), bracketMatching(), keys, unit, syntaxHighlighting(classHighlighter), changing.of([])] });
}

/** Only the lines that differ, so that the cursor and the view stay where they are. */
function changesBetween(before: string, after: string): ChangeSpec {
  let at = 0;
  return diffLines(before, after).flatMap(({ added, removed, value }): ChangeSpec[] => {
    if (added) return [{ from: at, insert: value }];
    at += value.length;
    return removed ? [{ from: at - value.length, to: at }] : [];
  });
}

function applyEdits(role: Role, transactions: readonly Transaction[], editor: EditorView): void {
  editor.update(transactions);
  if (transactions.some(({ docChanged }) => docChanged)) typeSource(role, editor.state.doc.toString());
  if (editor.state.doc.toString() === sourceOf(program.peek(), role).text) states.set(`${program.peek().id} ${role}`, editor.state);
}

export function Editor({ role }: { role: Role }): View {
  const [host, editor, grammar] = [useRef<HTMLDivElement>(null), useRef<EditorView | null>(null), useSignal<Extension>([])];
  const [id, { last }, source] = [`${program.value.id} ${role}`, program.value, sourceOf(program.value, role)];
  const { text } = source;
  const isPython = languagesOf(source)[0] === "python";
  const marks = (last ? marksOf(last.outcome, role) : []).map(({ line, text: title }) => ({ line: line && lineNow(line), title }));

  useLayoutEffect(() => {
    // In a shadow root its styles need no exception from the page's policy.
    const root = host.current?.attachShadow({ mode: "open" }) as ShadowRoot;
    root.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: "editor.css" }));
    const state = stateOf(id, text);
    const dispatchTransactions = applyEdits.bind(null, role);
    editor.current = new EditorView({ parent: root, root, state, dispatchTransactions, scrollTo: EditorView.scrollIntoView(state.selection.main, { y: "nearest" }) });
    return () => editor.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    const own = editor.current as EditorView;
    if (own.state.doc.toString() !== text) own.setState(stateOf(id, text));
    const lines = marks.flatMap(({ line, title }) => (line ? Decoration.line({ class: "quoted", attributes: { title } }).range(own.state.doc.line(line).from) : []));
    const words = [EditorView.contentAttributes.of({ "aria-label": say(role), "aria-description": say("editor-keys"), tabindex: "0" }), placeholder(say(`${role}-placeholder`))];
    own.dispatch({ effects: changing.reconfigure([grammar.value, isPython ? pythonIndent : [], EditorView.decorations.of(Decoration.set(lines, true)), words]) });
  }, [id, text, last, isPython, grammar.value, say(role)]);

  useLayoutEffect(() => {
    const [own, line] = [editor.current as EditorView, marks.find((mark) => mark.line)?.line];
    // Only the editor scrolls, for the report is to stay in view.
    if (line) own.scrollDOM.scrollTop = own.lineBlockAt(own.state.doc.line(line).from).top - own.scrollDOM.clientHeight / 2;
  }, [last?.outcome]);

  useEffect(() => {
    // Without its grammar, the text only lacks colours.
    if (text) grammarOf(isPython).then((loaded) => (grammar.value = loaded), () => {});
  }, [isPython, text === ""]);

  useSignalEffect(() => {
    const [own, line] = [editor.current, wantedLine.value];
    if (!own || !line || reportedRole.peek() !== role) return;
    const { from, to } = own.state.doc.line(line);
    own.dispatch({ selection: { anchor: from, head: to }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
    own.focus();
    wantedLine.value = undefined;
  });

  useSignalEffect(() => {
    const [own, wanted] = [editor.current, wantedText.value];
    if (!own || wanted === undefined || role !== "source") return;
    wantedText.value = undefined;
    own.dispatch({ changes: changesBetween(own.state.doc.toString(), wanted), annotations: isolateHistory.of("full") });
  });

  return <div id={role === "source" ? "editor" : role} class="editor" ref={host} />;
}
