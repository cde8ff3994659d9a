// What this browser remembers: a token for each room, and the player's name and choices.
// A browser that forbids storage throws, and then they last as long as the page does.

/** @type {Map<string, string>} */
const unstored = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(key) ?? unstored.get(key) ?? "";
  } catch {
    return unstored.get(key) ?? "";
  }
}

/**
 * @param {string} key
 * @param {string} value An empty one is forgotten.
 */
export function remember(key, value) {
  try {
    if (value) localStorage.setItem(key, value);
    else localStorage.removeItem(key);
  } catch {
    unstored.set(key, value);
  }
}
