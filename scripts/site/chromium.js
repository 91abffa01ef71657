import { execFileSync } from 'node:child_process';
import { chromium } from 'playwright-core';

/** Starts the browser that CHROMIUM names, or else `chromium` on PATH. */
export function launchChromium() {
  return chromium.launch({
    executablePath:
      process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      '--no-first-run',
    ],
  });
}
