/** Each entry's file in js/, and the name of its minified file. */
export const ENTRIES = ['index', 'broad', '3d', 'parallel', 'tiled'].map((name) => ({
  name,
  bundle: name === 'index' ? 'sweepbox' : `sweepbox-${name}`,
}));
