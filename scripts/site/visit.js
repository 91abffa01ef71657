import { launchChromium } from './chromium.js';
import { buildSite, serveSite } from './serve.js';

/**
 * Builds and serves the site, and lends a script one Chromium tab.
 * @param {(page: import('playwright-core').Page, url: string) => Promise<void>} use
 */
export async function visitSite(use) {
  await buildSite();
  const site = await serveSite({ isolated: true });
  const browser = await launchChromium();
  try {
    await use(await browser.newPage({ viewport: { width: 1200, height: 760 } }), site.url);
  } finally {
    await browser.close();
    await site.close();
  }
}
