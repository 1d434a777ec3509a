// The page's own messages. Those of the engine are in its crates.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { computed } from "@preact/signals";
import english from "./words/en.ftl";
import chinese from "./words/zh.ftl";
import { chosenLanguage } from "./work/preferences";

function bundleOf(tag: string, text: string): FluentBundle {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  bundle.addResource(new FluentResource(text));
  return bundle;
}

const bundles = { en: bundleOf("en", english), zh: bundleOf("zh", chinese) };

export const language = computed(() => chosenLanguage.value ?? (/^zh/i.test(navigator.language) ? "zh" : "en"));

export function say(id: string, values?: Record<string, FluentVariable>): string {
  const bundle = bundles[language.value];
  return bundle.formatPattern(bundle.getMessage(id)?.value ?? id, values);
}

/** One of the engine's clauses, made to stand alone. */
export function sentence(clause: string): string {
  return say("sentence", { clause: clause.charAt(0).toUpperCase() + clause.slice(1) });
}
