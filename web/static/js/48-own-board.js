// Turns the prerendered Beginner board into the one that this player will get.

/** @typedef {{width: number, height: number, mines: number, noGuess?: string, fair?: boolean}} Kind */

/** Longer boards scroll, and drawing them twice would slow the start. */
const LONGEST_FITTED = 60;
const STANDARD_LEVELS = new Map([
  ["9x9/10", "beginner"],
  ["16x16/40", "intermediate"],
  ["30x16/99", "expert"],
]);

/**
 * @param {Kind} kind
 * @returns {string} as engine.Level writes it
 */
function levelOf({ width, height, mines }) {
  return `${width}x${height}/${mines}`;
}

/**
 * @returns {{kind: Kind, waits?: boolean, daily?: boolean} | null} a fresh board, or a
 * game that waits; null if only the wasm can tell
 */
function foreseeBoard() {
  const id = (peekRecord(tabStorage, "last-game") ?? peekRecord(storage, "last-game"))?.id;
  const game = id && peekRecord(storage, `game:${id}`);
  const clock = id && peekRecord(storage, `game:${id}:clock`);
  const kind = id ? game?.kind : (peekRecord(storage, "settings")?.kind ?? { width: 9, height: 9, mines: 10 });
  const fits = [kind?.width, kind?.height].every((side) => side >= 2 && side <= LONGEST_FITTED);
  if (!fits || pendingLink || peekRecord(tabStorage, "draft") || (id && (!clock || game.over))) return null;
  return id ? { kind, waits: true, daily: Boolean(game.daily) } : { kind };
}

/**
 * @param {string} selector
 * @returns {HTMLElement}
 */
function shellPart(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * @param {Kind} kind
 * @returns {void}
 */
function resizeShell({ width, height }) {
  const board = shellPart("[role=grid]");
  // The second cell's name has a 2 for its column, and a 1 for its row.
  const name = String(board.querySelectorAll("button")[1].getAttribute("aria-label"));
  let rows = "";
  for (let row = 1; row <= height; row++) {
    rows += `<div role="row" aria-rowindex="${row}">`;
    for (let column = 1; column <= width; column++) {
      const label = name.replace(/[12]/g, (digit) => String(digit === "2" ? column : row));
      rows += `<button role="gridcell" tabindex="-1" data-state="covered" aria-colindex="${column}" aria-label="${label}"></button>`;
    }
    rows += "</div>";
  }
  board.innerHTML = rows;
  board.setAttribute("aria-colcount", String(width));
  board.setAttribute("aria-rowcount", String(height));
  document.documentElement.style.setProperty("--columns", String(width));
  document.documentElement.style.setProperty("--rows", String(height));
  shellPart(".app").classList.toggle("wide", width > height);
}

/**
 * @param {string} level
 * @param {boolean} daily
 * @returns {void}
 */
function nameLevel(level, daily) {
  const fit = peekRecord(storage, "fit")?.value;
  const name = STANDARD_LEVELS.get(level) ?? (fit && levelOf(fit) === level ? "fit" : "custom");
  const chosen = shellPart(daily ? "[data-action=daily] .label" : `.segments :is([data-argument=${name}], [data-action=${name}])`);
  for (const segment of document.querySelectorAll(".top .segments button")) segment.setAttribute("aria-pressed", String(segment === chosen));
  for (const picker of document.querySelectorAll(".picker span")) picker.textContent = chosen.textContent;
}

/**
 * @returns {string} the level of a fresh board on show, on which a click may be kept; else ""
 */
function showOwnBoard() {
  const foreseen = foreseeBoard();
  if (!foreseen) return "";
  const { kind, waits = false, daily = false } = foreseen;
  const { classList } = document.documentElement;
  if (kind.width !== 9 || kind.height !== 9) resizeShell(kind);
  nameLevel(levelOf(kind), daily);
  shellPart("[data-value=mines-left]").textContent = String(kind.mines);
  classList.toggle("other-rules", Boolean(kind.noGuess || kind.fair || daily));
  classList.toggle("waiting", waits);
  classList.remove("other-board");
  return waits ? "" : levelOf(kind);
}
