import { search } from './search.js';

addEventListener('message', ({ data: { method, circles } }) => {
  const found = search(method, circles);
  const pairs = found.pairs.slice();
  postMessage({ ...found, pairs }, { transfer: [pairs.buffer] });
});
