// What the phone remembers. Where storage is forbidden, the tab's history entry still carries it through a reload.

const KEY = "tabletop";

function load() {
  try {
    return { ...(JSON.parse(localStorage.getItem(KEY)) ?? history.state) };
  } catch {
    return { ...history.state };
  }
}

export const memory = load();

/** It also takes the joining secret out of the address bar. */
export function remember(changes) {
  Object.assign(memory, changes);
  try {
    if (location.hash) history.replaceState(null, "", "/");
    localStorage.setItem(KEY, JSON.stringify(memory));
  } catch {
    history.replaceState(memory, "", "/");
  }
}
