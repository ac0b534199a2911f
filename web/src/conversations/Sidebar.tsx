/** Fills the sidebar below the navigation: a flex column of fixed height. */
export function Sidebar() {
  return null;
}
