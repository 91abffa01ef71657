/** The table that the grid article published. Its times are from its author's machine. */
export const published = {
  author: 'WangZi (GitHub: wangzifan396-wzf)',
  source: 'a 2026 article in Chinese that measures a spatial hash against brute force',
  environment: 'Node v22.22.2, Windows',
  scene: '2000 × 2000 world, circles of radius 10, grid cell 20; its random seed is not published',
  method: '5 warm-up runs, then the median of 11',
  rows: [
    { n: 16, bruteTests: 120, gridTests: 1, bruteMs: 0.0064, gridMs: 0.0126 },
    { n: 32, bruteTests: 496, gridTests: 1, bruteMs: 0.0172, gridMs: 0.03 },
    { n: 64, bruteTests: 2016, gridTests: 1, bruteMs: 0.0017, gridMs: 0.0414 },
    { n: 128, bruteTests: 8128, gridTests: 10, bruteMs: 0.0081, gridMs: 0.0522 },
    { n: 256, bruteTests: 32640, gridTests: 22, bruteMs: 0.0232, gridMs: 0.1074 },
    { n: 512, bruteTests: 130816, gridTests: 114, bruteMs: 0.0899, gridMs: 0.2309 },
    { n: 1024, bruteTests: 523776, gridTests: 458, bruteMs: 0.3932, gridMs: 0.5133 },
    { n: 2048, bruteTests: 2096128, gridTests: 1895, bruteMs: 1.4877, gridMs: 1.1045 },
    { n: 4096, bruteTests: 8386560, gridTests: 7485, bruteMs: 6.2688, gridMs: 2.4612 },
    { n: 8192, bruteTests: 33550336, gridTests: 29556, bruteMs: 24.9826, gridMs: 5.4925 },
  ],
};

export const ARTICLE_COUNTS = published.rows.map(({ n }) => n);
