// A Proxy cannot reach private fields, so Vue must leave the package's objects unwrapped.
import { expect, test } from 'vitest';
import { run } from './commands.js';
import { withTools, writeProgram } from './consumer.js';
import { sample } from './samples.js';

test("everything works inside Vue's reactive and ref", async () => {
  const { code, prints } = sample(`
    import { reactive, ref } from 'vue';
    import { BroadPhase, box, collide, World } from 'sweepbox';
    import { sphere, World as World3D } from 'sweepbox/3d';
    import { ParallelBroadPhase } from 'sweepbox/parallel';

    const game = reactive({ world: new World(), shape: box(2, 2), bodies: [] });
    for (const x of [0, 9]) game.bodies.push(game.world.add({ shape: game.shape, x }));
    game.map = game.world.addTilemap({ tiles: [[1]], tileSize: 1, y: 50 });
    game.saved = game.world.snapshot();
    game.bodies[1].x = 1;
    game.world.step();
    game.contacts = game.world.contacts;
    console.log(game.contacts[0].b.x, collide(...game.bodies).depth, game.map.get(0, 0)); // => 1 1 1
    game.world.restore(game.saved);
    game.world.moveAndSlide(game.bodies[0], 20, 0);
    const found = game.world.queryBounds(0, 0, 9, 0, reactive({ exclude: game.bodies.slice(1) }));
    console.log(found[0] === game.bodies[0], found.length, found[0].x); // => true 1 7

    const ball = ref(ref(new World3D()).value.add({ shape: sphere(1) }));
    console.log(++ball.value.z); // => 1
    for (const broad of [new BroadPhase({ capacity: 2 }), await ParallelBroadPhase.create({ capacity: 2 })]) {
      console.log((await ref(broad).value.findPairs(2)).join());
    }
    // => 0,1
    // => 0,1`);
  const folder = withTools(writeProgram({ 'main.js': code }), ['vue']);
  expect(await run(process.execPath, ['main.js'], folder)).toEqual(prints);
});
