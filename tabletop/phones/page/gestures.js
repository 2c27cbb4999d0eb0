// Turns fingers on the touch pad into the big screen's pointer, buttons and wheel.

const SLOP = 8; // pixels that a tap may wander
const HOLD = 450; // milliseconds at rest before a drag begins
const POINT_EVERY = 17;
const WHEEL_EVERY = 60;
const PIXELS_A_NOTCH = 36;

function within(limit, value) {
  return Math.max(-limit, Math.min(limit, value));
}

export class Gestures {
  isDragging = false;
  #fingers = new Map();
  #mostFingers = 0;
  #travel = 0;
  #holdTimer = 0;
  #unsent = { right: 0, down: 0, notches: 0 };
  #sentAt = { point: 0, wheel: 0 };
  #isDue = false;

  constructor(send, onChange) {
    this.send = send;
    this.onChange = onChange;
    this.handlers = {
      onpointerdown: (event) => this.#touch(event),
      onpointermove: (event) => this.#move(event),
      onpointerup: (event) => this.#lift(event),
      onpointercancel: () => this.letGo(),
      oncontextmenu: (event) => event.preventDefault(),
    };
  }

  get isTouched() {
    return this.#fingers.size > 0;
  }

  click(button) {
    this.#press(button, true);
    this.#press(button, false);
  }

  letGo() {
    clearTimeout(this.#holdTimer);
    this.#fingers.clear();
    if (this.isDragging) this.#press("left", false);
    this.isDragging = false;
    this.onChange();
  }

  #touch(event) {
    // A new gesture, even if the end of the last one was never heard.
    if (event.isPrimary && this.isTouched) this.letGo();
    event.currentTarget.setPointerCapture(event.pointerId);
    clearTimeout(this.#holdTimer);
    if (!this.isTouched) {
      this.#mostFingers = this.#travel = 0;
      this.#holdTimer = setTimeout(() => this.#beginDrag(), HOLD);
    }
    this.#fingers.set(event.pointerId, { x: event.clientX, y: event.clientY, time: event.timeStamp });
    this.#mostFingers = Math.max(this.#mostFingers, this.#fingers.size);
  }

  #beginDrag() {
    this.isDragging = true;
    this.#press("left", true);
    navigator.vibrate?.(20);
    this.onChange();
  }

  #move(event) {
    const from = this.#fingers.get(event.pointerId);
    if (!from) return;
    const to = { x: event.clientX, y: event.clientY, time: event.timeStamp };
    const distance = Math.hypot(to.x - from.x, to.y - from.y);
    // The pointer stays put while a tap wobbles, or the click would land beside what it was aimed at.
    if (this.#travel <= SLOP && distance <= SLOP && !this.isDragging) return;
    clearTimeout(this.#holdTimer);
    this.#travel += distance;
    const spread = this.#spread();
    this.#fingers.set(event.pointerId, to);
    if (this.#fingers.size === 2) {
      this.#unsent.notches += (this.#spread() - spread + (to.y - from.y) / 2) / PIXELS_A_NOTCH;
    } else if (this.#mostFingers === 1) {
      // Slow fingers aim finely, and one quick stroke crosses the screen.
      const gain = Math.min(6, 1.3 + (4 * distance) / Math.max(8, to.time - from.time));
      this.#unsent.right += (to.x - from.x) * gain;
      this.#unsent.down += (to.y - from.y) * gain;
    }
    this.#sendSoon();
  }

  #spread() {
    const [first, second = first] = this.#fingers.values();
    return Math.hypot(first.x - second.x, first.y - second.y);
  }

  #lift(event) {
    if (!this.#fingers.delete(event.pointerId) || this.isTouched) return;
    if (this.#travel <= SLOP && !this.isDragging) this.click(this.#mostFingers > 1 ? "right" : "left");
    this.letGo();
  }

  #press(button, isDown) {
    this.#sendPoint();
    this.send({ type: "press", button, is_down: isDown });
  }

  #sendSoon() {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      const now = performance.now();
      this.#isDue = false;
      if (now - this.#sentAt.point >= POINT_EVERY) this.#sendPoint();
      if (now - this.#sentAt.wheel >= WHEEL_EVERY) this.#sendWheel();
      if (Object.values(this.#unsent).some(Boolean)) this.#sendSoon();
    });
  }

  #sendPoint() {
    const { right, down } = this.#unsent;
    if (!right && !down) return;
    this.send({ type: "point", right: within(2000, right), down: within(2000, down) });
    this.#unsent.right = this.#unsent.down = 0;
    // Counting on from the last time holds a screen of any rate to 60 a second, without skipping frames at 60.
    this.#sentAt.point = Math.max(this.#sentAt.point + POINT_EVERY, performance.now() - POINT_EVERY);
  }

  #sendWheel() {
    if (!this.#unsent.notches) return;
    this.send({ type: "wheel", notches: within(20, this.#unsent.notches) });
    this.#unsent.notches = 0;
    this.#sentAt.wheel = performance.now();
  }
}
