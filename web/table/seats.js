// The people at the table, each with a plate.

import { art, h } from "../dom.js";
import { inked, say, spoken } from "../words.js";

/** @import {Room, Table} from "../types.js" */
/** @import {Visit} from "../visit.js" */

const SIDES = [
  ["near", "across"],
  ["near", "left", "right"],
  ["near", "left", "across", "right"],
  ["near", "left", "across-left", "across-right", "right"],
];

/**
 * @param {Visit} visit
 * @param {Room} room
 * @returns {{seat: number, side: string}[]} From the player's own seat, in the order of play.
 */
export function around(visit, room) {
  const count = room.seats.length;
  return (SIDES[count - 2] ?? []).map((side, step) => ({ seat: (visit.seat + step) % count, side }));
}

/**
 * @param {Visit} visit
 * @param {Room} room
 * @param {Table} page
 */
export function opponents(visit, room, page) {
  const others = around(visit, room).slice(1);
  const seats = others.map(({ seat, side }) => {
    const character = room.page.seats[seat]?.face;
    const mood = visit.remarks.get(seat)?.mood ?? "calm";
    const count = page.plates[seat]?.count ?? 0;
    const backs = Array.from({ length: count }, (_, index) =>
      h("i", { vars: { turn: index - (count - 1) / 2 } }),
    );
    return h(
      "li.seat",
      { key: seat, "data-seat": seat, "data-side": side },
      h("img.bust", { src: art(`busts/${character}-${mood}.png`), alt: "" }),
      h("span.fan", {}, backs),
      h("img.hands", { src: art(`hands/${character}.png`), alt: "" }),
      plate(visit, room, page, seat),
    );
  });
  return h("ul.seats", { "aria-label": say("web.page.players") }, seats);
}

/**
 * @param {Visit} visit
 * @param {Room} room
 * @param {Table} page
 */
export function ownSeat(visit, room, page) {
  return h("div.own", { "data-seat": visit.seat }, plate(visit, room, page, visit.seat));
}

/**
 * A remark is shown in the place of the figures, so that it covers nothing.
 * @param {Visit} visit
 * @param {Room} room
 * @param {Table} page
 * @param {number} seat
 */
function plate(visit, room, page, seat) {
  const [figures, person] = [page.plates[seat], room.page.seats[seat]];
  if (!figures || !person) return null;
  const said = visit.remarks.get(seat)?.text;
  const label = spoken([figures.label, person.mark && person.status].filter(Boolean).join(", "));
  const standing = [
    h("span", {}, inked(figures.tally)),
    h("span", { "data-score": !person.mark }, person.mark || figures.score),
  ];
  return h(
    "div.plate",
    { role: "img", "aria-label": label, "data-awaited": figures.is_awaited, "data-speaks": Boolean(said) },
    h("strong", {}, person.name),
    said ? h("span.speech", {}, inked(said)) : h("span.figures", {}, standing),
  );
}
