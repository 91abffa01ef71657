// A long run through the whole API in which results feed the next frame, so that one differing bit
// or order changes the hash. It must use nothing that engines may round differently: no Math.sin,
// Math.hypot or `**`.
import { compound as compound3d, cuboid, sphere, World as World3D } from '../../js/3d.js';
import {
  BroadPhase,
  box,
  capsule,
  circle,
  compound,
  ellipse,
  polygon,
  polyline,
  segment,
  World,
} from '../../js/index.js';
import { Recorder, seeded } from './recorder.js';

const FRAMES = 600;
const ALGORITHMS = ['auto', 'brute', 'grid', 'sweep', 'hybrid', 'bvh', 'interval-tree'];
const STAR = [0, -9, 2, -3, 9, -3, 4, 2, 6, 9, 0, 5, -6, 9, -4, 2, -9, -3, -2, -3];

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const numbersOf = (object, names) => names.map((name) => object[name]);

function particles(recorder, random, dimensions) {
  const count = 400;
  const side = dimensions === 2 ? 120 : 40;
  const broad = new BroadPhase({ capacity: count, dimensions });
  const centres = times(dimensions, () => Float32Array.from(times(count, () => random(0, side))));
  const radii = times(count, () => random(0.5, 3));

  for (let frame = 0; frame < FRAMES; frame++) {
    broad.algorithm = ALGORITHMS[Math.floor(frame / 10) % ALGORITHMS.length];
    centres.forEach((centre, axis) => {
      for (let i = 0; i < count; i++) {
        centre[i] = (centre[i] + random(-1, 1) + side) % side;
        broad.boxes[2 * dimensions * i + axis] = centre[i] - radii[i];
        broad.boxes[2 * dimensions * i + dimensions + axis] = centre[i] + radii[i];
      }
    });
    recorder.record('box pairs', broad.findPairs(count));
    recorder.record('two sets', broad.findPairsBetween(100, count - 100));
    const find = dimensions === 2 ? broad.findCirclePairs : broad.findSpherePairs;
    recorder.record('round pairs', find.call(broad, ...centres, radii, count));
  }
}

/** Every so often, records the world's bytes, and rolls back a detour that empties it. */
function checkpoint(recorder, name, world, frame) {
  if (frame % 20 !== 0) return;
  const bytes = world.toBytes();
  recorder.record(`${name} bytes`, bytes);
  const snapshot = world.snapshot();
  world.separate();
  world.clear();
  world.step();
  world.restore(snapshot);
  recorder.record(`${name} bytes`, world.toBytes());
  recorder.record(`${name} bytes`, world.constructor.fromBytes(bytes).toBytes());
}

/** Bodies that drift and turn, pushed apart and shot at. `space` holds what differs in 3D. */
function arena(recorder, random, space) {
  const { name, axes, side, shapes, turn } = space;
  const normals = axes.map((axis) => `normal${axis.toUpperCase()}`);
  const somewhere = () => axes.map(() => random(0, side));
  const place = () => Object.fromEntries(axes.map((axis) => [axis, random(0, side)]));
  const world = new space.World({
    meet: [
      ['rock', 'rock'],
      ['shot', 'rock'],
    ],
  });

  let ids = 0;
  const rocks = times(80, (i) => {
    const look = { shape: shapes[i % shapes.length], scale: random(0.6, 1.4), flipX: i % 5 === 0 };
    return world.add({ ...look, ...place(), layer: 'rock', isStatic: i % 9 === 0, data: ids++ });
  });
  const shoot = () =>
    world.add({
      shape: shapes[0],
      ...place(),
      layer: 'shot',
      fast: true,
      sensor: true,
      data: ids++,
    });
  const shots = times(8, shoot);

  const recordContact = (kind, contact) => {
    const numbers = numbersOf(contact, [...axes, ...normals, 'depth', 't', 'partA', 'partB']);
    recorder.record(`${name} ${kind}`, [contact.a.data, contact.b.data, ...numbers]);
  };
  world.on('enter', 'shot', 'rock', (shot, _rock, contact) => {
    recordContact('strike', contact);
    shot.remove();
  });
  world.on('exit', 'rock', 'rock', (a, b) => recorder.record(`${name} exit`, [a.data, b.data]));

  for (let frame = 0; frame < FRAMES; frame++) {
    for (const rock of rocks.filter(({ isStatic }) => !isStatic)) {
      for (const axis of axes) rock[axis] += random(-1, 1) + (side / 2 - rock[axis]) / 500;
      turn(rock);
    }
    shots.forEach((shot, i) => {
      if (shot.removed) shots[i] = shoot();
      for (const axis of axes) shots[i][axis] = random(0, side);
    });
    checkpoint(recorder, name, world, frame);
    world.step({ substeps: 1 + (frame % 3) });
    for (const contact of world.contacts) recordContact('contact', contact);
    world.separate({ layer: 'rock', iterations: 2 });

    const motion = axes.map(() => random(-side, side));
    const swept = world.cast({ shape: shapes[1], ...place() }, ...motion);
    for (const hit of [swept ?? [], world.raycastAll(...somewhere(), ...somewhere())].flat()) {
      recorder.record(`${name} hit`, [
        hit.body.data,
        ...numbersOf(hit, [...axes, ...normals, 't']),
      ]);
    }
    const surface = world.closest(...somewhere());
    recorder.record(`${name} closest`, numbersOf(surface, [...axes, ...normals, 'distance']));
    const nearest = world.nearest(...somewhere(), { count: 3 });
    recorder.record(
      `${name} nearest`,
      nearest.map(({ data }) => data),
    );
  }
}

function platformer(recorder, random) {
  const [columns, rows] = [40, 12];
  const tileAt = (column, row) => {
    if (row === 0 || row === rows - 1 || column === 0 || column === columns - 1) return 1;
    if (row === rows - 2) return [0, 0, 0, 0, 3, 1, 4, 0, 0, 1][column % 10];
    return row === 7 && column % 6 < 3 ? 2 : 0;
  };
  const world = new World({ meet: [['walker', 'ground']] });
  world.addTilemap({
    tiles: times(rows, (row) => times(columns, (column) => tileAt(column, row))),
    tileSize: 16,
    layer: 'ground',
    kinds: {
      1: 'solid',
      2: 'one-way',
      3: [0, 16, 16, 0, 16, 16],
      4: [[0, 0, 16, 16, 0, 17], circle(5)],
    },
  });
  const paddle = world.add({ shape: box(60, 4), x: 300, y: 70, layer: 'ground', isStatic: true });
  const shapes = [box(10, 14), circle(6), capsule(0, -4, 0, 4, 4)];
  const walkers = times(12, (i) => ({
    body: world.add({ shape: shapes[i % 3], x: 40 + 48 * i, y: 40, layer: 'walker' }),
    run: random(-3, 3),
    fall: 0,
  }));

  for (let frame = 0; frame < FRAMES; frame++) {
    paddle.angle += 0.01;
    checkpoint(recorder, 'platformer', world, frame);
    for (const walker of walkers) {
      walker.fall += 0.4;
      const { body, run, fall } = walker;
      const options = { snap: 3, stepHeight: 4, carry: true, dropThrough: frame % 50 === 0 };
      const moved = world.moveAndSlide(body, run, fall, options);
      for (const side of ['floor', 'wall', 'ceiling'].filter((name) => moved[name])) {
        recorder.record(side, numbersOf(moved[side], ['normalX', 'normalY', 'column', 'row']));
      }
      recorder.record('walk', [body.x, body.y]);
      if (moved.wall) walker.run = random(-3, 3);
      if (moved.floor) walker.fall = random(0, 1) < 0.05 ? -11 : 0;
      else if (moved.ceiling) walker.fall = 0;
    }
  }
}

export function simulate() {
  const recorder = new Recorder();
  const random = seeded(0x5eed);
  particles(recorder, random, 2);
  particles(recorder, random, 3);
  arena(recorder, random, {
    name: '2D',
    World,
    axes: ['x', 'y'],
    side: 200,
    shapes: [
      circle(4),
      box(12, 6),
      polygon(STAR),
      capsule(-5, 0, 5, 0, 3),
      segment(-8, 0, 8, 1),
      ellipse(6, 3),
      polyline([-6, 0, 0, 2, 6, -3], { radius: 1 }),
      compound([box(8, 3), { shape: circle(3), x: 4, y: 1 }]),
    ],
    turn: (body) => {
      body.angle += random(0, 0.2);
    },
  });
  platformer(recorder, random);
  arena(recorder, random, {
    name: '3D',
    World: World3D,
    axes: ['x', 'y', 'z'],
    side: 60,
    shapes: [
      sphere(3),
      cuboid(8, 5, 3),
      compound3d([cuboid(6, 2, 2), { shape: sphere(2), x: 3, y: 1 }]),
    ],
    turn: (body) => {
      body.rotation = Array.from(body.rotation, (part) => part + random(-0.05, 0.05));
    },
  });
  return { hash: recorder.hash, counts: recorder.counts };
}
