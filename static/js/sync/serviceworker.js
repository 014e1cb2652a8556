/** Starts the service worker, which browsers allow on HTTPS only. It then gets the phone ready for no signal. */

import { base } from "../ui/base.js";
import { cookieName } from "../ui/dom.js";

const workers = navigator.serviceWorker;
const SCRIPT = `${location.origin}${base}/sw.js`;

/**
 * Another server on this host has a worker too. It can post to this page, and controls it at first if its path is above ours.
 * @param {unknown} worker
 */
const isOurs = (worker) => /** @type {ServiceWorker | null} */ (worker)?.scriptURL === SCRIPT;

function register() {
  const registering = workers?.register(SCRIPT).catch(() => null);
  // Registering again never ends on a network that hangs.
  return isOurs(workers?.controller) ? workers.ready : registering;
}

/**
 * Resolves to nothing if there can be no worker. It waits for the page to load, so as not to slow that down.
 * @type {Promise<ServiceWorkerRegistration | null>}
 */
export const registered = new Promise((resolve) => addEventListener("load", () => resolve(register())));

/**
 * Asks the worker to download what it lacks and to send what is waiting. It then posts a Status to every open page.
 * @param {boolean} [asked] the player wants the download, also on a connection that saves data
 */
export async function askWorker(asked) {
  const active = (await registered)?.active; // a new worker is asked when it takes control
  const savesData = Reflect.get(navigator, "connection")?.saveData;
  const taught = document.cookie.includes(cookieName("taught"));
  active?.postMessage({ asked, savesData, taught, language: document.documentElement.lang });
}

/** @typedef {{state?: string, unsent: Record<string, number>}} Status from worker/status.js */

/** @param {(status: Status) => void} handle */
export function onStatus(handle) {
  workers?.addEventListener("message", ({ data, source }) => isOurs(source) && handle(data));
  workers?.startMessages();
}

addEventListener("pageshow", () => askWorker());
addEventListener("online", () => askWorker());
workers?.addEventListener("controllerchange", () => askWorker());
