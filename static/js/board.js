/** The read-only board. */

import "./waiting.js";
import { stayAwake } from "./awake.js";
import { one } from "./dom.js";
import { listen } from "./live.js";
import { isOutdated, request } from "./swap.js";

const RETRY_MS = 2000;
let retry = 0;

async function refresh() {
  const answer = await request(one("#board").dataset.url ?? "");
  clearTimeout(retry);
  if (answer?.status === 404 || isOutdated(answer)) location.reload();
  else if (answer?.status === 200) one("#board").replaceWith(answer.content);
  else {
    one("#board .notice").hidden = false;
    retry = setTimeout(refresh, RETRY_MS);
  }
}

listen(() => one("#board").dataset, refresh);
stayAwake(true);
