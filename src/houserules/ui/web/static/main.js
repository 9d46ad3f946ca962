// Shows each view that the server sends, and sends it each tap. It knows nothing of any game.
import { followDialog } from "./dialog.js";
import { listenToDrags } from "./drag.js";
import { fit } from "./fit.js";
import { fly, survey } from "./flights.js";
import { forgetLessons, listenToLessons, showLessons } from "./lessons.js";
import { Line } from "./line.js";
import { announce, signal } from "./moments.js";
import { morph } from "./morph.js";
import { listenToSwitches, setSwitches, wants } from "./preferences.js";
import { filterLists, listenToSearches } from "./search.js";
import { listen, noteView } from "./taps.js";
import { flush, listenToTyping, recolour } from "./typing.js";

const main = /** @type {HTMLElement} */ (document.getElementById("main"));

/** @param {import("./line.js").View} view */
function show(view) {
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

/** @param {import("./line.js").Trouble} trouble */
function warn(trouble) {
  for (const banner of document.querySelectorAll(".trouble:not(#broken)")) banner.toggleAttribute("hidden", banner.id !== trouble);
}

const line = new Line(show, warn);
listen((key, at, value) => {
  flush();
  line.send(key, at, value);
});
listenToDrags((key, at, value) => line.send(key, at, value));
listenToLessons(redraw);
listenToSearches();
listenToSwitches((preference) => {
  if (preference !== "tips") return signal("exclamation");
  if (wants("tips")) forgetLessons();
  redraw();
});
listenToTyping((key, value) => line.send(key, "", value));

addEventListener("resize", () => redraw(true));
line.run();
