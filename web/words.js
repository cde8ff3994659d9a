// The host's words, in the player's language.

import { h } from "./dom.js";
import { recall, remember } from "./saved.js";

/** @import {Child} from "./dom.js" */
/** @import {Language, Wording} from "./types.js" */

/** @type {Wording} */
export const wording = JSON.parse(document.getElementById("wording")?.textContent ?? "");

const CARD_OR_SUIT = /((?:10|[2-9JQKA])?[♣♦♥♠]|★)/g;
const NO_EMOJI = "\uFE0E"; // or a phone draws the suit before it as a picture
const wished = [recall("language"), ...navigator.languages.map((tag) => tag.slice(0, 2))];

export let languageCode = wished.find((code) => Object.hasOwn(wording.languages, code)) ?? "en";

/** @param {string} code */
export function setLanguage(code) {
  languageCode = code;
  remember("language", code);
}

export function language() {
  return /** @type {Language} */ (wording.languages[languageCode]);
}

/**
 * @param {string} key In the catalogues.
 * @param {Record<string, string | number>} values
 */
export function say(key, values = {}) {
  const text = language().labels[key];
  if (text === undefined) throw new RangeError(key);
  return text.replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);
}

/** @param {string} text Gives it with each card named as it is read out. */
export function spoken(text) {
  return text.replace(CARD_OR_SUIT, (sign) => language().spoken[sign] ?? sign);
}

/**
 * @param {string} text
 * @returns {Child[]} With each card in its suit's colour, and named for a screen reader.
 */
export function inked(text) {
  return text.split(CARD_OR_SUIT).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const props = { role: "img", "aria-label": spoken(piece), "data-suit": piece.at(-1) };
    return h("span.suit", props, piece + NO_EMOJI);
  });
}
