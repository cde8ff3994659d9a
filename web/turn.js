// The player's turn: the cards selected, the host's choices for them, and the moves on their way.

import { announce } from "./signals.js";
import { say } from "./words.js";

/** @import {Button, Choices, ChoicesNews, Held, Message, State, Way} from "./types.js" */

export class Turn {
  /** @type {string[]} */
  selected = [];
  /** @type {Choices} The latest, which may be for the selection before this one. */
  choices;
  /** @type {Button | null} One with several ways, while the player is asked which. */
  question = null;
  /** Why the last press did nothing. */
  refusal = "";
  #state;
  #send;
  #areChoicesDue = false;
  /** @type {(() => void) | null} A press that waits for them. */
  #waiting = null;
  /** @type {Message | null} */
  #unanswered = null;
  /** @type {string[]} The moves that are to follow it. */
  #plan = [];

  /**
   * @param {State} state
   * @param {(message: Message) => void} send
   */
  constructor(state, send) {
    this.#state = state;
    this.#send = send;
    this.choices = state.page.choices;
  }

  get canMove() {
    return this.#state.ask !== null && !this.#unanswered;
  }

  /**
   * @param {State} state
   * @param {number} seat
   */
  take(state, seat) {
    const isSameAsk = state.ask !== null && state.ask === this.#state.ask;
    this.#state = state;
    if (isSameAsk) return;
    this.#unanswered = this.question = null;
    this.#select([]);
    if (state.events.some((event) => (event.seat ?? seat) !== seat) || state.page.results) this.#plan = [];
    if (state.ask === null) return;
    const [next = "", ...later] = this.#plan;
    this.#plan = [];
    if (state.legal.includes(next)) this.#move([next, ...later], true);
  }

  /** After a drop, and the first state since: sends again what the host may never have had. */
  repeat() {
    if (this.#unanswered) this.#send(this.#unanswered);
    else this.#select(this.selected);
  }

  /** @param {ChoicesNews} news */
  takeChoices({ ask, cards, choices }) {
    if (ask !== this.#state.ask || `${cards}` !== `${this.selected}`) return;
    const waiting = this.#waiting;
    if (!waiting && choices.prompt !== this.choices.prompt) announce(choices.prompt);
    this.choices = choices;
    this.#areChoicesDue = false;
    this.#waiting = null;
    waiting?.();
  }

  /** @param {string} reason The host's, for a move that it did not take. */
  takeRefusal(reason) {
    this.#unanswered = null;
    this.#plan = [];
    this.#refuse(reason);
  }

  /** @param {Held} held */
  tap(held) {
    const { selected } = this;
    if (!selected.includes(held.card)) this.#add(held);
    else if (selected.length === 1 && this.#state.page.second_tap_plays) this.press(null);
    else if (this.canMove) this.#select(selected.filter((card) => card !== held.card));
  }

  /** @param {Held} held */
  swipe(held) {
    if (!this.selected.includes(held.card)) {
      if (this.canMove && this.#state.page.second_tap_plays) this.#select([]);
      this.#add(held);
    }
    if (this.selected.includes(held.card)) this.press(null);
  }

  putBack() {
    if (this.canMove) this.#select([]);
  }

  /** @param {string | null} name Of a button, or null for the main one. */
  press(name) {
    if (!this.canMove) return;
    if (this.#areChoicesDue) {
      this.#waiting = () => this.press(name);
      return;
    }
    const button = this.choices.buttons.find((each) => each.name === (name ?? this.choices.main));
    const [first, second] = button?.ways ?? [];
    if (second) this.question = button ?? null;
    else if (first) this.choose(first);
    else if (button) this.#refuse(button.why);
  }

  /** @param {Way} way */
  choose(way) {
    this.question = null;
    if (this.canMove) this.#move(way.moves, false);
  }

  /** @param {Held} held */
  #add(held) {
    const most = this.#state.page.most_selected;
    if (held.why) this.#refuse(held.why);
    else if (!this.canMove) return;
    else if (most === 1) this.#select([held.card]);
    else if (this.selected.length < most) this.#select([...this.selected, held.card]);
    else this.#refuse(say("web.page.enough"));
  }

  /** @param {string[]} cards */
  #select(cards) {
    this.selected = cards;
    this.refusal = "";
    this.#waiting = null;
    this.#areChoicesDue = cards.length > 0;
    if (cards.length) this.#send({ type: "select", ask: this.#state.ask, cards });
    else this.choices = this.#state.page.choices;
  }

  /**
   * @param {string[]} moves
   * @param {boolean} continues
   */
  #move([move, ...plan], continues) {
    this.refusal = "";
    this.#plan = plan;
    this.#unanswered = { type: "move", ask: this.#state.ask, move, continues };
    this.#send(this.#unanswered);
  }

  /** @param {string} reason */
  #refuse(reason) {
    this.refusal = reason;
    announce(reason);
  }
}
