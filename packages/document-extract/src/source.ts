/** All that it takes to open a PDF. */
export interface Source {
  bytes: Uint8Array;
  password?: string;
}
