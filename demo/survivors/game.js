// The rules of a survivors game. Lengths are in pixels and times in seconds.
import { circle, World } from 'sweepbox';
import { addField, FIELD } from './field.js';

export const FULL_HEALTH = 100;
export const [PLAYER_RADIUS, ENEMY_RADIUS] = [11, 6];
const PLAYER_SPEED = 170;
const BULLET_SPEED = 1800; // A step would jump clean over an enemy, if bullets were not `fast`.
const RELOAD = 0.18;
const AGILITY = 1.5; // How quickly an enemy gets up to speed.
const [FIRST_ENEMIES, MOST_ENEMIES, MOST_BULLETS] = [2500, 5000, 32];

const PLAYER = { shape: circle(PLAYER_RADIUS), layer: 'player', mass: 8 };
const ENEMY = { shape: circle(ENEMY_RADIUS), layer: 'enemy', enabled: false };
const BULLET = { shape: circle(2), layer: 'bullet', enabled: false, sensor: true, fast: true };
const GEM = { shape: circle(26), layer: 'gem', sensor: true };
const GRUNT = { scale: 1, mass: 1, health: 1, score: 1, gemChance: 0.08 };
const BRUTE = { scale: 2.2, mass: 5, health: 8, score: 10, gemChance: 1 };

/** @param {() => number} random From 0 up to 1. The same numbers give the same game. */
export function createGame(random = Math.random) {
  // 1. Say which layers meet. No other pair costs anything.
  const world = new World({
    meet: [
      ...['enemy', 'player', 'bullet', 'rock'].map((layer) => ['enemy', layer]),
      ...['rock', 'wall', 'gem'].map((layer) => ['player', layer]),
      ['bullet', 'rock'],
    ],
  });

  // 2. Make all that moves once, and switch it on and off. A body's id is its place in the arrays.
  const enemies = Array.from({ length: MOST_ENEMIES }, () => world.add(ENEMY));
  const bullets = Array.from({ length: MOST_BULLETS }, () => world.add(BULLET));
  const player = world.add(PLAYER);
  const ids = Uint32Array.from(world.bodies, ({ id }) => id);
  const column = () => new Float64Array(ids.length);
  const [x, y, lastX, lastY, vx, vy, speed, health] = Array.from({ length: 8 }, column);
  const state = { time: 0, health: FULL_HEALTH, hurt: false, score: 0, gems: 0, volley: 2 };
  let nextShot = 0;

  addField(world, random);
  for (let id = 0; id < FIRST_ENEMIES; id++) while (!health[id]) trySpawn(id, 260);

  world.on('enter', 'bullet', 'rock', (bullet) => (bullet.enabled = false));
  world.on('enter', 'player', 'gem', (_, gem) => {
    gem.remove();
    state.volley = Math.min(2 + Math.floor(Math.sqrt(++state.gems)), MOST_BULLETS);
    state.health = Math.min(state.health + 1, FULL_HEALTH);
  });

  /** @param {number} dt @param {number} moveX @param {number} moveY A direction, up to 1 long. */
  function update(dt, moveX, moveY) {
    state.time += dt;
    const wanted = Math.min(FIRST_ENEMIES + 30 * state.time, MOST_ENEMIES);
    for (let id = 0; id < wanted; id++) health[id] ? chase(id, dt) : trySpawn(id, 850);
    if (state.time >= nextShot) fire();
    [vx[player.id], vy[player.id]] = [moveX * PLAYER_SPEED, moveY * PLAYER_SPEED];

    // 3. Move everything in the arrays, have the world push it apart by mass, and read it back.
    lastX.set(x);
    lastY.set(y);
    for (let id = 0; id < ids.length; id++) {
      x[id] += vx[id] * dt;
      y[id] += vy[id] * dt;
    }
    world.setPositions(ids, x, y);
    world.separate({ iterations: 2 });
    world.getPositions(ids, x, y);

    // 4. Find what has met. Hits come in order of impact.
    world.step();
    const hits = world.pairs('enter', 'bullet', 'enemy');
    for (let i = 0; i < hits.length; i += 2) strike(hits[i], hits[i + 1]);
    const reach = { layer: 'enemy', maxDistance: PLAYER_RADIUS + 1 };
    state.hurt = world.closest(player.x, player.y, reach) !== null;
    if (state.hurt) state.health = Math.max(state.health - 35 * dt, 0);
    for (const gem of world.bodiesIn('gem')) if (gem.data.until < state.time) gem.remove();
  }

  /** Later enemies are faster and tougher. @param {number} id @param {number} clearance */
  function trySpawn(id, clearance) {
    const kind = id % 25 ? GRUNT : BRUTE;
    x[id] = lastX[id] = FIELD * (2 * random() - 1);
    y[id] = lastY[id] = FIELD * (2 * random() - 1);
    vx[id] = vy[id] = 0;
    const place = { shape: ENEMY.shape, x: x[id], y: y[id], scale: kind.scale };
    const isNear = Math.hypot(x[id] - player.x, y[id] - player.y) < clearance;
    if (isNear || world.queryShape(place).length > 0) return;
    Object.assign(enemies[id], place, { mass: kind.mass, data: kind, enabled: true });
    speed[id] = 30 + 30 * random() + Math.min(state.time / 2, 50);
    health[id] = kind.health * Math.floor(1 + (random() * state.time) / 30);
  }

  /**
   * Steers from the move that an enemy really made, so one that is blocked only leans on the next.
   * If each pushed at full speed, the crowd would crush its own middle.
   * @param {number} id @param {number} dt
   */
  function chase(id, dt) {
    const dx = x[player.id] - x[id];
    const dy = y[player.id] - y[id];
    const pace = speed[id] / (Math.sqrt(dx * dx + dy * dy) || 1);
    vx[id] = (x[id] - lastX[id]) / dt;
    vy[id] = (y[id] - lastY[id]) / dt;
    vx[id] += (dx * pace - vx[id]) * AGILITY * dt;
    vy[id] += (dy * pace - vy[id]) * AGILITY * dt;
  }

  /** Calls the bullets back, and sends one at each of the nearest enemies. */
  function fire() {
    nextShot = state.time + RELOAD;
    for (const bullet of bullets) bullet.enabled = false;
    const range = { layer: 'enemy', count: state.volley, maxDistance: BULLET_SPEED * RELOAD };
    world.nearest(player.x, player.y, range).forEach((target, k) => {
      const { id } = Object.assign(bullets[k], { x: player.x, y: player.y, enabled: true });
      const angle = Math.atan2(target.y - player.y, target.x - player.x);
      [x[id], y[id], health[id]] = [player.x, player.y, 2];
      [vx[id], vy[id]] = [BULLET_SPEED * Math.cos(angle), BULLET_SPEED * Math.sin(angle)];
    });
  }

  /** A bullet and an enemy cost each other one health. @param {number} shot @param {number} id */
  function strike(shot, id) {
    if (!health[shot] || !health[id]) return;
    if (--health[shot] === 0) bullets[shot - MOST_ENEMIES].enabled = false;
    if (--health[id] > 0) return;
    const { score, gemChance } = enemies[id].data;
    enemies[id].enabled = false;
    state.score += score;
    const data = { until: state.time + 15 };
    if (random() < gemChance) world.add({ ...GEM, x: x[id], y: y[id], data });
  }

  return { world, player, enemies, bullets, state, x, y, lastX, lastY, speed, health, update };
}

/** @typedef {ReturnType<typeof createGame>} Game */
