// The parts that the sheets share.

import { art, fieldOf, h } from "../dom.js";
import { recall, remember } from "../saved.js";
import { inked, languageCode, say, setLanguage, wording } from "../words.js";

/** @import {Child, Props} from "../dom.js" */
/** @import {Mood} from "../types.js" */
/** @import {Visit} from "../visit.js" */

/**
 * A screen that is one sheet of card stock.
 * @param {string} kind
 * @param {string} title
 * @param {string} subtitle
 * @param {(Child | Child[])[]} body
 */
export function sheet(kind, title, subtitle, ...body) {
  const banner = h(
    "div.banner",
    {},
    h("h1", { tabindex: -1 }, inked(title)),
    subtitle && h("p", {}, inked(subtitle)),
  );
  const logo = h("img.logo", { src: art(`logo-${languageCode}.png`), alt: "" });
  return h(
    `div.screen.${kind}`,
    { key: kind },
    !kind.startsWith("results") && logo,
    h("div.sheet", {}, banner, h("div.body", {}, ...body)),
  );
}

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {Props} props
 */
export function button(label, onclick, props = {}) {
  return h("button.key", { type: "button", key: label, onclick, ...props }, label);
}

/**
 * The one thing to do next.
 * @param {string} label
 * @param {() => void} onclick
 */
export function goldButton(label, onclick) {
  return button(label, onclick, { "data-gold": true });
}

/**
 * @param {string} label
 * @param {[string, string][]} options Each is a value and its text.
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export function select(label, options, chosen, choose, note = "") {
  const onchange = (/** @type {Event} */ event) => choose(fieldOf(event).value);
  const items = options.map(([value, text]) =>
    h("option", { key: value, value, selected: value === chosen }, text),
  );
  const field = h("label.field", {}, h("span", {}, label), h("select", { onchange }, items));
  return h("div.choice", {}, field, note && h("small", {}, inked(note)));
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(isOn: boolean) => void} turn
 */
export function toggle(label, checked, turn, note = "") {
  const onchange = (/** @type {Event} */ event) => turn(fieldOf(event).checked);
  const text = h("span", {}, inked(label), note && h("small", {}, inked(note)));
  return h("label.field", {}, text, h("input", { type: "checkbox", role: "switch", checked, onchange }));
}

const TYPING_MS = 400;
let typing = 0;

/** @param {(name: string) => void} rename Also in a pause of the typing, as a phone's field keeps the focus. */
export function nameField(rename = () => {}) {
  /** @param {Event} event */
  function note(event) {
    remember("name", fieldOf(event).value.trim());
    clearTimeout(typing);
    if (event.type === "change") rename(recall("name"));
    else typing = setTimeout(() => rename(recall("name")), TYPING_MS);
  }
  const props = { value: recall("name"), maxlength: wording.longest_name, autocomplete: "nickname" };
  const input = h("input", { type: "text", enterkeyhint: "done", oninput: note, onchange: note, ...props });
  return h("label.field", {}, h("span", {}, say("settings.name")), input);
}

/** @param {Visit | null} visit Its host is greeted again, so that it too changes language. */
export function languageField(visit) {
  /** @type {[string, string][]} */
  const names = Object.entries(wording.languages).map(([code, { name }]) => [code, name]);
  return select(say("settings.language"), names, languageCode, (code) => {
    setLanguage(code);
    visit?.reconnect();
  });
}

/**
 * @param {string} character
 * @param {Mood} mood
 */
export function face(character, mood = "calm") {
  return h("img.face", { src: art(`faces/${character}-${mood}.png`), alt: "" });
}

/** @param {Visit} visit */
export function trouble(visit) {
  const text = visit.isConnected ? visit.refusal : say("friends.reconnecting");
  return text && h("p.trouble", {}, text);
}
