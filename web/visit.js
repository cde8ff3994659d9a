// A stay in a room: all that the host has said, and the way back in after a drop.

import { fetchLostPictures } from "./dom.js";
import { Line } from "./line.js";
import { recall, remember } from "./saved.js";
import { announce, signalTurn } from "./signals.js";
import { Turn } from "./turn.js";
import { language, languageCode, say, wording } from "./words.js";

/** @import {Message, News, Refusal, Remark, Room, State} from "./types.js" */

const REMARK_MS = 2800;
const LAST_MOVE_MS = 2000; // for which a round's last move is shown before its results
const MOVES_KEPT = 12;
const NO_SEAT = ["room.no_such_room", "room.unknown_token"];
const NO_USE_RETRYING = [...NO_SEAT, "room.update_host", "room.update_client"];

export class Visit {
  code;
  seat = 0;
  isConnected = false;
  /** @type {Room | null} */
  room = null;
  /** @type {State | null} */
  state = null;
  /** @type {Turn | null} */
  turn = null;
  /** @type {Refusal | null} Why the stay is over. */
  ending = null;
  /** @type {"table" | "results" | "standings"} */
  showing = "table";
  /** @type {Map<number, Remark>} */
  remarks = new Map();
  /** @type {string[]} */
  moves = [];
  /** The host's last refusal, away from the table. */
  refusal = "";
  #order;
  #changed;
  #line;
  #token;
  #isReturning = false;
  #clockEnds = 0;

  /**
   * @param {string} code Empty for a room that is yet to be made.
   * @param {Message} order The hello, should this browser have no token for the room.
   * @param {() => void} changed
   */
  constructor(code, order, changed) {
    this.code = code;
    this.#order = order;
    this.#changed = changed;
    this.#token = recall(`token ${code}`);
    this.#line = new Line({
      path: () => (this.code ? `/play/${this.code}` : "/play"),
      hello: () => this.#hello(),
      take: (news) => this.#take(news),
      dropped: () => this.#noteDrop(),
    });
    this.#line.open();
  }

  /** Null while no clock runs. */
  get secondsLeft() {
    if (!this.isConnected || (this.state?.claims ?? this.state?.clock ?? null) === null) return null;
    const left = Math.max(0, Math.ceil((this.#clockEnds - performance.now()) / 1000));
    return this.state?.claims === null ? Math.min(left, this.room?.clock ?? 0) : left;
  }

  /** @param {Message} message */
  send(message) {
    this.refusal = "";
    this.#line.send(message);
  }

  /** A locked phone's socket dies without a word, so whenever the page is back it opens another. */
  reconnect() {
    if (this.ending || !this.#token) return;
    this.isConnected = false;
    this.#line.open();
    this.#changed();
  }

  #hello() {
    const opening = this.#token ? { type: "join", token: this.#token } : this.#order;
    const name = recall("name").slice(0, wording.longest_name);
    return { ...opening, protocol: wording.protocol, name, lang: languageCode, page: true };
  }

  #noteDrop() {
    if (this.isConnected) announce(say("friends.reconnecting"));
    this.isConnected = false;
    this.#changed();
  }

  /** @param {News} news */
  #take(news) {
    if (news.type === "pong" || news.type === "record") return;
    if (news.type === "welcome") {
      this.code = news.room;
      this.seat = news.seat;
      this.#token = news.token;
      this.isConnected = this.#isReturning = true;
      fetchLostPictures();
      remember(`token ${news.room}`, news.token);
      history.replaceState(null, "", `/r/${news.room}`);
    } else if (news.type === "room") this.#takeRoom(news);
    else if (news.type === "state") this.#takeState(news);
    else if (news.type === "choices") this.turn?.takeChoices(news);
    else if (news.type === "said") this.#takeSaying(news.seat, language().sayings[news.phrase] ?? "");
    else if (news.type === "error") this.#takeRefusal(news);
    else if (news.type === "closed") this.#end(news);
    this.#changed();
  }

  /** @param {Room} room */
  #takeRoom(room) {
    const before = this.room;
    this.room = room;
    if (room.id !== before?.id) this.state = this.turn = null;
    for (const [seat, { name, status, mark }] of room.page.seats.entries()) {
      const was = before?.page.seats[seat];
      const isNews = room.phase === "playing" ? mark !== was?.mark : status !== was?.status;
      if (isNews && room.phase === before?.phase && seat !== this.seat) {
        announce(say("web.says", { name, text: status }));
      }
    }
  }

  /** @param {State} state */
  #takeState(state) {
    const before = this.state;
    const { told, remarks, results } = state.page;
    const wasMoving = (before?.ask ?? null) !== null && told.length > 0;
    this.state = state;
    this.turn ??= new Turn(state, (message) => this.send(message));
    this.turn.take(state, this.seat);
    if (this.#isReturning) this.turn.repeat();
    this.#isReturning = false;
    this.#clockEnds = performance.now() + 1000 * (state.claims ?? state.clock ?? 0);
    this.moves = [...this.moves, ...told].slice(-MOVES_KEPT);
    for (const remark of remarks) this.#remark(remark);
    announce(...told);
    if (this.turn.canMove && state.ask !== before?.ask) {
      announce(state.page.choices.prompt);
      if (!wasMoving) signalTurn();
    }
    if (!results) this.showing = "table";
    else if (!told.length) this.#showResults();
    else setTimeout(() => this.state === state && this.#showResults(), LAST_MOVE_MS);
  }

  #showResults() {
    if (this.showing === "table") this.showing = "results";
    this.#changed();
  }

  /**
   * @param {number} seat
   * @param {string} text
   */
  #takeSaying(seat, text) {
    this.#remark({ seat, text, mood: "calm" });
    announce(say("web.says", { name: this.room?.page.seats[seat]?.name ?? "", text }));
  }

  /** @param {Remark} remark */
  #remark(remark) {
    this.remarks.set(remark.seat, remark);
    setTimeout(() => {
      if (this.remarks.get(remark.seat) === remark) this.remarks.delete(remark.seat);
      this.#changed();
    }, REMARK_MS);
  }

  /** @param {Refusal} refusal */
  #takeRefusal(refusal) {
    if (!this.isConnected) {
      if (this.#token && !NO_USE_RETRYING.includes(refusal.code)) this.#line.retry();
      else this.#end(refusal);
    } else if (this.turn && this.showing === "table") {
      this.turn.takeRefusal(refusal.reason);
    } else {
      this.refusal = refusal.reason;
      announce(refusal.reason);
    }
  }

  /** @param {Refusal} ending */
  #end(ending) {
    this.ending = ending;
    this.isConnected = false;
    this.#line.close();
    const keepsSeat =
      ending.type === "closed" ? ending.code === "room.elsewhere" : !NO_SEAT.includes(ending.code);
    if (!keepsSeat) remember(`token ${this.code}`, "");
  }
}
