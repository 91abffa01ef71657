// Weightless bodies that bounce about a closed room.
import { cuboid, sphere, World } from 'sweepbox/3d';
import { Stopwatch } from '../shared/stopwatch.js';
import { add, cross, dot, positionOf, turn } from './vector.js';

/** @import { Vector } from './vector.js' */
/** @typedef {import('sweepbox/3d').Body} Body */
/** @typedef {import('sweepbox/3d').Contact<Body>} Contact */
/** @typedef {{ point: Vector, normal: Vector }} Mark */

/** From the middle of the room to its walls, along each axis. */
export const ROOM = [1.3, 0.8, 1];
/** How long a body glows, and a contact's mark lasts, in seconds. */
const AFTERGLOW = 0.3;
/** A new room runs ahead by up to this many frames, to its first collision. */
const MOST_FRAMES_AHEAD = 600;

/** @type {(low: number, high: number) => number} */
const between = (low, high) => low + Math.random() * (high - low);
/** @type {(limit: number) => Vector} */
const randomVector = (limit) => [0, 0, 0].map(() => between(-limit, limit));

/** @type {(contact: Contact) => Vector} */
const normalOf = ({ normalX, normalY, normalZ }) => [normalX, normalY, normalZ];

/**
 * Gives two bodies an elastic impulse at their contact. Each turns as a ball of its size would.
 * @param {Contact} contact
 */
function bounce(contact) {
  const normal = normalOf(contact);
  const sides = [contact.a, contact.b]
    .map((body, k) => ({
      body,
      sign: k === 0 ? 1 : -1, // The normal points out of b, towards a.
      lever: cross(add(positionOf(contact), positionOf(body), -1), normal),
    }))
    .filter(({ body }) => !body.isStatic);

  let [parting, give] = [0, 0];
  for (const { body, sign, lever } of sides) {
    const { velocity, spin, mass, inertia } = body.data;
    parting += sign * (dot(velocity, normal) + dot(spin, lever));
    give += 1 / mass + dot(lever, lever) / inertia;
  }
  if (parting >= 0) return;
  for (const { body, sign, lever } of sides) {
    const { data } = body;
    const impulse = (-2 * sign * parting) / give;
    data.velocity = add(data.velocity, normal, impulse / data.mass);
    data.spin = add(data.spin, lever, impulse / data.inertia);
  }
}

export class Room {
  world = new World({
    meet: [
      ['body', 'body'],
      ['body', 'wall'],
    ],
  });
  /** @type {Body[]} */
  bodies = [];
  /** @type {(Mark & { time: number })[]} Recent contacts between bodies. */
  marks = [];
  time = 0;
  collisions = 0;
  detection = new Stopwatch();

  constructor() {
    this.world.on('enter', 'body', 'body', (a, b, contact) => {
      this.collisions++;
      a.data.hitAt = b.data.hitAt = this.time;
      this.marks.push({ point: positionOf(contact), normal: normalOf(contact), time: this.time });
    });
  }

  /** Starts again with this many bodies. @param {number} count */
  fill(count) {
    this.world.clear();
    this.marks = [];
    this.collisions = 0;
    const wall = cuboid(4, 4, 4);
    for (const axis of [0, 1, 2]) {
      for (const side of [-1, 1]) {
        const [x, y, z] = ROOM.map((half, k) => (k === axis ? side * (half + 2) : 0));
        this.world.add({ shape: wall, x, y, z, layer: 'wall', isStatic: true });
      }
    }
    this.bodies = Array.from({ length: count }, (_, k) =>
      this.#addBody(0.46 / Math.cbrt(count), k % 3 === 0),
    );
    this.world.separate({ iterations: 20 });
    // A room that starts paused should still have something to show.
    for (let k = 0; k < MOST_FRAMES_AHEAD && this.collisions === 0; k++) this.update(1 / 60);
    this.detection = new Stopwatch();
  }

  /** @param {number} seconds */
  update(seconds) {
    this.time += seconds;
    this.marks = this.marks.filter(({ time }) => this.glow(time) > 0);
    for (const body of this.bodies) {
      [body.x, body.y, body.z] = add(positionOf(body), body.data.velocity, seconds);
      body.rotation = turn(body.rotation, body.data.spin, seconds);
    }
    this.detection.time(() => this.world.step());
    for (const contact of this.world.contacts) bounce(contact);
    this.world.separate();
  }

  /** From 1 at the moment of a hit to 0. @param {number} hitAt */
  glow(hitAt) {
    return Math.max(1 - (this.time - hitAt) / AFTERGLOW, 0);
  }

  /** How many bodies the room holds, by a query. */
  countInside() {
    const [x, y, z] = ROOM;
    return this.world.queryBounds(-x, -y, -z, x, y, z, { layer: 'body' }).length;
  }

  /** @param {number} size @param {boolean} isSphere */
  #addBody(size, isSphere) {
    const half = [0, 0, 0].map(() => size * between(0.45, 1.25));
    const radius = size * between(0.7, 1.1);
    const mass = isSphere ? (4 / 3) * Math.PI * radius ** 3 : 8 * half[0] * half[1] * half[2];
    const [x, y, z] = ROOM.map((limit) => between(size - limit, limit - size));
    return this.world.add({
      shape: isSphere ? sphere(radius) : cuboid(2 * half[0], 2 * half[1], 2 * half[2]),
      x,
      y,
      z,
      rotation: turn([0, 0, 0, 1], randomVector(4), 1),
      layer: 'body',
      data: {
        ...(isSphere ? { radius } : { half }),
        mass,
        inertia: mass * (isSphere ? 0.4 * radius ** 2 : (2 / 9) * dot(half, half)),
        velocity: randomVector(2 * size),
        spin: randomVector(1.5),
        hitAt: -Infinity,
      },
    });
  }
}
