// Chooses the screen, and draws it again after each change.

import { all, patch } from "./dom.js";
import { closeDialog, dialogParts } from "./screens/dialogs.js";
import { lobby } from "./screens/lobby.js";
import { connecting, ended } from "./screens/notices.js";
import { results } from "./screens/results.js";
import { start } from "./screens/start.js";
import { allowSignals } from "./signals.js";
import { fetchDeck } from "./table/cards.js";
import { fitTable } from "./table/fitting.js";
import { withMotion } from "./table/motion.js";
import { table } from "./table/table.js";
import { Visit } from "./visit.js";
import { languageCode, say } from "./words.js";

/** @import {Part} from "./dom.js" */

const LOBBY_FIRST_MS = 300; // its own pictures go ahead of the deck
const ANSWER_MS = 400; // a host that answers within this spares the page a screen that says it is connecting
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
const linkedCode = location.pathname.split("/")[2]?.toUpperCase();
/** @type {Visit | null} */
let visit = null;
let isStale = false;
/** @type {number | null} */
let secondsShown = null;

/**
 * @param {string} code
 * @param {import("./types.js").Message} order
 */
function enter(code, order) {
  visit = new Visit(code, order, redraw);
}

/** @returns {Part} */
function screen() {
  if (!visit) return start(enter);
  const { room, state, turn, ending, code } = visit;
  if (ending) return ended(visit, ending, () => enter(code, { type: "join" }));
  if (room?.phase === "lobby") return lobby(visit, room);
  if (!(room && state && turn)) return connecting();
  const sheet = visit.showing === "table" ? null : state.page[visit.showing];
  return sheet ? results(visit, room, sheet) : table(visit, room, state, turn);
}

function redraw() {
  if (!isStale) requestAnimationFrame(draw);
  isStale = true;
}

function draw() {
  isStale = false;
  const focused = document.activeElement;
  const shownBefore = main.firstElementChild;
  const turnMark = visit?.turn?.canMove && !visit.ending ? `● ${say("friends.your_turn")} · ` : "";
  document.title = turnMark + say("title");
  document.documentElement.lang = languageCode;
  secondsShown = visit?.secondsLeft ?? null;
  withMotion(() => {
    patch(main, [screen()]);
    fitTable();
  });
  drawDialog();
  if (main.firstElementChild !== shownBefore && !dialog.open) all("h1")[0]?.focus({ preventScroll: true });
  else if (focused instanceof HTMLElement && focused !== document.body) keepFocus(focused);
  if (visit?.room) setTimeout(fetchDeck, LOBBY_FIRST_MS, "cards");
  if (visit?.state?.page.piles.length) fetchDeck("small");
}

function drawDialog() {
  const parts = visit && dialogParts(visit);
  if (!parts) dialog.close();
  patch(dialog, parts ?? []);
  if (parts && !dialog.open) dialog.showModal();
}

/** @param {HTMLElement} before If it has gone, the focus goes to where the player most likely goes on. */
function keepFocus(before) {
  if (document.activeElement !== document.body) return;
  const likely = dialog.open
    ? all("h2", dialog)
    : [...all(".held[aria-disabled=false]"), ...all(".held"), ...all("h1")];
  const [next] = before.isConnected && !dialog.contains(before) ? [before] : likely;
  next?.focus({ preventScroll: true });
}

// A handler only changes what is known; the picture follows from here.
for (const type of ["click", "change", "submit", "keydown", "pointerup", "resize"])
  addEventListener(type, redraw);
addEventListener("click", allowSignals);
addEventListener("online", () => visit?.reconnect());
addEventListener("pageshow", (event) => event.persisted && visit?.reconnect());
document.addEventListener("visibilitychange", () => document.hidden || visit?.reconnect());
dialog.addEventListener("cancel", () => {
  if (visit) closeDialog(visit);
  redraw();
});
setInterval(() => (visit?.secondsLeft ?? null) !== secondsShown && redraw(), 200);

if (linkedCode) enter(linkedCode, { type: "join" });
setTimeout(redraw, linkedCode ? ANSWER_MS : 0);
