// The rules of the platformer and its level, played without a page.
import { describe, expect, test, vi } from 'vitest';
import { rng } from '../../bench/scenes/scenes.js';
import { playLevel, STOPS, startPlay, T, TMX } from './platformer-play.js';

const HALF_HEIGHT = 15;
const range = (from, to, by) =>
  Array.from({ length: Math.floor((to - from) / by) + 1 }, (_, i) => from + i * by);

/** Starts again at a time, with the player standing where `place()` says once the platforms have moved. */
function stand(play, place, time = 0) {
  play.restart();
  play.state.time = time;
  play.step();
  const [x, feet] = place();
  play.player.teleport(x, feet - HALF_HEIGHT);
  play.hold(2);
}

/** The map with one piece of its text changed. */
function edited(from, to) {
  expect(TMX).toMatch(from);
  return TMX.replace(from, to);
}

test('the level can be won with every coin, and no life lost', async () => {
  const play = await startPlay();
  playLevel(play);
  expect(play.state).toMatchObject({ won: true, falls: 0, bricks: 1 });
  expect(play.level.Coins).toHaveLength(23);
  expect(play.level.Coins.filter(({ removed }) => !removed)).toEqual([]);
});

test('the lift takes a player who walks on from the top ledge, whenever it is near', async () => {
  const play = await startPlay();
  const [lift] = play.platforms('lift');
  // It is docked from 3 s to 4 s.
  for (const time of range(2, 4.5, 0.05)) {
    stand(play, () => [83.5 * T, 6 * T], time);
    play.walkTo(81.5);
    expect(play.floor(), `at ${time} s`).toBe(lift);
    expect(play.player.y).toBeLessThan(10 * T);
  }
});

test('a straight jump on the ferry lands where it began, at any time and on any spot', async () => {
  const play = await startPlay();
  const [ferry] = play.platforms('ferry');
  for (const time of range(0, 6.6, 0.2)) {
    for (const offset of [-44, 0, 44]) {
      stand(play, () => [ferry.x + offset, 12 * T], time);
      const before = play.player.x - ferry.x;
      play.jump();
      expect(play.floor(), `at ${time} s`).toBe(ferry);
      expect(play.player.x - ferry.x).toBeCloseTo(before);
    }
  }
});

test('no flag can be passed at any height that a jump from the highest floor reaches', async () => {
  const play = await startPlay();
  const { level, player, state } = play;
  expect(level.Flags).toHaveLength(3);
  for (const flag of level.Flags) {
    for (const feet of range(0, flag.bounds.maxY, 16)) {
      stand(play, () => [flag.x - 24, feet]);
      play.until(
        () => player.x > flag.x + 24,
        () => ({ run: 1 }),
      );
      expect([state.checkpoint.x, state.won]).toEqual([flag.x, flag.data.type === 'goal']);
    }
  }
});

test('a fall into the pit goes back to the last flag', async () => {
  const play = await startPlay();
  stand(play, () => [43 * T, 12 * T]);
  play.until(
    () => play.state.falls === 1,
    () => ({ run: -1 }),
  );
  play.hold(60);
  expect([play.player.x, play.state.falls]).toEqual([41.5 * T, 1]);
});

test('the stairs are walked up, and would be a wall without stepHeight', async () => {
  const play = await startPlay();
  const { world, player } = play;
  function heightAfterRun() {
    stand(play, () => [58 * T, 12 * T]);
    play.hold(50, { run: 1 });
    return 12 * T - HALF_HEIGHT - player.y;
  }
  expect(heightAfterRun()).toBeCloseTo(2 * T);
  const move = world.moveAndSlide.bind(world);
  vi.spyOn(world, 'moveAndSlide').mockImplementation((body, dx, dy, options) =>
    move(body, dx, dy, { ...options, stepHeight: 0 }),
  );
  expect(heightAfterRun()).toBeCloseTo(0);
});

test('the stairs are walked down with no step in the air, from any start', async () => {
  const play = await startPlay();
  for (const x of range(73 * T, 74 * T, 1)) {
    stand(play, () => [x, 10 * T]);
    play.until(
      () => play.player.x > 79 * T || !play.floor(),
      () => ({ run: 1 }),
    );
    expect(play.player.y).toBeCloseTo(12 * T - HALF_HEIGHT);
  }
});

describe('a crusher', () => {
  test('kills only once it leaves no room', async () => {
    const play = await startPlay();
    const [crusher] = play.platforms('crusher');
    for (const offset of range(-30, 30, 10)) {
      stand(play, () => [crusher.x + offset, 10 * T]);
      play.until(() => play.state.falls === 1);
      const room = 10 * T - crusher.bounds.maxY;
      expect(room).toBeLessThan(2 * HALF_HEIGHT);
      expect(room).toBeGreaterThan(HALF_HEIGHT);
    }
  });

  test('is harmless to lean on and to ride', async () => {
    const play = await startPlay();
    const [crusher] = play.platforms('crusher');
    stand(play, () => [crusher.x - 50, 10 * T], 0.9);
    play.hold(25, { run: 1 });
    expect(play.state.move.wall.body).toBe(crusher);

    stand(play, () => [crusher.x, crusher.bounds.minY]);
    play.meet(crusher, 'y', STOPS.crusher.down);
    play.meet(crusher, 'y', STOPS.crusher.up);
    expect([play.floor(), play.state.falls]).toEqual([crusher, 0]);
  });
});

test('bricks hide the player from the sentry, who shoots one in the open', async () => {
  const play = await startPlay();
  stand(play, () => [44.5 * T, 12 * T]);
  play.hold(200);
  expect(play.state).toMatchObject({ charges: [0], falls: 0 });
  play.walkTo(49.5);
  play.hold(100);
  expect(play.state.falls).toBe(1);
});

test('random keys and rewinds never leave the player inside the level', async () => {
  const play = await startPlay();
  const { world, map, player, state } = play;
  const random = rng(1);
  const floors = new Set();
  for (const column of range(2, 80, 3)) {
    stand(play, () => [column * T, 2 * T], 10 * random());
    for (let turn = 0; turn < 40; turn++) {
      const keys = {
        run: Math.round(2 * random()) - 1,
        jump: random() < 0.4,
        drop: random() < 0.2,
      };
      const isRewinding = turn > 5 && random() < 0.1;
      for (let steps = 25 * random(); steps > 0; steps--) {
        isRewinding ? play.rewind() : play.step(keys);
        const inside = world.queryShape(player, {
          layer: 'ground',
          oneWay: false,
          touching: false,
        });
        expect(inside, `at ${player.x}, ${player.y}`).toEqual([]);
        if (!play.floor()) continue;
        floors.add((play.floor() === map ? play.tileAt(state.move.floor) : play.floor().data).type);
      }
    }
  }
  expect([...floors]).toEqual(expect.arrayContaining(['slope', 'stairs', 'ferry', 'crusher']));
});

describe('rewinding', () => {
  const record = ({ world, state }) => ({
    world: Buffer.from(world.toBytes()).toString('base64'),
    state: JSON.stringify(state),
  });

  /** Breaks a brick, takes a coin and is shot. */
  function haveAdventure(play, afterStep) {
    const keys = [
      [20, { jump: true }],
      [45, { run: 1 }],
      [150, {}],
    ];
    for (const [steps, held] of keys) {
      for (let i = 0; i < steps; i++) {
        play.step(held);
        afterStep();
      }
    }
  }

  test('passes back through every moment, and the same keys then play the same', async () => {
    const play = await startPlay();
    stand(play, () => [44.5 * T, 12 * T]);
    const moments = [record(play)];
    haveAdventure(play, () => moments.push(record(play)));
    expect(play.state).toMatchObject({ bricks: 1, falls: 1 });
    expect(play.level.Coins.some(({ removed }) => removed)).toBe(true);

    let bolts = 0;
    for (const moment of moments.toReversed().slice(1)) {
      play.rewind();
      expect(record(play)).toEqual(moment);
      bolts += play.world.bodiesIn('bolt').length;
    }
    expect(bolts).toBeGreaterThan(0);
    expect(play.level.Coins.some(({ removed }) => removed)).toBe(false);
    expect(play.tileAt({ column: 44, row: 9 }).type).toBe('brick');

    let step = 0;
    haveAdventure(play, () => expect(record(play)).toEqual(moments[++step]));
  });

  test('keeps ten seconds and no more, and nothing from before a restart', async () => {
    const play = await startPlay();
    const fresh = record(play);
    play.hold(15 * 60, { run: 1 });
    for (let i = 0; i < 15 * 60; i++) play.rewind();
    expect(play.state.time).toBeCloseTo(5);

    play.hold(10);
    play.restart();
    play.rewind();
    expect(record(play)).toEqual(fresh);
  });
});

describe('an edit of the map', () => {
  test('sends a platform round the corners of its path', async () => {
    const play = await startPlay(edited('0,0 224,0', '0,0 0,-100 300,-100'));
    const [ferry] = play.platforms('ferry');
    play.until(() => ferry.x > STOPS.ferry.near);
    expect(ferry.bounds.minY).toBe(12 * T - 100);
    play.meet(ferry, 'x', STOPS.ferry.near + 300);
    expect(play.state.time).toBeCloseTo(0.8 + 2.5, 1);
  });

  test('leaves a platform with no path where it is', async () => {
    const play = await startPlay(edited(/<property name="path".*/, ''));
    play.hold(120);
    expect(play.platforms('ferry')[0].x).toBe(STOPS.ferry.near);
  });

  test('is refused if it points a platform at something that is not a path', async () => {
    const broken = edited(/(name="path" type="object" value=)"\d+"/, '$1"1"');
    await expect(startPlay(broken)).rejects.toThrow(/object 4 must be a polyline/);
  });
});
