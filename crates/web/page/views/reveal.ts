// Brings a part of Explore into sight, though what stands above it may still be growing.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { isWorking } from "../jobs";
import { isViewFresh } from "../results";
import { go } from "../work/place";
import { page } from "../work/preferences";

const wanted = signal<string | undefined>(undefined);

/** Goes to the element with this id, after `prepare`. */
export function explore(id: string, prepare?: () => void): void {
  go(() => {
    prepare?.();
    [page.value, wanted.value] = ["explore", id];
  });
}

export function Revealer(): null {
  const [id, isDrawn] = [wanted.value, isViewFresh.value || !isWorking.value];
  useEffect(() => {
    const element = id && document.getElementById(id);
    if (!element) return;
    element.focus({ preventScroll: true });
    element.scrollIntoView();
    if (isDrawn) wanted.value = undefined;
  }, [id, isDrawn]);
  return null;
}
