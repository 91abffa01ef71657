// Shows over the stage any error that stops a demo, such as a browser with WebAssembly turned off.
// A page loads this before its own script.

const curtain = document.createElement('div');
Object.assign(curtain, { id: 'failure', className: 'curtain', role: 'alert', hidden: true });
document.querySelector('.stage')?.append(curtain);

/** @param {Error} [error] Without one, the last is cleared. */
export function showFailure(error) {
  curtain.hidden = !error;
  curtain.textContent = error ? `This demo cannot run. ${error.message}` : '';
}

addEventListener('error', ({ error }) => error && showFailure(error));
addEventListener('unhandledrejection', ({ reason }) => showFailure(reason));
