import hljs from 'highlight.js';

/**
 * Source code as a block of HTML, which site.css colours.
 * @param {string} code
 * @param {string} language A name or a file's extension, such as `js`, `h` or `sh`.
 */
export function highlight(code, language) {
  const { value } = hljs.highlight(code.trimEnd(), { language: language || 'text' });
  return `<pre class="code" tabindex="0"><code>${value}</code></pre>`;
}
