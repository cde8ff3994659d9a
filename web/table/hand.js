// The player's own cards: each is a button, which can also be swiped up.

import { all, h } from "../dom.js";
import { say, spoken } from "../words.js";
import { largeCard } from "./cards.js";

/** @import {Held, Table} from "../types.js" */
/** @import {Turn} from "../turn.js" */

const SLOP = 10; // pixels that a tap may stray
const SWIPE = 48;
/** @type {{pointer: number, x: number, y: number, isDragging: boolean} | null} */
let grip = null;

// Left to Chrome, a swipe goes on as a fling, and the next tap anywhere does nothing but stop it.
document.addEventListener(
  "touchmove",
  (event) => {
    const isOnCard = event.target instanceof Element && event.target.closest(".held");
    if (isOnCard && grip?.isDragging && event.touches.length === 1) event.preventDefault();
  },
  { passive: false },
);

/**
 * @param {Table} page
 * @param {Turn} turn
 */
export function hand(page, turn) {
  const props = { role: "group", "aria-label": say("web.page.hand"), "data-largest": page.largest_hand };
  const isNarrowed = page.hand.some((held) => held.is_sunk);
  const cards = page.hand.map((held) =>
    h(
      "button.held",
      {
        type: "button",
        key: held.card,
        "aria-label": spoken(held.label),
        "aria-pressed": turn.selected.includes(held.card),
        "aria-disabled": Boolean(held.why),
        "data-look": held.is_sunk ? "sunk" : isNarrowed ? "lit" : held.is_new ? "new" : null,
        "data-starts-group": held.starts_group,
        ...gestures(held, turn),
      },
      largeCard(held.card, { "data-card": held.card }),
    ),
  );
  return h("div.hand", { ...props, onkeydown }, cards);
}

/** @param {KeyboardEvent} event */
function onkeydown(event) {
  const cards = all(".held");
  const at = cards.indexOf(/** @type {HTMLElement} */ (event.target));
  /** @type {Record<string, number>} */
  const targets = { ArrowLeft: at - 1, ArrowRight: (at + 1) % cards.length, Home: 0, End: -1 };
  const target = targets[event.key];
  if (target === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  cards.at(target)?.focus();
}

/**
 * @param {Held} held
 * @param {Turn} turn
 */
function gestures(held, turn) {
  /** @param {PointerEvent} event */
  function letGo(event) {
    if (grip?.pointer !== event.pointerId) return;
    dragTo(event, null);
    if (event.type === "pointerup" && grip.y - event.clientY >= SWIPE) turn.swipe(held);
  }
  return {
    /** @param {PointerEvent} event */
    onpointerdown(event) {
      if (!event.isPrimary || event.button !== 0) return;
      grip = { pointer: event.pointerId, x: event.clientX, y: event.clientY, isDragging: false };
      /** @type {HTMLElement} */ (event.currentTarget).setPointerCapture(event.pointerId);
    },
    /** @param {PointerEvent} event */
    onpointermove(event) {
      if (grip?.pointer !== event.pointerId || !event.buttons) return;
      const [x, y] = [event.clientX - grip.x, event.clientY - grip.y];
      grip.isDragging ||= Math.hypot(x, y) > SLOP;
      if (grip.isDragging) dragTo(event, `${x}px ${y}px`);
    },
    onpointerup: letGo,
    onpointercancel: letGo,
    /** @param {MouseEvent} event A mouse clicks at the end of a drag too. */
    onclick(event) {
      if (!grip?.isDragging || event.detail === 0) turn.tap(held);
      grip = null;
    },
  };
}

/**
 * @param {PointerEvent} event
 * @param {string | null} offset
 */
function dragTo(event, offset) {
  const card = /** @type {HTMLElement} */ (event.currentTarget);
  card.toggleAttribute("data-dragged", offset !== null);
  card.style.setProperty("--drag", offset);
}
