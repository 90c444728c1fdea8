// Holds the browser's offer to install, which may come before the wasm does.

/** @type {BeforeInstallPromptEvent | null} */
let installOffer = null;

/**
 * @param {BeforeInstallPromptEvent | null} offer
 * @returns {void}
 */
function setInstallOffer(offer) {
  installOffer = offer;
  window.dispatchEvent(new Event("minesweeper-install"));
}

/** @returns {void} */
function install() {
  installOffer?.prompt().catch(() => {});
  // An offer can be shown only once. The browser makes another if this is declined.
  setInstallOffer(null);
}

window.addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  setInstallOffer(event);
});
window.addEventListener("appinstalled", () => setInstallOffer(null));
