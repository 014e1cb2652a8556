/** The read-only board. */

import "./sync/othergames.js";
import { listen } from "./sync/live.js";
import { stayAwake } from "./ui/awake.js";
import { one, setCookie } from "./ui/dom.js";
import { isOutdated, request } from "./ui/swap.js";

const RETRY_MS = 2000;
/** The board is also fetched on a timer, since no live event comes when a game is left lying, or the evening ends. */
const REFRESH_MS = 120000;
let retry = 0;

setCookie("tz", Intl.DateTimeFormat().resolvedOptions().timeZone);

async function refresh() {
  const response = await request(one("#board").dataset.url ?? "");
  clearTimeout(retry);
  if (response?.status === 404 || isOutdated(response)) location.reload();
  else if (response?.status === 200) one("#board").replaceWith(response.content);
  else {
    one("#board .notice").hidden = false;
    retry = setTimeout(refresh, RETRY_MS);
  }
}

listen(() => one("#board").dataset, refresh);
setInterval(refresh, REFRESH_MS);
stayAwake(true);
