import { Store } from "../../api/store";
import { importFile, type Progress, type ImportResult } from "./upload";

export type ImportJobState =
  | { status: "waiting" | "stopped" }
  | { status: "running"; progress: Progress }
  | { status: "done"; report: ImportResult }
  | { status: "failed"; error: unknown };

export interface ImportJob {
  id: number;
  file: File;
  source?: string;
  state: ImportJobState;
}

export const isPending = ({ state }: ImportJob) => state.status === "waiting" || state.status === "running";

/** Imports files one at a time, whether or not the import dialog is open. */
export class Importer {
  readonly jobs = new Store<ImportJob[]>([]);
  /** The files that wait for the user to say that they should be imported, and where. */
  readonly offered = new Store<File[]>([]);
  #lastId = 0;
  #currentUpload: AbortController | undefined;
  #onImported: () => void;

  constructor(onImported: () => void) {
    this.#onImported = onImported;
  }

  add(files: File[], source?: string) {
    const added = files.map((file): ImportJob => ({ id: ++this.#lastId, file, source, state: { status: "waiting" } }));
    this.jobs.set([...this.jobs.get(), ...added]);
    void this.#runNextJob();
  }

  /** Runs a job again. The server skips the conversations that it has already stored. */
  retry(id: number) {
    this.#setJobState(id, { status: "waiting" });
    void this.#runNextJob();
  }

  stop() {
    for (const job of this.jobs.get().filter(isPending)) this.#setJobState(job.id, { status: "stopped" });
    this.#currentUpload?.abort();
  }

  clearFinished() {
    this.jobs.set(this.jobs.get().filter(isPending));
  }

  async #runNextJob() {
    const job = this.jobs.get().find(({ state }) => state.status === "waiting");
    if (!job || this.#currentUpload) return;
    const { signal } = (this.#currentUpload = new AbortController());
    const onProgress = (progress: Progress) =>
      !signal.aborted && this.#setJobState(job.id, { status: "running", progress });
    addEventListener("beforeunload", confirmBeforeUnload);
    try {
      onProgress({ step: "Uploading", fraction: 0 });
      await checkReadable(job.file);
      signal.throwIfAborted();
      this.#setJobState(job.id, {
        status: "done",
        report: await importFile(job.file, { source: job.source, signal, onProgress }),
      });
      this.#onImported();
    } catch (error) {
      if (!signal.aborted) this.#setJobState(job.id, { status: "failed", error });
    }
    removeEventListener("beforeunload", confirmBeforeUnload);
    this.#currentUpload = undefined;
    await this.#runNextJob();
  }

  #setJobState(id: number, state: ImportJobState) {
    this.jobs.set(this.jobs.get().map((job) => (job.id === id ? { ...job, state } : job)));
  }
}

const confirmBeforeUnload = (event: Event) => event.preventDefault();

/** Rejects a folder before the upload starts, because a failed folder upload looks the same as a network error. */
async function checkReadable(file: File) {
  try {
    await file.slice(0, 1).arrayBuffer();
  } catch {
    throw {
      code: "BAD_INPUT",
      message: "This cannot be read as a file. If it is a folder, drop the files in it, or a zip of it.",
      extensions: {},
    };
  }
}
