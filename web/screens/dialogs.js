// What can stand over a screen: the menu, the phrases, leaving, and the question of which way to lay cards.

import { h } from "../dom.js";
import { recall, remember } from "../saved.js";
import { cardRow } from "../table/cards.js";
import { inked, language, say } from "../words.js";
import { button, goldButton, languageField, toggle, trouble } from "./widgets.js";

/** @import {Child} from "../dom.js" */
/** @import {Button, Message, Room} from "../types.js" */
/** @import {Turn} from "../turn.js" */
/** @import {Visit} from "../visit.js" */

/** @type {"menu" | "sayings" | "leaving" | null} */
let opened = null;

/** @param {NonNullable<typeof opened>} name */
export function openDialog(name) {
  opened = name;
}

/** @param {Visit} visit */
export function closeDialog(visit) {
  opened = null;
  if (visit.turn) visit.turn.question = null;
}

/**
 * @param {Visit} visit
 * @returns {Child[] | null}
 */
export function dialogParts(visit) {
  const { room, turn } = visit;
  if (visit.ending || !room) return null;
  if (turn?.question) return framed(visit, turn.question.question, ways(turn, turn.question));
  if (opened === "menu") return framed(visit, `${room.page.title} ${visit.code}`, menu(visit, room));
  if (opened === "sayings") return framed(visit, say("friends.say"), [sayings(visit)]);
  return opened && framed(visit, say("friends.leave_title"), leaving(visit, room));
}

/**
 * @param {Visit} visit
 * @param {string} title
 * @param {Child[]} body
 */
function framed(visit, title, body) {
  const close = button(say("web.page.close"), () => closeDialog(visit));
  return [
    h(
      "div.banner",
      { key: title },
      h("h2", { id: "dialog-title", tabindex: -1, autofocus: true }, title),
      close,
    ),
    h("div.body", { key: title }, trouble(visit), body),
    h("div.unseen", { role: "log", "aria-live": "polite" }),
  ];
}

/**
 * @param {Visit} visit
 * @param {Message} message
 */
function sending(visit, message) {
  return () => {
    visit.send(message);
    closeDialog(visit);
  };
}

/**
 * @param {Visit} visit
 * @param {Room} room
 */
function menu(visit, room) {
  const book = (/** @type {boolean} */ isOn) =>
    visit.send({ type: "leave", when: isOn ? "after_round" : "never" });
  const showTable = (/** @type {boolean} */ isOn) => remember("whole table", isOn ? "yes" : "");
  const isPlaying = room.phase === "playing";
  const moves = visit.moves.map((sentence) => h("li", {}, inked(sentence)));
  return [
    h(
      "div.column",
      {},
      languageField(visit),
      toggle(say("web.page.sound"), !recall("muted"), (isOn) => remember("muted", isOn ? "" : "yes")),
      room.screen && toggle(say("web.page.show_table"), Boolean(recall("whole table")), showTable),
      isPlaying && toggle(say("friends.leave_after"), room.seats[visit.seat]?.leaving ?? false, book),
    ),
    h(
      "div.column",
      {},
      moves.length > 0 && h("details", {}, h("summary", {}, say("web.page.moves")), h("ol.moves", {}, moves)),
      visit.state?.can_take_back && button(say("web.page.take_back"), sending(visit, { type: "take_back" })),
      button(say("friends.say"), () => openDialog("sayings")),
      button(say("web.page.leave"), () => openDialog("leaving")),
    ),
  ];
}

/** @param {Visit} visit */
function sayings(visit) {
  const phrases = Object.entries(language().sayings);
  return h(
    "div.sayings",
    {},
    phrases.map(([phrase, text]) => button(text, sending(visit, { type: "say", phrase }))),
  );
}

/**
 * @param {Visit} visit
 * @param {Room} room
 */
function leaving(visit, room) {
  const outcomes = {
    lobby: "friends.leave_lobby",
    playing: "friends.leave_playing",
    over: "web.page.leave_over",
  };
  const leave = button(say("friends.leave_now"), sending(visit, { type: "leave" }));
  const stay = goldButton(say("friends.stay"), () => closeDialog(visit));
  return [h("p", {}, say(outcomes[room.phase])), h("div.foot", {}, leave, stay)];
}

/**
 * @param {Turn} turn
 * @param {Button} asked
 */
function ways(turn, asked) {
  return asked.ways.map((way) => {
    const props = { type: "button", onclick: () => turn.choose(way) };
    return h(
      "button.key.way",
      props,
      way.melds.map((meld) => cardRow(meld.cards, meld.label)),
    );
  });
}
