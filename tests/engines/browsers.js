// Firefox and WebKit, each as `{ open(url), evaluate(expression), close() }`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import puppeteer from 'puppeteer-core';
import { vi } from 'vitest';
import { run } from '../package/commands.js';

export async function startFirefox() {
  const executablePath = process.env.FIREFOX ?? (await run('which', ['firefox-esr']))[0];
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK speaks only classic WebDriver, and needs a display. */
export async function startWebKit() {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' });
  async function send(method, path, body) {
    const request = { method, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  await vi.waitFor(() => send('GET', '/status'), { timeout: 30_000 });
  const capabilities = { alwaysMatch: { timeouts: { script: 110_000 } } };
  const session = `/session/${(await send('POST', '/session', { capabilities })).sessionId}`;
  return {
    open: (url) => send('POST', `${session}/url`, { url }),
    evaluate: (expression) =>
      send('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    close: () => send('DELETE', session).finally(() => driver.kill()),
  };
}
