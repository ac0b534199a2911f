import { SearchX, UserPlus } from "lucide-react";
import { useState } from "react";
import { query } from "../../api/client";
import { TeamUsersDocument, type TeamUserFragment } from "../../api/generated/graphql";
import { Button } from "../../ui/Button";
import { EmptyState } from "../../ui/EmptyState";
import { roleNames, useAccess } from "../shared/access";
import { useChosenUserId, useParameters } from "../shared/address";
import { Paged } from "../shared/paging";
import { Badge, Toolbar, UserLink } from "../shared/pieces";
import { Table } from "../shared/Table";
import { formatDate } from "../shared/text";
import { UserSearch } from "../shared/UserSearch";
import { AddUserDialog } from "./dialogs";
import { formatStorage } from "./formatStorage";
import { UserMenu } from "./UserMenu";
import { UserPage } from "./UserPage";

export function Users() {
  const userId = useChosenUserId();
  return userId ? <UserPage key={userId} id={userId} /> : <UserList />;
}

function UserList() {
  const { canManage } = useAccess();
  const [parameters, updateParameters] = useParameters();
  const search = parameters.get("search") ?? "";
  const [isAdding, setAdding] = useState(false);
  return (
    <>
      <Toolbar>
        <UserSearch
          value={search}
          onChange={(text) => updateParameters({ search: text || undefined }, { replace: true })}
        />
        {canManage && (
          <Button icon={UserPlus} onClick={() => setAdding(true)}>
            Add user
          </Button>
        )}
      </Toolbar>
      <Paged
        noun="users"
        filter={search}
        load={async (page, options) => (await query(TeamUsersDocument, { ...page, search }, options)).users}
        empty={
          <EmptyState icon={SearchX} title="No user matches">
            The search matches the start of a subject, and tells upper from lower case.
          </EmptyState>
        }
      >
        {(users) => <UserTable users={users} />}
      </Paged>
      {canManage && isAdding && <AddUserDialog onClose={() => setAdding(false)} />}
    </>
  );
}

function UserTable({ users }: { users: TeamUserFragment[] }) {
  const { canManage } = useAccess();
  return (
    <Table
      label="Users"
      rows={users}
      columns={[
        { title: "Subject", cell: (user) => <UserLink user={user} /> },
        {
          title: "Role",
          width: "11rem",
          cell: ({ role, disabled }) => (
            <>
              {roleNames[role]} {disabled && <Badge tone="danger">Disabled</Badge>}
            </>
          ),
        },
        { title: "Storage", kind: "number", width: "10.5rem", cell: ({ storage }) => formatStorage(storage) },
        { title: "Created", kind: "number", width: "8rem", cell: ({ createdAt }) => formatDate(createdAt) },
        canManage && { title: "Actions", kind: "actions", width: "4.25rem", cell: (user) => <UserMenu user={user} /> },
      ]}
    />
  );
}
