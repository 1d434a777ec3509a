// Small helpers. Nothing on the page is ever built from markup, so users' text stays text.

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no #${id}`);
  return element;
}

/** @param {string} id */
export const any = (id) => find(id, HTMLElement);
/** @param {string} id */
export const field = (id) => find(id, HTMLInputElement);
/** @param {string} id */
export const menu = (id) => find(id, HTMLSelectElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * The value of the checked radio button in a group.
 * @param {string} group
 */
export function chosen(group) {
  const checked = document.querySelector(`input[name="${group}"]:checked`);
  return checked instanceof HTMLInputElement ? checked.value : "";
}

/**
 * Greys a button out. It keeps the keyboard's focus, which a disabled one would lose.
 * @param {string} id
 * @param {boolean} isUseful
 */
export function offer(id, isUseful) {
  any(id).ariaDisabled = String(!isUseful);
}

/**
 * @param {unknown} error
 * @returns {string}
 */
export function sentence(error) {
  const text = error instanceof Error ? error.message : String(error);
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

document.addEventListener(
  "click",
  (event) => {
    if (event.target instanceof Element && event.target.ariaDisabled === "true") event.stopPropagation();
  },
  { capture: true },
);
