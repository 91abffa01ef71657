// Cliffs of steps and their contacts.
import { circle, World } from 'sweepbox';
import { follow, pointOf, Swarm } from '../../scenes/swarm.js';
import { pairWeight } from '../race.js';

/** @import { Frame, Race } from '../race.js' */

/**
 * Steps a world of circles, of which the first `moving` move. The answer sums up its enters.
 * @param {{ count: number, moving: number, layers?: number, isRestStatic?: boolean, setsAll?: boolean }} scene
 *   With `setsAll`, the rest move too, to and fro by too little to matter.
 * @returns {Frame}
 */
function stepping({ count, moving, layers = 1, isRestStatic = false, setsAll = false }) {
  const side = 30 * Math.sqrt(count);
  const world = new World();
  const shape = circle(8);
  const places = new Swarm({ count, side, speed: 0, seed: 51 });
  const swarm = new Swarm({ count: moving, side, speed: 3, seed: 52 });
  const bodies = Array.from({ length: count }, (_, i) =>
    world.add({
      shape,
      ...pointOf(places, i),
      layer: `${i % layers}`,
      isStatic: isRestStatic && i >= moving,
      data: i,
    }),
  );
  const movers = bodies.slice(0, moving);
  let answer = 0;
  let jitter = 1e-9;
  for (let a = 0; a < layers; a++) {
    for (let b = 0; b <= a; b++) {
      world.on('enter', `${a}`, `${b}`, (first, second) => {
        answer += pairWeight(first.data, second.data);
      });
    }
  }
  return () => {
    answer = 0;
    jitter = -jitter;
    for (let i = moving; setsAll && i < count; i++) bodies[i].x += jitter;
    swarm.advance();
    follow(movers, swarm);
    world.step();
    return answer;
  };
}

/** @type {(moving: number) => Race} */
function layersRace(moving) {
  const scene = { count: 10_000, moving, isRestStatic: true };
  return {
    title: `10,000 bodies, of which ${moving.toLocaleString('en')} move and the rest are static`,
    method: 'All layers meet, so the contacts are the same.',
    contenders: [
      { name: 'in one layer', start: () => stepping(scene) },
      {
        name: 'in 32 layers',
        isOwn: true,
        start: () => stepping({ ...scene, layers: 32 }),
        allowance: 2,
      },
    ],
  };
}

/**
 * Removes a body of the first contact until there is none, in each of some worlds.
 * @type {(worldCount: number, contacts: number) => Frame}
 */
function removing(worldCount, contacts) {
  const worlds = Array.from({ length: worldCount }, () => new World());
  const shape = circle(1);
  const prepare = () => {
    for (const world of worlds) {
      world.clear();
      for (let i = 0; i < 2 * contacts; i++) world.add({ shape, x: 5 * (i >> 1) });
      world.step();
    }
  };
  const frame = () => {
    let removed = 0;
    for (const world of worlds) {
      for (; world.contacts.length > 0; removed++) world.contacts[0].a.remove();
    }
    return removed;
  };
  return Object.assign(frame, { prepare });
}

/** @type {Race[]} */
export const races = [
  layersRace(3333),
  layersRace(100),
  {
    title: 'Removing 10,000 bodies in a loop that rereads world.contacts',
    method: 'If that is linear, one large world takes as long as ten small ones.',
    checkedFrames: 1,
    contenders: [
      { name: '10 worlds of 1,000 contacts', start: () => removing(10, 1000) },
      { name: 'one of 10,000', isOwn: true, start: () => removing(1, 10_000), allowance: 2 },
    ],
  },
  {
    title: '100,100 bodies that are not static',
    method: 'They have about 45,000 contacts, and a handler takes the enters.',
    contenders: [
      { name: 'all move', start: () => stepping({ count: 100_100, moving: 100, setsAll: true }) },
      {
        name: '100 move',
        isOwn: true,
        start: () => stepping({ count: 100_100, moving: 100 }),
        allowance: 0.2,
      },
    ],
  },
];
