// The level as text: tiles, and the places of everything else.

/** The side of a tile, in the game's units. */
export const T = 32;

// @ the start   o a coin   ! a checkpoint   F the goal   S a sentry
const MAP = [
  '#                                                                      #',
  '#                                                                      #',
  '#                                                                      #',
  '#                                                S                     #',
  '#                                                                      #',
  '#                        ooo                                    o o F  #',
  '#                        ---                                  ##########',
  '#                                                    o      o ##########',
  '#     o o               oo                  BBB     ###       ##########',
  '#     BBB     oo       ----                                   ##########',
  '#           <####cd              o o o           oo           ##########',
  '#  @       <#######cd                    !   o ab##>          ##########',
  '##############################          ################################',
  '##############################          ################################',
  '##############################          ################################',
];

/** A tile's id is the place of its character here. */
const TILES = ' #B-<>abcd';
export const BRICK = TILES.indexOf('B');
export const PLANK = TILES.indexOf('-');

/**
 * What each id is made of. A slope is an outline from the tile's top left corner.
 * @type {Record<number, 'solid' | 'one-way' | number[]>}
 */
export const kinds = {
  1: 'solid',
  [BRICK]: 'solid',
  [PLANK]: 'one-way',
  4: [0, T, T, 0, T, T],
  5: [0, 0, T, T, 0, T],
  6: [0, T, T, T / 2, T, T],
  7: [0, T / 2, T, 0, T, T, 0, T],
  8: [0, 0, T, T / 2, T, T, 0, T],
  9: [0, T / 2, T, T, 0, T],
};

export const tiles = MAP.map((row) => [...row].map((mark) => Math.max(TILES.indexOf(mark), 0)));
export const WIDTH = MAP[0].length * T;
export const HEIGHT = MAP.length * T;

/** Each moves there and back in `seconds`. */
export const PLATFORMS = [
  { x: 31.6 * T, y: 12.2 * T, dx: 6.8 * T, dy: 0, seconds: 6, oneWay: false },
  { x: 60.4 * T, y: 11.5 * T, dx: 0, dy: -5.5 * T, seconds: 6, oneWay: true },
];

/** The middle of every cell that holds a mark. @param {string} mark */
export function placesOf(mark) {
  return MAP.flatMap((line, row) =>
    [...line].flatMap((cell, column) =>
      cell === mark ? [{ x: (column + 0.5) * T, y: (row + 0.5) * T }] : [],
    ),
  );
}
