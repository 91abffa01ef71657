// Random closed levels of thin walls, with platforms, crushers and crowds. The walls are lines that
// cut the level into rooms, so the side of each that a body's centre is on names its room.
import {
  box,
  capsule,
  circle,
  compound,
  polygon,
  polyline,
  segment,
  World,
} from '../../js/index.js';
import { depthAlong, dot, left, rotate, sub } from '../oracle/geometry-2d.js';
import { createRandom } from '../world/spaces.js';

const HALF = 60;
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const rectangle = (x, y) => [
  [-x, -y],
  [x, -y],
  [x, y],
  [-x, y],
];
const outlined = (points, isConcave) => ({ shape: polygon(points), points, isConcave });

/** Each holds a disc of radius 1.5 about its position. */
const FIGURES = [
  { shape: box(8, 12), points: rectangle(4, 6) },
  { shape: box(20, 4), points: rectangle(10, 2) },
  { shape: circle(2), points: [[0, 0]], radius: 2 },
  { shape: circle(7), points: [[0, 0]], radius: 7 },
  {
    shape: capsule(0, -4, 0, 4, 3),
    points: [
      [0, -4],
      [0, 4],
    ],
    radius: 3,
  },
  outlined([
    [-6, 3],
    [6, 3],
    [0, -6],
  ]),
  {
    shape: compound([box(6, 10), { shape: circle(3), x: 1, y: -6 }]),
    parts: [{ points: rectangle(3, 5) }, { points: [[1, -6]], radius: 3 }],
  },
];

/** Lines that run right across the level, each as a point on it and its angle. */
function createLines(random) {
  const border = times(4, (i) => ({
    at: rotate([0, HALF], (i * Math.PI) / 2),
    angle: (i * Math.PI) / 2,
  }));
  const isSquare = random() < 0.5;
  const inner = times(random.pick([1, 2, 4]), () => ({
    at: times(2, () => Math.round(random.between(-40, 40))),
    angle: isSquare ? random.pick([0, Math.PI / 2]) : random.between(0, Math.PI),
  }));
  return [...border, ...inner];
}

/** A line as one segment, one thin box, flush boxes, a row of tiles, a polyline or a compound. */
function addWall(world, random, { at: [x, y], angle }, offset) {
  const common = { x: offset + x, y: offset + y, angle, isStatic: true, layer: 'wall' };
  const kind = random.pick(['segment', 'box', 'boxes', 'tiles', 'polyline', 'compound']);
  if (kind === 'tiles' && angle === 0) {
    const corner = { x: common.x - 200, y: common.y - 1 };
    world.addTilemap({ tiles: [Array(200).fill(1)], tileSize: 2, ...corner, layer: 'wall' });
  } else if (kind === 'polyline') {
    world.add({ ...common, shape: polyline(times(81, (i) => [5 * i - 200, 0])) });
  } else if (kind === 'compound') {
    const parts = times(41, (i) => ({
      shape: i % 2 ? box(12, 1) : capsule(-6, 0, 6, 0, 0.5),
      x: 10 * i - 200,
    }));
    world.add({ ...common, shape: compound(parts) });
  } else if (kind === 'boxes') {
    for (let along = -200; along < 200; along += 10) {
      const [dx, dy] = rotate([along, 0], angle);
      world.add({ ...common, shape: box(10, 1), x: common.x + dx, y: common.y + dy });
    }
  } else {
    world.add({ ...common, shape: kind === 'box' ? box(400, 0.5) : segment(-200, 0, 200, 0) });
  }
}

export function createScene(seed, offset) {
  const random = createRandom(seed);
  const world = new World();
  const lines = createLines(random);
  for (const line of lines) addWall(world, random, line, offset);
  const centreOf = ({ x, y }) => [x - offset, y - offset];
  const heightsOf = (point) =>
    lines.map(({ at, angle }) => dot(sub(point, at), left(rotate([1, 0], angle))));
  const roomOf = (body) => heightsOf(centreOf(body)).map(Math.sign).join();
  /** From the body's own side, though a limb may be nearer to coming out on the other. */
  const depthOf = (body) => {
    const figure = { ...body.data, position: centreOf(body), angle: body.angle };
    const line = ({ at, angle }) => ({
      points: [
        [-200, 0],
        [200, 0],
      ],
      position: at,
      angle,
    });
    const sides = heightsOf(figure.position).map(Math.sign);
    const ways = lines.map(({ angle }, i) => left(rotate([sides[i], 0], angle)));
    return Math.max(...lines.map((each, i) => depthAlong(ways[i], figure, line(each))));
  };
  function addBody(more) {
    const point = times(2, () => random.between(-50, 50));
    if (heightsOf(point).some((height) => Math.abs(height) < 3)) return addBody(more);
    const data = random.pick(FIGURES);
    const [x, y] = point.map((at) => offset + at);
    // From inside solid ground, the nearest free place may be in any room.
    if (world.queryPoint(x, y).some(({ isStatic }) => isStatic)) return addBody(more);
    return world.add({ shape: data.shape, x, y, data, ...more });
  }
  return { random, world, addBody, roomOf, depthOf, heightsOf, centreOf };
}

/** Platforms and crushers, which pass through the walls. Returns what moves them to a frame. */
function addMachines({ random, world }, offset) {
  const machines = times(5, () => {
    const shape = random.pick([
      box(40, 4),
      box(4, 40),
      box(30, 30),
      circle(12),
      polygon([-20, 8, 20, 8, 20, -8]),
    ]);
    const body = world.add({
      shape,
      isStatic: random() < 0.5,
      oneWay: random() < 0.25,
      layer: 'machine',
    });
    const [from, way] = [40, 50].map((most) =>
      times(2, () => random.pick([0, 1]) * random.between(-most, most)),
    );
    return {
      body,
      from,
      way,
      rate: random.pick([0.02, 0.05, 0.2]),
      spin: random.pick([0, 0, 0.03]),
    };
  });
  return (frame) => {
    for (const { body, from, way, rate, spin } of machines) {
      [body.x, body.y] = from.map((at, i) => offset + at + way[i] * Math.sin(rate * frame));
      body.angle = spin * frame;
    }
  };
}

/** Plays movers among machines, and calls `check` after each move. */
export function playMovers(seed, offset, { steps = false, check }) {
  const scene = createScene(seed, offset);
  const { random, world } = scene;
  const runMachines = addMachines(scene, offset);
  runMachines(0);
  const movers = times(5, () => ({
    body: scene.addBody({ fast: random() < 0.2 }),
    spin: random.pick([0, 0, 0, 0.05]),
    options: {
      carry: random() < 0.7,
      snap: random.pick([0, 3]),
      stepHeight: random.pick([0, 4]),
      up: random.pick([
        [0, -1],
        [0, -1],
        [0, 0],
      ]),
    },
  }));
  const seen = [];
  for (let frame = 0; frame < 150; frame++) {
    runMachines(frame);
    for (const { body, spin, options } of movers) {
      if (steps && frame % 3) world.step();
      body.angle += spin;
      const room = scene.roomOf(body);
      const most = random.pick([1, 4, 4, 60]);
      const motion = [random.between(-most, most), random.between(-most, 2 * most)];
      const moved = world.moveAndSlide(body, ...motion, options);
      check?.({ scene, body, room, moved, frame });
      seen.push([body.x, body.y, moved.floor?.body.id, moved.crushed?.b.id]);
    }
  }
  return seen;
}

/** Plays a crowd that a boss and its own walking press on the walls, and calls `check` for each body. */
export function playCrowd(seed, offset, { hasMachines = false, check }) {
  const scene = createScene(seed, offset);
  const runMachines = hasMachines ? addMachines(scene, offset) : null;
  runMachines?.(0);
  const { random, world, roomOf, depthOf } = scene;
  const crowd = times(40, () =>
    scene.addBody({
      angle: random.pick([0, random()]),
      mass: random.pick([1, 1, 50]),
      layer: 'crowd',
    }),
  );
  const boss = world.add({ shape: circle(25), x: offset, y: offset, layer: 'boss' });
  let way;
  for (let frame = 0; frame < 60; frame++) {
    if (frame % 20 === 0) way = rotate([1, 0], random.between(0, 7));
    runMachines?.(frame);
    boss.x = offset + 50 * Math.sin(frame / 5);
    for (const body of crowd) {
      // The game's own move must not be the one that crosses.
      if (scene.heightsOf(scene.centreOf(body)).some((height) => Math.abs(height) < 2.1)) continue;
      body.x += way[0];
      body.y += way[1];
    }
    const before = crowd.map((body) => ({
      room: roomOf(body),
      depth: depthOf(body),
      x: body.x,
      y: body.y,
    }));
    world.separate({ layer: 'crowd', iterations: 2 });
    for (const [i, body] of crowd.entries()) check({ scene, body, ...before[i], frame });
  }
}
