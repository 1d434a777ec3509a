// Where Enter puts the next line of a Python source. There the indent has a meaning, so it follows
// the lines around it, and no style of the editor's own.

import { indentService, syntaxTree, type IndentContext } from "@codemirror/language";
import { Prec, type EditorState } from "@codemirror/state";

const OPENS_BLOCK = /^[^#]*:\s*(#.*)?$/;
const CODE = /^\s*[^\s#]/;

/** The one that the code of a line belongs to. It may have begun on an earlier line. */
function statementAt(state: EditorState, at: number): { from: number; to: number } | undefined {
  const { from, text } = state.doc.lineAt(at);
  if (!CODE.test(text)) return undefined;
  const cursor = syntaxTree(state).resolveInner(from + text.search(/\S/), 1).cursor();
  while (!cursor.type.is("Statement")) if (!cursor.parent()) return undefined;
  return cursor;
}

/** Null keeps that of the line which is left. */
function indentAfter(context: IndentContext, at: number): number | null {
  const { state, unit } = context;
  const statement = statementAt(state, at);
  const own = context.lineIndent(statement?.from ?? at, -1);
  if (!OPENS_BLOCK.test(context.lineAt(at, -1).text)) return statement && statement.to <= at ? own : null;
  const next = state.sliceDoc(state.doc.lineAt(at).to).split("\n").find((text) => CODE.test(text)) ?? "";
  const inner = context.countColumn(next, next.search(/\S|$/));
  return inner > own ? inner : own + unit;
}

export const pythonIndent = Prec.high(indentService.of(indentAfter));
