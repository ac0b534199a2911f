import { ThumbsDown, ThumbsUp } from "lucide-react";
import { useState } from "react";
import type { Rating } from "../../api/generated/graphql";
import { Button, IconButton } from "../../ui/Button";
import { oncePerDoubleClick } from "../../ui/clicks";
import { PlainText } from "../../ui/PlainText";
import { useChat } from "../context";
import type { Version } from "../thread/path";
import { TextDialog } from "./dialogs";
import styles from "./Message.module.css";

const ratings = {
  UP: { icon: ThumbsUp, button: "Good reply", given: "Rated good" },
  DOWN: { icon: ThumbsDown, button: "Bad reply", given: "Rated bad" },
};

/** The buttons that rate a reply. Pressing the one that is on removes the rating with its comment. */
export function RatingButtons({ version: { id, feedback } }: { version: Version }) {
  const { actions } = useChat();
  const toggle = (rating: Rating) =>
    actions.run(
      rating === feedback?.rating
        ? { kind: "rate", versionId: id, rating: null }
        : { kind: "rate", versionId: id, rating, comment: feedback?.comment },
    );
  return (["UP", "DOWN"] as const).map((rating) => (
    <IconButton
      key={rating}
      small
      icon={ratings[rating].icon}
      label={ratings[rating].button}
      aria-pressed={rating === feedback?.rating}
      onClick={oncePerDoubleClick(() => toggle(rating))}
    />
  ));
}

/** Shows a reply's rating and comment, and lets its owner write the comment. */
export function FeedbackView({ version: { id, feedback } }: { version: Version }) {
  const { actions, canWrite } = useChat();
  // The dialog keeps what it was opened for, because another tab may switch the version or remove the rating.
  const [commented, setCommented] = useState<{ versionId: string; rating: Rating }>();
  const Icon = feedback && ratings[feedback.rating].icon;
  return (
    <>
      {feedback && Icon && (
        <div role="group" aria-label="Feedback" className={styles.feedback}>
          <div className={styles.byline}>
            <span className={styles.badge}>
              <Icon /> {ratings[feedback.rating].given}
            </span>
            {canWrite && (
              <Button small variant="quiet" onClick={() => setCommented({ versionId: id, rating: feedback.rating })}>
                {feedback.comment ? "Edit the comment" : "Add a comment"}
              </Button>
            )}
          </div>
          {feedback.comment && <PlainText text={feedback.comment} />}
        </div>
      )}
      {commented && (
        <TextDialog
          title="Comment on this reply"
          label="Comment"
          multiline
          initialText={feedback?.comment ?? ""}
          onSave={(comment) => actions.run({ kind: "rate", ...commented, comment: comment.trim() ? comment : null })}
          onClose={() => setCommented(undefined)}
        />
      )}
    </>
  );
}
