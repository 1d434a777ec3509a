// What a source is written in.

import type { SourceLanguage } from "../protocol";
import type { Program } from "../work/pieces";
import type { Toolchain } from "./toolchains";

export type Language = SourceLanguage | "java" | "rust" | "pascal" | "csharp" | "go" | "unknown";
export type Source = Pick<Program, "text" | "language">;

export const NAMES: Record<Language, string> = { cpp: "C++", c: "C", python: "Python", java: "Java", rust: "Rust", pascal: "Pascal", csharp: "C#", go: "Go", unknown: "" };
/** Those that the command line builds by itself. */
export const ENDINGS: Partial<Record<Language, string>> = { cpp: "cpp", c: "c", python: "py", java: "java", rust: "rs" };

/** The first that fits decides. */
const SIGNS: [Language, RegExp][] = [
  ["c", /^[ \t]*#\s*include\s*[<"]/m],
  ["csharp", /^[ \t]*using\s+System\b|\bstatic\s+\w+\s+Main\s*\(/m],
  ["java", /^[ \t]*import\s+java|\bstatic\s+void\s+main\s*\(/m],
  ["rust", /^[ \t]*fn\s+main\b/m],
  ["go", /^[ \t]*func\s+main\s*\(/m],
  ["pascal", /(^|;)[ \t]*end\.[ \t]*$/im],
  ["c", /^[ \t]*(int|void|signed)\s+main\s*\(/m],
  ["python", /^[ \t]*(def \w+\(|from [\w.]+ import |import [\w, ]+(#.*)?$|(while|for|if) [^{\n]*:[ \t]*$)/m],
  ["unknown", /\)\s*\{[ \t]*$/m],
  ["python", /\b(print|input|open)\(/],
];

/** The likeliest first. */
export function languagesOf({ text, language }: Source): [Language, ...Language[]] {
  if (language !== "auto") return [language];
  // Line numbers and odd blanks that were pasted with it get their own message later.
  const code = text.replace(/^[^\S\n]*\d+[.:|]?/gm, "").replace(/[^\S\n]/g, " ");
  const [found] = SIGNS.find(([, sign]) => sign.test(code)) ?? ["unknown"];
  if (found !== "c") return [found];
  // Much that looks like C is handed in as C++, and needs it.
  return /std::|namespace|#\s*include\s*<(\w+|bits.*)>/.test(code) ? ["cpp"] : ["c", "cpp"];
}

export function toolchainOf(source: Source): Toolchain | undefined {
  return ({ c: "clang", cpp: "clang", python: "python" } as Partial<Record<Language, Toolchain>>)[languagesOf(source)[0]];
}
