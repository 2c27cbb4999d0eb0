// What comes before play: finding the table, the typed code, and the seats.

import { art, h } from "./dom.js";
import { chooserView } from "./language.js";
import { memory, remember } from "./memory.js";
import { groupView, itemView } from "./sheets.js";
import { words } from "./words.js";

/** The whole page, while the app has sent nothing to show. */
export function doorView({ link, chooseLanguage }) {
  const parts = {
    code: () => [h("p", { class: "refusal", role: "alert" }, link.reason), codeView(link)],
    ended: () => [
      h("p", { role: "alert" }, link.reason),
      h("button", { class: "plate primary", onclick: () => link.connect() }, words.comeBack),
    ],
    down: () => [h("p", { role: "status" }, words.connecting), h("p", { class: "note late" }, words.linkHelp)],
  };
  const content = [art("icon.png"), h("h1", {}, words.app), parts[link.status](), chooserView(chooseLanguage)];
  return h("main", { class: "door", key: link.status }, content);
}

function codeView(link) {
  const onsubmit = (event) => {
    event.preventDefault();
    link.connect(event.target.elements.code.value);
  };
  const field = { name: "code", inputmode: "numeric", autocomplete: "off", maxlength: "7", required: true };
  return h(
    "form",
    { onsubmit },
    h(
      "label",
      {},
      words.askCode,
      h("input", { ...field, class: "code", pattern: "\\d{3} ?\\d{3}", "aria-label": words.code }),
    ),
    h("button", { class: "plate primary" }, words.join),
  );
}

export function seatsView({ state, ask, link }) {
  const isLobby = state.where === "lobby";
  const sitting = (seat) => ({ type: "sit", seat, name: isLobby ? (memory.name ?? "") : "" });
  const seatView = (seat, number) => {
    const isOwn = number === state.seat;
    const other = seat.has_phone ? words.hasPhone : seat.is_computer ? words.computer : words.freeSeat;
    const item = {
      label: seat.name,
      detail: seat.role === seat.name ? "" : seat.role,
      tag: isOwn ? words.ownSeat : other,
    };
    return itemView(item, {
      isChosen: isOwn || number === state.asked_for,
      onTap: !isOwn && (() => ask(sitting(number))),
    });
  };
  const field = {
    value: memory.name ?? "",
    placeholder: state.seats[state.seat]?.name,
    maxlength: "24",
    autocomplete: "given-name",
    enterkeyhint: "done",
    oninput: (event) => remember({ name: event.target.value }),
    onchange: () => state.seat !== null && link.send(sitting(state.seat)),
    onkeydown: (event) => void (event.key === "Enter" && event.target.blur()),
  };
  return [
    isLobby && h("label", { class: "name" }, words.yourName, h("input", field)),
    h("div", { class: "seats" }, groupView({ title: words.seats, items: state.seats }, seatView)),
  ];
}
