// Joins the room to the page: the controls, the camera and the figures.
import { byId, show } from '../../web/site/dom.js';
import { Controls, DIRECTION_KEYS, trackDrag } from '../shared/controls.js';
import { loop } from '../shared/loop.js';
import { Stage } from '../shared/stage.js';
import { drawRoom } from './draw.js';
import { Room } from './room.js';

const RADIANS_A_PIXEL = 0.008;
const KEY_PIXELS_A_STEP = 4;
const STEEPEST_PITCH = 1.4;

const count = byId('count', HTMLInputElement);
const marks = byId('marks', HTMLInputElement);
const stage = new Stage(byId('stage', HTMLCanvasElement));
const drag = trackDrag(stage.canvas);
const controls = new Controls({ ...DIRECTION_KEYS, pause: ['KeyP', 'Space'] });
const camera = { yaw: 0.5, pitch: 0.3 };
const room = new Room();
let paused = matchMedia('(prefers-reduced-motion: reduce)').matches;

const restart = () => room.fill(count.valueAsNumber);
const togglePause = () => {
  paused = !paused;
};

/** @param {number} dx @param {number} dy */
function orbit(dx, dy) {
  const pitch = camera.pitch + dy * RADIANS_A_PIXEL;
  camera.pitch = Math.min(Math.max(pitch, -STEEPEST_PITCH), STEEPEST_PITCH);
  camera.yaw += dx * RADIANS_A_PIXEL;
}

/** @param {number} seconds */
function update(seconds) {
  if (controls.pressed('pause')) togglePause();
  orbit(
    KEY_PIXELS_A_STEP * controls.axis('left', 'right') + drag.x - drag.startX,
    KEY_PIXELS_A_STEP * controls.axis('up', 'down') + drag.y - drag.startY,
  );
  [drag.startX, drag.startY] = [drag.x, drag.y];
  if (!paused) room.update(seconds);
}

function draw() {
  drawRoom(stage, room, camera, marks.checked);
  show({
    'count-text': room.bodies.length,
    pause: paused ? 'Play' : 'Pause',
    'just-hit': room.bodies.filter(({ data }) => room.glow(data.hitAt) > 0).length,
    collisions: room.collisions,
    detection: room.detection.text,
    inside: room.countInside(),
  });
}

count.addEventListener('input', restart);
byId('restart').addEventListener('click', restart);
byId('pause').addEventListener('click', togglePause);
restart();
loop(update, draw);
