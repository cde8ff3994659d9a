// The table from the player's chair: the others behind the rail, the felt, the prompt, and the hand.

import { art, h } from "../dom.js";
import { recall } from "../saved.js";
import { openDialog } from "../screens/dialogs.js";
import { goldButton } from "../screens/widgets.js";
import { inked, say } from "../words.js";
import { felt } from "./felt.js";
import { hand } from "./hand.js";
import { opponents, ownSeat } from "./seats.js";

/** @import {Button, Room, State} from "../types.js" */
/** @import {Turn} from "../turn.js" */
/** @import {Visit} from "../visit.js" */

const DOUBLE_TAP_MS = 300;
const HURRY_SECONDS = 5;
let pressedAt = Number.NEGATIVE_INFINITY;

// Two presses are no double tap if something else, such as a card, was touched between them.
document.addEventListener("pointerdown", ({ target }) => {
  if (!(target instanceof Element && target.closest(".actions"))) pressedAt = Number.NEGATIVE_INFINITY;
});

/**
 * @param {Visit} visit
 * @param {Room} room
 * @param {State} state
 * @param {Turn} turn
 */
export function table(visit, room, { page }, turn) {
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Escape") turn.putBack();
  };
  const props = {
    "data-hand-only": room.screen && !recall("whole table"),
    "data-seats": room.seats.length,
    "data-melds": !page.trick,
    onkeydown,
  };
  return h(
    "div.table",
    props,
    h("div.heading", {}, h("h1", { tabindex: -1 }, page.heading), h("p", {}, page.note)),
    opponents(visit, room, page),
    felt(visit, room, page, turn),
    ownSeat(visit, room, page),
    prompt(visit, room, turn),
    hand(page, turn),
    h("div.actions", {}, actions(visit, room, turn)),
    tool("menu", "web.page.menu", () => openDialog("menu")),
    tool("smile", "web.page.say", () => openDialog("sayings")),
  );
}

/**
 * @param {string} icon
 * @param {string} key
 * @param {() => void} onclick
 */
function tool(icon, key, onclick) {
  const props = { type: "button", key, "aria-haspopup": "dialog", onclick };
  return h(`button.tool.${icon}`, props, h("img", { src: art(`icons/${icon}.png`), alt: "" }), say(key));
}

/**
 * @param {Visit} visit
 * @param {Room} room
 */
function isReplaced(visit, room) {
  return room.seats[visit.seat]?.status === "replaced";
}

/**
 * @param {Visit} visit
 * @param {Room} room
 * @param {Turn} turn
 */
function prompt(visit, room, turn) {
  const seconds = visit.secondsLeft;
  const absence = isReplaced(visit, room) ? say("web.page.replaced") : "";
  const trouble = visit.isConnected ? absence || turn.refusal : say("friends.reconnecting");
  const text = trouble || turn.choices.prompt;
  const clock = {
    role: "timer",
    "aria-label": say("web.page.seconds_left", { seconds: seconds ?? 0 }),
    "data-hurry": turn.canMove && (seconds ?? 0) <= HURRY_SECONDS,
  };
  return h(
    "div.prompt",
    { "data-mine": turn.canMove || Boolean(trouble), "data-trouble": Boolean(trouble) },
    text && h("p", {}, inked(text)),
    seconds !== null && h("span.clock", clock, `${seconds}`),
  );
}

/**
 * @param {Visit} visit
 * @param {Room} room
 * @param {Turn} turn
 */
function actions(visit, room, turn) {
  if (isReplaced(visit, room)) return [goldButton(say("friends.back"), () => visit.send({ type: "back" }))];
  if (!turn.canMove) return [];
  const props = { type: "button", key: "put back", onclick: () => turn.putBack() };
  const putBack = turn.selected.length > 0 && h("button.key.quiet", props, say("web.page.put_back"));
  return [...turn.choices.buttons.map((each) => action(turn, each)), putBack];
}

/**
 * @param {Turn} turn
 * @param {Button} button
 */
function action(turn, { name, label, ways }) {
  /** @param {MouseEvent} event The second half of a double tap would press whichever button came next. */
  function onclick(event) {
    if (event.detail > 0 && event.timeStamp - pressedAt < DOUBLE_TAP_MS) return;
    pressedAt = event.timeStamp;
    turn.press(name);
  }
  const standing = { "aria-disabled": ways.length === 0, "data-gold": name === turn.choices.main };
  const props = { type: "button", key: name, onclick, ...standing };
  return h("button.key", props, h("span", {}, inked(label)));
}
