// A form's half-made answer: the indexes picked in each row. It is remembered for as long as its position lasts.

import { memory, remember } from "./memory.js";

export class Draft {
  constructor(form, position) {
    const kept = memory.draft?.position === position ? memory.draft.picks : [];
    this.form = form;
    this.position = position;
    this.picks = form.rows.map((row, index) => (kept[index] ?? []).filter((pick) => row.group.items?.[pick]));
  }

  /** The listed outcome that the picks make, if any. */
  get outcome() {
    const picked = String(this.picks.map((picks, row) => this.#values(row, picks).sort().join(" ")));
    return this.form.outcomes.find((one) => String(one.picks.map((values) => [...values].sort().join(" "))) === picked);
  }

  has(row, index) {
    return this.picks[row].includes(index);
  }

  mayPick(row, index) {
    const [value] = this.#values(row, [index]);
    return this.form.outcomes.some((outcome) => outcome.picks[row].includes(value));
  }

  /** A pick too many pushes out the oldest, and one that goes with no other row's picks clears them. */
  toggle(row, index) {
    const others = this.picks[row].filter((pick) => pick !== index);
    this.picks[row] = this.has(row, index) ? others : [...others, index].slice(-(this.form.rows[row].most ?? 1));
    if (!this.#canBeFinished()) this.picks = this.picks.map((picks, other) => (other === row ? picks : []));
    remember({ draft: { position: this.position, picks: this.picks } });
  }

  #canBeFinished() {
    return this.form.outcomes.some((outcome) =>
      this.picks.every((picks, row) => this.#values(row, picks).every((value) => outcome.picks[row].includes(value))),
    );
  }

  #values(row, picks) {
    return picks.map((pick) => this.form.rows[row].group.items[pick].value);
  }
}
