// Lets Back close a dialog or leave a mode. Each such layer has an entry in the history.
// One that closes some other way leaves its entry to be used again or stepped over, since
// going back from a script could cancel a navigation of the player's.

let layers = 0;
/** How many of the entries before this one are this page's. */
let depth = Number(history.state?.depth ?? 0);

/**
 * @param {number} count of the layers over the game
 * @returns {void}
 */
function setLayers(count) {
  layers = count;
  while (depth < layers) history.pushState({ depth: ++depth }, "");
}

window.addEventListener("popstate", () => {
  if (location.href.includes("#")) {
    history.replaceState({ depth: ++depth }, ""); // a link's own entry
    return;
  }
  const before = depth;
  depth = Number(history.state?.depth ?? 0);
  if (depth >= before) return;
  if (layers === 0) {
    history.back();
    return;
  }
  window.dispatchEvent(new Event("minesweeper-back"));
  setLayers(layers);
});
