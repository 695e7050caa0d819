// What outlasts a reload of this tab. A browser may refuse storage, and play goes on without it.

import { student } from "./server.js";

// The next child to use the tab may get the same seat.
const own = (key) => `${student} ${key}`;

export function remember(key, value) {
  try {
    if (value === null) sessionStorage.removeItem(own(key));
    else sessionStorage.setItem(own(key), JSON.stringify(value));
  } catch {
    // Nothing is kept.
  }
}

export function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(own(key)));
  } catch {
    return null;
  }
}
