// What lies on the felt: a trick, or melds and piles.

import { art, h } from "../dom.js";
import { face } from "../screens/widgets.js";
import { say, spoken } from "../words.js";
import { cardRow, largeCard, smallCard } from "./cards.js";
import { around } from "./seats.js";

/** @import {Pile, Room, Shown, Table} from "../types.js" */
/** @import {Turn} from "../turn.js" */
/** @import {Visit} from "../visit.js" */

/**
 * @param {Visit} visit
 * @param {Room} room
 * @param {Table} page
 * @param {Turn} turn
 */
export function felt(visit, room, page, turn) {
  const places = around(visit, room);
  const sideOf = (/** @type {number | null} */ seat) => places.find((each) => each.seat === seat)?.side;
  const spreads = places.map(({ seat, side }) => {
    const melds = page.melds.filter((meld) => meld.seat === seat);
    const rows = melds.map((meld) => cardRow(meld.cards, meld.label, seat));
    return h("div.spread", { key: seat, "data-side": side }, rows);
  });
  const piles = h(
    "div.piles",
    {},
    page.piles.map((each) => pile(room, each, turn)),
  );
  const props = { "aria-label": say(page.trick ? "web.page.trick" : "web.page.melds"), onclick };
  /** @param {MouseEvent} event */
  function onclick(event) {
    if (!(event.target instanceof Element && event.target.closest(".pile"))) turn.putBack();
  }
  return h(
    "section.felt",
    props,
    page.trick ? trick(page.trick, sideOf(page.taker), sideOf) : [...spreads, piles],
  );
}

/**
 * @param {Shown[]} cards
 * @param {string | undefined} takenTo
 * @param {(seat: number | null) => string | undefined} sideOf
 */
function trick(cards, takenTo, sideOf) {
  const played = cards.map(({ card, label, seat, note }) =>
    h(
      "div.played",
      { key: card, role: "img", "aria-label": spoken(label), "data-side": sideOf(seat) },
      largeCard(card, { "data-card": card, "data-from": seat }),
      note && h("span.caption", {}, note),
    ),
  );
  return h("div.trick", { "data-taken-to": takenTo }, played);
}

/**
 * A tap on it is a short cut to one of the buttons.
 * @param {Room} room
 * @param {Pile} about
 * @param {Turn} turn
 */
function pile(room, { label, note, cards, button }, turn) {
  const name = spoken([label, ...(cards ?? []).map((each) => each.label)].join("; "));
  const thrown = cards?.map(({ card, seat }) => {
    const thrower = seat === null ? undefined : room.page.seats[seat];
    const picture = smallCard(card, { "data-card": card, "data-from": seat });
    return h("span.laid", { key: card }, picture, thrower && face(thrower.face));
  });
  const stock = [h("img.card", { src: art("back.png"), alt: "" }), h("span.caption", {}, note)];
  const props = { role: "img", "aria-label": name };
  return h(
    `div.pile.${cards ? "discards" : "stock"}`,
    { ...props, onclick: () => turn.press(button) },
    thrown ?? stock,
  );
}
