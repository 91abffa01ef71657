// The glue of one-off calls, which both dimensions share.
import { afterEach, expect, test, vi } from 'vitest';
import * as plane from '../../js/shapes/one-off-2d.js';
import * as solid from '../../js/shapes/one-off-3d.js';
import { shapeData } from '../../js/shapes/shape.js';
import { circle, polygon } from '../../js/shapes/shapes-2d.js';
import { sphere } from '../../js/shapes/shapes-3d.js';
import { sharedStage } from '../../js/shapes/space.js';
import { space2d } from '../../js/shapes/space-2d.js';
import { space3d } from '../../js/shapes/space-3d.js';

const bytesOf = (space) => sharedStage(space).memory.buffer.byteLength;

function gear(count) {
  const points = Array.from({ length: count }, (_, i) => {
    const [radius, angle] = [i % 2 ? 99 : 100, (2 * Math.PI * i) / count];
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
  return polygon(points);
}

afterEach(() => vi.restoreAllMocks());

test.each([
  ['2D', plane, circle, space2d],
  ['3D', solid, sphere, space3d],
])('%s memory stays flat when every call brings new shapes', (_, { collide }, ball, space) => {
  const wrongAnswers = (calls) => {
    let wrong = 0;
    for (let i = 1; i <= calls; i++) {
      if (collide({ shape: ball(i) }, { shape: ball(0.5) }).depth !== i + 0.5) wrong++;
    }
    return wrong;
  };
  expect(wrongAnswers(2000)).toBe(0);
  const before = bytesOf(space);
  expect(wrongAnswers(50_000)).toBe(0);
  expect(bytesOf(space)).toBe(before);
});

test('a polygon is copied in once, however many shapes come and go beside it', () => {
  const level = { shape: gear(2000) };
  plane.collide({ shape: circle(1) }, level);
  const copy = vi.spyOn(Uint8Array.prototype, 'set');
  for (let i = 0; i < 3000; i++) {
    expect(plane.collide({ shape: circle(1), x: 100.5 }, level)).not.toBeNull();
    expect(plane.collide(level, { shape: circle(1), x: 102 })).toBeNull();
  }
  expect(copy).not.toHaveBeenCalled();
});

test('memory is bounded when every call brings a new large polygon', () => {
  const probe = { shape: circle(1), x: 100.5 };
  for (let offered = 0; offered < 80 * 2 ** 20; ) {
    const shape = gear(8192);
    offered += shapeData(shape).block.length;
    expect(plane.collide(probe, { shape })).not.toBeNull();
  }
  expect(bytesOf(space2d)).toBeLessThan(48 * 2 ** 20);
});

test('a shape of the other dimension is refused by name', () => {
  const [disc, ball] = [{ shape: circle(1) }, { shape: sphere(1) }];
  expect(() => plane.collide(disc, ball)).toThrow(/b\.shape is a 3D sphere/);
  expect(() => solid.cast(disc, 1, 0, 0, ball)).toThrow(/a\.shape is a 2D circle/);
});
