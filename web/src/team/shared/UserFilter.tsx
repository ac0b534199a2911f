import { UserRound, UsersRound, X } from "lucide-react";
import { useState } from "react";
import { query } from "../../api/client";
import { TeamUsersDocument } from "../../api/generated/graphql";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useChosenUserId, useParameters } from "./address";
import { Loaded } from "./Loaded";
import { Absent, Hint, Name } from "./pieces";
import { formatInteger } from "./text";
import { useLoad } from "./useLoad";
import styles from "./UserFilter.module.css";
import { UserSearch } from "./UserSearch";
import { useUser } from "./useUser";

/** Says whose data the page shows, and narrows it to one user. */
export function UserFilter() {
  const userId = useChosenUserId();
  const [, updateParameters] = useParameters();
  const { data: user } = useUser(userId);
  const [isChoosing, setChoosing] = useState(false);
  function choose(id: string | undefined) {
    setChoosing(false);
    updateParameters({ user: id });
  }
  return (
    <div className={styles.filter}>
      <Button icon={userId ? UserRound : UsersRound} aria-haspopup="dialog" onClick={() => setChoosing(true)}>
        <span className="visually-hidden">Filter by user: </span>
        {!userId && "All users"}
        {userId && user && <Name text={user.subject} />}
        {userId && !user && <Absent>{user === null ? "An erased or unknown user" : "One user"}</Absent>}
      </Button>
      {userId && <IconButton icon={X} label="Show all users" onClick={() => choose(undefined)} />}
      {isChoosing && <UserPicker onChoose={choose} onClose={() => setChoosing(false)} />}
    </div>
  );
}

function UserPicker({ onChoose, onClose }: { onChoose: (id: string) => void; onClose: () => void }) {
  const [search, setSearch] = useState("");
  const matches = useLoad((options) => query(TeamUsersDocument, { search, first: 50 }, options), [search]);
  return (
    <Dialog title="Filter by user" onClose={onClose}>
      <div className={styles.picker}>
        <UserSearch value={search} onChange={setSearch} />
        <Loaded load={matches}>
          {({ users: { nodes, totalCount } }) => (
            <>
              {nodes.length === 0 && <Hint>No subject starts like that.</Hint>}
              <ul>
                {nodes.map(({ id, subject }) => (
                  <li key={id}>
                    <Button variant="quiet" onClick={() => onChoose(id)}>
                      <Name text={subject} />
                    </Button>
                  </li>
                ))}
              </ul>
              {totalCount > nodes.length && (
                <Hint>
                  These are the newest {nodes.length} of {formatInteger(totalCount)}. Type to find the others.
                </Hint>
              )}
            </>
          )}
        </Loaded>
      </div>
    </Dialog>
  );
}
