// Controls that several views use.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../words";

export type View = JSX.Element | null;

/** A message in which `code` stands between backticks. */
export function Prose({ text }: { text: string }): View {
  return <>{text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? <code>{part}</code> : part))}</>;
}

interface ButtonProps {
  /** Its message, which only a screen reader gets if it has a `sign`. */
  label: string;
  sign?: string;
  class?: string;
  can?: boolean;
  act: () => void;
}

/** One that cannot act keeps the focus, as a disabled one would not. */
export function Button({ label, sign, can = true, act, ...rest }: ButtonProps): View {
  return (
    <button type="button" class={rest.class} aria-label={sign && say(label)} title={sign && say(label)} aria-disabled={!can} onClick={() => can && act()}>
      {sign ?? say(label)}
    </button>
  );
}

interface Choices<T> {
  label: string;
  all: readonly T[];
  chosen: T;
  name: (one: T) => string;
  pick: (one: T) => void;
}

export function Tabs<T>({ label, all, chosen, name, pick }: Choices<T>): View {
  return (
    <div class="tabs" role="group" aria-label={say(label)}>
      {all.map((one) => (
        <button type="button" aria-pressed={one === chosen} onClick={() => pick(one)}>{name(one)}</button>
      ))}
    </div>
  );
}

export function Menu<T>({ label, id = label, all, chosen, name, pick }: Choices<T> & { id?: string }): View {
  return (
    <span>
      <label for={id}>{say(label)}</label>{" "}
      <select id={id} value={all.indexOf(chosen)} onChange={({ currentTarget }) => pick(all[currentTarget.selectedIndex] as T)}>
        {all.map((one, index) => <option value={index}>{name(one)}</option>)}
      </select>
    </span>
  );
}

export function Switch({ label, isOn, turn }: { label: string; isOn: boolean; turn: (isOn: boolean) => void }): View {
  return (
    <label>
      <input type="checkbox" checked={isOn} onChange={({ currentTarget }) => turn(currentTarget.checked)} /> {say(label)}
    </label>
  );
}

export function Slider({ label, at, last, go }: { label: string; at: number; last: number; go: (to: number) => void }): View {
  return <input type="range" aria-label={say(label)} max={last} value={at} onInput={({ currentTarget }) => go(currentTarget.valueAsNumber)} />;
}

export function FileButton({ id, use }: { id: string; use: (file: File) => void }): View {
  const chooser = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    if (currentTarget.files?.[0]) use(currentTarget.files[0]);
    currentTarget.value = "";
  };
  return (
    <>
      <Button label="open" act={() => chooser.current?.click()} />
      <input id={id} type="file" hidden ref={chooser} onChange={take} />
    </>
  );
}

interface TextProps {
  id: string;
  rows: number;
  text: string;
  placeholder?: string;
  write?: (text: string) => void;
}

/** A text may be megabytes long, so the box is touched only when that changes. */
export function TextBox({ text, write, ...rest }: TextProps): View {
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (box.current && box.current.value !== text) box.current.value = text;
  }, [text]);
  return <textarea {...rest} ref={box} wrap="off" spellcheck={false} autocapitalize="off" readOnly={!write} onInput={({ currentTarget }) => write?.(currentTarget.value)} />;
}

export function LineButton({ box, line }: { box: string; line: number }): View {
  const select = (): void => {
    const text = document.getElementById(box) as HTMLTextAreaElement;
    const lines = text.value.split("\n", line);
    const end = lines.join("\n").length;
    text.focus();
    text.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
    text.scrollTop = (line - 2) * parseFloat(getComputedStyle(text).lineHeight);
  };
  return <button type="button" class="link" onClick={select}>{say("line", { line })}</button>;
}

export function Notice({ tone, children }: { tone: "good" | "bad" | "note"; children: ComponentChildren }): View {
  return <div class={`notice ${tone}`}>{children}</div>;
}

interface ScrollerProps {
  label: string;
  class: string;
  /** When it changes, the box scrolls to what the selectors find. They stand side by side. */
  at: unknown;
  follows: string[];
  children: ComponentChildren;
}

/** How far to scroll to have both margins of something in sight, or else its start. */
function beyond(before: number, after: number): number {
  const margin = Math.max(0, Math.min(40, (before - after) / 2));
  return before < margin ? before - margin : Math.min(before, Math.max(0, after + margin));
}

/** A box that scrolls by itself, to keep what is spoken of in sight. */
export function Scroller({ label, at, follows, children, ...rest }: ScrollerProps): View {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const own = box.current as HTMLDivElement;
    const outer = own.getBoundingClientRect();
    const boxes = follows.flatMap((selector) => own.querySelector(selector)?.getBoundingClientRect() ?? []);
    const last = boxes.at(-1);
    if (!last) return;
    const [left, right] = [Math.min(...boxes.map((one) => one.left)), Math.max(...boxes.map((one) => one.right))];
    own.scrollBy(beyond(left - outer.left, right - outer.left - own.clientWidth), beyond(last.top - outer.top, last.bottom - outer.top - own.clientHeight));
  }, [at]);
  return <div class={`scroller ${rest.class}`} ref={box} tabIndex={0} role="group" aria-label={say(label)}>{children}</div>;
}
