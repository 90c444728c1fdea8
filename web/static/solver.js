// Runs the page's own wasm a second time, off the main thread. The first
// message brings the compiled module, and every later one is a job.

/** @type {MessageEvent[]} */
const earlyJobs = [];

/**
 * @param {{module: WebAssembly.Module, runtime: string, texts: unknown}} program
 * @returns {Promise<void>}
 */
async function run({ module, runtime, texts }) {
  Object.assign(self, { minesweeperHost: { texts } });
  importScripts(runtime);
  const go = new Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  onmessage = null;
  const ended = go.run(instance);
  for (const { data } of earlyJobs) dispatchEvent(new MessageEvent("message", { data }));
  await ended;
}

onmessage = ({ data }) => {
  onmessage = (job) => earlyJobs.push(job);
  // The program is meant never to end, so either way the page must start another.
  const died = () => postMessage(null);
  run(data).then(died, died);
};
