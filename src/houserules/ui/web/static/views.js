// Shows each view that the room sends, and sends it each tap. It knows nothing of any game.
import { followDialog } from "./dialog.js";
import { listenToDrags } from "./drag.js";
import { fit } from "./fit.js";
import { fly, survey } from "./flights.js";
import { forgetLessons, listenToLessons, showLessons } from "./lessons.js";
import { announce, signal } from "./moments.js";
import { morph } from "./morph.js";
import { listenToSwitches, setSwitches, wants } from "./preferences.js";
import { filterLists, listenToSearches } from "./search.js";
import { listen, noteView } from "./taps.js";
import { flush, keepCursorInView, listenToTyping, recolour } from "./typing.js";

/** @typedef {{have: string, lang: string, parts: Record<string, string>}} View */

const main = /** @type {HTMLElement} */ (document.getElementById("main"));

/** @param {View} view */
export function show(view) {
  const wasTurn = main.querySelector(".table.turn") !== null;
  const before = survey();
  for (const [id, html] of Object.entries(view.parts)) {
    const part = document.getElementById(id);
    if (part?.matches(".symbols")) part.innerHTML = html;
    else if (part) morph(part, html);
  }
  const { title = "", stamp = "" } = /** @type {HTMLElement} */ (main.firstElementChild).dataset;
  document.documentElement.lang = view.lang;
  document.title = title;
  document.body.dataset.have = view.have;
  noteView(stamp);
  followDialog();
  recolour();
  keepCursorInView();
  setSwitches();
  filterLists();
  redraw();
  fly(before);
  if (!announce() && !wasTurn && main.querySelector(".table.turn")) signal("turn");
}

/** @param {boolean} afresh whether the screen has changed */
function redraw(afresh = false) {
  showLessons(false);
  if (fit(afresh) || !main.querySelector("#lessons:not([hidden])")) return;
  showLessons(true);
  fit(true);
}

/** @param {string} trouble the id of the one banner to show, if any */
export function warn(trouble) {
  for (const banner of document.querySelectorAll(".trouble:not(#broken)")) banner.toggleAttribute("hidden", banner.id !== trouble);
}

/** @param {(key: string, at: string, value: string) => void} send */
export function listenToAll(send) {
  listen((key, at, value) => {
    flush();
    send(key, at, value);
  });
  listenToDrags(send);
  listenToLessons(redraw);
  listenToSearches();
  listenToSwitches((preference) => {
    if (preference !== "tips") return signal("exclamation");
    if (wants("tips")) forgetLessons();
    redraw();
  });
  listenToTyping((key, value) => send(key, "", value));
  addEventListener("resize", () => redraw(true));
}
