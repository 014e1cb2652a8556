/** The path in the server's base URL, such as "/kort", or "" at the root. See js/ui/base.js. */
export const base = location.pathname.slice(0, location.pathname.lastIndexOf("/"));

/**
 * A request's path as it would be at the root, such as "/games/abc".
 * @param {Request} request
 */
export const pathOf = (request) => new URL(request.url).pathname.slice(base.length);
