// The prerendered page, until go-app replaces it.

const early = { level: "", cell: -1, action: "", argument: "", focusedCell: -1, focusedControl: "" };
const shellListeners = new AbortController();

/**
 * Runs before the first paint. The shell's Beginner board stays hidden from a
 * player who is about to get any other, unless showOwnBoard can put that in its place.
 * @returns {void}
 */
function dressShell() {
  const root = document.documentElement;
  const settings = peekRecord(storage, "settings");
  const board = foreseeBoard();
  const asRendered = board && levelOf(board.kind) === "9x9/10" && !board.waits && !board.kind.noGuess && !board.kind.fair;
  root.classList.add("scripted");
  root.classList.toggle("other-board", !asRendered);
  root.classList.toggle("newcomer", !settings?.welcomed && !peekRecord(storage, "best:9x9/10:opening"));
  if (settings?.cellSize) root.dataset.cellSize = settings.cellSize;
  if (settings?.cellPixels) root.style.setProperty("--exact-cell", settings.cellPixels + "px");
  setTheme(settings?.theme ?? "system");
}

/**
 * Swaps the English shell for the player's own, as soon as it is parsed. It
 * chooses as locale.Match does.
 * @returns {void}
 */
function translateShell() {
  const root = document.documentElement;
  const linked = /(?:^|&)lang=([^&]*)/i.exec(pendingLink)?.[1];
  const code = [linked, peekRecord(storage, "settings")?.language, ...navigator.languages]
    .map((tag) => String(tag).toLowerCase().split(/[-_]/)[0])
    .find((code) => String(root.dataset.languages).split(" ").includes(code));
  if (!code || code === root.lang) return;
  root.classList.add("translating");
  void shellParsed.then(() => {
    const shell = /** @type {HTMLTemplateElement} */ (document.querySelector(`template[data-code="${code}"]`));
    document.querySelector(".app")?.replaceWith(shell.content);
    root.lang = shell.lang;
    document.title = shell.title;
    root.classList.remove("translating");
  });
}

/**
 * @param {EventTarget | null} target
 * @returns {{cell: number, action: string, argument: string}}
 */
function describeTarget(target) {
  const element = target instanceof Element ? target : null;
  const cells = Array.from(document.querySelectorAll("[role=grid] button"));
  const control = element?.closest("[data-action]");
  return {
    cell: element ? cells.indexOf(element) : -1,
    action: control?.getAttribute("data-action") ?? "",
    argument: control?.getAttribute("data-argument") ?? "",
  };
}

/**
 * Only the latest click is kept: a second one, played blind, could hit a mine.
 * @param {MouseEvent} event
 * @returns {void}
 */
function noteEarlyClick(event) {
  const clicked = describeTarget(event.target);
  if (clicked.cell < 0 && !clicked.action) return;
  Object.assign(early, clicked);
  document.querySelector(".pressed")?.classList.remove("pressed");
  if (clicked.cell >= 0) /** @type {Element} */ (event.target).classList.add("pressed");
}

/** @returns {void} */
function leaveShell() {
  const { cell, action, argument } = describeTarget(document.activeElement);
  early.focusedCell = cell;
  if (action) {
    early.focusedControl = `[data-action="${action}"]` + (argument && `[data-argument="${argument}"]`);
  }
  shellListeners.abort();
}

/** @returns {typeof early} once the page is drawn, and before it gives any cell the focus */
function takeOver() {
  document.documentElement.classList.remove("other-board", "other-rules", "waiting");
  return early;
}

/**
 * @param {number} fraction
 * @returns {void}
 */
function showProgress(fraction) {
  document.querySelector(".loading progress")?.setAttribute("value", String(fraction));
}

/**
 * @param {"no-wasm" | "download" | "fault"} cause
 * @returns {void}
 */
function showFailure(cause) {
  document.documentElement.classList.add("failed");
  const notice = document.querySelector(`[data-failure="${cause}"]`);
  notice?.setAttribute("role", "alert");
  notice?.removeAttribute("hidden");
  notice?.querySelector("button")?.addEventListener("click", () => {
    // The link was taken from the address bar, but has not been acted on.
    if (pendingLink) history.replaceState(history.state, "", "#" + pendingLink);
    location.reload();
  });
}

dressShell();
translateShell();
void shellParsed.then(() => (early.level = showOwnBoard()));
window.addEventListener("minesweeper-link", dressShell, { signal: shellListeners.signal });
window.addEventListener("click", noteEarlyClick, { signal: shellListeners.signal });
window.addEventListener(
  "contextmenu",
  (event) => {
    if (grid.locate(event.target) !== ELSEWHERE) event.preventDefault();
  },
  { signal: shellListeners.signal },
);
