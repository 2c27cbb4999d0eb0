// Which language the page is in: the one chosen here, else the browser's, else the big screen's.

import { h, icon } from "./dom.js";
import { memory } from "./memory.js";
import { translate, words } from "./words.js";

const root = document.documentElement;
const OURS = root.dataset.languages.split(" ");
const PATIENCE = 5000;
/** The server has set `lang` to the big screen's language, unless the browser prefers another of ours. */
let wanted = root.lang;
let shown = "en";

/** Empty if the phone follows the big screen. */
export function wish() {
  const preferred = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  return [memory.language, ...preferred].find((code) => OURS.includes(code)) ?? "";
}

/** If the phrases cannot be fetched the page stays as it is, until this is called again. */
export async function showIn(code) {
  wanted = code || wanted;
  const asked = wanted;
  if (asked !== shown) {
    const translations = await fetch(`/phrases/${asked}.json`, { signal: AbortSignal.timeout?.(PATIENCE) })
      .then((response) => response.json())
      .catch(() => null);
    if (translations && asked === wanted) {
      translate(translations);
      shown = asked;
    }
  }
  root.lang = shown;
}

export function chooserView(choose) {
  const option = (code) => h("option", { value: code, lang: code, selected: code === wanted }, ownName(code));
  const select = { "aria-label": words.language, onchange: (event) => choose(event.target.value) };
  return h("label", { class: "plate language" }, icon("globe"), h("select", select, OURS.map(option)));
}

function ownName(code) {
  return new Intl.DisplayNames([code], { type: "language" }).of(code);
}
