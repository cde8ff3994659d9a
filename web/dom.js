// A screen is a tree of plain values. `patch` makes the document match it and keeps the elements that stay,
// so focus, a finger's grip and a screen reader's place all outlast a new state. Text is only ever text.

/**
 * @typedef {{key?: string | number, vars?: Record<string, string | number>} & Record<string, unknown>} Props
 * @typedef {{tag: string, key: string, props: Props, children: Child[]}} Part
 * @typedef {Part | string | false | null | undefined} Child
 */

const PROPERTIES = new Set(["checked", "selected"]);
/** @type {WeakMap<Node, Part>} */
const drawn = new WeakMap();

/**
 * @param {string} selector A tag and its classes, such as "button.gold".
 * @param {Props} props Attributes, `on…` handlers, custom properties in `vars`, and a `key` among siblings.
 * @param {(Child | Child[])[]} children
 * @returns {Part}
 */
export function h(selector, props = {}, ...children) {
  const [tag = "div", ...classes] = selector.split(".");
  const key = `${tag}.${classes[0]} ${props.key}`;
  return { tag, key, props: { ...props, class: classes.join(" ") || null }, children: children.flat() };
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
  const spare = [...parent.childNodes];
  const nodes = children.flatMap((child) => {
    if (!child) return [];
    const key = typeof child === "string" ? undefined : child.key;
    const index = spare.findIndex((node) => drawn.get(node)?.key === key);
    return [updated(index < 0 ? undefined : spare.splice(index, 1)[0], child)];
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

/**
 * @param {ChildNode | undefined} old
 * @param {Part | string} part
 * @returns {ChildNode}
 */
function updated(old, part) {
  if (typeof part === "string") return old?.nodeValue === part ? old : replacing(old, part);
  const element = old instanceof HTMLElement ? old : document.createElement(part.tag);
  const before = drawn.get(element)?.props ?? {};
  for (const name of Object.keys({ ...before, ...part.props })) {
    if (before[name] !== part.props[name] || PROPERTIES.has(name)) set(element, name, part.props);
  }
  drawn.set(element, part);
  if (part.props.role !== "log") patch(element, part.children); // signals.js fills a live region
  return element;
}

/**
 * @param {ChildNode | undefined} old
 * @param {string} text
 */
function replacing(old, text) {
  const node = old ?? document.createTextNode("");
  node.nodeValue = text;
  return node;
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {Props} props
 */
function set(element, name, props) {
  const value = props[name];
  if (name === "vars") {
    for (const [key, each] of Object.entries(props.vars ?? {}))
      element.style.setProperty(`--${key}`, `${each}`);
  } else if (name.startsWith("on") || PROPERTIES.has(name)) {
    Object.assign(element, { [name]: value });
  } else if (name === "key" || value == null || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, `${value}`);
  }
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export function all(selector, within = document) {
  return [...within.querySelectorAll(selector)].filter((each) => each instanceof HTMLElement);
}

/** @param {Event} event Of an input or a select. */
export function fieldOf(event) {
  return /** @type {HTMLInputElement} */ (event.currentTarget);
}

/** @param {string} name */
export function art(name) {
  return new URL(`art/${name}`, import.meta.url).pathname;
}

/** A browser does not try again by itself. */
export function fetchLostPictures() {
  for (const image of document.images) {
    if (image.complete && !image.naturalWidth) image.setAttribute("src", image.getAttribute("src") ?? "");
  }
}
