// Shows over the stage any error that stops a demo, such as a browser with WebAssembly turned off.
// A page loads this before its own script.

const curtain = document.createElement('div');
Object.assign(curtain, { id: 'failure', className: 'curtain failure', role: 'alert' });

/** @param {Error} [error] Without one, the last is cleared. */
export function showFailure(error) {
  if (!error) return curtain.remove();
  curtain.textContent = `This demo cannot run. ${error.message}`;
  document.querySelector('.stage')?.append(curtain);
}

addEventListener('error', ({ error }) => error && showFailure(error));
addEventListener('unhandledrejection', ({ reason }) => showFailure(reason));
