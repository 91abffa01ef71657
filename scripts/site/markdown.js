// Renders a page of the manual, with the heading ids that GitHub gives, so that one link serves both.
import Slugger from 'github-slugger';
import MarkdownIt from 'markdown-it';
import { highlight } from './highlight.js';

/** @typedef {{ level: number, id: string, html: string }} Heading */

const markdown = new MarkdownIt({ html: true, highlight });
markdown.renderer.rules.table_open = () => '<div class="scroll" tabindex="0"><table>';
markdown.renderer.rules.table_close = () => '</table></div>';

/**
 * @param {string} text
 * @param {(address: string) => string} relink Says where a link or a picture is on the site.
 */
export function renderMarkdown(text, relink) {
  const { renderer, options } = markdown;
  const tokens = markdown.parse(text, {});
  const slugger = new Slugger();
  /** @type {Heading[]} */
  const headings = [];
  for (const [k, { children }] of tokens.entries()) {
    if (!children) continue;
    for (const child of children) {
      const name = child.type === 'image' ? 'src' : 'href';
      const address = child.attrGet(name);
      if (address) child.attrSet(name, relink(String(address)));
    }
    const opening = tokens[k - 1];
    if (opening.type !== 'heading_open') continue;
    const id = slugger.slug(children.map(({ content }) => content).join(''));
    opening.attrSet('id', id);
    const html = renderer.renderInline(children, options, {});
    headings.push({ level: Number(opening.tag[1]), id, html });
  }
  return { html: renderer.render(tokens, options, {}), headings };
}
