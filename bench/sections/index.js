/**
 * The sections that run in any engine. Each is loaded when it is wanted, so that no run pays for
 * another's libraries.
 * @type {Record<string, () => Promise<import('../section.js').Section<any>>>}
 */
export const sections = {
  article: async () => (await import('./article.js')).article,
  suite: async () => (await import('./boxes.js')).suite,
  hard: async () => (await import('./boxes.js')).hard,
  moving: async () => (await import('./boxes.js')).moving,
  between: async () => (await import('./boxes.js')).between,
  files: async () => (await import('./boxes.js')).files,
  scale: async () => (await import('./scale.js')).scale,
  output: async () => (await import('./output.js')).output,
  parallel: async () => (await import('./parallel.js')).parallel,
  claims: async () => (await import('./claims.js')).claims,
  worlds: async () => (await import('./worlds.js')).worlds,
  crowds: async () => (await import('./worlds.js')).crowds,
  cliffs: async () => (await import('./worlds.js')).cliffs,
};
