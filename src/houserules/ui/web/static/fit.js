// Draws the cards as large as the screen has room for.

const LARGEST = 2.4;
const LARGEST_MIDDLE = 1.45; // times the scale of the seats
const STEP = 0.93;
const ROOM_TO_GROW = 0.8;
const SMALLEST = { "--k": 0.55, "--m": 0.8, "--h": 0.7 };

const scales = { "--k": 1, "--m": 1, "--h": 1 };
let round = "";
let lastNotes = 0;

/** @param {Element} part */
function holdsAll(part) {
  return part.scrollHeight <= part.clientHeight + 1 && part.scrollWidth <= part.clientWidth + 1;
}

/** Says whether all fits without the hand giving way. @param {boolean} afresh whether the screen has changed */
export function fit(afresh = false) {
  const [table, felt, middle, dock] = ["table", "felt", "middle", "dock"].map((id) => document.getElementById(id));
  if (!(table && felt && middle && dock)) return true;
  const largest = Math.min(LARGEST, Math.max(1.15, Math.min(innerWidth, innerHeight) / 400));
  // The room that a note or a lesson took is given back as soon as it goes.
  const notes = dock.querySelectorAll(".notices p, #lessons:not([hidden])").length;
  afresh ||= round !== table.dataset.epoch || notes < lastNotes;
  [round, lastNotes] = [table.dataset.epoch ?? "", notes];

  /**
   * Within a round cards seldom grow again, so that the table keeps still.
   * @param {keyof typeof scales} name @param {Element[]} parts @param {number} most
   */
  const shrink = (name, parts, most) => {
    /** @param {number} scale */
    const fits = (scale) => {
      table.style.setProperty(name, scale.toFixed(3));
      return parts.every(holdsAll);
    };
    const grown = scales[name] / ROOM_TO_GROW;
    let scale = afresh || (grown < most && fits(grown)) ? most : scales[name];
    while (!fits(scale) && scale > SMALLEST[name]) scale *= STEP;
    scales[name] = scale;
    return fits(scale);
  };

  const isUpright = innerHeight > innerWidth;
  const dockFits = shrink("--h", [dock], isUpright ? Math.min(largest, innerHeight / 620) : largest);
  // The seats are fitted round a middle of the usual size, which then takes whatever room they have left.
  table.style.setProperty("--m", "1");
  shrink("--k", [felt, ...felt.querySelectorAll(".rivals")], largest);
  shrink("--m", [felt, middle], LARGEST_MIDDLE);
  const feltFits = holdsAll(felt);
  // Upright, the hand gives way only to a table that cannot be made to fit otherwise.
  if (!feltFits && isUpright) shrink("--h", [felt], scales["--h"]);
  return dockFits && feltFits;
}
