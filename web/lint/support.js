// Answers from MDN's compatibility data, for the browsers in .browserslistrc.

import { createRequire } from "node:module";
import browserslist from "browserslist";

/** @type {import("@mdn/browser-compat-data").CompatData} */
export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @type {Map<string, number>} the oldest version of each browser, by MDN's name for it */
const oldest = new Map();
for (const entry of browserslist(undefined, { path: import.meta.dirname })) {
  const [name, version] = entry.replace("ios_saf", "safari_ios").split(" ");
  oldest.set(name, Math.min(parseFloat(version), oldest.get(name) ?? Infinity));
}

/**
 * @param {any} feature an entry of the data, or undefined for one that it does not list
 * @param {(prefix: string) => boolean} alsoWritten whether the feature is given with this prefix as well
 * @returns {string[]} the browsers that lack it
 */
export function lacking(feature, alsoWritten = () => false) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return [...oldest]
    .filter(([name, version]) => {
      const since = (/** @type {unknown} */ release) => parseFloat(String(release).replace("≤", "")) <= version;
      return ![support[name]].flat().some(
        ({ version_added, version_removed, flags, prefix, alternative_name }) =>
          since(version_added) && !since(version_removed) && !flags && !alternative_name && (!prefix || alsoWritten(prefix)),
      );
    })
    .map((browser) => browser.join(" "));
}
