import { byId } from '../site/dom.js';
import { onThemeChange } from '../site/theme.js';
import { drawClaims } from './claims-view.js';
import { drawExperiment } from './experiment-view.js';
import { RunPanel } from './run-panel.js';
import { drawPicture, drawSceneRace } from './scene-view.js';
import { connectSettings } from './settings-form.js';

const settings = connectSettings((name) => {
  if (name === 'scene' || name === 'n') {
    // Times for other boxes must not stand beside the new picture.
    panels.scene.clear();
    drawPicture(settings);
  }
  RunPanel.refresh(settings);
});
const panels = {
  article: new RunPanel('article', '', settings, drawExperiment),
  scene: new RunPanel('scene', 'scene-', settings, drawSceneRace),
  claims: new RunPanel('claims', 'claims-', settings, drawClaims),
};

new ResizeObserver(() => drawPicture(settings)).observe(byId('whole'));
onThemeChange(() => drawPicture(settings));

const { run } = settings;
if (run) {
  panels[run].start();
  if (run !== 'article') byId(`${run}-form`).closest('section')?.scrollIntoView();
}
