/** The read-only board. */

import { one } from "./dom.js";
import { listen, stayAwake } from "./live.js";
import { isOutdated, request } from "./swap.js";

listen(
  () => one("#board").dataset,
  async () => {
    const answer = await request(one("#board").dataset.url ?? "");
    if (answer?.status === 404 || isOutdated(answer)) location.reload();
    else if (answer?.status === 200) one("#board").replaceWith(answer.content);
    else one("#board .notice").hidden = false;
  },
);
stayAwake(true);
