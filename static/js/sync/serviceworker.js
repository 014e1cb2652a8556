/** Starts the service worker, which browsers allow on HTTPS only. It then gets the phone ready for no signal. */

/** @returns {Promise<unknown> | undefined} */
function register() {
  const registering = navigator.serviceWorker?.register("/sw.js").catch(() => null);
  // Registering again never ends on a network that hangs.
  return navigator.serviceWorker?.controller ? navigator.serviceWorker.ready : registering;
}

/** Resolves to nothing where there can be no worker. The page comes first. */
export const registered = new Promise((resolve) => addEventListener("load", () => resolve(register())));

/**
 * Has the worker fetch what it lacks and send what is waiting. It answers every page with how the phone stands.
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
