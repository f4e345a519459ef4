export interface Progress {
  stage: "load" | "extract" | "plan" | "ask" | "join" | "retry";
  /** Holds no file name and no document text, so it can be shown in a shared channel. */
  message: string;
  done?: number;
  total?: number;
}

export type ProgressListener = (progress: Progress) => void;
