// The results of a round, and the standings at a game's end.

import { h } from "../dom.js";
import { cardRow } from "../table/cards.js";
import { inked, say } from "../words.js";
import { openDialog } from "./dialogs.js";
import { button, face, goldButton, sheet, trouble } from "./widgets.js";

/** @import {Results, Room, Row} from "../types.js" */
/** @import {Visit} from "../visit.js" */

/**
 * @param {Visit} visit
 * @param {Room} room
 * @param {Results} shown
 */
export function results(visit, room, { title, subtitle, rows, notes }) {
  return sheet(
    `results.${visit.showing === "standings" ? "final" : "round"}`,
    title,
    subtitle,
    h(
      "ol.rows",
      {},
      rows.map((row, index) => resultRow(visit, room, row, index)),
    ),
    notes.map((note) => h("p.note", {}, note)),
    trouble(visit),
    h(
      "div.foot",
      {},
      button(say("web.page.menu"), () => openDialog("menu")),
      wayOn(visit, room),
    ),
  );
}

/**
 * @param {Visit} visit
 * @param {Room} room
 */
function wayOn(visit, room) {
  const isOver = Boolean(visit.state?.page.standings);
  if (isOver && visit.showing === "results") {
    return goldButton(say("results.standings"), () => {
      visit.showing = "standings";
    });
  }
  if (room.seats[visit.seat]?.ready) return h("p.waiting", {}, room.page.waiting);
  if (isOver) return goldButton(say("friends.rematch"), () => visit.send({ type: "rematch" }));
  return goldButton(say("results.next"), () => visit.send({ type: "ready" }));
}

/**
 * @param {Visit} visit
 * @param {Room} room
 * @param {Row} row
 * @param {number} index
 */
function resultRow(visit, room, { seat, place, amount, sign, total, note, sum, cards }, index) {
  const person = room.page.seats[seat];
  const said = visit.remarks.get(seat);
  const hand = cards.length > 0 && cardRow(cards, cards.map((each) => each.label).join(", "));
  const aside = said?.mood === "calm" ? said.text : room.seats[seat]?.ready ? person?.status : "";
  return h(
    "li",
    { "data-first": place === 1, vars: { index } },
    person && face(person.face, place === 1 ? "happy" : sign < 0 ? "sad" : "calm"),
    h(
      "p.who",
      {},
      h("strong", {}, person?.name),
      " ",
      h("small", {}, [note, aside].filter(Boolean).join(" · ")),
    ),
    h("p.amount", { "data-sign": sign }, h("strong", {}, amount), " ", h("small", {}, total)),
    (hand || sum) && h("div.account", {}, hand, sum && h("p.sum", {}, inked(sum))),
  );
}
