/** In its one turn, a wall on (2, 1) would close team 1's ring round two castles. */
export const RING = JSON.stringify({
  match: {
    turns: 1,
    board: {
      width: 5,
      height: 5,
      mason: 1,
      structures: grid({ "2,2": 2, "3,2": 2 }),
      masons: grid({ "2,0": 1, "4,4": -1 }),
      walls: grid({ "3,1": 1, "1,2": 1, "4,2": 1, "2,3": 1, "3,3": 1 }),
      territories: grid({}),
    },
  },
});

export function grid(values) {
  const row = (y) => Array.from({ length: 5 }, (_, x) => values[`${x},${y}`] ?? 0);
  return Array.from({ length: 5 }, (_, y) => row(y));
}
