// The page's own phrases, from the app's catalogue. All other text is sent in the phone's language.

let phrases = new Map();

const _ = (message) => phrases.get(message) ?? message;
const pgettext = (context, message) => phrases.get(`${context}\x04${message}`) ?? message;
const filled = (sentence, places) => sentence.replace(/\{(\w+)\}/g, (place, name) => places[name]);

function listed(names) {
  const { lang } = document.documentElement;
  return new Intl.ListFormat(lang === "en" ? "en-GB" : lang).format(names);
}

const lookUp = () => ({
  app: "Tabletop",
  connecting: _("Finding the table…"),
  linkDown: _("No link to the big screen. Trying again…"),
  linkHelp: _("Is Tabletop running with phones on, and is this phone on the same Wi-Fi?"),
  notSent: _("That was not sent, because the link is down."),
  comeBack: pgettext("on a phone", "Play here"),

  askCode: _("Type the six digits on the big screen."),
  code: pgettext("on a phone", "Code"),
  join: pgettext("on a phone", "Join"),

  inMenu: _("You are in. Choose a game on the big screen."),
  takeSeat: _("Take a seat."),
  seated: _("You have a seat. Start the game on the big screen."),
  askedFor: (name) => filled(_("Asked for the seat of {name}. Allow it on the big screen."), { name }),
  cancelRequest: _("Cancel"),
  yourName: _("Your name"),
  seats: pgettext("on a phone", "Seats"),
  ownSeat: pgettext("on a phone", "You"),
  hasPhone: _("Has a phone"),
  computer: _("Computer"),
  freeSeat: pgettext("on a phone", "No phone"),
  stand: _("Give up this seat"),
  standForSure: _("Tap again to give it up"),

  yourTurn: _("Your turn"),
  anyonesTurn: _("Anyone may answer"),
  waitingFor: (names) => filled(_("Waiting for {names}"), { names: listed(names) }),
  allSet: _("All is set"),
  watch: _("Watch the big screen"),
  reveal: _("Show the cards"),
  hint: _("Hint"),
  total: pgettext("on a phone", "Total"),

  hide: pgettext("on a phone", "Hide"),
  show: pgettext("on a phone", "Show"),
  hidden: _("Hidden. Tap to look."),
  more: _("Log and seats"),
  log: pgettext("on a phone", "Lately"),
  language: _("Language"),
  soundOn: _("Chime on my turn: on"),
  soundOff: _("Chime on my turn: off"),

  pad: pgettext("on a phone", "Pad"),
  padName: _("Touch pad for the big screen"),
  padOverMap: _("Drag to point"),
  padHelp: _("Drag to point · tap to click\nHold, then move, to drag\nTwo fingers zoom and scroll"),
  padClosed: _("The touch pad works when it is your turn."),
  back: pgettext("on a phone", "Back"),
  goOn: pgettext("on a phone", "Go on"),
  rightClick: _("Right click"),
  zoomIn: _("Zoom in, or scroll up"),
  zoomOut: _("Zoom out, or scroll down"),
});

export const words = lookUp();

/** `translations` is as phone_language.py serves them. */
export function translate(translations) {
  phrases = new Map(Object.entries(translations));
  Object.assign(words, lookUp());
}
