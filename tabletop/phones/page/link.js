// The WebSocket to the app. It comes back by itself for ever, unless the app has turned the phone away.

import { wish } from "./language.js";
import { memory, remember } from "./memory.js";

const FIRST_WAIT = 300;
const LONGEST_WAIT = 4000;
const PATIENCE = 5000;

export class Link {
  /** @type {"down" | "up" | "code" | "ended"} */
  status = "down";
  /** Why the phone was turned away. */
  reason = "";
  #socket = null;
  #timer = 0;
  #wait = FIRST_WAIT;

  constructor({ onChange, onState, onRefusal }) {
    Object.assign(this, { onChange, onState, onRefusal });
  }

  start() {
    // A socket that has slept may look open for minutes, so waking always makes a new one.
    const wake = () => {
      if (!document.hidden && (this.status === "up" || this.status === "down")) this.connect();
    };
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("pageshow", (event) => event.persisted && wake());
    addEventListener("hashchange", () => this.#join());
    this.#join();
  }

  connect(code = "") {
    this.#hangUp();
    const socket = (this.#socket = new WebSocket(`ws://${location.host}/socket`));
    const hello = { type: "hello", secret: memory.secret ?? "", token: memory.token ?? "", code };
    socket.onopen = () => socket.send(JSON.stringify({ ...hello, language: wish() }));
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = () => this.#retry(code);
    this.#timer = setTimeout(() => this.#retry(code), PATIENCE);
    this.#become("down");
  }

  /** A socket that is not yet open will say it in its hello. */
  tellLanguage() {
    this.reason = "";
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify({ type: "speak", language: wish() }));
  }

  /** Says whether it was sent. */
  send(message) {
    const isOpen = this.status === "up" && this.#socket.readyState === WebSocket.OPEN;
    if (isOpen) this.#socket.send(JSON.stringify(message));
    return isOpen;
  }

  /** For a message that the app answers. Silence is the only sign of a link that has died unnoticed. */
  ask(message) {
    if (!this.send(message)) return false;
    this.#timer ||= setTimeout(() => this.connect(), PATIENCE);
    return true;
  }

  #join() {
    if (location.hash.length > 1) remember({ secret: location.hash.slice(1, 65) });
    if (memory.secret || memory.token) this.connect();
    else this.#become("code");
  }

  #hear(message) {
    this.#stopTimer();
    if (message.type === "welcome") {
      remember({ token: message.token, secret: "" });
    } else if (message.type === "state") {
      this.#wait = FIRST_WAIT;
      this.status = "up";
      this.onState(message);
    } else if (message.is_final || message.needs_code) {
      this.#hangUp();
      if (message.needs_code) remember({ token: "", secret: "" });
      this.#become(message.needs_code ? "code" : "ended", message.reason);
    } else {
      this.onRefusal(message.reason);
    }
  }

  #retry(code) {
    this.#hangUp();
    this.#timer = setTimeout(() => this.connect(code), this.#wait);
    this.#wait = Math.min(2 * this.#wait, LONGEST_WAIT);
    this.#become("down");
  }

  #hangUp() {
    this.#stopTimer();
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #stopTimer() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  #become(status, reason = "") {
    Object.assign(this, { status, reason });
    this.onChange();
  }
}
