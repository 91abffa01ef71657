import { byId } from '../site/dom.js';
import { onThemeChange } from '../site/theme.js';
import { drawClaims } from './claims-view.js';
import { drawExperiment } from './experiment-view.js';
import { RunPanel } from './run-panel.js';
import { drawPicture, drawSceneRace } from './scene-view.js';
import { connectSettings } from './settings-form.js';

const settings = connectSettings((name) => {
  if (name !== 'scene' && name !== 'n') return;
  panels.scene.clear();
  drawPicture(settings);
});
const panels = {
  article: new RunPanel('article', '', settings, drawExperiment),
  scene: new RunPanel('scene', 'scene-', settings, drawSceneRace),
  claims: new RunPanel('claims', 'claims-', settings, drawClaims),
};
for (const panel of Object.values(panels)) panel.clear();

new ResizeObserver(() => drawPicture(settings)).observe(byId('whole'));
onThemeChange(() => drawPicture(settings));

if (settings.run) {
  panels[settings.run].start();
  if (settings.run !== 'article') byId(`${settings.run}-form`).closest('section')?.scrollIntoView();
}
