// Shows the few lines on each kind of move, the first time that this browser is asked for it.
import { recall, remember, wants } from "./preferences.js";

const LONGEST = 400; // topics that are remembered

/** The topics that are on show. @type {string[]} */
let showing = [];

function learnt() {
  return recall("learnt").split("\n");
}

/** @param {string[]} topics */
function learn(topics) {
  if (topics.length) remember("learnt", [...learnt(), ...topics].slice(-LONGEST).join("\n"));
}

/**
 * Call it after each view is shown. A lesson has been learnt once its moment has passed.
 * @param {boolean} isCramped whether there is room for just one, in the place of the log
 */
export function showLessons(isCramped) {
  const lessons = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-topic]")]);
  const topics = lessons.map((each) => each.dataset.topic ?? "");
  learn(showing.filter((topic) => !topics.includes(topic)));
  const known = learnt();
  const box = document.getElementById("lessons");
  const fresh = wants("tips") ? lessons.filter((each) => !known.includes(each.dataset.topic ?? "")) : [];
  for (const each of lessons) each.hidden = !fresh.includes(each);
  box?.toggleAttribute("hidden", !fresh.length);
  document.getElementById("dock")?.classList.toggle("cramped", isCramped && fresh.length > 0);
  // Those that do not fit wait until the others have been read.
  const text = box?.firstElementChild;
  while (text && fresh.length > 1 && (isCramped || text.scrollHeight > text.clientHeight + 1)) fresh.pop()?.toggleAttribute("hidden", true);
  showing = fresh.map((each) => each.dataset.topic ?? "");
}

/** Somebody who turns tips on again wants to see them all. */
export function forgetLessons() {
  remember("learnt", "");
}

/** @param {() => void} changed */
export function listenToLessons(changed) {
  addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.closest("[data-learnt]"))) return;
    learn(showing);
    changed();
  });
}
