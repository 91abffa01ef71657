// What a platformer needs, for every shape and every way to build a level.
import { describe, expect, test } from 'vitest';
import { createLevel, SETTINGS, SHAPES, T } from './levels.js';

const NAMES = Object.keys(SHAPES);
const HALF = 6;

describe.each(SETTINGS)('at $origin, flip $flip, separate bodies $apart', (setting) => {
  /** Runs a scene once for each shape, from a place in a drawing. */
  function scene(title, drawing, [x, y], play) {
    test(title, () => {
      const level = createLevel(drawing, setting);
      for (const name of NAMES) {
        const body = level.add(name, x, y);
        const at = () => level.local(body);
        play({
          name,
          at,
          move: (dx, dy, options) => level.move(body, dx, dy, options),
          expectAt: (...place) =>
            expect(at(), name).toEqual(place.map((v) => expect.closeTo(v, 4))),
        });
      }
    });
  }

  const FLOOR = [' '.repeat(22), '#'.repeat(22)];
  scene('goes 300 px along a floor while pressed into it', FLOOR, [T, T - HALF], (actor) => {
    for (const step of [1, -3, 0.75, -300]) {
      for (let gone = 0; gone < 300; gone += Math.abs(step)) {
        const { floor, wall } = actor.move(step, 5);
        expect([floor.normalX, floor.normalY, wall]).toEqual([0, -setting.flip, null].map(near));
      }
      actor.expectAt(step > 0 ? T + 300 : T, T - HALF);
    }
  });

  scene('goes 300 px down a wall while pressed into it', Array(22).fill(' #'), [4, T], (actor) => {
    actor.move(20, 0);
    const [x] = actor.at();
    for (const step of [2, -4]) {
      for (let gone = 0; gone < 300; gone += Math.abs(step)) {
        const { floor, wall, ceiling } = actor.move(5, step);
        expect([floor, wall.normalX, ceiling]).toEqual([null, -1, null].map(near));
      }
      actor.expectAt(x, step > 0 ? T + 300 : T);
    }
  });

  scene('is pushed straight out of a floor, at a seam', FLOOR, [2 * T - 1, T + 1], (actor) => {
    actor.move(0, 0);
    actor.expectAt(2 * T - 1, T - HALF);
  });

  scene('does not tunnel in a move of 1e9', FLOOR, [3 * T, -1000], (actor) => {
    expect(actor.move(0, 1e9).floor.t).toBeCloseTo((1000 + T - HALF) / 1e9, 12);
    actor.expectAt(3 * T, T - HALF);
  });

  const HILL = ['            ', '    <##>    ', '  ab####>   ', '############'];
  scene('crosses a hill without leaving the floor', HILL, [T, 3 * T - HALF], (actor) => {
    for (const step of [2, -2]) {
      let highest = Infinity;
      for (let i = 0; step * (actor.at()[0] - 5.5 * T) < 9 * T; i++) {
        const { floor, wall } = actor.move(step, 0.5, { snap: 4 });
        expect([i < 100, floor !== null, wall], actor.name).toEqual([true, true, null]);
        highest = Math.min(highest, actor.at()[1]);
      }
      expect([highest, actor.at()[1]]).toEqual([T - HALF, 3 * T - HALF].map(near));
    }
  });

  scene('rests on a slope without creeping', HILL, [3 * T + 3, 0], (actor) => {
    actor.move(0, 100);
    const rest = actor.at();
    for (let i = 0; i < 100; i++) expect(actor.move(0, 3).floor).not.toBeNull();
    expect(actor.at()).toEqual(rest);
    expect(rest[0]).toBeCloseTo(3 * T + 3, 6);
  });

  scene('leaves a slope without snap, or when moving up', HILL, [8 * T, 0], (actor) => {
    actor.move(0, 100);
    expect(actor.move(3, 0.1).floor).toBeNull();
    expect(actor.move(0, -0.1, { snap: 10 }).floor).toBeNull();
    expect(actor.move(0, 0, { snap: 1 }).floor).toBeNull();
    expect(actor.move(0, 0, { snap: 10 }).floor).not.toBeNull();
  });

  scene('is stopped by a slope above maxSlope', HILL, [11 * T, 3 * T - HALF], (actor) => {
    const options = { maxSlope: Math.PI / 4 - 1e-6 };
    for (let i = 0; i < 50; i++) actor.move(-2, 1, options);
    expect(actor.move(-2, 1, options).wall.normalX).toBeCloseTo(Math.SQRT1_2);
    expect(actor.at()[1]).toBeCloseTo(3 * T - HALF, 5);
  });

  scene('stands still in a sharp corner', [' ^^ ', '####'], [2 * T + 1, -T], (actor) => {
    actor.move(0, 100);
    const rest = actor.at();
    for (let i = 0; i < 20; i++) expect(actor.move(0, 5).floor, actor.name).not.toBeNull();
    expect(actor.at()).toEqual(rest);
  });

  const PLANKS = ['      ', ' ---- ', '      ', '######'];
  scene(
    'passes one-way tiles from below, or by dropping',
    PLANKS,
    [2 * T, 3 * T - HALF],
    (actor) => {
      for (let i = 0; i < 10; i++) expect(actor.move(0, -4).hits).toEqual([]);
      expect(actor.move(0, 100).floor).not.toBeNull();
      for (let i = 0; i < 10; i++) actor.move(3, 2);
      actor.expectAt(2 * T + 30, T - HALF);
      expect(actor.move(0, 1, { dropThrough: true }).floor).toBeNull();
      actor.move(0, 100);
      actor.expectAt(2 * T + 30, 3 * T - HALF);
    },
  );

  scene('passes one-way tiles from the side', PLANKS, [0, T - HALF + 2], (actor) => {
    for (let i = 0; i < 48; i++) actor.move(2, 0);
    actor.expectAt(6 * T, T - HALF + 2);
  });

  scene('reports a ceiling', FLOOR, [3 * T + 4, 3 * T], (actor) => {
    const { floor, wall, ceiling, hits } = actor.move(0, -20);
    expect([floor, wall, ceiling.normalY, ceiling.t]).toEqual(
      [null, null, setting.flip, 0.5].map(near),
    );
    expect(hits).toContain(ceiling);
  });
});

function near(value) {
  return value === null ? null : expect.closeTo(value, 5);
}
