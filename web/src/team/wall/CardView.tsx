import { Bot, Briefcase, UserRound } from "lucide-react";
import { memo } from "react";
import { Link } from "wouter";
import { StatusBadge } from "../../thinking/badges";
import { excerpt, formatCount } from "../../thinking/format";
import { RelativeTime } from "../../ui/RelativeTime";
import { Absent, Name } from "../shared/pieces";
import { lastSignOfLife, type Card } from "./cards";
import styles from "./Wall.module.css";

export const CardView = memo(function CardView({ card }: { card: Card }) {
  const { id, user, agent, jobId, status, currentThought: thought } = card;
  return (
    <li>
      <Link href={`/thinking/${id}`} className={styles.card} data-status={status}>
        <div className={styles.line}>
          <UserRound role="img" aria-label="User" />
          <strong>
            <Name text={user.subject} />
          </strong>
          <StatusBadge status={status} />
        </div>
        <div className={styles.facts}>
          <Bot role="img" aria-label="Agent" />
          {agent ? <Name text={agent} /> : <Absent>Unnamed agent</Absent>}
          {jobId && <Briefcase role="img" aria-label="Job" />}
          {jobId && <Name text={jobId} />}
        </div>
        <p className={styles.title} dir="auto">
          {excerpt(card.name || card.problemStatement || "")}
        </p>
        <p className={styles.thought} dir="auto">
          {thought ? excerpt(thought.content) : <Absent>No thoughts</Absent>}
        </p>
        <div className={styles.footer}>
          <span>{formatCount(thought?.thoughtNumber ?? 0, "thought")}</span>
          <RelativeTime time={lastSignOfLife(card)} />
        </div>
      </Link>
    </li>
  );
});
