const MIB = 1024 * 1024;

/** Of a larger file, only the start is read. */
export const MAX_FILE_BYTES = 16 * MIB;

/** Bounds a diff before skipped files are set aside, and any other output of git. */
export const MAX_DIFF_BYTES = 128 * MIB;

export function inMebibytes(bytes: number): string {
  return `${bytes / MIB} MiB`;
}
