// Draws the cards as large as the screen has room for.

const LARGEST = 2.4;
const STEP = 0.93;
const ROOM_TO_GROW = 0.8;
const SMALLEST = { "--k": 0.55, "--h": 0.7 };

const scales = { "--k": 1, "--h": 1 };
let round = "";
let lastNotes = 0;

/** Says whether all fits without the hand giving way. @param {boolean} afresh whether the screen has changed */
export function fit(afresh = false) {
  const [table, felt, dock] = ["table", "felt", "dock"].map((id) => document.getElementById(id));
  if (!(table && felt && dock)) return true;
  const largest = Math.min(LARGEST, Math.max(1.15, Math.min(innerWidth, innerHeight) / 400));
  // The room that a note or a lesson took is given back as soon as it goes.
  const notes = dock.querySelectorAll(".notices p, #lessons:not([hidden])").length;
  afresh ||= round !== table.dataset.epoch || notes < lastNotes;
  [round, lastNotes] = [table.dataset.epoch ?? "", notes];

  /**
   * Within a round cards seldom grow again, so that the table keeps still.
   * @param {"--k" | "--h"} name @param {HTMLElement} part @param {number} most
   */
  const shrink = (name, part, most) => {
    /** @param {number} scale */
    const fits = (scale) => {
      table.style.setProperty(name, scale.toFixed(3));
      return part.scrollHeight <= part.clientHeight + 1 && part.scrollWidth <= part.clientWidth + 1;
    };
    const grown = scales[name] / ROOM_TO_GROW;
    let scale = afresh || (grown < most && fits(grown)) ? most : scales[name];
    while (!fits(scale) && scale > SMALLEST[name]) scale *= STEP;
    scales[name] = scale;
    return fits(scale);
  };

  const dockFits = shrink("--h", dock, innerHeight > innerWidth ? Math.min(largest, innerHeight / 620) : largest);
  // Upright, the hand gives way only to a table that cannot be made to fit otherwise.
  const feltFits = shrink("--k", felt, largest);
  if (!feltFits && innerHeight > innerWidth) shrink("--h", felt, scales["--h"]);
  return dockFits && feltFits;
}
