/** A clock that moves only when contenders work, and reads in whole steps. */
export function createBench(step = 2 ** -20) {
  let now = 0;
  const calls = [];
  return {
    calls,
    clock: () => Math.floor(now / step) * step,
    contender: (name, ms, more) => ({
      name,
      run() {
        calls.push(name);
        now += typeof ms === 'function' ? ms() : ms;
      },
      ...more,
    }),
  };
}
