// Nothing jumps: a card that a change has moved glides from where it was, or from whoever played it.

import { all } from "../dom.js";

const GLIDE = { duration: 280, easing: "cubic-bezier(0.2, 0.8, 0.3, 1)", id: "glide" };
const DEALT_EVERY_MS = 35;
const wantsStillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {() => void} change */
export function withMotion(change) {
  if (wantsStillness.matches || !document.querySelector(".table")) {
    change();
    return;
  }
  const before = new Map(all("[data-card]").map((card) => [card.dataset.card, placeOf(card)]));
  change();
  let arrivals = 0;
  const moves = all("[data-card]").map((card) => ({
    card,
    was: before.get(card.dataset.card),
    now: placeOf(card),
  }));
  for (const { card, was, now } of moves) {
    if (was && was.rest === now.rest) continue;
    const from = was?.seen ?? sourceOf(card);
    if (!from) continue;
    for (const running of card.getAnimations()) if (running.id === GLIDE.id) running.cancel();
    const to = card.getBoundingClientRect();
    if (!to.width) continue;
    const [x, y] = [
      from.x + from.width / 2 - to.x - to.width / 2,
      from.y + from.height / 2 - to.y - to.height / 2,
    ];
    const start = { transform: `translate(${x}px, ${y}px) scale(${was ? from.width / to.width : 0.5})` };
    const delay = was ? 0 : DEALT_EVERY_MS * arrivals++;
    card.animate([{ ...start, opacity: was ? 1 : 0, offset: 0 }], { ...GLIDE, delay, fill: "backwards" });
  }
}

/** @param {HTMLElement} card Gives where it is seen, and where it will rest, which is its holder's place. */
function placeOf(card) {
  const { x, y, height } = (card.parentElement ?? card).getBoundingClientRect();
  return { seen: card.getBoundingClientRect(), rest: [x, y, height].map(Math.round).join() };
}

/** @param {HTMLElement} card */
function sourceOf(card) {
  const [source] = [...all(`[data-seat="${card.dataset.from}"]`), ...all(".stock"), ...all(".felt")];
  return source?.getBoundingClientRect();
}
