import { describe, expect, test } from 'vitest';
import { codeOf, SPACES } from './spaces.js';

describe.each(SPACES)('$name', ({ World, ball, block, point }) => {
  /** Two bodies in contact, and the events that follow. */
  function meeting() {
    const world = new World();
    const a = world.add({ shape: ball(1), layer: 'a' });
    const b = world.add({ shape: ball(1), x: 1, layer: 'b' });
    const events = [];
    for (const type of ['enter', 'stay', 'exit']) world.on(type, 'a', 'b', () => events.push(type));
    const step = () => {
      world.step();
      return events.splice(0);
    };
    return { world, a, b, step };
  }

  test.for([false, true])('no query or push sees a body that is off (static: %s)', (isStatic) => {
    const world = new World();
    const body = world.add({ shape: block(4, 4, 4), isStatic, enabled: false });
    const other = world.add({ shape: ball(1), x: 2.5 });
    const found = () => [
      world.queryPoint(...point(0)).length,
      world.queryBounds(...point(-1, -1, -1), ...point(0)).length,
      world.queryShape({ shape: ball(1), x: -2 }).length,
      world.nearest(...point(0))[0] === body ? 1 : 0,
      world.raycastAll(...point(-9), ...point(-1)).length,
      world.raycastMany([...point(-9), ...point(-1)]).ids[0] + 1,
      world.cast({ shape: ball(1), x: -9 }, ...point(8)) ? 1 : 0,
    ];
    world.separate();
    world.step();
    expect([found(), world.contacts, body.x, other.x]).toEqual([Array(7).fill(0), [], 0, 2.5]);
    expect([body.enabled, world.body(0), world.bodyCount]).toEqual([false, body, 2]);
    body.enabled = true;
    expect(found()).toEqual(Array(7).fill(1));
  });

  test('switching it off ends its contacts, with an exit at the next step', () => {
    const { world, a, step } = meeting();
    expect([step(), world.contacts.length]).toEqual([['enter'], 1]);
    a.enabled = false;
    expect([world.contacts, step(), step()]).toEqual([[], ['exit'], []]);
    a.enabled = true;
    expect([step(), step()]).toEqual([['enter'], ['stay']]);
  });

  test('off and on between steps is an exit and then an enter, but on and on is nothing', () => {
    const { world, a, step } = meeting();
    step();
    a.enabled = true;
    expect(step()).toEqual(['stay']);
    a.enabled = false;
    a.enabled = true;
    const snapshot = world.snapshot();
    expect([world.contacts, step(), step()]).toEqual([[], ['exit', 'enter'], ['stay']]);
    world.restore(snapshot);
    expect([world.contacts, step()]).toEqual([[], ['exit', 'enter']]);
  });

  test('a bullet that a handler switches off hits nothing behind, and has its exit at once', () => {
    const world = new World();
    for (const x of [10, 20])
      world.add({ shape: block(1, 9, 9), x, isStatic: true, layer: 'wall' });
    const bullet = world.add({ shape: ball(1), fast: true, layer: 'shot' });
    const events = [];
    world.on('enter', 'shot', 'wall', (shot, wall) => {
      events.push(wall.x);
      shot.enabled = false;
    });
    world.on('enter', 'shot', 'wall', () => events.push('a later handler'));
    world.on('exit', 'shot', 'wall', () => events.push('exit'));
    bullet.x = 30;
    world.step();
    expect([events, world.contacts]).toEqual([[10, 'exit'], []]);
  });

  test('switching it on starts its sweep where it is, with the changes made meanwhile', () => {
    const world = new World();
    world.add({ shape: block(1, 9, 9), x: 10, isStatic: true });
    const bullet = world.add({ shape: ball(1), fast: true, enabled: false });
    Object.assign(bullet, { x: 20, shape: ball(2), layer: 'shot', enabled: true });
    world.step();
    expect(world.contacts).toEqual([]);
    bullet.x = 5;
    world.step();
    expect(world.contacts).toMatchObject([{ t: 0.5 }]);
  });

  test('a body that is off keeps its id until its exit, if it is then removed', () => {
    const { world, a, step } = meeting();
    step();
    a.enabled = false;
    a.remove();
    expect([a.enabled, world.add({ shape: ball(1), x: 9 }).id, step()]).toEqual([
      false,
      2,
      ['exit'],
    ]);
    expect(codeOf(() => Object.assign(a, { enabled: true }))).toBe('REMOVED_BODY');
  });
});

test('a floor or a map that is off neither blocks nor carries a mover', () => {
  const [{ World, box }] = SPACES;
  const world = new World();
  const hero = world.add({ shape: box(2, 2) });
  const lift = world.add({ shape: box(8, 2), y: 2, isStatic: true });
  const map = world.addTilemap({ tiles: [[1]], tileSize: 8, x: -4, y: 5, enabled: false });
  expect(world.moveAndSlide(hero, 0, 1).floor.body).toBe(lift);
  Object.assign(lift, { enabled: false, x: 1 });
  world.moveAndSlide(hero, 0, 20, { carry: true });
  expect([hero.x, hero.y]).toEqual([0, 20]);
  map.enabled = true;
  expect(world.moveAndSlide(hero, 0, -20).ceiling.body).toBe(map);
});

test.each(SPACES)('$name: off and on again in one handler, a body misses the next', (space) => {
  const world = new space.World();
  const [body] = [0, 1].map(() => world.add({ shape: space.ball(1) }));
  const heard = [];
  world.on('enter', 'default', 'default', () => {
    body.enabled = false;
    body.enabled = true;
  });
  for (const type of ['enter', 'exit'])
    world.on(type, 'default', 'default', () => heard.push(type));
  world.step();
  expect(heard).toEqual(['exit']);
});
