// Makes a moment of what nobody should miss: a banner, a sound and a vibration.
import { wants } from "./preferences.js";

const SHOWN_FOR = 2600; // ms
const MOST_LINES = 3;
const NOTE = 0.11; // s
/** For each kind of moment, the pitches of its notes in Hz, and its vibration in ms. */
const SIGNALS = {
  turn: { notes: [660], pulses: [60] },
  exclamation: { notes: [523, 784], pulses: [90, 50, 90] },
  ending: { notes: [392, 330, 392], pulses: [200] },
  win: { notes: [523, 659, 784, 1047], pulses: [120, 60, 120, 60, 300] },
};

const banner = /** @type {HTMLElement} */ (document.getElementById("moment"));
/** What has been on this edition of the table, so that nothing is announced twice. @type {Set<string | undefined>} */
let announced = new Set();
/** @type {string | undefined} */
let edition;
let timer = 0;
/** @type {AudioContext | undefined} */
let speaker;

// A browser lets a page make a sound only once it has been touched.
addEventListener("click", () => {
  if (wants("sound")) (speaker ??= new AudioContext()).resume().catch(() => {});
});

/** @param {keyof typeof SIGNALS} kind */
export function signal(kind) {
  const { notes, pulses } = SIGNALS[kind];
  if (wants("vibration") && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pulses);
  if (!wants("sound") || speaker?.state !== "running") return;
  for (const [index, frequency] of notes.entries()) {
    const start = speaker.currentTime + index * NOTE;
    const [tone, volume] = [new OscillatorNode(speaker, { type: "triangle", frequency }), new GainNode(speaker)];
    volume.gain.setValueAtTime(0.18, start).exponentialRampToValueAtTime(0.001, start + 3 * NOTE);
    tone.connect(volume).connect(speaker.destination);
    tone.start(start);
    tone.stop(start + 3 * NOTE);
  }
}

/** Call it after each view is shown. What was there when the page was loaded, or a move was taken back, is no news. */
export function announce() {
  const earlier = edition;
  edition = document.getElementById("table")?.dataset.stamp?.split(".")[0];
  const said = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("#exclaimed i")]);
  const ending = document.querySelector("[data-ending]");
  const names = [...said.map((each) => each.dataset.id), ending ? "ending" : ""];
  const isNew = names.map((name) => edition === earlier && !announced.has(name));
  announced = new Set([...(edition === earlier ? announced : []), ...names]);
  const lines = said.filter((_, index) => isNew[index]).slice(-MOST_LINES);
  if (ending && isNew.at(-1)) signal(ending.matches(".won") ? "win" : "ending");
  else if (lines.length) show(lines.map((each) => each.textContent ?? ""));
  return lines.length > 0;
}

/** @param {string[]} lines */
function show(lines) {
  const box = document.createElement("div");
  for (const line of lines) box.appendChild(document.createElement("p")).textContent = line;
  banner.replaceChildren(box);
  clearTimeout(timer);
  timer = setTimeout(() => banner.replaceChildren(), SHOWN_FOR);
  signal("exclamation");
}
