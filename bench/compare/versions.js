// Lays out two versions of sweepbox side by side, each with its own copy of today's benchmarks.
// An engine tunes a function to the objects that it has seen, so code that served both versions
// would be slower than a game's.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';

const ROOT = resolve(import.meta.dirname, '../..');

/** With these beside it, a copy of bench/ that imports 'sweepbox' gets that version. */
const PACKAGE = ['package.json', 'js'];

/** @param {string} checkout @param {string[]} names @param {string} folder */
function copy(checkout, names, folder) {
  for (const name of names) cpSync(join(checkout, name), join(folder, name), { recursive: true });
}

/** @param {string} commit @param {string} folder */
function extract(commit, folder) {
  const archive = join(folder, 'package.tar');
  const args = ['archive', '--output', archive, '--end-of-options', commit, ...PACKAGE];
  const { status, stderr, error } = spawnSync('git', args, { cwd: ROOT, encoding: 'utf8' });
  if (status !== 0) {
    throw new Error(
      `--against is "${commit}", but must be a commit of sweepbox or a folder that holds a ` +
        `checkout (${error?.message ?? stderr.trim()}).`,
    );
  }
  execFileSync('tar', ['-xf', archive], { cwd: folder });
}

/**
 * @param {string} against A commit, or a folder that holds a checkout.
 * @returns {{ folders: string[], remove: () => void }} The working tree's folder comes first.
 */
export function layOutVersions(against) {
  // Inside the checkout, the copies find the peers in its node_modules.
  mkdirSync(join(ROOT, 'build'), { recursive: true });
  const parent = mkdtempSync(join(ROOT, 'build/compare-'));
  const remove = () => rmSync(parent, { recursive: true });
  const [ours, theirs] = [join(parent, 'a'), join(parent, 'b')];
  try {
    copy(ROOT, [...PACKAGE, 'bench'], ours);
    copy(ROOT, ['bench'], theirs);
    if (PACKAGE.every((name) => existsSync(join(against, name)))) copy(against, PACKAGE, theirs);
    else extract(against, theirs);
  } catch (error) {
    remove();
    throw error;
  }
  return { folders: [ours, theirs], remove };
}
