// Compiled by types.test.js and never run. Each @ts-expect-error fails if its line is accepted.
import {
  type Body,
  type BodyOptions,
  type Bounds,
  BroadPhase,
  box,
  type Closest,
  type Contact,
  cast,
  circle,
  collide,
  compound,
  distance,
  ellipse,
  type Filter,
  findPairs,
  type Gap,
  type Hit,
  type Manifold,
  manifold,
  type NearestOptions,
  polygon,
  polyline,
  type SeparateOptions,
  type Shape,
  type Snapshot,
  type StepOptions,
  SweepboxError,
  type TilemapOptions,
  World,
  type WorldOptions,
  type WorldSeparateOptions,
} from 'sweepbox';
import {
  type BodyOptions as BodyOptions3D,
  compound as compound3D,
  type Hit as Hit3D,
  sphere,
  World as World3D,
} from 'sweepbox/3d';
import { BroadPhase as BroadPhaseAlone } from 'sweepbox/broad';
import { ParallelBroadPhase } from 'sweepbox/parallel';
import { addTiledMap, type TiledData } from 'sweepbox/tiled';

/** Accepts only a value of type T, and never `any`. */
declare function expectType<T>(): <V extends T>(value: V & (0 extends 1 & V ? never : V)) => void;

const broad: BroadPhase = new BroadPhaseAlone({ capacity: 8, dimensions: 3, algorithm: 'sweep' });
expectType<Float32Array>()(broad.boxes);
expectType<Uint32Array>()(broad.findCirclePairs([0, 1], new Float64Array(2), 1));
expectType<Uint32Array>()(findPairs([[0, 0, 1, 1]]));
expectType<number>()(broad.stats.tests);
// @ts-expect-error: capacity is required.
new BroadPhase({});
// @ts-expect-error: there is no such algorithm.
broad.algorithm = 'quadtree';
// @ts-expect-error: the buffer is written to, not replaced.
broad.boxes = new Float32Array(4);

const parallel = await ParallelBroadPhase.create({ capacity: 8, threads: 2 });
expectType<Promise<Uint32Array>>()(parallel.findPairs(8));

const shape: Shape = polygon([0, 0, 1, 0, 0, 1]);
expectType<number | undefined>()(collide({ shape }, { shape: box(1, 1), angle: 1 })?.depth);
// @ts-expect-error: a miss is null.
cast({ shape }, 1, 0, { shape }).t;
// @ts-expect-error: a shape comes from a shape function.
collide({ shape: { radius: 1 } }, { shape });

const knight = compound([ellipse(2, 3), { shape: polyline([0, 0, 4, 0], { radius: 1 }), x: 2 }]);
expectType<number | undefined>()(collide({ shape: knight, flipX: true }, { shape })?.partA);
expectType<Gap>()(distance({ shape }, { shape: knight }));
expectType<Manifold | null>()(manifold({ shape }, { shape: knight }));
expectType<Shape[]>()([1, 2].map(circle));
if (knight.kind === 'compound') expectType<Shape>()(knight.parts[0].shape);
// @ts-expect-error: only some kinds have a radius.
knight.radius;
// @ts-expect-error: the position belongs to the body.
box(0, 0, 32, 32);
// @ts-expect-error: a circle is no part of a 3D shape.
compound3D([circle(1)]);

type Layers = { bullet: { damage: number }; enemy: { hp: number } };
const world = new World<Layers>({ meet: [['bullet', 'enemy']] });
const enemy = world.add({ shape: circle(1), layer: 'enemy', data: { hp: 3 } });
expectType<number>()(enemy.data.hp);
world.on('enter', 'bullet', 'enemy', (bullet, target, contact) => {
  expectType<number>()(bullet.data.damage);
  expectType<number>()(target.data.hp);
  expectType<number>()(contact.normalX);
  // @ts-expect-error: that is an enemy's data.
  bullet.data.hp;
});
for (const near of world.queryPoint(0, 0, { layer: 'enemy' })) expectType<number>()(near.data.hp);
expectType<World>()(world);
// @ts-expect-error: there is no such layer.
new World<Layers>({ meet: [['bullet', 'enemies']] });
// @ts-expect-error: there is no such layer.
world.on('enter', 'bullet', 'wall', () => {});
// @ts-expect-error: there is no such event.
world.on('begin', 'bullet', 'enemy', () => {});
// @ts-expect-error: that is a bullet's data.
world.add({ shape, layer: 'enemy', data: { damage: 1 } });
// @ts-expect-error: an exit has no contact.
world.on('exit', 'bullet', 'enemy', (_bullet, _enemy, contact) => contact.depth);
// @ts-expect-error: it is read-only.
enemy.removed = true;

const untyped = new World();
const player: Body = untyped.add({ shape, layer: 'anything', data: 'anything' });
expectType<readonly Contact[]>()(untyped.contacts);
expectType<Hit | null>()(untyped.moveAndSlide(player, 1, 0).floor);
expectType<number>()(untyped.addTilemap({ tiles: [[1]], tileSize: 16 }).get(0, 0));
expectType<Contact | null>()(untyped.moveAndSlide(player, 1, 0, { carry: true }).crushed);
expectType<boolean | undefined>()(untyped.raycast(0, 0, 1, 1, { oneWay: false })?.oneWay);
expectType<Bounds>()(player.bounds);
expectType<Closest | null>()(untyped.closest(0, 0, { maxDistance: 9 }));
expectType<number | undefined>()(world.closest(0, 0, { layer: 'enemy' })?.body.data.hp);
untyped.addTilemap({ tiles: [[1]], tileWidth: 16, tileHeight: 8, kinds: { 1: [shape, knight] } });
untyped.queryShape(player, { exclude: [player], sensors: false, touching: false });
untyped.add({ shape, oneWay: [1, 0], mass: Infinity, group: 1 }).oneWay = Float32Array.of(0, 1);
world.moveAndSlide(enemy, 1, 0, { stepHeight: 4, layer: ['enemy'] });
// @ts-expect-error: there is no such layer.
world.moveAndSlide(enemy, 1, 0, { layer: 'wall' });
// @ts-expect-error: a 2D body has no z.
player.z;

const space = new World3D<Layers>();
const ball = space.add({ shape: sphere(1), z: 1, layer: 'enemy', data: { hp: 1 } });
expectType<number>()(ball.z);
expectType<number | undefined>()(space.raycast(0, 0, 0, 1, 1, 1)?.normalZ);
// @ts-expect-error: a 3D body has a rotation instead.
ball.angle;
expectType<number>()(ball.bounds.maxZ);
expectType<number | undefined>()(space.closest(0, 0, 0)?.normalZ);
expectType<number>()(ball.mass + ball.group);
// @ts-expect-error: nothing is one-way in 3D.
space.queryPoint(0, 0, 0, { oneWay: false });
// @ts-expect-error: there is no mover in 3D.
space.moveAndSlide;
// @ts-expect-error: a circle is no 3D shape.
space.add({ shape: circle(1), layer: 'enemy', data: { hp: 1 } });

const snapshot: Snapshot = world.snapshot();
world.restore(snapshot);
space.restore(space.snapshot());
expectType<number>()(enemy.id);
expectType<number>()(enemy.toJSON().angle);
expectType<number>()(ball.toJSON().z);
expectType<Body | null>()(world.body(enemy.id));
expectType<Uint8Array>()(world.toBytes());
const loaded = World.fromBytes<Layers>(world.toBytes());
expectType<number>()(loaded.bodiesIn('enemy')[0].data.hp);
expectType<World3D>()(World3D.fromBytes(space.toBytes().buffer));
// @ts-expect-error: no body may have that id.
world.body(0).x;
// @ts-expect-error: it is read-only.
enemy.id = 1;
// @ts-expect-error: bytes are no snapshot.
world.restore(world.toBytes());
// @ts-expect-error: text cannot hold bytes.
World.fromBytes('SWBX');

const [ids, xs, ys] = [Uint32Array.of(enemy.id), new Float64Array(1), [0]];
world.setPositions(ids, xs, ys, xs);
world.getPositions(ids, xs, ys);
space.setPositions(ids, xs, ys, xs);
expectType<Uint32Array>()(world.pairs('enter', 'bullet', 'enemy'));
expectType<Int32Array>()(world.raycastMany([0, 0, 1, 1], { layer: 'enemy' }).ids);
expectType<boolean>()(enemy.enabled);
const pinned: SeparateOptions = { mass: [Infinity], iterations: 8 };
broad.separateCircles(xs, ys, 1, pinned);
expectType<Uint32Array>()(broad.findCirclePairsBetween(xs, ys, 1, 1, 0));
// @ts-expect-error: there is no such layer.
world.pairs('enter', 'bullet', 'ghost');
// @ts-expect-error: whole numbers cannot hold positions.
world.getPositions(ids, ids, ys);
// @ts-expect-error: a 3D position has a z.
space.setPositions(ids, xs, ys);

declare const error: unknown;
if (error instanceof SweepboxError) {
  expectType<number | undefined>()(error.index);
  expectType<boolean>()(error.code === 'INVALID_DATA');
  // @ts-expect-error: there is no such code.
  error.code === 'OUT_OF_MEMORY';
}

const tiledWorld = new World<{ level: TiledData; hazard: TiledData }>();
const level = await addTiledMap(tiledWorld, '', {
  layers: {
    Ground: 'level',
    Spikes: { layer: 'hazard', kind: (tile) => (tile.properties.sharp ? tile.kind : null) },
  },
  read: (path) => Promise.resolve(path),
});
expectType<string>()(level.Spikes[0].data.name);
const [tiledGround] = level.Ground;
if ('tilesIn' in tiledGround) expectType<number>()(tiledGround.get(0, 0));
// @ts-expect-error It was not among the layers.
level.Water;
// @ts-expect-error The world has no such layer.
addTiledMap(tiledWorld, '', { layers: { Ground: 'levle' } });
// @ts-expect-error A tile with no shape is null.
addTiledMap(tiledWorld, '', { layers: { Ground: { kind: () => undefined } } });

const worldOptions: WorldOptions<Layers> = { meet: [['bullet', 'enemy']], margin: 1 };
const enemyOptions: BodyOptions<Layers, 'enemy'> = { shape, layer: 'enemy', data: { hp: 1 } };
expectType<number>()(new World<Layers>(worldOptions).add(enemyOptions).data.hp);
const anyOptions: BodyOptions = { shape, layer: 'anything', oneWay: true };
const filter: Filter = { layer: 'enemy', exclude: untyped.add(anyOptions) };
const nearOptions: NearestOptions<'enemy'> = { layer: 'enemy', count: 2 };
expectType<number>()(world.nearest(0, 0, nearOptions)[0].data.hp);
world.step({ substeps: 2 } satisfies StepOptions);
world.separate({ layer: 'enemy' } satisfies WorldSeparateOptions<'enemy'>);
untyped.addTilemap({ tiles: [[1]], tileSize: 1 } satisfies TilemapOptions);
new World3D().add({ shape: sphere(1), z: 1 } satisfies BodyOptions3D);
// @ts-expect-error: there is no such option.
const _misspelt: Filter = { layers: 'enemy' };

const hit: Hit | null = untyped.raycast(0, 0, 1, 1, filter);
hit?.body.remove();
const hit3D: Hit3D | null = new World3D().raycast(0, 0, 0, 1, 1, 1);
hit3D?.body.remove();
const contact: Contact = untyped.contacts[0];
contact.b.remove();

const pairsOfAnyLength = [['a', 'b']];
new World({ meet: pairsOfAnyLength });
new World({ meet: [['a', 'b']] as const });
// @ts-expect-error: a pair is two names.
new World({ meet: [['a']] });
// @ts-expect-error: a pair is two names.
new World({ meet: [['a', 'b', 'c']] });
// @ts-expect-error: it is a list of pairs.
new World({ meet: ['a', 'b'] });

// A library's own declarations must be able to name what it infers.
export const inferred = [enemy, ball, shape, world.raycast(0, 0, 1, 1), level] as const;
