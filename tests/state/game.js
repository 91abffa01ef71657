// A crowded world, and seeded operations on it. What an operation does depends only on its seed and
// on the world's state, and it returns all that it saw, so that two runs can be compared bit by bit.
import { createRandom } from '../world/spaces.js';

const LAYERS = ['crowd', 'shot', 'wall', 'zone'];
const MEET = [
  ['crowd', 'crowd'],
  ['crowd', 'wall'],
  ['shot', 'crowd'],
  ['shot', 'wall'],
  ['zone', 'crowd'],
];
const TYPES = ['enter', 'stay', 'exit'];
const KINDS = {
  1: 'solid',
  2: 'one-way',
  3: [0, 2, 2, 0, 2, 2],
  9: [
    [0, 0, 3, 0, 0, 1],
    [1, 0, 2, 2, 0, 2],
  ],
  70000: [0, 0, 1, 1, 2, 0, 1, 2],
};
const TILE_IDS = [0, 0, 0, 1, 1, 2, 2, 3, 8, 9, 70000, 0xa0000003, 0x40000009];
const PROPERTIES =
  'id x y z angle rotation scale flipX flipY flipZ layer isStatic sensor fast oneWay mass group enabled'.split(
    ' ',
  );

export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** A body's properties, as plain values. */
export const propertiesOf = (body) => PROPERTIES.map((name) => body[name]);

/** A result with each body replaced by its id. */
export function plain(value) {
  if (typeof value !== 'object' || value === null) return value;
  return 'removed' in value ? value.id : Object.values(value).map(plain);
}

/** Makers rather than shapes, so that worlds keep taking and releasing copies. */
function shapeMakers({
  name,
  ball,
  block,
  capsule,
  segment,
  polygon,
  polyline,
  ellipse,
  compound,
}) {
  const common = [
    () => ball(1),
    () => ball(1),
    () => block(2, 2, 2),
    () => block(4, 1, 3),
    () => compound([block(2, 2, 2), { shape: ball(1), x: 1.5, y: 1 }]),
  ];
  if (name === '3D') return [...common, () => ball(2), () => block(-0, 2, 2)];
  return [
    ...common,
    () => capsule(-1, -0, 1, 0, 0.5),
    () => polyline([-2, -0, 0, 0, 1, 2]),
    () => ellipse(2, 1),
    () => segment(-0, -2, 0, 2),
    () => polygon([-0, -0, 2, 0, 0, 2]),
    () => polygon([-2, -1, 2, -1, 2, 2, 1, 2, 1, -0, -1, 0, -1, 2, -2, 2]),
  ];
}

export class Game {
  /** The events of the running step. */
  #events = [];
  /** What the handlers of the running step choose by. */
  #random;

  /** @param setup `{ seed, offset, margin, isOpen, isGridded }` */
  constructor(space, setup, layerOrder = LAYERS) {
    const { seed, margin, isOpen } = setup;
    this.space = space;
    this.setup = setup;
    this.side = space.name === '2D' ? 28 : 12;
    this.makers = shapeMakers(space);
    this.shapes = this.makers.map((make) => make());
    const meet = isOpen ? undefined : layerOrder === LAYERS ? MEET : MEET.toReversed();
    this.#enter(new space.World({ margin, meet, layers: layerOrder }));

    const random = createRandom(seed);
    for (let i = 0; i < 110; i++) this.addBody(random, i % 3 ? 'crowd' : 'wall');
    if (space.name === '2D') this.addMap(random);
  }

  /** The same game, in a world that numbers its layers in another order. */
  static renumbered(space, setup) {
    return new Game(space, setup, LAYERS.toReversed());
  }

  #enter(world) {
    this.world = world;
    for (const [i, layers] of MEET.entries()) {
      // Some events have no handler, unless listen() gives them one.
      for (const type of TYPES.filter((_, j) => (i + j) % 4 !== 3)) {
        world.on(type, ...layers, (a, b, contact) => this.#handle(type, a, b, contact));
      }
    }
  }

  #handle(type, a, b, contact) {
    const random = this.#random;
    this.#events.push([type, propertiesOf(a), a.removed, b.id, b.removed, plain(contact)]);
    if (random() > 0.05) return;
    const body = random.pick([a, b]);
    if (body.removed) return;
    const reactions = [
      () => body.remove(),
      () => this.addBody(random).id,
      () => this.change(random, body),
      () => this.change(random, body, 'layer'),
      () => this.change(random, body, 'blink'),
      () => this.change(random, body, 'teleport'),
      () => this.ask(random),
    ];
    this.#events.push(random.pick(reactions)());
  }

  /** Goes on in a new world that is made from the bytes of this one. */
  reload() {
    const old = this.world;
    this.#enter(this.space.World.fromBytes(old.toBytes()));
    for (const { id, data } of old.bodies) this.world.body(id).data = data;
  }

  /** Adds a handler that does nothing, and perhaps takes it away again. */
  listen(random) {
    const layers = this.setup.isOpen ? [random.pick(['a', 'z']), 'crowd'] : random.pick(MEET);
    const off = this.world.on(random.pick(TYPES), ...layers, () => {});
    this.world.on(random.pick(TYPES), ...random.pick(MEET), () => {});
    if (random() < 0.5) off();
  }

  /** On a grid, bodies touch exactly and distances tie. */
  length(random, low, high) {
    const value = random.between(low, high);
    return this.setup.isGridded ? Math.round(value) : value;
  }

  point(random) {
    return this.space.axes.map(() => this.setup.offset + this.length(random, 0, this.side));
  }

  motion(random, most) {
    return this.space.axes.map(() => this.length(random, -most, most));
  }

  shape(random) {
    return random() < 0.7 ? random.pick(this.shapes) : random.pick(this.makers)();
  }

  placed(random) {
    const { space } = this;
    return {
      shape: this.shape(random),
      ...space.place(this.point(random)),
      ...(random() < 0.2 ? space.randomTurn(random) : {}),
      scale: random.pick([1, 1, 1, 0.5, 2]),
      flipX: random() < 0.3,
    };
  }

  addBody(random, layer = random.pick(LAYERS)) {
    return this.world.add({
      ...this.placed(random),
      layer,
      isStatic: layer === 'wall' && random() < 0.9,
      sensor: layer === 'zone',
      fast: layer === 'shot' || random() < 0.1,
      ...(this.space.name === '2D' && { oneWay: layer === 'wall' && random() < 0.3 }),
      mass: random.pick([1, 1, 1, 4, Infinity]),
      group: random.pick([0, 0, 0, 1]),
      data: random(),
    });
  }

  addMap(random) {
    return this.world.addTilemap({
      tiles: times(30, () => random.pick(TILE_IDS)),
      columns: 6,
      tileSize: 2,
      ...this.space.place(this.point(random)),
      layer: 'wall',
      kinds: random() < 0.8 ? KINDS : undefined,
    });
  }

  /** Up to `count` of the bodies that pass a test, perhaps with repeats. */
  some(random, count, test = () => true) {
    const bodies = [...this.world.bodies].filter(test);
    return bodies.length > 0 ? times(count, () => random.pick(bodies)) : [];
  }

  nudge(random, body, most) {
    for (const [i, by] of this.motion(random, most).entries()) body[this.space.axes[i]] += by;
  }

  /** Uses one of a body's setters. */
  change(random, body, name) {
    const set = (property, value) => () => Object.assign(body, { [property]: value() });
    const toggle = (flag) => set(flag, () => !body[flag]);
    const changes = {
      position: () => this.nudge(random, body, 4),
      teleport: () => body.teleport(...this.point(random)),
      layer: set('layer', () => random.pick(LAYERS)),
      data: set('data', random),
      sensor: toggle('sensor'),
      enabled: toggle('enabled'),
      blink: () => times(2, toggle('enabled')),
      mass: set('mass', () => random.pick([0.5, 1])),
      group: set('group', () => random.pick([0, 1, -1])),
      ...(this.space.name === '2D' && {
        oneWay: set('oneWay', () => random.pick([false, true, [1, -0]])),
      }),
      ...(body.shape && {
        turn: () => Object.assign(body, this.space.randomTurn(random)),
        scale: set('scale', () => random.pick([0.5, 1, 2])),
        shape: set('shape', () => this.shape(random)),
        flip: toggle(`flip${random.pick(this.space.axes).toUpperCase()}`),
        isStatic: toggle('isStatic'),
        fast: toggle('fast'),
      }),
    };
    changes[name ?? random.pick(Object.keys(changes))]();
  }

  /** Makes one query. */
  ask(random) {
    const { world } = this;
    const from = this.point(random);
    const to = this.point(random);
    const filter = random() < 0.7 ? {} : { layer: [random.pick(LAYERS), random.pick(LAYERS)] };
    if (random() < 0.2) filter.exclude = world.body(Math.floor(100 * random())) ?? undefined;
    if (random() < 0.1) filter.exclude = this.some(random, 20);
    for (const name of ['sensors', 'touching']) if (random() < 0.2) filter[name] = false;
    const queries = [
      () => world.queryPoint(...from, filter),
      () => world.queryBounds(...from, ...from.map((at) => at + this.length(random, 0, 9)), filter),
      () => world.queryShape(this.placed(random), filter),
      () => world.nearest(...from, { count: random.pick([1, 1, 2, 5]), ...filter }),
      () => world.closest(...from, filter),
      () => world.raycast(...from, ...to, filter),
      () => world.raycastAll(...from, ...to, filter),
      () => world.raycastMany([...from, ...to, ...to, ...from], filter),
      () => world.cast(this.placed(random), ...this.motion(random, 9), filter),
    ];
    return plain(random.pick(queries)());
  }

  step(random) {
    this.#events = [];
    this.#random = random;
    this.world.step({ substeps: random.pick([1, 1, 3]) });
    const pairs = TYPES.flatMap((type) =>
      MEET.map((layers) => [...this.world.pairs(type, ...layers)]),
    );
    return [...this.#events, pairs];
  }

  slide(random, body, motion, dropThrough = random() < 0.2) {
    const [snap, stepHeight] = times(2, () => random.pick([0, 1]));
    const options = { snap, stepHeight, dropThrough, carry: random() < 0.5 };
    return plain(this.world.moveAndSlide(body, ...motion, options));
  }

  /** Runs an operation, and returns its result and all that can be read of the world after it. */
  play({ name, seed }) {
    const result = OPERATIONS[name](this, createRandom(seed));
    return { result, ...this.view() };
  }

  view() {
    const { world } = this;
    const tilesOf = (map) => map.columns && times(30, (i) => map.get(i % 6, Math.floor(i / 6)));
    return {
      bodies: Array.from(world.bodies, (body) => [propertiesOf(body), body.data, tilesOf(body)]),
      contacts: plain(world.contacts),
      bytes: world.toBytes(),
    };
  }
}

const isMover = (body) => !body.isStatic;
const isMap = (body) => !body.shape;

const IN_BOTH = {
  add: (game, random) => times(random.pick([1, 3, 25]), () => game.addBody(random).id),
  remove(game, random) {
    for (const body of game.some(random, random.pick([1, 3, 25]))) body.remove();
  },
  change(game, random) {
    for (const body of game.some(random, 12)) game.change(random, body);
  },
  drift(game, random) {
    for (const body of game.some(random, 80, isMover)) game.nudge(random, body, body.fast ? 8 : 1);
  },
  step: (game, random) => game.step(random),
  /** So little changes that most bodies are idle. */
  lull: (game, random) =>
    times(4, () => {
      for (const body of game.some(random, 1)) game.change(random, body);
      return game.step(random);
    }),
  frame: (game, random) => [IN_BOTH.drift(game, random), game.step(random)],
  separate(game, random) {
    const layer = random.pick([undefined, 'crowd', ['crowd', 'shot']]);
    game.world.separate({ layer, iterations: random.pick([1, 2]) });
  },
  ask: (game, random) => times(40, () => game.ask(random)),
};

const IN_2D = {
  slide: (game, random) =>
    game.some(random, 6, isMover).map((body) => game.slide(random, body, game.motion(random, 4))),
  /** The same few bodies move again and again, among neighbours that have shifted. */
  jostle: (game, random) =>
    times(3, () => {
      const bodies = [...game.world.bodies];
      for (const body of game.some(random, 30)) game.nudge(random, body, 1.5);
      const movers = bodies
        .filter(isMover)
        .slice(0, 8)
        .filter(() => random() < 0.7);
      return movers.map((body) => game.slide(random, body, game.motion(random, 2)));
    }),
  /** Puts a platform under a rider, apart from the crowd, and perhaps a ceiling over it. */
  board(game, random) {
    const { world, space, setup } = game;
    const x = setup.offset + 100 + 10 * Math.floor(1000 * random());
    const y = setup.offset;
    const slab = { shape: space.block(6, 1), x, layer: 'wall', isStatic: true };
    world.add({ ...slab, y: y + 1.5, oneWay: random() < 0.5, data: 'lift' });
    if (random() < 0.5) world.add({ ...slab, y: y - 1.5 });
    const rider = world.add({ shape: space.block(2, 2), x, y, layer: 'crowd', data: 'rider' });
    return random() < 0.8 && game.slide(random, rider, [0, 0], random() < 0.3);
  },
  raise(game, random) {
    for (const body of game.world.bodies) {
      if (body.data !== 'lift') continue;
      body.x += random.pick([0, 0.25]);
      body.y -= random.pick([0.25, 1.75]);
    }
  },
  ride: (game, random) =>
    [...game.world.bodies]
      .filter(({ data }) => data === 'rider')
      .map((body) => game.slide(random, body, [0, 0.125])),
  addMap: (game, random) => game.addMap(random).id,
  editMap: (game, random) =>
    game.some(random, 4, isMap).map((map) => {
      map.set(Math.floor(6 * random()), Math.floor(5 * random()), random.pick(TILE_IDS));
      return map.tilesIn({ shape: game.shape(random), x: map.x + 5, y: map.y + 5, scale: 2 });
    }),
  changeMap(game, random) {
    for (const map of game.some(random, 1, isMap)) {
      if (random() < 0.5) map.remove();
      else game.change(random, map);
    }
  },
};

const OPERATIONS = { ...IN_BOTH, ...IN_2D };

export const operationsOf = (space) => Object.keys(space.name === '2D' ? OPERATIONS : IN_BOTH);
