// Runs ahead of a page's own scripts, since WebKit's driver cannot report errors itself.
window.watched = { problems: [], frames: 0 };
{
  const note = (problem) => window.watched.problems.push(String(problem));
  addEventListener('error', (event) => note(event.message ?? event.target.outerHTML), true);
  addEventListener('unhandledrejection', (event) => note(event.reason));
  console.error = note;

  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => {
    window.watched.frames++;
    return request(callback);
  };
}
