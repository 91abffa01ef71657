// Spheres and cuboids that fly and turn in 3D, with enter events.
import RAPIER from '@dimforge/rapier3d-simd-compat';
import { cuboid, sphere, World } from 'sweepbox/3d';
import { rng } from '../scenes/scenes.js';
import { Swarm } from '../scenes/swarm.js';
import { pairWeight } from './race.js';

await RAPIER.init();

const COUNT = 10_000;

/** Even indices are spheres, whose diameter is the first size, and odd ones cuboids. */
function createScene() {
  const random = rng(14);
  const parts = Array.from({ length: COUNT }, () => {
    const axis = [random() - 0.5, random() - 0.5, random() - 0.5];
    return {
      sizes: axis.map(() => 0.5 + random()),
      axis: axis.map((value) => value / Math.hypot(...axis)),
      spin: 0.05 * random(),
    };
  });
  return {
    parts,
    swarm: new Swarm({ count: COUNT, side: 45, speed: 0.08, seed: 15, dimensions: 3 }),
  };
}

function inSweepbox() {
  const { parts, swarm } = createScene();
  const world = new World();
  const bodies = parts.map(({ sizes: [width, height, depth] }, data) =>
    world.add({ shape: data % 2 ? cuboid(width, height, depth) : sphere(width / 2), data }),
  );
  let answer = 0;
  world.on('enter', 'default', 'default', (a, b) => {
    answer += pairWeight(a.data, b.data);
  });
  const { positions } = swarm;
  /** @type {[number, number, number, number]} */
  const rotation = [0, 0, 0, 1];
  let frame = 0;
  return () => {
    answer = 0;
    frame++;
    swarm.advance();
    for (let i = 0; i < COUNT; i++) {
      const body = bodies[i];
      body.x = positions[3 * i];
      body.y = positions[3 * i + 1];
      body.z = positions[3 * i + 2];
      if (i % 2 === 0) continue;
      const { axis, spin } = parts[i];
      const sine = Math.sin((spin * frame) / 2);
      for (let k = 0; k < 3; k++) rotation[k] = axis[k] * sine;
      rotation[3] = Math.cos((spin * frame) / 2);
      body.rotation = rotation;
    }
    world.step();
    return answer;
  };
}

/**
 * `world.step()` without its walk over every collider in JS afterwards, which is not detection.
 * @param {RAPIER.World} world
 * @param {RAPIER.EventQueue} events
 */
function stepPipeline(world, events) {
  world.physicsPipeline.step(
    world.gravity,
    world.integrationParameters,
    world.islands,
    world.broadPhase,
    world.narrowPhase,
    world.bodies,
    world.colliders,
    world.softBodies,
    world.impulseJoints,
    world.multibodyJoints,
    world.ccdSolver,
    events,
  );
}

/** @param {boolean} asSensors */
function inRapier(asSensors) {
  const { parts, swarm } = createScene();
  const world = new RAPIER.World({ x: 0, y: 0, z: 0 });
  world.integrationParameters.normalizedPredictionDistance = 0;
  world.maxCcdSubsteps = 0;
  const { ActiveCollisionTypes, ActiveEvents, ColliderDesc } = RAPIER;
  const colliders = parts.map(({ sizes }, i) => {
    const [x, y, z] = sizes.map((size) => size / 2);
    return world.createCollider(
      (i % 2 ? ColliderDesc.cuboid(x, y, z) : ColliderDesc.ball(x))
        .setActiveCollisionTypes(ActiveCollisionTypes.FIXED_FIXED)
        .setActiveEvents(ActiveEvents.COLLISION_EVENTS)
        .setSolverGroups(0)
        .setSensor(asSensors),
    );
  });
  const indices = new Map(colliders.map(({ handle }, i) => [handle, i]));
  const events = new RAPIER.EventQueue(true);
  const { positions } = swarm;
  let frame = 0;
  return () => {
    frame++;
    swarm.advance();
    for (let i = 0; i < COUNT; i++) {
      const collider = colliders[i];
      collider.setTranslation({
        x: positions[3 * i],
        y: positions[3 * i + 1],
        z: positions[3 * i + 2],
      });
      if (i % 2 === 0) continue;
      const { axis, spin } = parts[i];
      const sine = Math.sin((spin * frame) / 2);
      const w = Math.cos((spin * frame) / 2);
      collider.setRotation({ x: axis[0] * sine, y: axis[1] * sine, z: axis[2] * sine, w });
    }
    stepPipeline(world, events);
    let answer = 0;
    events.drainCollisionEvents((a, b, started) => {
      if (started) answer += pairWeight(Number(indices.get(a)), Number(indices.get(b)));
    });
    return answer;
  };
}

/** @type {import('./race.js').Race[]} */
export const races = [
  {
    title: '10,000 moving spheres and turning cuboids in 3D, enter events',
    method:
      "Rapier's pipeline steps colliders that have no rigid bodies, so that its solver has nothing " +
      'to do; this is faster than kinematic bodies. As sensors they skip the normals and depths ' +
      'that sweepbox finds.',
    contenders: [
      { name: 'sweepbox', start: inSweepbox },
      { name: 'Rapier 3D', start: () => inRapier(false), lead: 5, tolerance: 0.01 },
      { name: 'Rapier 3D, sensors', start: () => inRapier(true), tolerance: 0.01 },
    ],
  },
];
