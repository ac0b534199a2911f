import { FileUp } from "lucide-react";
import { useRef } from "react";
import { useStore } from "../../api/store";
import { Button } from "../../ui/Button";
import { Dialog, DialogActions } from "../../ui/Dialog";
import { ErrorNotice } from "../../ui/ErrorNotice";
import { Notice } from "../../ui/Notice";
import { useConversations } from "../context";
import { formatBytes } from "../format";
import styles from "./Import.module.css";
import { isPending, type ImportJob } from "./importer";
import { ImportReport } from "./ImportReport";
import { useStartImport } from "./useStartImport";

export function ImportDialog() {
  const { importer, closeDialog } = useConversations();
  const { start, startNow, targetName, usesSourcesFromFile } = useStartImport();
  const jobs = useStore(importer.jobs);
  const offered = useStore(importer.offered);
  const fileInput = useRef<HTMLInputElement>(null);
  const busy = jobs.some(isPending);

  function close() {
    if (!busy) importer.clearFinished();
    importer.offered.set([]);
    closeDialog();
  }

  function importOffered(keepSources: boolean) {
    startNow(importer.offered.get(), keepSources);
    importer.offered.set([]);
  }

  function onChosen(files: File[]) {
    // A zip may be an account's archive, whose data sources would be merged into the selected one.
    if (!usesSourcesFromFile && files.some(({ name }) => /\.zip$/i.test(name))) start(files);
    else startNow(files);
  }

  return (
    <Dialog title="Import history" wide onClose={close}>
      <div className={styles.picker}>
        <p>
          Drop an export from ChatGPT, Claude, DeepSeek, Open WebUI, LibreChat or Thoughtline here: JSON, JSON Lines or
          zip.
        </p>
        <Button data-autofocus icon={FileUp} onClick={() => fileInput.current?.click()}>
          Choose files
        </Button>
        <input
          ref={fileInput}
          type="file"
          multiple
          hidden
          onChange={({ target }) => {
            onChosen([...(target.files ?? [])]);
            target.value = "";
          }}
        />
        <small>
          New conversations go to <bdi>“{targetName}”</bdi>
          {usesSourcesFromFile && ", unless the file names a data source"}. Importing a file again adds only what is
          new.
        </small>
      </div>
      {offered.length > 0 && (
        <section className={styles.job} aria-label="Files to import">
          {offered.map((file, index) => (
            <h3 key={index}>
              <bdi>{file.name}</bdi> <small>{formatBytes(file.size)}</small>
            </h3>
          ))}
          <DialogActions>
            <Button onClick={() => importer.offered.set([])}>Cancel</Button>
            {!usesSourcesFromFile && (
              <Button onClick={() => importOffered(false)}>Import all into the selected data source</Button>
            )}
            <Button variant="primary" onClick={() => importOffered(true)}>
              {usesSourcesFromFile ? "Import" : "Keep the file’s own data sources"}
            </Button>
          </DialogActions>
        </section>
      )}
      {jobs.map((job) => (
        <section key={job.id} className={styles.job} aria-label={job.file.name}>
          <h3>
            <bdi>{job.file.name}</bdi> <small>{formatBytes(job.file.size)}</small>
          </h3>
          <JobStatus job={job} onRetry={() => importer.retry(job.id)} onNavigate={closeDialog} />
        </section>
      ))}
      {jobs.length > 0 && (
        <DialogActions>
          {busy && <Button onClick={() => importer.stop()}>Stop</Button>}
          <Button variant="primary" onClick={close}>
            {busy ? "Go on in the background" : "Done"}
          </Button>
        </DialogActions>
      )}
    </Dialog>
  );
}

function JobStatus({
  job: { state },
  onRetry,
  onNavigate,
}: {
  job: ImportJob;
  onRetry: () => void;
  onNavigate: () => void;
}) {
  switch (state.status) {
    case "waiting":
      return <p>Waiting for its turn.</p>;
    case "running":
      return (
        <label className={styles.progress}>
          {state.progress.step} {Math.floor(state.progress.fraction * 100)}%
          <progress value={state.progress.fraction} />
        </label>
      );
    case "stopped":
      return (
        <Notice
          actions={
            <Button small onClick={onRetry}>
              Resume
            </Button>
          }
        >
          Stopped. The conversations that were imported so far are complete.
        </Notice>
      );
    case "failed":
      return <ErrorNotice error={state.error} onRetry={onRetry} />;
    case "done":
      return <ImportReport report={state.report} onNavigate={onNavigate} />;
  }
}
