// The survivors scene in check2d and Matter.
import { Circle, groupBits, System } from 'check2d';
import Matter from 'matter-js';
import { MatterDetector } from '../../contenders/matter-detector.js';
import { pointOf } from '../../scenes/swarm.js';
import { BULLET_RADIUS, BULLETS, ENEMIES, ENEMY_RADIUS, EnterEvents, Survivors } from './scene.js';

const ENEMY_BIT = 1;
const BULLET_BIT = 2;

/**
 * @param {Circle[]} circles
 * @param {import('../../scenes/swarm.js').Swarm} swarm
 */
function moveCircles(circles, { positions }) {
  for (let i = 0; i < circles.length; i++) {
    circles[i].setPosition(positions[2 * i], positions[2 * i + 1]);
  }
}

/** A check2d system that holds the enemies. */
function startCheck2d() {
  const scene = new Survivors();
  const events = new EnterEvents(scene);
  const system = new System();
  const enemies = Array.from({ length: ENEMIES }, (_, i) =>
    system.createCircle(pointOf(scene.enemies, i), ENEMY_RADIUS, {
      group: groupBits(ENEMY_BIT, ENEMY_BIT | BULLET_BIT),
      padding: 8,
      userData: { id: i },
    }),
  );
  const touch = (/** @type {import('check2d').Response} */ { a, b }) => {
    if (a.userData.id < b.userData.id) events.touch(a.userData.id, b.userData.id);
  };
  const moveAndCheckEnemies = () => {
    moveCircles(enemies, scene.enemies);
    events.nextFrame();
    for (const enemy of enemies) system.checkOne(enemy, touch);
  };
  return { scene, events, system, moveAndCheckEnemies };
}

export function inCheck2d() {
  const { scene, system, moveAndCheckEnemies } = startCheck2d();
  const shoot = (/** @type {number} */ i) =>
    system.createCircle(pointOf(scene.bullets, i), BULLET_RADIUS, {
      group: groupBits(BULLET_BIT, ENEMY_BIT),
      padding: 20,
      userData: { id: scene.bulletIds[i] },
    });
  const bullets = Array.from({ length: BULLETS }, (_, i) => shoot(i));
  return () => {
    scene.advance((i) => {
      system.remove(bullets[i]);
      bullets[i] = shoot(i);
    });
    moveCircles(bullets, scene.bullets);
    moveAndCheckEnemies();
    return scene.answer;
  };
}

/** Most of check2d's time goes on moving bullets within its tree. Here they only search it. */
export function inCheck2dWithLooseBullets() {
  const { scene, events, system, moveAndCheckEnemies } = startCheck2d();
  const shoot = (/** @type {number} */ i) =>
    new Circle(pointOf(scene.bullets, i), BULLET_RADIUS, { userData: { id: scene.bulletIds[i] } });
  const bullets = Array.from({ length: BULLETS }, (_, i) => shoot(i));
  return () => {
    scene.advance((i) => {
      bullets[i] = shoot(i);
    });
    moveCircles(bullets, scene.bullets);
    moveAndCheckEnemies();
    for (const bullet of bullets) {
      const { id } = /** @type {{ id: number }} */ (bullet.userData);
      bullet.bbox = bullet.getAABBAsBBox();
      for (const enemy of system.search(bullet.bbox)) {
        if (system.checkCollision(enemy, bullet)) events.touch(enemy.userData.id, id);
      }
    }
    return scene.answer;
  };
}

export function inMatter() {
  const scene = new Survivors();
  const detector = new MatterDetector();
  /** @type {(at: Matter.Vector, r: number, id: number, category: number, mask: number) => Matter.Body} */
  const create = ({ x, y }, radius, id, category, mask) =>
    Matter.Bodies.circle(x, y, radius, { id, collisionFilter: { category, mask, group: 0 } });
  const shoot = (/** @type {number} */ i) =>
    create(pointOf(scene.bullets, i), BULLET_RADIUS, scene.bulletIds[i], BULLET_BIT, ENEMY_BIT);
  const enemies = Array.from({ length: ENEMIES }, (_, i) =>
    create(pointOf(scene.enemies, i), ENEMY_RADIUS, i, ENEMY_BIT, ENEMY_BIT | BULLET_BIT),
  );
  const bullets = Array.from({ length: BULLETS }, (_, i) => shoot(i));
  detector.change([...enemies, ...bullets]);
  return () => {
    /** @type {Matter.Body[]} */
    const added = [];
    const removed = new Set();
    scene.advance((i) => {
      removed.add(bullets[i]);
      bullets[i] = shoot(i);
      added.push(bullets[i]);
    });
    detector.change(added, removed);
    for (const [i, body] of enemies.entries()) {
      Matter.Body.setPosition(body, pointOf(scene.enemies, i));
    }
    for (const [i, body] of bullets.entries()) {
      Matter.Body.setPosition(body, pointOf(scene.bullets, i));
    }
    for (const { bodyA, bodyB } of detector.detect().started) scene.enter(bodyA.id, bodyB.id);
    return scene.answer;
  };
}
