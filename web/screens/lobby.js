// The lobby: the room's link, who has come, and the maker's controls.

import { all, h } from "../dom.js";
import { announce } from "../signals.js";
import { inked, language, say, wording } from "../words.js";
import { openDialog } from "./dialogs.js";
import { button, face, goldButton, nameField, select, sheet, trouble } from "./widgets.js";

/** @import {Person, Room} from "../types.js" */
/** @import {Visit} from "../visit.js" */

let wasCopied = false;

/**
 * @param {Visit} visit
 * @param {Room} room
 */
export function lobby(visit, room) {
  const { title, rules, seats, waiting } = room.page;
  const isMaker = room.maker === visit.seat;
  const people = seats.map((person, seat) => seatRow(visit, room, person, seat));
  return sheet(
    "lobby",
    `${title} ${visit.code}`,
    rules,
    h("ul.people.column", { "aria-label": say("web.page.players") }, people),
    h(
      "div.column",
      {},
      nameField((name) => visit.room?.phase === "lobby" && visit.send({ type: "rename", name })),
      isMaker && levelField(visit, room),
      invitation(visit),
      trouble(visit),
      h(
        "div.foot",
        {},
        button(say("web.page.menu"), () => openDialog("menu")),
        isMaker
          ? goldButton(say("new_game.start"), () => visit.send({ type: "start" }))
          : h("p.waiting", {}, waiting),
      ),
    ),
  );
}

/**
 * @param {Visit} visit
 * @param {Room} room
 * @param {Person} person
 * @param {number} seat
 */
function seatRow(visit, room, person, seat) {
  const isFree = room.seats[seat]?.status === "free";
  const label = say("web.page.remove", { name: person.name });
  const remove = button(say("friends.remove"), () => visit.send({ type: "remove", seat }), {
    "aria-label": label,
  });
  return h(
    "li",
    { "data-free": isFree, "data-mine": seat === visit.seat },
    face(person.face),
    h(
      "p",
      {},
      h("strong", {}, person.name),
      " ",
      h("small", {}, inked(visit.remarks.get(seat)?.text || person.status)),
    ),
    room.maker === visit.seat && seat !== visit.seat && !isFree && remove,
  );
}

/**
 * @param {Visit} visit
 * @param {Room} room
 */
function levelField(visit, room) {
  const free = room.seats.find((each) => each.status === "free");
  /** @param {string} level */
  function choose(level) {
    for (const seat of room.seats.keys()) visit.send({ type: "level", seat, level });
  }
  const levels = Object.entries(language().levels);
  return free && select(say("web.page.level"), levels, free.level ?? wording.usual_level, choose);
}

/** @param {Visit} visit */
function invitation(visit) {
  // A page from a plain http address has no clipboard API.
  function copy() {
    const [input] = /** @type {HTMLInputElement[]} */ (all(".invite input"));
    input?.select();
    wasCopied = document.execCommand("copy");
    if (wasCopied) announce(say("friends.copied"));
  }
  const value = `${location.origin}/r/${visit.code}`;
  return h(
    "div.invite",
    {},
    h(
      "label",
      {},
      h("small", {}, say("web.page.invite")),
      h("input", { type: "text", readonly: true, value }),
    ),
    button(say(wasCopied ? "friends.copied" : "friends.copy"), copy, { key: "copy" }),
  );
}
