// The sizes that CSS cannot work out: the hand's places, and how large the melds can be.

import { all } from "../dom.js";
import { handLayout } from "./layout.js";

const MELD_WIDTHS = [72, 64, 56, 50, 45, 40, 36, 32, 29, 26, 23, 20];
let fitted = "";

export function fitTable() {
  for (const hand of all(".hand")) placeHand(hand);
  for (const felt of all("[data-melds] .felt")) fitMelds(felt);
}

/** @param {HTMLElement} hand */
function placeHand(hand) {
  const cards = all(".held", hand);
  const starts = cards.map((card) => "startsGroup" in card.dataset);
  const { width, places } = handLayout(hand.getBoundingClientRect(), Number(hand.dataset.largest), starts);
  hand.style.setProperty("--card", `${width}px`);
  for (const [index, { x, y, sink, tilt }] of places.entries()) {
    cards[index]?.style.setProperty("inset", `${y}px auto auto ${x}px`);
    cards[index]?.style.setProperty("--sink", `${sink}px`);
    cards[index]?.style.setProperty("--tilt", `${tilt}rad`);
  }
}

/** @param {HTMLElement} felt */
function fitMelds(felt) {
  const contents = () => `${felt.clientWidth} ${felt.clientHeight} ${all(".spread .laid", felt).length}`;
  if (felt.style.getPropertyValue("--small") && contents() === fitted) return;
  const isCrowded = (/** @type {HTMLElement} */ spread) =>
    all(".row", spread).some((row) => row.scrollWidth > row.clientWidth + 1);
  felt.removeAttribute("data-overfull");
  const fits = MELD_WIDTHS.some((width) => {
    felt.style.setProperty("--small", `${width}px`);
    const content = all(":scope > *", felt).map((part) => part.offsetTop + part.offsetHeight);
    return Math.max(...content) <= felt.clientHeight && !all(".spread", felt).some(isCrowded);
  });
  felt.toggleAttribute("data-overfull", !fits);
  fitted = contents();
}
