// The rules of a platformer. sweepbox decides where things can go; gravity and jumping are the
// game's own. Lengths are in the map's pixels and times in seconds.
import { capsule, circle, World } from 'sweepbox';
import { addTiledMap } from 'sweepbox/tiled';
import { followPath } from './paths.js';
import { firstState, standAt } from './state.js';

/** @import { Body, Tilemap } from 'sweepbox' */
/** @import { TiledTile } from 'sweepbox/tiled' */
/** @typedef {{ run: number, jump: boolean, holdJump: boolean, drop: boolean }} Input */
/** @typedef {Awaited<ReturnType<typeof loadGame>>} Game */

const [RUN_SPEED, ACCELERATION, JUMP_SPEED, GRAVITY] = [230, 2200, 650, 1900];
const GRACE = 0.1; // A jump still counts this long after leaving a ledge, or before landing.
const [SIGHT, BOLT_SPEED] = [320, 420];
const REWIND_STEPS = 600;
const PLAYER = { shape: capsule(0, -5, 0, 5, 10), layer: 'player' };
const BOLT = { shape: circle(4), layer: 'bolt', sensor: true, fast: true };

/** @param {string} tmx The text of a Tiled map. */
export async function loadGame(tmx) {
  // 1. Say which layers meet, and which of them each layer of the map goes into.
  const meet = ['ground', 'coin', 'flag', 'bolt'].map((layer) => ['player', layer]);
  const world = new World({ meet: [...meet, ['bolt', 'ground']], layers: ['mark'] });
  /** @type {TiledTile[]} */
  const tiles = [];
  /** @param {TiledTile} tile */
  function kind(tile) {
    tiles[tile.gid] = { ...tile };
    return tile.type === 'plank' ? 'one-way' : tile.kind;
  }
  const level = await addTiledMap(world, tmx, {
    layers: {
      Ground: { layer: 'ground', kind },
      Edges: 'ground',
      Platforms: 'ground',
      Coins: { layer: 'coin', sensor: true },
      Flags: { layer: 'flag', sensor: true },
      Paths: 'mark',
      Sentries: 'mark',
      Start: 'mark',
    },
  });
  const map = /** @type {Tilemap} */ (level.Ground[0]);
  /** @param {{ column: number, row: number }} cell */
  const tileAt = ({ column, row }) => tiles[map.get(column, row) & 0x0fffffff]; // Less its flips.
  for (const body of level.Platforms) body.oneWay = body.data.properties.oneWay ?? false;
  const timetables = level.Platforms.map((body) => followPath(body, level.Paths));
  const state = firstState(level);
  const player = world.add({ ...PLAYER, ...state.checkpoint });

  // 2. Say what happens when things meet.
  world.on('enter', 'player', 'coin', (_, coin) => {
    burst(coin, 'coin');
    coin.remove();
  });
  world.on('enter', 'player', 'flag', (_, flag) => {
    state.checkpoint = standAt(flag);
    state.won = flag.data.type === 'goal';
  });
  world.on('enter', 'bolt', 'ground', (bolt) => bolt.remove());
  world.on('enter', 'bolt', 'player', (bolt) => {
    bolt.remove();
    respawn();
  });

  // 3. To go back in time, keep snapshots of the world with copies of the game's own state.
  const save = () => ({ snapshot: world.snapshot(), state: { ...state } });
  const beginning = save();
  /** @type {(typeof beginning)[]} */
  const past = [];
  /** @param {typeof beginning} [moment] */
  function restore(moment) {
    if (!moment) return;
    world.restore(moment.snapshot);
    Object.assign(state, moment.state);
  }
  const rewind = () => restore(past.pop());
  function restart() {
    past.length = 0;
    restore(beginning);
  }

  // 4. In each step move the platforms, then the player, and then fire the events.
  /** @param {number} dt @param {Input} input */
  function update(dt, input) {
    if (past.push(save()) > REWIND_STEPS) past.shift();
    state.time += dt;
    const rideFrom = state.ride.x;
    for (const moveTo of timetables) moveTo(state.time);
    // `carry` follows a floor. In the air, the player keeps pace with the one that it left.
    movePlayer(dt, input, state.move?.floor ? 0 : state.ride.x - rideFrom);
    state.charges = level.Sentries.map((sentry, i) => watch(sentry, state.charges[i] + dt));
    for (const bolt of world.bodiesIn('bolt')) {
      bolt.x += Math.cos(bolt.angle) * BOLT_SPEED * dt;
      bolt.y += Math.sin(bolt.angle) * BOLT_SPEED * dt;
      if (bolt.data.until < state.time) bolt.remove();
    }
    world.step();
    if (state.move?.crushed || player.y > map.bounds.maxY + 64) respawn();
  }

  /** @param {number} dt @param {Input} input @param {number} drift */
  function movePlayer(dt, input, drift) {
    const most = ACCELERATION * dt;
    state.vx += Math.max(-most, Math.min(input.run * RUN_SPEED - state.vx, most));
    state.vy += GRAVITY * dt * (state.vy < 0 && !input.holdJump ? 2.5 : 1); // Let go to jump lower.
    if (input.jump) state.jumpAt = state.time;
    if (state.time - Math.min(state.jumpAt, state.floorAt) < GRACE) {
      Object.assign(state, { vy: -JUMP_SPEED, jumpAt: -Infinity, floorAt: -Infinity });
    }

    state.move = world.moveAndSlide(player, state.vx * dt + drift, state.vy * dt, {
      carry: true,
      stepHeight: 10,
      snap: state.move?.floor ? 10 : 0, // Keeps the feet on slopes and stairs on the way down.
      dropThrough: input.drop,
    });
    const { floor, wall, ceiling } = state.move;
    if (wall && wall.normalX * state.vx < 0) state.vx = 0;
    if (floor && state.vy > 0) [state.vy, state.floorAt, state.ride] = [0, state.time, floor.body];
    if (ceiling && state.vy < 0) {
      state.vy = 0;
      if (ceiling.body !== map || tileAt(ceiling)?.type !== 'brick') return;
      map.set(ceiling.column, ceiling.row, 0);
      state.bricks++;
      burst(ceiling, 'brick');
    }
  }

  /** A sentry fires after a second's sight. @param {Body} sentry @param {number} charge */
  function watch({ x, y }, charge) {
    const [dx, dy] = [player.x - x, player.y - y];
    if (Math.hypot(dx, dy) > SIGHT) return 0;
    if (world.raycast(x, y, player.x, player.y, { layer: 'ground' })) return 0;
    const data = { until: state.time + 1.5 };
    if (charge >= 1) world.add({ ...BOLT, x, y, angle: Math.atan2(dy, dx), data });
    return charge % 1;
  }

  function respawn() {
    burst(player, 'hurt');
    player.teleport(state.checkpoint.x, state.checkpoint.y);
    Object.assign(state, { vx: 0, vy: 0, move: null, ride: map, falls: state.falls + 1 });
  }

  /** @param {{ x: number, y: number }} place @param {'coin' | 'brick' | 'hurt'} kind */
  function burst({ x, y }, kind) {
    state.bursts = [...state.bursts.slice(-7), { x, y, kind, time: state.time }];
  }

  return { world, level, map, tileAt, player, state, past, update, rewind, restart };
}
