// The page around a sheet: who you are, whose turn it is, the buttons under the thumb, and the tabs.

import { chartView, hintedCells } from "./chart.js";
import { art, classes, h, icon } from "./dom.js";
import { Draft } from "./draft.js";
import { seatsView } from "./joining.js";
import { chooserView } from "./language.js";
import { memory } from "./memory.js";
import { padView } from "./pad.js";
import { confirmView, groupView, itemView, sheetView } from "./sheets.js";
import { words } from "./words.js";

export function frameView(phone) {
  const { state, tab } = phone;
  const sheet = state.page?.sheets?.[tab];
  const isCovered = Boolean(sheet) && phone.isHidden;
  const draft = sheet?.form && !isCovered ? new Draft(sheet.form, `${state.position} ${tab}`) : null;
  const kind = isCovered ? "cover" : sheet ? (tab === 0 ? "sheet deciding" : "sheet") : `on-${tab}`;
  // Each new question is scrolled to its top, but a sheet that is being read stays where it is.
  const key = `${kind} ${tab} ${tab === 0 ? state.page?.prompt : ""}`;
  return [
    headerView(phone),
    bannerView(phone),
    h(
      "main",
      { class: kind, key, "aria-busy": String(phone.isBusy) },
      isCovered ? coverView(phone) : mainView(phone, sheet, draft),
    ),
    h("div", { class: "dock", "aria-busy": String(phone.isBusy) }, dockView(phone, draft)),
    tabsView(phone),
    h("div", { class: "notice", role: "alert" }, phone.notice),
  ];
}

function headerView(phone) {
  const { state } = phone;
  const seat = state.seats[state.seat];
  const role = [state.page?.role ?? seat?.role, state.title].find((one) => one && one !== seat?.name);
  const hint = { class: "plate", disabled: Boolean(state.advice), onclick: () => phone.ask({ type: "hint" }) };
  const more = {
    class: "plate square",
    "aria-label": words.more,
    onclick: () => phone.open(phone.tab === "more" ? 0 : "more"),
  };
  return h(
    "header",
    {},
    art(state.page?.emblem ?? "icon.png"),
    h("div", {}, h("h1", {}, seat?.name ?? (state.title || words.app)), seat && h("p", {}, role)),
    state.can_hint && h("button", hint, words.hint),
    state.page ? h("button", more, icon("more")) : chooserView(phone.chooseLanguage),
  );
}

function bannerView(phone) {
  const { state, link } = phone;
  const [headline, prompt] = state.page ? [turnInWords(state), state.page.prompt] : ["", seatingInWords(state)];
  return h(
    "div",
    { class: classes("banner", phone.isOwnTurn && "own-turn", state.ending && "ending"), role: "status" },
    h("div", {}, headline && h("h2", {}, headline), prompt && h("p", {}, prompt)),
    link.status === "down" && h("p", { class: "link-down late" }, words.linkDown),
  );
}

function turnInWords(state) {
  if (state.is_turn) return state.page.is_for_anyone ? words.anyonesTurn : words.yourTurn;
  if (state.waiting_for.length) return words.waitingFor(state.waiting_for);
  return state.ending || (state.can_reveal ? words.allSet : words.watch);
}

function seatingInWords(state) {
  if (state.where === "menu") return words.inMenu;
  return state.seat === null ? words.takeSeat : words.seated;
}

function mainView(phone, sheet, draft) {
  const { state, tab, answer, redraw } = phone;
  if (sheet) {
    const chart = sheet.chart ? chartView(sheet.chart, state.advice, redraw) : tab === 0 && hintChartView(phone);
    return [chart, sheetView(sheet, { draft, answer, redraw, advice: state.advice?.actions ?? [] })];
  }
  if (tab === "pad") return padView(state, phone.gestures, answer, hintChartView(phone));
  const stand = h(
    "button",
    { class: "plate", onclick: () => phone.stand() },
    phone.isAskedToStand ? words.standForSure : words.stand,
  );
  const seats = [seatsView(phone), state.seat !== null && state.asked_for === null && stand];
  if (tab === "seats") return [h("div", { class: "box-art" }), seats];
  const chime = { class: "plate", onclick: () => phone.set({ isSilent: !memory.isSilent }) };
  // The log has this seat's secrets in it.
  const lines = phone.isHidden ? [] : state.log.map((detail) => ({ detail }));
  return [
    lines.length > 0 && groupView({ title: words.log, items: lines, layout: "story" }, (line) => itemView(line)),
    seats,
    h("button", chime, memory.isSilent ? words.soundOff : words.soundOn),
    chooserView(phone.chooseLanguage),
  ];
}

/** The map, while the hint names places on it. */
function hintChartView({ state, isHidden }) {
  const chart = state.page?.sheets?.find((sheet) => sheet.chart)?.chart;
  return chart && !isHidden && hintedCells(chart, state.advice).length > 0 && chartView(chart, state.advice);
}

function coverView(phone) {
  return h("button", { onclick: () => phone.set({ isHidden: false }) }, art(phone.state.page.cover), words.hidden);
}

function dockView(phone, draft) {
  const { state } = phone;
  const mayGoOn = phone.isKeptWaiting && state.has_pad && phone.tab === 0;
  const reveal = { class: "plate primary", onclick: () => phone.ask({ type: "reveal", position: state.position }) };
  return [
    state.advice &&
      !phone.isHidden &&
      h("p", { class: "advice", role: "status" }, h("b", {}, words.hint), state.advice.words),
    draft && confirmView(draft, phone.answer),
    mayGoOn && h("button", { class: "plate primary", onclick: () => phone.goOn() }, words.goOn),
    state.can_reveal && h("button", reveal, state.page.show_pending ?? words.reveal),
    state.asked_for !== null &&
      h(
        "div",
        { class: "confirm" },
        h("p", { role: "status" }, words.askedFor(state.seats[state.asked_for].name)),
        h("button", { class: "plate", onclick: () => phone.stand() }, words.cancelRequest),
      ),
  ];
}

function tabsView(phone) {
  const { state, isHidden } = phone;
  const tabView = (tab, title, picture, hasNews) =>
    h(
      "button",
      {
        class: classes(hasNews && tab !== phone.tab && "news"),
        "aria-current": tab === phone.tab && "page",
        onclick: () => phone.open(tab),
      },
      picture,
      title,
    );
  const sheetTab = (sheet, index) =>
    tabView(
      index,
      sheet.title,
      sheet.icon ? art(sheet.icon) : icon("play"),
      index ? sheet.has_news && !isHidden : phone.isOwnTurn && state.page.front !== "pad",
    );
  const hide = { onclick: () => phone.set({ isHidden: !isHidden }) };
  return h(
    "nav",
    {},
    state.page?.sheets?.map(sheetTab),
    state.where === "lobby" && tabView("seats", words.seats, icon("seats")),
    (state.page || state.where === "lobby") &&
      tabView("pad", words.pad, icon("pad"), phone.isOwnTurn && state.page.front === "pad"),
    state.page?.cover && h("button", hide, icon(isHidden ? "eye" : "hide"), isHidden ? words.show : words.hide),
  );
}
