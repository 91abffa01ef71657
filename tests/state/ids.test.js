// Bodies' ids, and how a body shows itself.
import { inspect } from 'node:util';
import { describe, expect, test } from 'vitest';
import { SPACES } from '../world/spaces.js';
import { times } from './game.js';

describe.each(SPACES)('$name', (space) => {
  const { World, ball, place } = space;
  const shape = ball(1);

  test('add gives the lowest free id, whatever the order of the removals', () => {
    const world = new World();
    const bodies = times(200, () => world.add({ shape }));
    expect(bodies.map(({ id }) => id)).toEqual(times(200, (i) => i));
    for (const id of [130, 3, 199, 64, 63]) bodies[id].remove();
    expect(times(6, () => world.add({ shape }).id)).toEqual([3, 63, 64, 130, 199, 200]);
  });

  test.for([true, false])('an id is free once its exits have fired (handled: %s)', (isHandled) => {
    const world = new World();
    const [, leaver] = times(2, () => world.add({ shape }));
    const exits = [];
    if (isHandled) world.on('exit', 'default', 'default', (_, b) => exits.push(b));
    world.step();
    leaver.remove();
    expect(world.add({ shape, x: 10 }).id).toBe(2);
    world.step();
    expect(exits.map((body) => body === leaver)).toEqual(isHandled ? [true] : []);
    expect(world.add({ shape, x: 20 }).id).toBe(1);
    expect([leaver.id, leaver.removed, leaver.x]).toEqual([1, true, 0]);
  });

  test('the id of a body that a handler removes is free when the step ends', () => {
    const world = new World();
    times(2, () => world.add({ shape }));
    const ids = [];
    const add = () => ids.push(world.add({ shape, x: 10 * (ids.length + 1) }).id);
    world.on('enter', 'default', 'default', (a) => {
      a.remove();
      add();
    });
    world.on('exit', 'default', 'default', add);
    world.step();
    add();
    expect(ids).toEqual([2, 3, 0]);
  });

  test('world.body gives the body that has an id, or null', () => {
    const world = new World();
    const [kept, owed, freed] = [0, 1, 10].map((x) => world.add({ shape, x }));
    world.step();
    owed.remove();
    freed.remove();
    expect(world.body(0)).toBe(kept);
    expect([1, 2, 3, -1, 2 ** 32].map((id) => world.body(id))).toEqual(times(5, () => null));
    const heir = world.add({ shape });
    expect(world.body(freed.id)).toBe(heir);
  });

  test('id is own and enumerable, so deep comparisons tell bodies apart', () => {
    const world = new World();
    const [a, b] = times(2, () => world.add({ shape }));
    expect(Object.entries(b)).toEqual([['id', 1]]);
    expect([a]).not.toEqual([b]);
  });

  test('JSON.stringify and console.log show the id, layer and placing, even after removal', () => {
    const world = new World();
    world.add({ shape });
    const turn = space.name === '2D' ? { angle: 0.5 } : { rotation: [0, 1, 0, 0] };
    const shown = { layer: 'hero', ...place([3, 4, 5]), ...turn, scale: 2 };
    const data = {};
    data.body = world.add({ shape, ...shown, data });
    const { body } = data;
    const text = inspect({ id: 1, ...shown }, { breakLength: Infinity });
    expect(JSON.parse(JSON.stringify(body))).toEqual({ id: 1, ...shown });
    expect(inspect(body, { breakLength: Infinity })).toBe(`Body ${text}`);
    body.remove();
    world.add({ shape });
    expect(JSON.parse(JSON.stringify(body))).toEqual({ id: 1, ...shown });
    expect(inspect(body, { breakLength: Infinity })).toBe(`Removed body ${text}`);
  });
});
