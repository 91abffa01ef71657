// Builds the site once for all the browser tests, and serves it with and without isolation.
import { buildSite, serveSite } from '../../scripts/site/serve.js';

export default async function setup(project) {
  await buildSite();
  const isolated = await serveSite({ isolated: true });
  const plain = await serveSite({ isolated: false });
  project.provide('site', { isolated: isolated.url, plain: plain.url });
  return async () => {
    await Promise.all([isolated.close(), plain.close()]);
  };
}
