// Cards that are only looked at.

import { art, h } from "../dom.js";
import { inked, spoken, wording } from "../words.js";

/** @import {Props} from "../dom.js" */
/** @import {Shown} from "../types.js" */

/** @type {Record<string, HTMLImageElement[]>} */
const decks = {};

/** @param {"cards" | "small"} size Ahead of need, so that no card is ever blank. */
export function fetchDeck(size) {
  const fetched = (/** @type {string} */ card) =>
    Object.assign(new Image(), { fetchPriority: "low", src: art(`${size}/${card}.png`) });
  decks[size] ??= wording.deck.map(fetched);
}

/**
 * @param {string} card
 * @param {Props} props
 */
export function largeCard(card, props) {
  return h("img.card", { src: art(`cards/${card}.png`), alt: "", draggable: "false", ...props });
}

/**
 * With a large index, to be read while overlapped.
 * @param {string} card
 * @param {Props} props
 */
export function smallCard(card, props) {
  return largeCard(card, { src: art(`small/${card}.png`), ...props });
}

/**
 * Overlapped, and one picture to a screen reader.
 * @param {Shown[]} cards
 * @param {string} label
 * @param {number} [from] The seat from which a new card flies in.
 */
export function cardRow(cards, label, from) {
  const laid = cards.map(({ card, note }) => {
    const picture = smallCard(card, from === undefined ? {} : { "data-card": card, "data-from": from });
    return h("span.laid", { key: card }, picture, note && h("span.caption", {}, inked(note)));
  });
  return h("span.row", { role: "img", "aria-label": spoken(label) }, laid);
}
