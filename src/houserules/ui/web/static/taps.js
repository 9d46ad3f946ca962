// Turns touches into taps, each with the stamp of the table that its finger was aimed at.

const REACTION = 250; // ms: nobody has reacted to a table that is newer than this
const DOUBLE = 350; // ms and px within which a second touch is the same tap
const NEAR = 24;
const READING = 900; // ms: nobody has read a button that has come under their finger since less than this

/** @type {{stamp: string, since: number}[]} */
let stamps = [];
/** The last tap that counted, and the buttons that were on show then. */
let last = { x: 0, y: 0, time: -Infinity, at: "", box: new DOMRect(), buttons: [{ words: "", box: new DOMRect() }] };
/** When each button that came unbidden was first shown, by its key. @type {Map<string, number>} */
let unbidden = new Map();
/** @type {{button: HTMLElement, key: string, at: string} | null} */
let pressed = null;

/** Call it after each view is shown. @param {string} stamp */
export function noteView(stamp) {
  if (stamps[0]?.stamp !== stamp) stamps = [{ stamp, since: performance.now() }, ...stamps.slice(0, 20)];
  const keys = [...document.querySelectorAll("[data-unbidden] [data-do]")].map((each) => each.getAttribute("data-do") ?? "");
  unbidden = new Map(keys.map((key) => [key, unbidden.get(key) ?? performance.now()]));
}

export function aimedAt() {
  const seen = stamps.find(({ since }) => performance.now() - since >= REACTION) ?? stamps.at(-1);
  return seen?.stamp ?? "";
}

/** @param {Event} event */
function buttonOf(event) {
  return event.target instanceof Element ? /** @type {HTMLElement | null} */ (event.target.closest("[data-do]")) : null;
}

/** What a person takes a button to be. @param {Element} button */
function lookOf(button) {
  return { words: button.getAttribute("aria-label") ?? button.textContent ?? "", box: button.getBoundingClientRect() };
}

/**
 * Whether a touch cannot have been meant: it is the last one again, or it is on a button that nobody has had time to read.
 * @param {MouseEvent} event @param {{button: HTMLElement, key: string, at: string}} aim
 */
function isStray({ clientX: x, clientY: y }, { button, key, at }) {
  if (button.matches(".step")) return false;
  const time = performance.now();
  /** @param {DOMRect} box */
  const isIn = (box) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
  const { words, box } = lookOf(button);
  const isNear = Math.hypot(x - last.x, y - last.y) < NEAR;
  const wasThere = at === last.at && last.buttons.some((each) => each.words === words && isIn(each.box));
  const onlyPicks = button.matches("[data-picks]");
  if (isNear && time - last.time < DOUBLE) return true;
  if ((isNear || isIn(last.box)) && !(wasThere || onlyPicks) && time - last.time < READING) return true;
  if (time - (unbidden.get(key) ?? -Infinity) < READING) return true;
  last = { x, y, time, at, box, buttons: [...document.querySelectorAll("[data-do]")].map(lookOf) };
  return false;
}

/** @param {(key: string, at: string, value: string) => void} send */
export function listen(send) {
  // A button can come to mean something else between the finger's touch and its lift.
  addEventListener("pointerdown", (event) => {
    const button = buttonOf(event);
    pressed = button && { button, key: button.dataset.do ?? "", at: aimedAt() };
  });
  addEventListener("click", (event) => {
    const button = buttonOf(event);
    const byPointer = event.detail > 0;
    const aim = byPointer && pressed ? pressed : button && { button, key: button.dataset.do ?? "", at: aimedAt() };
    pressed = null;
    if (!button || !aim || (byPointer && isStray(event, aim))) return;
    // On an iPhone a tap leaves a field its focus, and so what was typed there would not be sent first.
    if (document.activeElement instanceof HTMLInputElement && document.activeElement.dataset.set) document.activeElement.blur();
    send(aim.key, aim.at, aim.button.closest("form")?.querySelector("input")?.value ?? "");
  });
  addEventListener("change", ({ target }) => {
    const isField = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
    if (isField && target.dataset.set) send(target.dataset.set, aimedAt(), target.value);
  });
  addEventListener("submit", (event) => {
    event.preventDefault();
    const buttons = /** @type {HTMLElement} */ (event.target).querySelectorAll("button");
    if (buttons.length === 1) buttons[0].click();
  });
}
