// Draws a sheet of tabletop/core/phone_page.py: its groups, their items, and its form.

import { art, classes, h } from "./dom.js";
import { words } from "./words.js";

const LONG_LABEL = 15; // letters that fit across a card

/** `answer` sends an item's actions. `advice` is the actions that the hint suggests. */
export function sheetView(sheet, { draft, answer, advice, redraw }) {
  const groups = (sheet.groups ?? []).map((group) => groupView(group, (item) => choiceView(item, answer, advice)));
  const suggested = sheet.form?.outcomes.find((outcome) => isSuggested(outcome.actions, advice));
  const rows = (sheet.form?.rows ?? []).map(({ group }, row) =>
    groupView(group, (item, index) =>
      itemView(item, {
        isChosen: draft.has(row, index),
        isSuggested: suggested?.picks[row].includes(item.value),
        onTap: draft.mayPick(row, index) && (() => redraw(draft.toggle(row, index))),
      }),
    ),
  );
  return [groups, sheet.form && h("div", { class: "form" }, rows)];
}

export function choiceView(item, answer, advice = []) {
  const isChosen = item.mark === "chosen";
  const onTap = item.actions && (() => isChosen || answer(item.actions));
  return itemView(item, { isChosen, isSuggested: isSuggested(item.actions, advice), onTap });
}

/** What the picks come to, and the button that sends them. */
export function confirmView(draft, answer) {
  const { form, outcome } = draft;
  return h(
    "div",
    { class: "confirm" },
    outcome?.total && h("div", { class: "total" }, h("small", {}, words.total), h("b", {}, outcome.total)),
    h("p", { "aria-live": "polite" }, outcome?.label ?? form.unfinished),
    h("button", { class: "plate primary", disabled: !outcome, onclick: () => answer(outcome.actions) }, form.confirm),
  );
}

function isSuggested(actions, advice) {
  return Boolean(actions?.every((action, index) => action === advice[index]));
}

export function groupView({ title, items = [], layout = "rows", columns, note }, viewOf) {
  return h(
    "section",
    { class: `group ${layout}`, "aria-label": title, "data-columns": columns },
    title && h("h2", {}, title),
    h("div", { class: "items" }, items.map(viewOf)),
    note && h("p", { class: "note" }, note),
  );
}

export function itemView(item, { isChosen, isSuggested, onTap } = {}) {
  const { picture, label, detail, tag, icons = [], meters = [] } = item;
  const text = [
    label && h("span", { class: classes("label", label.length > LONG_LABEL && "long") }, label),
    detail && h("span", { class: "detail" }, detail),
    meters.map(meterView),
  ];
  return h(
    onTap ? "button" : "div",
    {
      class: classes(
        "item",
        isChosen ? "chosen" : item.mark,
        isSuggested && "suggested",
        picture && `has-${picture.style ?? "plain"}`,
      ),
      "aria-pressed": onTap && isChosen ? "true" : undefined,
      title: picture?.number && label,
      onclick: onTap || undefined,
    },
    picture && pictureView(picture),
    h("span", { class: "words" }, text),
    icons.length > 0 && h("span", { class: "icons" }, icons.map(pictureView)),
    tag && h("span", { class: "tag" }, tag),
  );
}

function pictureView({ file, number, style = "plain" }) {
  return h("span", { class: `picture ${file ? style : "word"}` }, file && art(file), number && h("b", {}, number));
}

function meterView(meter) {
  const bar = h("progress", { max: "1", value: meter.share, "aria-hidden": "true" });
  return h("span", { class: classes("meter", meter.is_met && "met") }, h("span", {}, meter.words), bar);
}
