// The rules of the 3D room, played without a page.
import { beforeEach, expect, test, vi } from 'vitest';
import { rng } from '../../bench/scenes/scenes.js';
import { ROOM, Room } from '../../demo/tumble/room.js';
import { dot, positionOf } from '../../demo/tumble/vector.js';

beforeEach(() => {
  const random = vi.spyOn(Math, 'random').mockImplementation(rng(7));
  return () => random.mockRestore();
});

test('tumbling bodies keep their energy, and stay in the room', () => {
  const room = new Room();
  room.fill(60);
  const energy = () =>
    room.bodies.reduce(
      (sum, { data: { mass, velocity, inertia, spin } }) =>
        sum + mass * dot(velocity, velocity) + inertia * dot(spin, spin),
      0,
    );
  const before = energy();
  for (let step = 0; step < 600; step++) room.update(1 / 60);
  expect(room.collisions).toBeGreaterThan(100);
  expect(energy() / before).toBeCloseTo(1, 6);
  const escaped = room.bodies
    .map(positionOf)
    .filter((p) => p.some((v, k) => Math.abs(v) > ROOM[k]));
  expect(escaped).toEqual([]);
});
