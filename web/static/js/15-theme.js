// Applies the theme: first before the first paint, and then whenever the page
// or the system asks.

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
let chosenTheme = "system";

/**
 * @param {string} name one of records.Themes
 * @returns {void}
 */
function setTheme(name) {
  chosenTheme = name;
  const followed = prefersDark.matches ? "dark" : "light";
  document.documentElement.dataset.theme = name === "system" ? followed : name;
  // A frame waits for the style sheet, and has to work out the styles anyway.
  requestAnimationFrame(() => {
    const colour = getComputedStyle(document.documentElement).getPropertyValue("--page");
    if (colour) document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
  });
}

prefersDark.addEventListener("change", () => setTheme(chosenTheme));
