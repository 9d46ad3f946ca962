// Fields whose text is sent as it is typed: the search for words, and a rule's text with its coloured copy.

const PAUSE = 60; // ms within which keystrokes are sent as one

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
/** @type {(() => void) | null} */
let unsent = null;
/** Whether the last thing done to the text box was to type in it, and not to scroll. */
let isTyping = false;

/** Sends what has been typed but not yet sent, so that it arrives before a tap that follows it. */
export function flush() {
  clearTimeout(timer);
  const send = unsent;
  unsent = null;
  send?.();
}

/** Makes the coloured copy read as the box does. The colours that it has stay, until the server sends new ones. */
export function recolour() {
  const box = document.querySelector(".editor textarea");
  const copy = document.querySelector(".editor pre");
  if (!(box instanceof HTMLTextAreaElement && copy)) return;
  const [old, typed] = [copy.textContent ?? "", box.value];
  if (old === typed) return;
  const shorter = Math.min(old.length, typed.length);
  let [start, end] = [0, 0];
  while (start < shorter && old[start] === typed[start]) start++;
  while (end < shorter - start && old.at(-1 - end) === typed.at(-1 - end)) end++;
  let [at, added] = [0, typed.slice(start, typed.length - end)];
  for (const run of copy.children) {
    const text = run.textContent ?? "";
    const isReached = at + text.length >= start;
    run.textContent = text.slice(0, Math.max(0, start - at)) + (isReached ? added : "") + text.slice(Math.max(0, old.length - end - at));
    if (isReached) added = "";
    at += text.length;
  }
  if (added) copy.append(Object.assign(document.createElement("span"), { textContent: added }));
}

/** Findings and completions come after each keystroke, and must not cover the line that is being typed. */
export function keepCursorInView() {
  const box = document.activeElement;
  const body = box?.closest(".body");
  if (!(isTyping && box instanceof HTMLTextAreaElement && body)) return;
  let left = box.selectionEnd;
  const run = [...(box.previousElementSibling?.children ?? [])].find((each) => (left -= each.textContent?.length ?? 0) <= 0)?.firstChild;
  if (!(run instanceof Text)) return;
  const range = new Range();
  range.setStart(run, Math.max(0, run.length + left - 1));
  range.setEnd(run, run.length + left);
  const room = parseFloat(getComputedStyle(box).lineHeight) * 2 + (body.querySelector(".completions")?.clientHeight ?? 0);
  body.scrollTop += Math.max(0, range.getBoundingClientRect().bottom + room - body.getBoundingClientRect().bottom);
}

/** A rule's text comes after the cursor's place, in characters as Python counts them. @param {HTMLInputElement | HTMLTextAreaElement} field */
function valueOf(field) {
  if (field instanceof HTMLInputElement) return field.value;
  return `${[...field.value.slice(0, field.selectionEnd)].length} ${field.value}`;
}

/** A new line starts as far in as the last, or further after a colon. @param {HTMLTextAreaElement} box */
function indent(box) {
  const line = box.value.slice(0, box.selectionStart - 1).split("\n").at(-1) ?? "";
  const spaces = (/^ */.exec(line)?.[0] ?? "") + (/(:|^house .*)\s*$/.test(line) ? "  " : "");
  box.setRangeText(spaces, box.selectionStart, box.selectionEnd, "end");
}

/** @param {(key: string, value: string) => void} send */
export function listenToTyping(send) {
  /** @param {EventTarget | null} field */
  function changed(field) {
    if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) || !field.dataset.type) return;
    const key = field.dataset.type;
    recolour();
    if (!unsent) timer = setTimeout(flush, PAUSE);
    unsent = () => send(key, valueOf(field));
  }

  addEventListener("input", (event) => {
    isTyping = true;
    const isNewLine = event instanceof InputEvent && event.inputType === "insertLineBreak";
    if (isNewLine && event.target instanceof HTMLTextAreaElement) indent(event.target);
    changed(event.target);
  });
  for (const kind of ["wheel", "pointerdown"]) addEventListener(kind, () => (isTyping = false), { passive: true });
  document.addEventListener("selectionchange", () => document.activeElement instanceof HTMLTextAreaElement && changed(document.activeElement));
  // A completion leaves the box its focus, and so the phone its keyboard.
  addEventListener("mousedown", (event) => event.target instanceof HTMLElement && event.target.dataset.insert && event.preventDefault());
  addEventListener("click", ({ target }) => {
    const box = document.querySelector(".editor textarea");
    if (!(target instanceof HTMLElement && target.dataset.insert && box instanceof HTMLTextAreaElement)) return;
    const begun = /[\p{L}\p{N}_]*$/u.exec(box.value.slice(0, box.selectionEnd))?.[0] ?? "";
    box.setRangeText(target.dataset.insert, box.selectionEnd - begun.length, box.selectionEnd, "end");
    box.focus();
    changed(box);
  });
}
