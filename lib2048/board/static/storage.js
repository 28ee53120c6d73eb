// Local storage that may be full or forbidden. Play goes on either way.

/** @type {Map<string, string>} What the browser would not keep. */
const unsaved = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`lib2048.${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 * @returns {boolean} Whether it will outlast the page.
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`lib2048.${key}`, value);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}
