// Starts the page, and draws it whenever anything changes.

import { listenForTouches } from "./alerts.js";
import { patch } from "./dom.js";
import { frameView } from "./frame.js";
import { doorView } from "./joining.js";
import { showIn, wish } from "./language.js";
import { Phone } from "./phone.js";
import { words } from "./words.js";

function redraw() {
  const { link, state } = phone;
  const isIn = state && (link.status === "up" || link.status === "down");
  const title = (isIn && state.title) || words.app;
  document.title = isIn && phone.isOwnTurn ? `● ${words.yourTurn} · ${title}` : title;
  Object.assign(document.body.dataset, { game: isIn ? state.game : "", link: link.status });
  patch(document.getElementById("app"), isIn ? frameView(phone) : [doorView(phone)]);
}

const phone = new Phone(redraw);
listenForTouches();
document.addEventListener("visibilitychange", () => phone.gestures.letGo());
showIn(wish()).then(() => phone.link.start());
