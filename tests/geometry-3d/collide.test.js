import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { collide, cuboid, sphere, World } from '../../js/3d.js';
import { depth, depthAlong, gap, length, signedDistance, times } from '../oracle/geometry-3d.js';
import { moved, normalOf, placed, pointOf, solid, turn, vector } from './solids.js';

const CLOSE = 1e-10;
const forAll = (...args) => fc.assert(fc.property(...args), { numRuns: 2000 });
const contactOf = (a, b) => collide(placed(a), placed(b));

describe('any two solids', () => {
  test('meet as the oracle says, at a point in both', () => {
    forAll(solid, solid, (a, b) => {
      const contact = contactOf(a, b);
      const expected = depth(a, b);
      if (!contact) {
        expect(expected).toBeLessThan(-1e-15);
        return;
      }
      expect(contact.depth).toBeCloseTo(expected, 10);
      expect(length(normalOf(contact))).toBeCloseTo(1, 13);
      expect(depthAlong(normalOf(contact), a, b)).toBeCloseTo(contact.depth, 10);
      expect(signedDistance(pointOf(contact), a)).toBeLessThan(CLOSE);
      expect(signedDistance(pointOf(contact), b)).toBeLessThan(CLOSE);
    });
  });

  test("have the oracle's gap within a world's margin", () => {
    const world = new World({ margin: 100 });
    const property = (a, near, away) => {
      const b = moved(near, away);
      fc.pre(depth(a, b) < 0);
      world.clear();
      for (const each of [a, b]) world.add(placed(each));
      world.step();
      expect(-world.contacts[0].depth).toBeCloseTo(gap(a, b), 7);
    };
    fc.assert(fc.property(solid, solid, vector(4), property), { numRuns: 200 });
  });

  test('have no shorter way out than the normal', () => {
    forAll(solid, solid, vector(1), (a, b, direction) => {
      const contact = contactOf(a, b);
      fc.pre(contact !== null && length(direction) > 0);
      const other = depthAlong(times(direction, 1 / length(direction)), a, b);
      expect(other).toBeGreaterThan(contact.depth - CLOSE);
    });
  });

  test('give the opposite way out when swapped', () => {
    forAll(solid, solid, (a, b) => {
      const [forward, backward] = [contactOf(a, b), contactOf(b, a)];
      if (!forward) {
        expect(backward?.depth ?? 0).toBe(0);
        return;
      }
      expect(backward?.depth ?? 0).toBeCloseTo(forward.depth, 10);
      if (!backward) return;
      expect(depthAlong(times(normalOf(backward), -1), a, b)).toBeCloseTo(forward.depth, 10);
    });
  });

  test.each([0, 1e7, -1e9])('only touch after the push, at %d', (far) => {
    forAll(solid, solid, (nearA, nearB) => {
      const [a, b] = [nearA, nearB].map((each) => moved(each, [far, -far, far / 3]));
      const contact = contactOf(a, b);
      const expected = depth(nearA, nearB);
      const rounding = CLOSE + Math.abs(far) * 4e-15;
      if (!contact) {
        expect(expected).toBeLessThan(0);
        return;
      }
      expect(Math.abs(contact.depth - expected)).toBeLessThan(rounding);
      expect(contactOf(moved(a, normalOf(contact), contact.depth), b)?.depth).toBe(0);
    });
  });
});

describe('known answers', () => {
  const cube = cuboid(2, 2, 2);

  test('a contact names its shapes and has no other members', () => {
    const a = { shape: sphere(1), y: 1.5 };
    const b = { shape: sphere(1) };
    const contact = collide(a, b);
    const normal = { normalX: 0, normalY: 1, normalZ: 0 };
    expect(contact).toEqual({
      a,
      b,
      ...normal,
      depth: 0.5,
      x: 0,
      y: 0.75,
      z: 0,
      t: 1,
      partA: 0,
      partB: 0,
    });
    expect(contact.a).toBe(a);
  });

  test('spheres with one centre', () => {
    const contact = collide({ shape: sphere(1) }, { shape: sphere(2) });
    expect(contact.depth).toBe(3);
    expect(length(normalOf(contact))).toBe(1);
  });

  test.each([sphere(2), cuboid(4, 4, 4)])('a shape inside leaves by the nearest face', (shape) => {
    const contact = collide({ shape, x: 30, y: 4 }, { shape: cuboid(100, 20, 100) });
    expect(contact).toMatchObject({ depth: 8, normalX: 0, normalY: 1, normalZ: 0 });
  });

  test('cubes side by side touch in the middle of what they share', () => {
    const contact = collide({ shape: cube, x: 2, y: 1.5 }, { shape: cube });
    expect(contact).toMatchObject({ depth: 0, normalX: 1, normalY: 0, normalZ: 0 });
    expect(contact.x).toBeCloseTo(1, 10);
    expect(contact.y).toBeCloseTo(0.75, 10);
    expect(contact.z).toBeCloseTo(0, 10);
    expect(collide({ shape: cube, x: 2 + 1e-9 }, { shape: cube })).toBeNull();
  });

  test('crossed edges meet where no face would part them', () => {
    const lower = { shape: cube, rotation: turn([1, 0, 0], Math.PI / 4) };
    const upper = (y) => ({ shape: cube, y, rotation: turn([0, 0, 1], Math.PI / 4) });
    const contact = collide(upper(2 * Math.SQRT2 - 0.1), lower);
    expect(contact.depth).toBeCloseTo(0.1, 12);
    expect(contact.normalY).toBeCloseTo(1, 12);
    expect(collide(upper(2 * Math.SQRT2 + 0.01), lower)).toBeNull();
  });

  test('points, lines and plates', () => {
    const line = cuboid(2, 0, 0);
    expect(collide({ shape: sphere(0) }, { shape: cuboid(0, 0, 0) }).depth).toBe(0);
    expect(collide({ shape: line, x: 5 }, { shape: line })).toBeNull();
    expect(collide({ shape: line, x: 1.5 }, { shape: line }).depth).toBe(0);
    expect(collide({ shape: line, x: 0.25 }, { shape: cuboid(0, 9, 9) }).depth).toBe(0.75);
  });

  test.each([1e-30, 1e-9, 1e9, 1e29])('no size is special: %d', (scale) => {
    const rotation = turn([0, 0, 1], Math.PI / 4);
    const at = (x) =>
      collide({ shape: cube, x: x * scale, rotation, scale }, { shape: cube, scale });
    expect(at(2).depth / scale).toBeCloseTo(Math.SQRT2 - 1, 12);
    expect(at(2.42)).toBeNull();
  });
});
