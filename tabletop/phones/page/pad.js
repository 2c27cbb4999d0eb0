// The touch pad and its buttons.

import { classes, h, icon } from "./dom.js";
import { choiceView } from "./sheets.js";
import { words } from "./words.js";

/** A `backdrop` takes the place of the pad's instructions. */
export function padView(state, gestures, answer, backdrop) {
  const { has_pad: isOpen, page } = state;
  const button = (content, onclick, attributes) =>
    h("button", { class: "plate", disabled: !isOpen, onclick, ...attributes }, content);
  const key = (name) => () => gestures.send({ type: "key", key: name });
  const wheel = (notches) => () => gestures.send({ type: "wheel", notches });
  const surface = {
    class: classes("surface", gestures.isDragging && "dragging", !isOpen && "closed"),
    role: "application",
    "aria-label": words.padName,
    ...gestures.handlers,
  };
  const help = [icon("pad"), h("p", {}, isOpen ? words.padHelp : words.padClosed)];
  return [
    h(
      "div",
      { class: "beside-pad" },
      (page?.beside_pad ?? []).map((item) => choiceView({ ...item, detail: "" }, answer)),
    ),
    h("div", surface, backdrop ? [backdrop, h("small", {}, words.padOverMap)] : help),
    h(
      "div",
      { class: "pad-keys" },
      button(icon("minus"), wheel(-2), { "aria-label": words.zoomOut }),
      button(icon("plus"), wheel(2), { "aria-label": words.zoomIn }),
      button(words.rightClick, () => gestures.click("right")),
      button(words.back, key("escape")),
      button(words.goOn, key(page?.go_on_key ?? "return"), { class: "plate primary" }),
    ),
  ];
}
