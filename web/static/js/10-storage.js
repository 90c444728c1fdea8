// Web Storage, which may be blocked, and which go-app must not get at.

/** @typedef {"localStorage" | "sessionStorage"} StorageName */

/**
 * @param {StorageName} name
 * @returns {Storage | null} null where the browser blocks it
 */
function openStorage(name) {
  try {
    window[name].getItem("");
    return window[name];
  } catch {
    return null;
  }
}

const storage = openStorage("localStorage");
const tabStorage = openStorage("sessionStorage");

/**
 * Reads one of the records of internal/store, which alone judges and mends them.
 * @param {Storage | null} area
 * @param {string} key
 * @returns {Record<string, any> | null}
 */
function peekRecord(area, key) {
  try {
    return JSON.parse(area?.getItem("go-minesweeper:" + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * As it starts, go-app reads every key of the origin, deletes those that look
 * like its own expired state, and dies if storage is blocked. So it is shown
 * an empty one.
 * @template T
 * @param {() => T} start
 * @returns {T}
 */
function withEmptyStorage(start) {
  const real = Object.getOwnPropertyDescriptor(window, "localStorage");
  Object.defineProperty(window, "localStorage", { value: { length: 0 }, configurable: true });
  try {
    return start();
  } finally {
    if (real) Object.defineProperty(window, "localStorage", real);
    else Reflect.deleteProperty(window, "localStorage");
  }
}
