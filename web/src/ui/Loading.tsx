import styles from "./Loading.module.css";

/** A loading indicator. It appears after a short delay, so that a quick load does not flicker. */
export const Loading = () => <div role="progressbar" aria-label="Loading" className={styles.loading} />;
