// Where the lines that a report names have got to, after edits.

import { computed } from "@preact/signals";
import { diffArrays } from "diff";
import { sourceOf, type Role } from "../work/jury";
import { program } from "../work/place";

/** Beyond so many changed lines, it is another program. */
const MOST_CHANGED = 500;

/** For each line of `before`, its number in `after`. One that was rewritten counts as the same line. */
function movedLines(before: string, after: string): (number | undefined)[] {
  const changes = diffArrays(before.split("\n"), after.split("\n"), { maxEditLength: MOST_CHANGED }) ?? [];
  let next = 1;
  return changes.flatMap(({ added, removed, value }, index) => {
    const [first, following] = [next, changes[index + 1]];
    if (!removed) next += value.length;
    const remaining = !removed ? value.length : following?.added ? following.value.length : 0;
    return added ? [] : value.map((_, offset) => (offset < remaining ? first + offset : undefined));
  });
}

/** The open sources as they were when their report was made. */
export const asReported = computed(() => ({ ...program.value, ...program.value.last }));

/** The source that the report is about. */
export const reportedRole = computed((): Role => program.value.last?.outcome.role ?? "source");

const moved = computed(() => movedLines(sourceOf(asReported.value, reportedRole.value).text, sourceOf(program.value, reportedRole.value).text));

/** The present number of a line of the open program's report, unless it is gone. */
export const lineNow = (line: number): number | undefined => moved.value[Math.min(line, moved.value.length) - 1];
