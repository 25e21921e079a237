// What all views share: the folder, the switches that the browser remembers, and the games' own scripts.

import { call } from "./api.js";
import { loadScript } from "./scripts.js";

export const studio = { folder: null, scripts: new Map() };

function remembered(name, usual) {
  return {
    get on() {
      return (localStorage.getItem(name) ?? String(usual)) === "true";
    },
    set on(value) {
      localStorage.setItem(name, value);
    },
  };
}

export const hiding = remembered("hide-secrets", false);
export const holding = remembered("hold-clocks", true);

export async function loadFolder() {
  const folder = await call("folder");
  await Promise.all(folder.games.map(async (game) => studio.scripts.set(game.name, await loadScript(game))));
  studio.folder = folder;
}

export function gameCalled(name) {
  return studio.folder?.games.find((game) => game.name === name);
}

export function address(view, path) {
  return `#${view}/${encodeURIComponent(path)}`;
}
