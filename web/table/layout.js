// Where the cards of a hand lie: as large as they can be while each shows a finger's width.

const FINGER = 44;
const ASPECT = 1.4;
const LIFT = 14; // of a selected card, as in cards.css
const LARGEST = 150;
const LEAST_SHOWN = 0.5; // of a card's height, in a row that lies behind another
const SWAY = 5; // how far the ends of a row reach out and down as they fan
const GROUP_GAP = 12;
const WORTH_A_ROW = 1.12; // how much larger another row must make the cards

/**
 * @param {{width: number, height: number}} area
 * @param {number} largest How many cards it can come to hold. The cards keep their size as it shrinks.
 * @param {boolean[]} starts For each card, whether a suit or a meld begins with it.
 */
export function handLayout(area, largest, starts) {
  const [room, height] = [area.width - 2 * SWAY, area.height - LIFT - SWAY];
  const widthWith = (/** @type {number} */ rows) =>
    Math.min(
      LARGEST,
      (height - (rows - 1) * (FINGER + LIFT)) / ASPECT,
      height / ASPECT / (1 + (rows - 1) * LEAST_SHOWN),
      room - (Math.ceil(largest / rows) - 1) * FINGER,
    );
  const most = [2, 3].reduce(
    (best, rows) => (widthWith(rows) > WORTH_A_ROW * widthWith(best) ? rows : best),
    1,
  );
  const width = Math.max(FINGER, Math.floor(widthWith(most)));
  const fitting = Math.floor((room - width) / FINGER) + 1;
  const rows = inRows(starts, Math.ceil(starts.length / Math.ceil(largest / most)), fitting);
  const spare = height - width * ASPECT;
  const step = Math.min(width * ASPECT * 0.72, spare / Math.max(1, rows.length - 1));
  const top = LIFT + (spare - step * (rows.length - 1)) / 2;
  const places = rows.flatMap((row, index) =>
    across(row, room, width).map((x) => {
      const side = (2 * x + width - room) / room; // from -1 to 1
      return { x: SWAY + x, y: top + index * step, sink: SWAY * side ** 2, tilt: (side * SWAY) / width };
    }),
  );
  return { width, places };
}

/**
 * Evenly, but between groups where that is near enough.
 * @param {boolean[]} starts
 * @param {number} count
 * @param {number} fitting
 * @returns {boolean[][]}
 */
function inRows(starts, count, fitting) {
  if (count <= 1) return [starts];
  const even = Math.floor(starts.length / count);
  const fits = (/** @type {number} */ cut) =>
    cut > 0 && cut <= fitting && starts.length - cut <= (count - 1) * fitting;
  const cut = [0, 1, -1, 2].map((shift) => even + shift).find((each) => starts[each] && fits(each)) ?? even;
  return [starts.slice(0, cut), ...inRows(starts.slice(cut), count - 1, fitting)];
}

/**
 * @param {boolean[]} row
 * @param {number} room
 * @param {number} width
 */
function across(row, room, width) {
  const [steps, groups] = [Math.max(1, row.length - 1), row.slice(1).filter(Boolean).length];
  const gap = Math.max(0, Math.min(GROUP_GAP, (room - width - steps * FINGER) / Math.max(1, groups)));
  const pitch = Math.min(Math.max(FINGER, width * 0.86), (room - width - gap * groups) / steps);
  const left = (room - width - pitch * (row.length - 1) - gap * groups) / 2;
  return row.map((_, index) => left + index * pitch + gap * row.slice(1, index + 1).filter(Boolean).length);
}
