// Does what would make the page stutter: a round of the race, or a frame's search by a slow method.
import { raceRound } from './round.js';
import { search } from './search.js';

addEventListener('message', async ({ data: { method, circles } }) => {
  try {
    if (!method) return postMessage({ answer: await raceRound(circles) });
    const found = search(method, circles);
    const pairs = found.pairs.slice();
    postMessage({ answer: { ...found, pairs } }, { transfer: [pairs.buffer] });
  } catch (error) {
    postMessage({ error });
  }
});
