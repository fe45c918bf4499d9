// Runs in a page.

/** Gives a function that draws so many frames, and gives the milliseconds that the callbacks of each took. */
export function takeOverFrames() {
  // A library's callbacks wait here, so that it draws the frames that are counted and no others.
  const waiting = new Map();
  let lastId = 0;
  const nextFrame = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => waiting.delete(id);

  let now = performance.now();
  function runCallbacks() {
    const began = performance.now();
    now += 1000 / 60;
    for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now);
    return performance.now() - began;
  }

  // Every frame is 1/60 s to the library.
  return async (frames) => {
    const times = [];
    while (times.length < frames)
      times.push(await new Promise((done) => nextFrame(() => done(runCallbacks()))));
    return times;
  };
}
