import { useState } from "react";
import { account, signIn } from "../api/account";
import { useStore } from "../api/store";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import logo from "./logo.svg";
import styles from "./SignIn.module.css";

export function SignIn() {
  const { tokenRejected } = useStore(account);
  const [token, setToken] = useState("");
  return (
    <main className={styles.page}>
      <form
        className={styles.card}
        onSubmit={(event) => {
          event.preventDefault();
          void signIn(token);
        }}
      >
        <img src={logo} alt="" width={40} height={40} />
        <h1>Sign in to Thoughtline</h1>
        {tokenRejected && (
          <Notice tone="warning">
            Your token has expired or is not valid. Enter a new one: what you typed is kept.
          </Notice>
        )}
        <label>
          Token
          <input
            type="password"
            autoComplete="off"
            autoFocus
            required
            value={token}
            onChange={(event) => setToken(event.target.value)}
          />
        </label>
        <Button type="submit" variant="primary">
          Sign in
        </Button>
        <p>
          Open the link that the server printed when it started, or paste what <code>thoughtline token</code> prints.
        </p>
      </form>
    </main>
  );
}
