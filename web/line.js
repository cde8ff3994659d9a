// The WebSocket. It opens again by itself, whether it was closed or only fell silent.

/** @import {Message, News} from "./types.js" */

const QUIET_MS = 4000; // then it pings, and after as long again it gives the socket up
const RETRY_MS = [200, 500, 1000, 2000];

/**
 * @typedef {object} Listener
 * @property {() => string} path
 * @property {() => Message} hello
 * @property {(news: News) => void} take
 * @property {() => void} dropped
 */

export class Line {
  /** @type {WebSocket | null} */
  #socket = null;
  #listener;
  #timer = 0;
  #failures = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** In the place of any socket that it has. */
  open() {
    this.close();
    const socket = new WebSocket(location.origin.replace("http", "ws") + this.#listener.path());
    this.#socket = socket;
    socket.onopen = () => this.send(this.#listener.hello());
    socket.onclose = () => this.retry();
    socket.onmessage = ({ data }) => {
      /** @type {News} */
      const news = JSON.parse(data);
      if (news.type === "welcome") this.#failures = 0;
      this.#after(QUIET_MS, () => this.#ping());
      this.#listener.take(news);
    };
    this.#after(2 * QUIET_MS, () => this.retry());
  }

  /** @param {Message} message It is lost if the line is down. */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  retry() {
    this.close();
    this.#after(RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)] ?? 0, () => this.open());
    this.#listener.dropped();
  }

  close() {
    clearTimeout(this.#timer);
    if (this.#socket)
      Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close(1000);
    this.#socket = null;
  }

  #ping() {
    this.send({ type: "ping" });
    this.#after(QUIET_MS, () => this.retry());
  }

  /**
   * @param {number} delay
   * @param {() => void} step
   */
  #after(delay, step) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(step, delay);
  }
}
