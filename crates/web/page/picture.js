// The picture and the sentence under it.

import { any, field, find, sentence } from "./dom.js";
import { ask } from "./engine.js";

const image = find("picture", HTMLImageElement);

/** @param {import("./protocol").Picture} picture */
function display({ svg, status }) {
  URL.revokeObjectURL(image.src);
  // As an image, the SVG could run no script even if it held one.
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  image.hidden = false;
  find("save", HTMLAnchorElement).href = image.src;
  any("save").hidden = false;
  any("status").textContent = status;
  const [, x, y] = svg.match(/class="head" transform="translate\((\d+) (\d+)\)/) ?? [];
  image.onload = () => follow(Number(x), Number(y));
}

/**
 * Keeps the head of a route in sight when the picture is larger than its frame.
 * @param {number} x
 * @param {number} y
 */
function follow(x, y) {
  const frame = any("frame");
  if (!Number.isNaN(x)) frame.scrollTo(x - frame.clientWidth / 2, y - frame.clientHeight / 3);
}

/**
 * Shows the reply to `request`, or why there is none.
 * @template {import("./protocol").Picture} View
 * @param {string} name
 * @param {object} mode
 * @returns {Promise<View | undefined>}
 */
export async function show(name, mode) {
  try {
    /** @type {View} */
    const view = await ask({ [name]: { case: caseNumber(), mode } });
    display(view);
    return view;
  } catch (error) {
    image.hidden = true;
    any("save").hidden = true;
    any("status").textContent = sentence(error);
    return undefined;
  }
}

export function caseNumber() {
  const { valueAsNumber, max } = field("case");
  return Math.max(1, Math.min(Math.trunc(valueAsNumber) || 1, Number(max)));
}

field("zoom").onchange = () => {
  image.classList.toggle("zoomed", field("zoom").checked);
  image.dispatchEvent(new Event("load"));
};
