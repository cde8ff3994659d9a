// The screens before a room has answered, and after the stay in it.

import { h } from "../dom.js";
import { say } from "../words.js";
import { goldButton, sheet } from "./widgets.js";

export function connecting() {
  return sheet("connecting", say("title"), "", h("p", {}, say("friends.connecting")));
}

/**
 * @param {import("../visit.js").Visit} visit
 * @param {import("../types.js").Refusal} ending
 * @param {() => void} enterAgain
 */
export function ended(visit, ending, enterAgain) {
  const again = say(ending.code === "room.elsewhere" ? "friends.back" : "web.page.enter_again");
  return sheet(
    "ended",
    say(ending.type === "closed" ? "friends.ended" : "friends.cannot_enter"),
    "",
    h("p", {}, ending.reason),
    h(
      "div.foot",
      {},
      h("a.key", { href: "/" }, say("web.page.to_start")),
      visit.code && goldButton(again, enterAgain),
    ),
  );
}
