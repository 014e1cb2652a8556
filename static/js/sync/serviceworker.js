/** Starts the service worker, which browsers allow on HTTPS only. It then gets the phone ready for no signal. */

/** @returns {Promise<unknown> | undefined} */
function register() {
  const registering = navigator.serviceWorker?.register("/sw.js").catch(() => null);
  // Registering again never ends on a network that hangs.
  return navigator.serviceWorker?.controller ? navigator.serviceWorker.ready : registering;
}

/** Resolves to nothing if there can be no worker. It waits for the page to load, so as not to slow that down. */
export const registered = new Promise((resolve) => addEventListener("load", () => resolve(register())));

/**
 * Asks the worker to download what it lacks and to send what is waiting. It then posts a Status to every open page.
 * @param {boolean} [asked] the player wants the download, also on a connection that saves data
 */
export async function askWorker(asked) {
  if (!(await registered)) return;
  const { active } = await navigator.serviceWorker.ready;
  const savesData = Reflect.get(navigator, "connection")?.saveData;
  const taught = document.cookie.includes("taught=");
  active?.postMessage({ asked, savesData, taught, language: document.documentElement.lang });
}

/** @typedef {{state?: string, unsent: Record<string, number>}} Status from worker/status.js */

/** @param {(status: Status) => void} handle */
export function onStatus(handle) {
  navigator.serviceWorker?.addEventListener("message", ({ data }) => handle(data));
  navigator.serviceWorker?.startMessages();
}

addEventListener("pageshow", () => askWorker());
addEventListener("online", () => askWorker());
navigator.serviceWorker?.addEventListener("controllerchange", () => askWorker());
