// The start page: make a room, or enter one by its code.

import { all, h } from "../dom.js";
import { inked, language, say } from "../words.js";
import { goldButton, languageField, nameField, select, sheet, toggle } from "./widgets.js";

/** @import {Field, Game, Message, Options, Setting} from "../types.js" */

let gameIndex = 0;
/** @type {Options} What the player has changed, the clock included. */
let changes = {};

/** @param {(code: string, order: Message) => void} enter */
export function start(enter) {
  const { games, clock: clockField } = language();
  const game = /** @type {Game} */ (games[gameIndex]);
  const values = { clock: null, ...game.options, ...changes };
  const { clock, ...options } = values;
  const rooms = {
    name: "",
    label: say("web.page.kind_of_room"),
    settings: game.rooms,
    note: "",
    is_switch: false,
  };
  const more = [...game.fields, clockField].map((each) => field(each, values));
  return sheet(
    "start",
    say("title"),
    say("web.page.about"),
    h(
      "div.column",
      {},
      h("div.games", { role: "radiogroup", "aria-label": say("web.page.game") }, games.map(gameChoice)),
      field(rooms, values),
      h("details", {}, h("summary", {}, say("web.page.options")), more),
    ),
    h(
      "div.column",
      {},
      nameField(),
      goldButton(say("friends.make"), () => enter("", { type: "create", game: game.name, options, clock })),
      joinForm(enter),
      languageField(null),
    ),
  );
}

/**
 * @param {Game} game
 * @param {number} index
 */
function gameChoice(game, index) {
  const onchange = () => {
    gameIndex = index;
    changes = { clock: changes.clock ?? null };
  };
  const radio = h("input", { type: "radio", name: "game", checked: index === gameIndex, onchange });
  return h("label.game", {}, radio, h("strong", {}, game.label), " ", h("small", {}, inked(game.pitch)));
}

/**
 * @param {Field} about
 * @param {Options} values
 */
function field({ label, settings, note, is_switch }, values) {
  const holds = (/** @type {Setting} */ { sets }) =>
    Object.keys(sets).every((key) => sets[key] === values[key]);
  const chosen = settings.findIndex(holds);
  const choose = (/** @type {number} */ index) => Object.assign(changes, settings[index]?.sets);
  if (is_switch) return toggle(label, chosen === 1, (isOn) => choose(Number(isOn)), note);
  /** @type {[string, string][]} */
  const options = settings.map((each, index) => [`${index}`, each.label]);
  if (chosen < 0) options.push(["-1", say("web.page.own_rules")]);
  return select(label, options, `${chosen}`, (index) => choose(Number(index)), settings[chosen]?.note);
}

/** @param {(code: string, order: Message) => void} enter */
function joinForm(enter) {
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const [input] = /** @type {HTMLInputElement[]} */ (all(".join input"));
    enter(input?.value.trim().toUpperCase() ?? "", { type: "join" });
  }
  const input = h("input", {
    type: "text",
    "aria-label": say("friends.code"),
    placeholder: say("friends.code"),
    title: say("web.page.bad_code"),
    pattern: String.raw`\s*[A-Za-z]{6}\s*`,
    required: true,
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
  });
  return h("form.join", { onsubmit }, input, h("button.key", {}, say("friends.join")));
}
