import styles from "./Loading.module.css";

/** Appears only after a moment, so that a quick load does not flicker. */
export const Loading = () => <div role="progressbar" aria-label="Loading" className={styles.loading} />;
