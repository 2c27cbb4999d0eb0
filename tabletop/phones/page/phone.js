// What the phone knows and does: the latest state, which tab is in front, and sending answers.

import { announceTurn } from "./alerts.js";
import { Gestures } from "./gestures.js";
import { showIn, wish } from "./language.js";
import { Link } from "./link.js";
import { memory, remember } from "./memory.js";
import { words } from "./words.js";

const STEADY = 350; // milliseconds in which a tap is taken for a slip, after the buttons have changed under a finger
const BRIEF = 600; // milliseconds of the big screen's animation for which the page is left as it is
const LONG = 2500; // milliseconds after which the big screen may be waiting for somebody to go on
const NOTICE = 5000;

export class Phone {
  state = null;
  /** A sheet's index, "pad", "seats" or "more". */
  tab = 0;
  notice = "";
  isAskedToStand = false;
  /** The big screen has been showing what happened for a while. */
  isKeptWaiting = false;
  #isSteadying = false;
  #hasTakenUpPad = false;
  #askedAbout = "";
  /** While this is set, the page on show asks a question that is past. */
  #heldSince = 0;
  #timers = {};

  constructor(redraw) {
    this.redraw = redraw;
    this.link = new Link({
      onChange: redraw,
      onState: (state) => this.#receive(state),
      onRefusal: (reason) => this.#notify(reason),
    });
    this.gestures = new Gestures((message) => this.link.send(message), redraw);
  }

  /** Whether the game waits for this seat in particular. */
  get isOwnTurn() {
    return Boolean(this.state?.is_turn && !this.state.page?.is_for_anyone);
  }

  get isBusy() {
    return this.#isSteadying || this.#heldSince > 0;
  }

  get isHidden() {
    return Boolean(memory.isHidden && this.state.page?.cover);
  }

  open(tab) {
    this.tab = tab;
    this.#hasTakenUpPad = tab === "pad";
    this.isAskedToStand = false;
    this.redraw();
  }

  set(preferences) {
    remember(preferences);
    this.redraw();
  }

  chooseLanguage = (language) => {
    remember({ language });
    this.link.tellLanguage();
    showIn(language).then(this.redraw);
  };

  /** Only once in a steadying moment, so that a doubled tap does not answer the next question as well. */
  ask = (message) => {
    if (this.isBusy) return;
    if (this.link.ask(message)) this.#steady();
    else this.#notify(words.notSent);
    this.redraw();
  };

  answer = (actions) => this.ask({ type: "answer", position: this.state.position, actions });

  goOn() {
    if (this.isBusy) return;
    this.link.send({ type: "key", key: this.state.page?.go_on_key ?? "return" });
    this.#steady();
    this.redraw();
  }

  stand() {
    if (this.isAskedToStand || this.state.asked_for !== null) this.ask({ type: "stand" });
    else this.isAskedToStand = true;
    this.redraw();
  }

  #receive(state) {
    if (state.language !== document.documentElement.lang) showIn(wish() || state.language).then(this.redraw);
    clearTimeout(this.#timers.brief);
    if (state.page && !state.position && this.state?.position && state.seat === this.state.seat) {
      this.#heldSince ||= performance.now();
      this.#later("brief", this.#heldSince + BRIEF - performance.now(), () => this.#show(state));
    } else {
      this.#show(state);
    }
    this.redraw();
  }

  #show(state) {
    const [before, wasOwnTurn, tab] = [this.state, this.isOwnTurn, this.tab];
    this.state = state;
    this.#heldSince = 0;
    if (["where", "seat", "game"].some((field) => state[field] !== before?.[field])) {
      this.tab = state.page ? 0 : state.where === "menu" ? "pad" : "seats";
      this.#hasTakenUpPad = this.isAskedToStand = false;
      this.#askedAbout = "";
    }
    // Whoever plays under a name that was typed on the big screen takes it along to the next lobby.
    const own = state.page && state.seats[state.seat];
    if (own && own.name !== own.role && !memory.name) remember({ name: own.name });
    if (!state.page || state.position) {
      clearTimeout(this.#timers.long);
      this.isKeptWaiting = false;
    } else if (!before?.page || before.position) {
      this.#later("long", LONG, () => (this.isKeptWaiting = true));
    }
    if (state.page && this.tab >= state.page.sheets?.length) this.tab = 0;
    if (state.ending && !before?.ending) this.tab = "pad";
    else if (state.is_turn && state.position !== this.#askedAbout) this.#bringUpDecision();
    else if (state.page && this.tab === "pad" && !state.has_pad && !this.#hasTakenUpPad) this.tab = 0;
    if (tab === "pad" && this.tab !== "pad") {
      this.gestures.letGo();
      this.#steady();
    }
    // Another phone may have answered first, as this one's finger came down.
    if (before?.page?.is_for_anyone && state.position !== before.position) this.#steady();
    if (this.isOwnTurn && !wasOwnTurn) announceTurn();
  }

  #bringUpDecision() {
    const { page, has_pad: hasPad, position } = this.state;
    const isReading = this.tab !== 0 && this.tab !== "pad";
    const isPointing = this.tab === "pad" && (this.#hasTakenUpPad || this.gestures.isTouched);
    this.#askedAbout = position;
    if (page.is_for_anyone && isReading) return;
    if (page.front === "pad" && hasPad) this.tab = "pad";
    else if (page.front === "sheet" || !isPointing) this.tab = 0;
  }

  #steady() {
    this.#isSteadying = true;
    this.#later("steady", STEADY, () => (this.#isSteadying = false));
  }

  #notify(notice) {
    this.notice = notice;
    this.#later("notice", NOTICE, () => (this.notice = ""));
    this.redraw();
  }

  #later(name, delay, change) {
    clearTimeout(this.#timers[name]);
    this.#timers[name] = setTimeout(() => {
      change();
      this.redraw();
    }, delay);
  }
}
