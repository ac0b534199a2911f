import { Store } from "../../api/store";
import { importFile, type Progress, type Report } from "./upload";

export type JobState =
  | { is: "waiting" | "stopped" }
  | { is: "running"; progress: Progress }
  | { is: "done"; report: Report }
  | { is: "failed"; error: unknown };

export interface Job {
  id: number;
  file: File;
  source?: string;
  state: JobState;
}

export const isUnderWay = ({ state }: Job) => state.is === "waiting" || state.is === "running";

/** Imports files one after another, whether or not their dialog is open. */
export class Importer {
  readonly jobs = new Store<Job[]>([]);
  #lastId = 0;
  #running: AbortController | undefined;
  #onImported: () => void;

  constructor(onImported: () => void) {
    this.#onImported = onImported;
  }

  add(files: File[], source?: string) {
    const added = files.map((file): Job => ({ id: ++this.#lastId, file, source, state: { is: "waiting" } }));
    this.jobs.set([...this.jobs.get(), ...added]);
    void this.#work();
  }

  /** The server passes over what it has stored already. */
  retry(id: number) {
    this.#set(id, { is: "waiting" });
    void this.#work();
  }

  stop() {
    for (const job of this.jobs.get().filter(isUnderWay)) this.#set(job.id, { is: "stopped" });
    this.#running?.abort();
  }

  forgetFinished() {
    this.jobs.set(this.jobs.get().filter(isUnderWay));
  }

  async #work() {
    const job = this.jobs.get().find(({ state }) => state.is === "waiting");
    if (!job || this.#running) return;
    const { signal } = (this.#running = new AbortController());
    const onProgress = (progress: Progress) => !signal.aborted && this.#set(job.id, { is: "running", progress });
    addEventListener("beforeunload", askBeforeLeaving);
    try {
      onProgress({ step: "Uploading", share: 0 });
      await checkReadable(job.file);
      signal.throwIfAborted();
      this.#set(job.id, { is: "done", report: await importFile(job.file, { source: job.source, signal, onProgress }) });
      this.#onImported();
    } catch (error) {
      if (!signal.aborted) this.#set(job.id, { is: "failed", error });
    }
    removeEventListener("beforeunload", askBeforeLeaving);
    this.#running = undefined;
    await this.#work();
  }

  #set(id: number, state: JobState) {
    this.jobs.set(this.jobs.get().map((job) => (job.id === id ? { ...job, state } : job)));
  }
}

const askBeforeLeaving = (event: Event) => event.preventDefault();

/** Uploading a folder fails in a way that cannot be told from a network's failure. */
async function checkReadable(file: File) {
  try {
    await file.slice(0, 1).arrayBuffer();
  } catch {
    throw { code: "BAD_INPUT", message: "This cannot be read as a file. If it is a folder, drop the files in it, or a zip of it.", extensions: {} };
  }
}
