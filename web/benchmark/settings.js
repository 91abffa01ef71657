// The page's settings, as they stand in its address.

import { count, time } from '../../bench/format.js';
import { ARTICLE_COUNTS } from '../../bench/published.js';
import { allScenes } from '../../bench/scenes/all-scenes.js';
import { suite } from '../../bench/scenes/scenes.js';
import { FEWEST_SAMPLES } from '../../bench/timing.js';

/** @typedef {'article' | 'scene' | 'claims'} Task */
/**
 * @typedef {object} Settings
 * @property {number} max The largest count of the article's experiment.
 * @property {number} samples
 * @property {number} limit A contender whose call takes more milliseconds is skipped.
 * @property {string} scene
 * @property {number} n The count of that scene.
 * @property {boolean} threads
 * @property {Task} [run] What to start as the page loads.
 */
/** @typedef {{ expected: string, parse: (text: string) => unknown }} Rule Bad text parses to undefined. */

export const RANGES = { samples: [1, 101], limit: [1, 10_000], n: [2, 100_000] };

/** The settings that each task depends on. @type {Record<Task, (keyof Settings)[]>} */
const USED_BY = {
  article: ['max', 'samples', 'limit'],
  scene: ['scene', 'n', 'threads', 'samples', 'limit'],
  claims: ['samples'],
};

/** The count that the suite times a scene at. @param {string} scene */
export const usualCount = (scene) => suite.find(([name]) => name === scene)?.[1] ?? 20_000;

/** @param {string} scene @returns {Settings} */
const defaultsFor = (scene) => ({
  max: 8192,
  samples: 11,
  limit: 1000,
  scene,
  n: usualCount(scene),
  threads: false,
});
const DEFAULTS = defaultsFor('clusters');

/** @param {unknown[]} values @returns {Rule} */
const oneOf = (values) => ({
  expected: `one of ${values.join(', ')}`,
  parse: (text) => values.find((value) => String(value) === text.toLowerCase()),
});

/** @param {number[]} range @returns {Rule} */
const within = ([least, most]) => ({
  expected: `a whole number from ${least} to ${most}`,
  parse(text) {
    const value = Number(text);
    return Number.isInteger(value) && least <= value && value <= most ? value : undefined;
  },
});

const RULES = {
  max: oneOf(ARTICLE_COUNTS),
  samples: within(RANGES.samples),
  limit: within(RANGES.limit),
  scene: oneOf(Object.keys(allScenes)),
  n: within(RANGES.n),
  threads: oneOf([true, false]),
  run: oneOf(Object.keys(USED_BY)),
};

/**
 * A bad value gives way to the default, with a sentence to say so, and then nothing starts by itself.
 * Other names are ignored, since sites add their own to links.
 * @param {string} query
 * @returns {{ settings: Settings, problems: string[] }}
 */
export function readSettings(query) {
  const parameters = new URLSearchParams(query);
  /** @type {Partial<Settings>} */
  const given = {};
  const problems = [];
  for (const [name, { expected, parse }] of Object.entries(RULES)) {
    const text = parameters.get(name);
    if (text === null) continue;
    const value = parse(text.trim());
    if (value === undefined) {
      const shown = text.length > 40 ? `${text.slice(0, 40)}…` : text;
      problems.push(`The link's ${name} is "${shown}", but must be ${expected}. It was ignored.`);
    } else {
      Object.assign(given, { [name]: value });
    }
  }
  if (problems.length > 0) delete given.run;
  return { settings: { ...defaultsFor(given.scene ?? DEFAULTS.scene), ...given }, problems };
}

/** The shortest query that reads back as these settings. @param {Settings} settings */
export function writeSettings(settings) {
  const defaults = { ...DEFAULTS, n: usualCount(settings.scene) };
  const changed = Object.entries(settings)
    .filter(([name, value]) => value !== Reflect.get(defaults, name))
    .map(([name, value]) => [name, String(value)]);
  return new URLSearchParams(changed).toString();
}

/** @param {Task} task @param {Settings} settings @returns {Partial<Settings>} */
export const settingsOf = (task, settings) =>
  Object.fromEntries(USED_BY[task].map((name) => [name, settings[name]]));

/** The query that repeats a run. @param {Task} task @param {Settings} settings */
export const linkTo = (task, settings) =>
  `?${writeSettings({ ...DEFAULTS, ...settingsOf(task, settings), run: task })}`;

/** @param {Task} task @param {Settings} settings */
export function describeSettings(task, { max, samples, limit, scene, n, threads }) {
  if (task === 'claims') return `${Math.max(FEWEST_SAMPLES, samples)} samples`;
  const subject =
    task === 'article'
      ? `up to ${count(max)} circles`
      : `${scene} at ${count(n)} boxes${threads ? ' with threads' : ''}`;
  return `${subject}, ${samples} ${samples === 1 ? 'sample' : 'samples'} and a limit of ${time(limit)}`;
}
