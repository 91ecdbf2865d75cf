export const COLORS = {
  skyTop: "#16237a",
  skyBottom: "#160f3f",
  night: "#0a0e30",
  panel: "#32368a",
  white: "#ffffff",
  muted: "#b9c0ee",
  ink: "#12142e",
  gold: "#ffd23f",
  darkGold: "#c98a12",
  frame: "#3d8bff",
  unusedTile: "#0f8a6a",
  unusedTileInset: "#16a37e",
  tile: "#fbfbf5",
  litTile: "#ffdf4f",
  litEdge: "#ff9d1c",
  bankrupt: "#08080c",
  loseTurn: "#f4f4f4",
} as const;

/** For wedges and seats. Each is light enough for dark text. */
const BRIGHTS = [
  "#ff6b6b",
  "#4fc3f7",
  "#ffa63d",
  "#c495ff",
  "#5fdc8b",
  "#ff8fcf",
  "#3fe0d0",
] as const;

export function brightColor(index: number): string {
  return BRIGHTS[index % BRIGHTS.length] ?? BRIGHTS[0];
}
