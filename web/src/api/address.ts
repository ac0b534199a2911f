// Read once: the page's <base> is relative, and the address changes as the user moves about.
const root = new URL(".", document.baseURI);

/** The path prefix that a proxy has put the server under, without a closing slash; usually empty. */
export const basePath = root.pathname.replace(/\/$/, "");

/** The URL of one of the server's routes, given without a leading slash. */
export const serverUrl = (route: string) => new URL(route, root).href;

export const graphqlUrl = serverUrl("graphql");
export const socketUrl = graphqlUrl.replace(/^http/, "ws");
