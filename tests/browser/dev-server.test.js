import { gunzipSync } from 'node:zlib';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { figure, openPage } from './site.js';

test('the server behind `make demo` runs the particles, isolated', async () => {
  const server = await createServer({ logLevel: 'error', server: { host: '127.0.0.1', port: 0 } });
  onTestFinished(() => server.close());
  await server.listen();
  const [url] = server.resolvedUrls.local;

  const page = await openPage(url);
  await expect.poll(() => figure(page, 'frame')).toBeGreaterThan(0);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
  expect((await fetch(`${url}tumble?a=1`)).url).toBe(`${url}tumble/?a=1`);
  expect(await (await fetch(`${url}manual/api/`)).text()).toContain('id="separatecircles"');
  const download = await fetch(await page.$eval('[download]', ({ href }) => href));
  expect(gunzipSync(await download.arrayBuffer()).includes('package/js/index.js')).toBe(true);
  expect((await fetch(`${url}missing/`)).status).toBe(404);
});
