// The root is read only once, because the page's <base> is relative and the URL changes as the user navigates.
const root = new URL(".", document.baseURI);

/** The path prefix under which a proxy serves the app, without a trailing slash. It is usually empty. */
export const basePath = root.pathname.replace(/\/$/, "");

/** Returns the URL of a server route. Pass the route without a leading slash. */
export const serverUrl = (route: string) => new URL(route, root).href;

/** Returns the whole URL for a stored file's `url`. */
export const fileUrl = (address: string) => serverUrl(address.replace(/^\//, ""));

export const graphqlUrl = serverUrl("graphql");
export const socketUrl = graphqlUrl.replace(/^http/, "ws");
